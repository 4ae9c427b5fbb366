/* Halves a formula whose blocking clauses have piled up, so that a solver stays quick and small
 * however many solutions its cube has. Each half fixes one square, and needs only the clauses of
 * the solutions that lie in it. */
#ifndef QS_SOLVE_SPLIT_HALVES_H
#define QS_SOLVE_SPLIT_HALVES_H

#include "encode/cnf.h"

/* What is added to a cube's formula. */
typedef struct QsHalf {
  GArray *units;       /* of int */
  QsClauses blocking;  /* each negates the queens of one solution */
  QsCnf more_blocking; /* adds to those */
  struct QsHalf *next; /* waits until this one has no model left */
} QsHalf;

/* The whole formula. */
QsHalf *qs_half_new(void);

/* Frees it, and returns the next. */
QsHalf *qs_half_finish(QsHalf *half);

/* Replaces it by its two halves, and returns the first. It needs two blocking clauses or more. */
QsHalf *qs_half_split(QsHalf *half);

void qs_half_encode(const QsHalf *half, QsCnf *cnf);

#endif
