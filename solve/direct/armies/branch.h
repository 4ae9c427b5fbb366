/* Colours the diagonals of one cube that the sieve has left. A white diagonal holds a white queen,
 * and a black one none, so no position lies in two cases. */
#ifndef QS_SOLVE_DIRECT_ARMIES_BRANCH_H
#define QS_SOLVE_DIRECT_ARMIES_BRANCH_H

#include "solve/direct/armies/choices.h"

#include "canon/line-cube.h"

enum {
  QS_MOST_DIAGONALS = 4 * QS_MAX_CUBE_SIZE
};

/* A bit for each falling diagonal, and for each rising one. */
typedef struct {
  uint64_t white[2], black[2];
} QsDiagonalColours;

typedef struct {
  const QsProblem *problem;
  uint32_t queens;
  QsLineCube cube;
  uint32_t depth;
  QsDiagonalColours waiting[QS_MOST_DIAGONALS + 1];

  /* Of the latest case, by colour. */
  QsArmy armies[2];
} QsBrancher;

void qs_brancher_start(QsBrancher *self, const QsProblem *problem, uint32_t queens,
                       QsLineCube cube);

static inline gboolean qs_brancher_is_busy(const QsBrancher *self) {
  return self->depth > 0;
}

/* Looks at one case. Returns TRUE if no two of its candidates attack each other and both `armies`
 * have enough of them. */
gboolean qs_brancher_step(QsBrancher *self, guint64 *work);

#endif
