/* Models: how a formula says that a row holds exactly one queen. Goals other than placing have
 * only the direct one, or a user's. */
#ifndef QS_ENCODE_MODEL_H
#define QS_ENCODE_MODEL_H

#include "encode/amo.h"

typedef struct {
  QsChoice choice;
  /* x has the variables of the row's n open squares, from the left. n is at least 1. */
  void (*encode_row)(QsCnf *cnf, uint32_t row, const int *x, size_t n);
  gboolean needs_amo;   /* encode_row says only "at least one" */
  QsUserEncoding *user; /* a script that prints the whole formula; NULL for one of ours */
} QsModel;

QsChoices qs_models;

#endif
