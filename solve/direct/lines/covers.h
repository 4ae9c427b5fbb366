/* The ways in which diagonals can cover the squares that a cube's rows and columns leave. */
#ifndef QS_SOLVE_DIRECT_LINES_COVERS_H
#define QS_SOLVE_DIRECT_LINES_COVERS_H

#include "solve/direct/lines/sums.h"
#include "solve/split/matching.h"

#include <glib.h>

/* For the squares of one colour. Every position fits at most one cover of a list. */
typedef struct {
  QsDiagonals held;        /* each of these holds a queen; others may too */
  uint64_t empty_fallings; /* these hold none */
  uint32_t queens;         /* that takes at least so many */
  QsSums sums;             /* of `held` */
} QsCover;

/* Replaces the list by the covers that `queens` could hold. `colour` is as for qs_matching_need,
 * and `usable` has the diagonals on which the cube has room for a queen. */
void qs_covers_list(GArray *covers, const QsMatching *matching, uint64_t colour, QsDiagonals usable,
                    uint32_t queens);

#endif
