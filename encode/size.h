/* How large a formula will be, found out before it is built. */
#ifndef QS_ENCODE_SIZE_H
#define QS_ENCODE_SIZE_H

#include "base/error.h"
#include "encode/clauses.h"

/* An at-most-k constraint without its literals. */
typedef struct {
  size_t n;
  QsBound bound;
} QsCountedBound;

/* A sink that counts plain clauses and lists the other constraints, without encoding them. */
typedef struct {
  QsClauseSink clauses;
  QsCnf plain;
  size_t longest;                    /* no line has more squares */
  guint64 (*lines)[QS_FAMILY_COUNT]; /* lines[n][family] of them have n squares */
  GArray *bounds;                    /* of QsCountedBound */
} QsCensus;

/* Returns the sink. Do not move the census after this. */
QsSink *qs_census_init(QsCensus *census, const QsEncoding *encoding, QsTarget target,
                       size_t longest);
void qs_census_clear(QsCensus *census);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsCensus, qs_census_clear)

/* The bytes that a solver needs to hold a formula. */
typedef guint64 QsFootprintFunc(QsCnfSize size);

typedef struct {
  QsFootprintFunc *footprint;
  guint64 bytes;
} QsMemoryBudget;

/* Finds the exact size. Refuses a formula that is over the budget, and names options that would
 * fit. `stop` may be NULL. */
gboolean qs_census_measure(const QsCensus *census, QsMemoryBudget budget, const QsStop *stop,
                           QsCnfSize *size, GError **error);

#endif
