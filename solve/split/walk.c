/* Rows near the top take a random safe column. That almost never fails while dozens of rows are
 * open, and takes about three tries a row, so a prefix costs linear time (Sosic and Gu, 1994).
 * Trying columns from the left instead stalls near N=30, because it uses up the left edge. */
#include "solve/split/walk.h"

#include <string.h>

enum {
  SHUFFLED_ROWS = 128
};

/* Adjacent open rows compete for the same few diagonals, and one such cube in twenty has no board
 * and no short proof of that. Scattered rows do not. They stay near the bottom so that boards
 * share the beginning of their text. */
static void shuffle_last_rows(QsWalk *walk) {
  const uint32_t levels = walk->levels;
  for (uint32_t i = levels > SHUFFLED_ROWS ? levels - SHUFFLED_ROWS : 0; i < levels; i++)
    if (i >= walk->sorted_levels)
      qs_swap(walk->rows, i, i + qs_random_below(~walk->seed, i, levels - i));
}

bool qs_walk_init(QsWalk *walk, const QsProblem *problem, QsLeaderRule rule, uint64_t seed,
                  uint32_t sorted_levels) {
  const uint32_t size = problem->size;
  *walk = (QsWalk){.rule = rule,
                   .seed = seed,
                   .sorted_levels = sorted_levels,
                   .rows = malloc(size * sizeof(uint32_t)),
                   .columns = malloc(size * sizeof(uint32_t)),
                   .tried = calloc((size_t)size + 1, sizeof(uint32_t))};
  QsPlacement *placement = &walk->placement;
  if (!qs_placement_init(placement, problem) || !walk->rows || !walk->columns || !walk->tried)
    return false;
  walk->exhausted = qs_placement_add_all(placement, problem->placed, problem->placed_count) <
                    problem->placed_count;
  for (uint32_t line = 0, open_columns = 0; line < size; line++) {
    if (placement->columns[line] == QS_NO_QUEEN)
      walk->rows[walk->levels++] = line;
    if (!qs_bits_test(placement->taken, line))
      walk->columns[open_columns++] = line;
  }
  shuffle_last_rows(walk);
  return true;
}

void qs_walk_clear(QsWalk *walk) {
  qs_placement_clear(&walk->placement);
  free(walk->rows);
  free(walk->columns);
  free(walk->tried);
}

/* A level must try each open column once, in a random order, and go on from there when the walk
 * comes back up. Storing a shuffled list for each level would take quadratic memory, so it goes
 * round a ring, whose offsets count from `columns + level`. This is the level's ring, from the
 * column that follows `tries` others. */
static inline QsRing order_of(const QsWalk *walk, uint32_t level, uint32_t tries) {
  const uint32_t open = walk->levels - level;
  if (level < walk->sorted_levels || level < walk->drawn_levels)
    return (QsRing){.offset = tries, .stride = 1, .length = open};
  QsRing ring = qs_ring_new(walk->seed, level, open);
  if (tries > 0)
    ring.offset = (uint32_t)((ring.offset + (uint64_t)tries * ring.stride) % open);
  return ring;
}

bool qs_walk_descend(QsWalk *walk) {
  const uint32_t level = walk->level;
  uint32_t *columns = walk->columns;
  if (level == walk->levels)
    return false;
  QsRing order = order_of(walk, level, walk->tried[level]);
  while (walk->tried[level] < order.length) {
    const uint32_t slot = level + qs_ring_next(&order);
    walk->tried[level]++;
    const QsSquare square = {walk->rows[level], columns[slot]};
    walk->work++;
    if (!qs_walk_is_open(walk, square))
      continue;
    if (level < walk->sorted_levels)
      memmove(columns + level + 1, columns + level, (slot - level) * sizeof *columns);
    else
      columns[slot] = columns[level];
    columns[level] = square.column;
    qs_placement_toggle(&walk->placement, square);
    walk->tried[++walk->level] = 0;
    return true;
  }
  return false;
}

/* Restores `columns` exactly, so that the level's order of tries holds. */
void qs_walk_ascend(QsWalk *walk) {
  if (walk->level == 0) {
    walk->exhausted = true;
    return;
  }
  const uint32_t level = --walk->level;
  const uint32_t slot = level + order_of(walk, level, walk->tried[level] - 1).offset;
  uint32_t *columns = walk->columns;
  const uint32_t column = columns[level];
  qs_placement_toggle(&walk->placement, (QsSquare){walk->rows[level], column});
  if (level < walk->sorted_levels)
    memmove(columns + level, columns + level + 1, (slot - level) * sizeof *columns);
  else
    columns[level] = columns[slot];
  columns[slot] = column;
}
