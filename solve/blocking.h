/* Blocking strategies: the clauses that keep a solver from finding a solution again. They name only
 * squares, so that auxiliary variables never repeat one. */
#ifndef QS_SOLVE_BLOCKING_H
#define QS_SOLVE_BLOCKING_H

#include "canon/position.h"
#include "encode/squares.h"

/* A solution that a solver found in a formula. */
typedef struct {
  const QsSquares *squares;
  const int *names; /* see qs_shuffled */
  QsGroup group;
  QsPosition position; /* as a batch holds it: in a cube of queens, only the open rows */
} QsFind;

typedef struct {
  QsChoice choice;
  gboolean blocks_images;
  /* If it blocks several solutions, it leaves the smallest in the position. */
  void (*block)(QsCnf *cnf, const QsFind *find);
} QsBlocking;

QsChoices qs_blockings;

#endif
