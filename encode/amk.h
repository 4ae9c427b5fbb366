/* At-most-k encodings. Each is one file in amk/ and one row in amk.c. */
#ifndef QS_ENCODE_AMK_H
#define QS_ENCODE_AMK_H

#include "base/choice.h"
#include "encode/user.h"

/* The request by which a user's encoding shows whether it has unary outputs. */
#define QS_FIRST_BOUND ((QsRequest){.n = 2, .argument = 1})

/* One of ours has either `encode` or `count`. */
typedef struct {
  QsChoice choice;
  QsAmkFunc *encode;
  QsCounterFunc *count;
  const char *source;
  QsUserEncoding *user; /* NULL for one of ours */
} QsAmk;

QsChoices qs_amk_encodings;

/* Those, and then the way to name one's own, which is no QsAmk. */
QsChoices qs_amk_choices;

/* Takes any n and k; k = 0 gives unit clauses. A user's must have been admitted for them, if 1 <= k
 * < n. */
void qs_amk_encode(const QsAmk *amk, QsCnf *cnf, const int *x, size_t n, size_t k);

/* A user's must have been asked for QS_FIRST_BOUND. */
gboolean qs_amk_has_outputs(const QsAmk *amk);

/* For an encoding with unary outputs, and least <= most < n. Returns a new array, whose item k is
 * true if more than k inputs are. A user's must have been admitted for qs_amk_request. */
int *qs_amk_count(const QsAmk *amk, QsCnf *cnf, const int *x, size_t n, size_t least, size_t most);

/* What an encoding is asked for, to serve those bounds on n >= 2 inputs. */
QsRequest qs_amk_request(size_t n, size_t least, size_t most);

/* The size of one bound, with the inputs among the variables. */
QsCnfSize qs_amk_size(const QsAmk *amk, size_t n, size_t k);

/* Its clauses, as they would be audited. */
QsTemplate *qs_amk_template(const QsAmk *amk, QsRequest request, QsUserCost *cost, GError **error);

/* Fails unless a user's encoding named the outputs that a request needs. */
gboolean qs_amk_check_outputs(QsUserEncoding *user, QsRequest request, const QsTemplate *template,
                              GError **error);

QsAmkFunc qs_amk_sequential, qs_amk_modulo, qs_amk_bdd, qs_amk_adder;
QsCounterFunc qs_amk_totalizer, qs_amk_network, qs_amk_sorter;

#endif
