/* Take a falling diagonal that has a square not yet covered. Either it holds a queen, or it is
 * empty and every rising diagonal through such a square holds one. */
#include "solve/direct/lines/covers.h"

typedef struct {
  uint32_t falling;
  uint64_t risings; /* through its squares that need a diagonal */
} Falling;

typedef struct {
  const QsMatching *matching;
  uint32_t queens;
  GArray *covers;
  /* Those that have a choice. The ones with the most squares settle the most, and come first. */
  Falling undecided[QS_MAX_DIAGONALS / 2];
  uint32_t count;
} Lister;

typedef struct {
  QsDiagonals held;
  uint64_t empty_fallings;
  uint64_t needy_fallings; /* the matched ones whose mate is not held: one of the two must be */
} Partial;

static inline bool is_too_large(const Lister *self, const Partial *cover) {
  const uint32_t risings = qs_bit_count(cover->held.risings);
  return risings > self->queens || qs_bit_count(cover->held.fallings) > self->queens ||
         risings + qs_bit_count(cover->held.fallings | cover->needy_fallings) > 2 * self->queens;
}

static inline void leave_empty(const Lister *self, Partial *cover, Falling line) {
  uint64_t risings = line.risings & ~cover->held.risings;
  cover->empty_fallings |= qs_bit(line.falling);
  cover->held.risings |= risings;
  for (risings &= self->matching->matched_risings; risings; risings &= risings - 1)
    cover->needy_fallings &= ~qs_bit(self->matching->mate[qs_lowest_bit(risings)]);
}

static void add_cover(const Lister *self, const Partial *partial) {
  const QsSums sums = qs_sums_of(self->matching->columns->size, partial->held);
  const QsCover cover = {.held = partial->held,
                         .empty_fallings = partial->empty_fallings,
                         .queens = (uint32_t)MAX(sums.falling_count, sums.rising_count),
                         .sums = sums};
  g_array_append_val(self->covers, cover);
}

static void extend(const Lister *self, Partial cover, uint32_t next) {
  for (; next < self->count; next++) {
    const Falling line = self->undecided[next];
    if (!(line.risings & ~cover.held.risings))
      continue;
    if (qs_bit_count(line.risings | cover.held.risings) <= self->queens) {
      Partial other = cover;
      leave_empty(self, &other, line);
      if (!is_too_large(self, &other))
        extend(self, other, next + 1);
    }
    cover.held.fallings |= qs_bit(line.falling);
    if (is_too_large(self, &cover))
      return;
  }
  add_cover(self, &cover);
}

static void add_undecided(Lister *self, Falling line) {
  uint32_t at = self->count++;
  for (; at > 0 && qs_bit_count(self->undecided[at - 1].risings) < qs_bit_count(line.risings); at--)
    self->undecided[at] = self->undecided[at - 1];
  self->undecided[at] = line;
}

void qs_covers_list(GArray *covers, const QsMatching *matching, uint64_t colour, QsDiagonals usable,
                    uint32_t queens) {
  Lister self = {.matching = matching, .queens = queens, .covers = covers};
  Partial cover = {.needy_fallings = matching->matched_fallings & colour};
  g_array_set_size(covers, 0);
  for (uint64_t rest = matching->fallings & colour; rest; rest &= rest - 1) {
    const Falling line = {qs_lowest_bit(rest), qs_matching_edges(matching, qs_lowest_bit(rest))};
    const bool may_be_held = usable.fallings >> line.falling & 1;
    const bool may_be_empty = !(line.risings & ~usable.risings);
    if (may_be_held && may_be_empty)
      add_undecided(&self, line);
    else if (may_be_held)
      cover.held.fallings |= qs_bit(line.falling);
    else if (may_be_empty)
      leave_empty(&self, &cover, line);
    else
      return;
  }
  if (!is_too_large(&self, &cover))
    extend(&self, cover, 0);
}
