/* How large a formula will be, found out before it is built. */
#ifndef QS_ENCODE_SIZE_H
#define QS_ENCODE_SIZE_H

#include "base/error.h"
#include "encode/formula.h"

/* Exact. */
QsCnfSize qs_formula_size(const QsCube *cube, const QsEncoding *encoding, QsGroup group);

/* The bytes that a solver needs to hold a formula. */
typedef guint64 QsFootprintFunc(QsCnfSize size);

typedef struct {
  QsFootprintFunc *footprint;
  guint64 bytes;
} QsMemoryBudget;

/* Refuses a size that needs more room. `advice` is empty, or says what would fit and ends in "; ".
 */
gboolean qs_size_fits(QsCnfSize size, const QsEncoding *encoding, QsMemoryBudget budget,
                      const char *advice, GError **error);

/* Refuses a formula that needs more room, with its size and the options that would fit. */
gboolean qs_formula_fits(const QsCube *cube, const QsEncoding *encoding, QsGroup group,
                         QsMemoryBudget budget, GError **error);

#endif
