/* Frames: placements of the queens on the border, chosen so that the completions of all frames hold
 * exactly one board of each class. The kernel then needs no test for symmetry. */
#ifndef QS_SOLVE_DIRECT_COUNT_FRAMES_H
#define QS_SOLVE_DIRECT_COUNT_FRAMES_H

#include "canon/symmetry.h"

#include <glib.h>

#define QS_MAX_FRAME_QUEENS 8
#define QS_MAX_COUNTED_SIZE 28 /* the next count is about 2.6e19, past 64 bits */

typedef struct {
  QsSquare queens[QS_MAX_FRAME_QUEENS];
  uint32_t queen_count;
  uint32_t narrowed_row, narrowed_columns; /* that row may use only these columns */
  /* Only the completions count that are canonical under this group. It is trivial unless a turn
   * maps the frame onto itself, and where it is, each completion stands for a class of the full
   * size. */
  QsGroup group;
} QsFrame;

static inline gboolean qs_frame_leaves(const QsFrame *frame, QsSquare square) {
  return square.row != frame->narrowed_row || (frame->narrowed_columns >> square.column & 1);
}

/* Of QsFrame, for a size from 8 on. A frame's queens may attack each other. */
GArray *qs_frames_new(uint32_t size);

/* The same for an instance with the symmetries `group`. Its frames get more queens, within a limit,
 * until there are `wanted` of them. Returns NULL when memory runs out. */
GArray *qs_instance_frames_new(const QsProblem *problem, QsGroup group, guint wanted);

#endif
