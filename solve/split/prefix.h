/* A quicker way down a huge board.
 * Plain C: part of the one-file submission. */
#ifndef QS_SOLVE_SPLIT_PREFIX_H
#define QS_SOLVE_SPLIT_PREFIX_H

#include "solve/split/walk.h"

/* Fills all but some thousands of rows. It only settles which column each of those levels tries
 * first, so the walk still reaches every board. */
void qs_prefix_draw(QsWalk *walk);

#endif
