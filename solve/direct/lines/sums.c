#include "solve/direct/lines/sums.h"

#include <glib.h>

QsSums qs_sums_of(uint32_t size, QsDiagonals diagonals) {
  QsSums sums = {0};
  for (uint64_t rest = diagonals.fallings; rest; rest &= rest - 1) {
    const int32_t falling = (int32_t)(qs_lowest_bit(rest) + 1 - size);
    sums = qs_sums_add(
        sums, (QsSums){.falling_count = 1, .fallings = falling, .squares = falling * falling});
  }
  for (uint64_t rest = diagonals.risings; rest; rest &= rest - 1) {
    const int32_t rising = (int32_t)(qs_lowest_bit(rest) + 1 - size);
    sums = qs_sums_add(sums,
                       (QsSums){.rising_count = 1, .risings = rising, .squares = rising * rising});
  }
  return sums;
}

/* Of one direction's lines. Distances from the centre are doubled, to make them whole numbers. */
typedef struct {
  int32_t sum, squares;
} Moments;

static Moments with_line(Moments moments, uint32_t size, uint32_t line) {
  const int32_t distance = (int32_t)(2 * line + 1 - size);
  return (Moments){moments.sum + distance, moments.squares + distance * distance};
}

typedef struct {
  uint32_t count;
  Moments ways[QS_MAX_TARGETS];
} Ways;

/* Returns false if there are too many. */
static bool add_repeats(Ways *ways, uint32_t size, uint32_t lines, uint32_t repeats,
                        Moments moments) {
  if (repeats == 0) {
    if (ways->count == QS_MAX_TARGETS)
      return false;
    ways->ways[ways->count++] = moments;
    return true;
  }
  for (; lines; lines &= lines - 1)
    if (!add_repeats(ways, size, lines, repeats - 1,
                     with_line(moments, size, qs_lowest_bit(lines))))
      return false;
  return true;
}

static bool list_ways(Ways *ways, uint32_t size, uint32_t lines, uint32_t queens) {
  Moments moments = {0};
  for (uint32_t rest = lines; rest; rest &= rest - 1)
    moments = with_line(moments, size, qs_lowest_bit(rest));
  ways->count = 0;
  return add_repeats(ways, size, lines, queens - qs_bit_count(lines), moments);
}

void qs_targets_init(QsTargets *targets, uint32_t size, QsLineCube cube, uint32_t queens) {
  Ways rows;
  Ways columns;
  targets->size = size;
  targets->count = 0;
  if (!list_ways(&rows, size, cube.rows, queens) ||
      !list_ways(&columns, size, cube.columns, queens) ||
      rows.count * columns.count > QS_MAX_TARGETS)
    return;
  for (const Moments *y = rows.ways; y < rows.ways + rows.count; y++)
    for (const Moments *x = columns.ways; x < columns.ways + columns.count; x++)
      targets->sums[targets->count++] = (QsSums){.falling_count = (int32_t)queens,
                                                 .rising_count = (int32_t)queens,
                                                 .fallings = (x->sum - y->sum) / 2,
                                                 .risings = (x->sum + y->sum) / 2,
                                                 .squares = (x->squares + y->squares) / 2};
}

static inline QsSums subtract(QsSums a, QsSums b) {
  return (QsSums){.falling_count = a.falling_count - b.falling_count,
                  .rising_count = a.rising_count - b.rising_count,
                  .fallings = a.fallings - b.fallings,
                  .risings = a.risings - b.risings,
                  .squares = a.squares - b.squares};
}

/* Whether so many diagonals could have these sums. The squares of n numbers that add up to s come
 * to at least s^2 / n, and to exactly that if n is 1. */
static inline bool is_possible(QsSums rest) {
  if ((rest.falling_count == 0 && rest.fallings != 0) ||
      (rest.rising_count == 0 && rest.risings != 0))
    return false;
  const int64_t fallings = MAX(rest.falling_count, 1);
  const int64_t risings = MAX(rest.rising_count, 1);
  const int64_t excess = fallings * risings * rest.squares -
                         risings * rest.fallings * rest.fallings -
                         fallings * rest.risings * rest.risings;
  return fallings * risings == 1 ? excess == 0 : excess >= 0;
}

bool qs_targets_narrow(const QsTargets *targets, QsSums chosen, QsDiagonals *more) {
  if (targets->count == 0)
    return true;
  bool is_reachable = false;
  QsDiagonals kept = {0};
  for (uint32_t i = 0; i < targets->count; i++) {
    const QsSums rest = subtract(targets->sums[i], chosen);
    if (!is_possible(rest))
      continue;
    for (uint64_t open = rest.falling_count > 0 ? more->fallings & ~kept.fallings : 0; open;
         open &= open - 1)
      if (is_possible(subtract(rest, qs_sums_of(targets->size, (QsDiagonals){open & -open, 0}))))
        kept.fallings |= open & -open;
    for (uint64_t open = rest.rising_count > 0 ? more->risings & ~kept.risings : 0; open;
         open &= open - 1)
      if (is_possible(subtract(rest, qs_sums_of(targets->size, (QsDiagonals){0, open & -open}))))
        kept.risings |= open & -open;
    is_reachable |=
        (rest.falling_count == 0 || kept.fallings) && (rest.rising_count == 0 || kept.risings);
  }
  *more = kept;
  return is_reachable;
}
