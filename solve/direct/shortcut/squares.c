/* Measure a queen's row y and column x from the middle of the board. Her diagonals are then y - x
 * and y + x from the two main ones, and
 *
 *     (y - x)^2 + (y + x)^2 = 2 y^2 + 2 x^2.
 *
 * Added over all queens, the right side is known, since each row and column has one. The left side
 * is at least what the open diagonals nearest the middle give, since each holds one queen at most.
 */
#include "solve/direct/shortcut/squares.h"

#include <glib.h>

static guint64 squared(gint64 value) {
  return (guint64)(value * value);
}

/* `slope` is 1 for a falling diagonal and -1 for a rising one; `offset` is from the main one. */
static bool is_open(const QsOpenLines *open, int slope, gint64 offset) {
  const gint64 size = open->placement->problem->size;
  QsRing ring = qs_ring_new(0, (uint64_t)offset, open->count);
  for (uint32_t i = 0; i < open->count; i++) {
    const uint32_t row = open->rows[qs_ring_next(&ring)];
    const gint64 column = offset + (slope > 0 ? row : size - 1 - row);
    if (column >= 0 && column < size &&
        qs_placement_fits(open->placement, (QsSquare){row, (uint32_t)column}))
      return true;
  }
  return false;
}

/* If there are too few open diagonals, the sum is over those, and so is still a lower bound. */
static guint64 least_sum(const QsOpenLines *open, int slope) {
  const gint64 size = open->placement->problem->size;
  guint64 sum = 0;
  uint32_t found = 0;
  for (gint64 offset = 0;
       offset < size && found<open->count; offset = offset> 0 ? -offset : 1 - offset)
    if (is_open(open, slope, offset)) {
      sum += squared(offset);
      found++;
    }
  return sum;
}

bool qs_sum_of_squares_refutes(const QsOpenLines *open) {
  const QsProblem *problem = open->placement->problem;
  const gint64 last = problem->size - 1;
  guint64 twice_wanted = 0; /* the middle may lie between two lines, so y and x are doubled */
  for (uint32_t i = 0; i < open->count; i++)
    twice_wanted +=
        squared(2 * (gint64)open->rows[i] - last) + squared(2 * (gint64)open->columns[i] - last);
  return 2 * (least_sum(open, 1) + least_sum(open, -1)) > twice_wanted;
}
