#include "solve/split/prefix.h"

enum {
  DRAWS_AT_ONCE = 64,
  MOST_DRAWS_PER_ROW = 4
};

/* Draws a column for each of the next rows, and places those that fit. The first two loops do not
 * branch on what they read, so their cache misses overlap. */
static void draw_batch(QsWalk *walk, uint64_t draws) {
  uint32_t *columns = walk->columns;
  const uint32_t first = walk->level;
  const uint32_t beyond = first + DRAWS_AT_ONCE;
  uint32_t slots[DRAWS_AT_ONCE];
  for (uint32_t i = 0; i < DRAWS_AT_ONCE; i++) {
    slots[i] = beyond + qs_random_below(walk->seed + 1, draws + i, walk->levels - beyond);
    __builtin_prefetch(&columns[slots[i]]);
  }
  uint64_t hopeful = 0;
  for (uint32_t i = 0; i < DRAWS_AT_ONCE; i++) {
    const QsSquare square = {walk->rows[first + i], columns[slots[i]]};
    hopeful |= (uint64_t)!qs_placement_on_diagonal(&walk->placement, square) << i;
  }
  for (; hopeful; hopeful &= hopeful - 1) {
    const uint32_t i = qs_lowest_bit(hopeful);
    const QsSquare square = {walk->rows[first + i], columns[slots[i]]};
    if (!qs_walk_is_open(walk, square))
      continue;
    qs_placement_toggle(&walk->placement, square);
    qs_swap(walk->rows, walk->level, first + i);
    qs_swap(columns, walk->level++, slots[i]);
  }
}

void qs_prefix_draw(QsWalk *walk) {
  while (walk->level < walk->sorted_levels)
    if (!qs_walk_descend(walk))
      return;
  const uint64_t most_draws = (uint64_t)MOST_DRAWS_PER_ROW * walk->levels;
  for (uint64_t draws = 0; draws < most_draws && walk->levels - walk->level > QS_MAX_INSTANCE_SIZE;
       draws += DRAWS_AT_ONCE)
    draw_batch(walk, draws);
  walk->drawn_levels = walk->level;
  for (uint32_t level = 0; level < walk->level; level++)
    walk->tried[level] = 1;
}
