/* At-most-one encodings. Each is one file in amo/ and one row in amo.c. */
#ifndef QS_ENCODE_AMO_H
#define QS_ENCODE_AMO_H

#include "base/choice.h"
#include "encode/user.h"

typedef struct {
  QsChoice choice;
  QsAmoFunc *encode;
  const char *source;
  unsigned least_parameter, default_parameter;
  QsUserEncoding *user; /* NULL for one of ours */
} QsAmoEncoding;

QsChoices qs_amo_encodings;

/* Those, and then the ways to name one's own, which are no QsAmoEncoding. */
QsChoices qs_amo_choices;

/* An encoding with its parameter. */
typedef struct {
  const QsAmoEncoding *encoding;
  unsigned parameter;
} QsAmo;

/* Takes any n; fewer than two inputs need no clause. An encoding that is not ours must have been
 * admitted for this n. */
void qs_amo_encode(QsAmo amo, QsCnf *cnf, const int *x, size_t n);

/* Its clauses for n inputs, as they would be audited. */
QsTemplate *qs_amo_template(QsAmo amo, size_t n, QsUserCost *cost, GError **error);

/* The text that chooses `amo` on the command line. */
char *qs_amo_name(QsAmo amo);

QsAmoFunc qs_amo_pairwise, qs_amo_sequential, qs_amo_ladder, qs_amo_bitwise, qs_amo_commander,
    qs_amo_product, qs_amo_bimander, qs_amo_split, qs_amo_totalizer, qs_amo_network,
    qs_amo_multipartite;

/* The product encoding, and one clause for each row of its grid, by which any input implies `flag`.
 */
void qs_amo_product_with_flag(QsCnf *cnf, const int *x, size_t n, unsigned k, int flag);

#endif
