#include "solve/split/matching.h"

void qs_columns_init(QsColumns *columns, uint32_t size, uint32_t held) {
  *columns = (QsColumns){.size = size, .empty_columns = qs_all_lines(size) & ~held};
  for (uint32_t empty = columns->empty_columns; empty; empty &= empty - 1) {
    const uint32_t column = qs_lowest_bit(empty);
    for (uint32_t row = 0; row < size; row++)
      columns->crossings[column + size - 1 - row] |= qs_bit(column + row);
  }
}

/* Kuhn's step: matches a falling diagonal, if need be by moving others to new mates. `tried` has
 * the risings that lead nowhere. */
static bool augment(QsMatching *matching, uint32_t falling, uint64_t *tried) {
  uint64_t risings = qs_matching_edges(matching, falling) & ~*tried;
  const uint64_t unmatched = risings & ~matching->matched_risings;
  if (unmatched) {
    matching->matched_risings |= unmatched & -unmatched;
    matching->mate[qs_lowest_bit(unmatched)] = (uint8_t)falling;
    return true;
  }
  *tried |= risings;
  for (; risings; risings &= risings - 1) {
    uint8_t *mate = &matching->mate[qs_lowest_bit(risings)];
    if (augment(matching, *mate, tried)) {
      *mate = (uint8_t)falling;
      return true;
    }
  }
  return false;
}

static inline uint32_t queens_for(uint64_t matched_fallings) {
  return (qs_bit_count(matched_fallings & QS_EVEN_BITS) + 1) / 2 +
         (qs_bit_count(matched_fallings & ~QS_EVEN_BITS) + 1) / 2;
}

/* The empty columns in which both diagonals through a row are unmatched. The squares of one row
 * share no diagonal, so all of these can join the matching at once. */
static inline uint64_t free_squares(const QsMatching *matching, uint32_t row) {
  const QsColumns *columns = matching->columns;
  return columns->empty_columns & ~(matching->matched_fallings >> (columns->size - 1 - row)) &
         ~(matching->matched_risings >> row);
}

static void match_free_squares(QsMatching *matching, uint32_t row) {
  const uint32_t shift = matching->columns->size - 1 - row;
  uint64_t squares = free_squares(matching, row);
  matching->matched_fallings |= squares << shift;
  matching->matched_risings |= squares << row;
  for (; squares; squares &= squares - 1)
    matching->mate[qs_lowest_bit(squares) + row] = (uint8_t)(qs_lowest_bit(squares) + shift);
}

bool qs_matching_add_row(QsMatching *matching, uint32_t row, uint32_t queens, uint32_t *others) {
  const uint32_t last = matching->columns->size - 1;
  matching->empty_rows |= qs_bit(2 * (size_t)row);
  matching->fallings |= (uint64_t)matching->columns->empty_columns << (last - row);
  match_free_squares(matching, row);
  uint64_t tried = 0;
  for (uint64_t open = matching->fallings & ~matching->matched_fallings; open; open &= open - 1) {
    const uint64_t dead_ends = tried;
    if (augment(matching, qs_lowest_bit(open), &tried)) {
      tried = dead_ends;
      matching->matched_fallings |= open & -open;
    }
  }
  if (queens_for(matching->matched_fallings) > queens)
    return false;
  uint32_t kept = 0;
  for (uint32_t rest = *others; rest; rest &= rest - 1) {
    const uint32_t other = qs_lowest_bit(rest);
    const uint64_t gain = free_squares(matching, other) << (last - other);
    kept |= (uint32_t)(queens_for(matching->matched_fallings | gain) <= queens) << other;
  }
  *others = kept;
  return true;
}
