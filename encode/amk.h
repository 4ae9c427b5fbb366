/* At-most-k encodings. Each is one file in amk/ and one row in amk.c. */
#ifndef QS_ENCODE_AMK_H
#define QS_ENCODE_AMK_H

#include "base/choice.h"
#include "encode/user.h"

/* Counts in unary instead, and returns the outputs as a new array. For each k from `least` to
 * `most`, which is below n, output k is true if more than k inputs are. */
typedef int *QsCountFunc(QsCnf *cnf, const int *x, size_t n, size_t least, size_t most);

/* One of ours has either `encode` or `count`. */
typedef struct {
  QsChoice choice;
  QsAmkFunc *encode;
  QsCountFunc *count;
  const char *source;
  QsUserEncoding *user; /* NULL for one of ours */
} QsAmk;

QsChoices qs_amk_encodings;

/* Those, and then the way to name one's own, which is no QsAmk. */
QsChoices qs_amk_choices;

/* Takes any n and k; k = 0 gives unit clauses. A user's must have been admitted for them, if 1 <= k
 * < n. */
void qs_amk_encode(const QsAmk *amk, QsCnf *cnf, const int *x, size_t n, size_t k);

/* The size of that, with the inputs among the variables. */
QsCnfSize qs_amk_size(const QsAmk *amk, size_t n, size_t k);

/* Its clauses for n inputs, as they would be audited. */
QsTemplate *qs_amk_template(const QsAmk *amk, size_t n, size_t k, QsUserCost *cost, GError **error);

QsAmkFunc qs_amk_sequential, qs_amk_modulo, qs_amk_bdd, qs_amk_adder;
QsCountFunc qs_amk_totalizer, qs_amk_network, qs_amk_sorter;

#endif
