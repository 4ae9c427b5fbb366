/* What Pólya showed about the toroidal board. */
#ifndef QS_SOLVE_DIRECT_SHORTCUT_TORUS_H
#define QS_SOLVE_DIRECT_SHORTCUT_TORUS_H

#include "board/problem.h"
#include "solve/split/ring.h"

/* The empty torus has a solution exactly when its size shares no factor with 6. */
static inline bool qs_torus_has_boards(uint32_t size) {
  return size % 2 != 0 && size % 3 != 0;
}

/* Lists the boards in which row r has its queen in column (slope * r + start) mod N. */
typedef struct {
  const QsProblem *problem;
  QsRing starts;                /* of the problem's size */
  uint32_t slope, starts_tried; /* how far the list has got; 0 at first */
} QsLinearBoards;

/* Writes the next that obeys the problem. Returns false when there is no other, or when a great
 * many in a row have failed. */
bool qs_linear_boards_next(QsLinearBoards *boards, uint32_t *columns);

#endif
