/* The line with the fewest candidates is a fair choice, but a line with three whose queens each
 * cripple the board is better than one with two that change little. So each candidate is weighed:
 *
 * - A line with c candidates misses one of them by about 1/c^2. That is its need.
 * - A queen's damage is the need of the row and the column of each square that she strikes.
 * - The search below her is taken to halve with each HALVING of damage.
 *
 * The line whose searches add up to least is chosen. On hard instances that makes a fifth of the
 * choices that counting alone does. All is in integers, so that shards agree on any machine. */
#include "solve/split/branching.h"

enum {
  WHOLE_NEED = 1 << 14,
  HALVING = 7500,
  MOST_WEIGHED = 3000, /* with more candidates, weighing and probing cost more than they save */
  MOST_WEIGHED_LINES = 1024,
  WORK_PER_WEIGHED = 2
};

static uint32_t line_with_fewest(QsCandidates *candidates) {
  const uint32_t *counts = candidates->counts;
  uint32_t best = 0;
  for (uint32_t line = 1; line < 2 * candidates->size; line++)
    best = counts[line] < counts[best] ? line : best;
  candidates->work += candidates->size;
  return best;
}

static uint32_t list_candidates(const QsCandidates *candidates, QsCandidate *cells) {
  uint32_t count = 0;
  for (uint32_t row = 0; row < candidates->size; row++) {
    const uint64_t *set = qs_candidates_set(candidates, row);
    for (uint32_t word = 0; word < candidates->words; word++)
      for (uint64_t bits = set[word]; bits; bits &= bits - 1)
        cells[count++] = (QsCandidate){(uint16_t)row, (uint16_t)(64 * word + qs_lowest_bit(bits))};
  }
  return count;
}

/* Straight lines between the halvings are near enough. */
static uint64_t search_below(uint32_t damage) {
  const uint64_t start = (uint64_t)(2 * HALVING - damage % HALVING) << 32;
  return (start >> MIN(damage / HALVING, 63)) + 1;
}

uint32_t qs_branching_choose(QsCandidates *candidates, uint32_t *loads) {
  const uint32_t size = candidates->size;
  if (qs_candidates_left(candidates) > MOST_WEIGHED || 2 * size > MOST_WEIGHED_LINES)
    return line_with_fewest(candidates);

  uint32_t needs[MOST_WEIGHED_LINES];
  uint64_t searches[MOST_WEIGHED_LINES];
  for (uint32_t line = 0; line < 2 * size; line++) {
    const uint32_t count = candidates->counts[line];
    needs[line] = count < QS_FILLED ? WHOLE_NEED / (count * count) : 0;
    searches[line] = count < QS_FILLED ? 0 : UINT64_MAX;
  }

  /* A set's load is the damage of striking all of it, apart from that to the line itself. */
  QsCandidate cells[MOST_WEIGHED];
  const uint32_t count = list_candidates(candidates, cells);
  for (uint32_t i = 0; i < count; i++) {
    const QsSets sets = qs_candidates_sets(candidates, cells[i]);
    loads[sets.row] += needs[sets.column];
    loads[sets.column] += needs[sets.row];
    loads[sets.falling] += needs[sets.row] + needs[sets.column];
    loads[sets.rising] += needs[sets.row] + needs[sets.column];
  }
  for (uint32_t i = 0; i < count; i++) {
    const QsSets sets = qs_candidates_sets(candidates, cells[i]);
    const uint32_t own = 3 * (needs[sets.row] + needs[sets.column]);
    const uint64_t search = search_below(loads[sets.row] + loads[sets.column] +
                                         loads[sets.falling] + loads[sets.rising] - own);
    searches[sets.row] += search;
    searches[sets.column] += search;
  }
  memset(loads, 0, qs_candidates_set_count(candidates) * sizeof *loads);
  candidates->work += WORK_PER_WEIGHED * count;

  uint32_t best = 0;
  for (uint32_t line = 1; line < 2 * size; line++)
    best = searches[line] < searches[best] ? line : best;
  return best;
}

static bool fails_at_once(QsCandidates *candidates, QsCandidate queen) {
  const QsMoment before = candidates->now;
  qs_candidates_place(candidates, queen);
  const bool fails = !qs_candidates_propagate(candidates);
  qs_candidates_undo(candidates, before);
  return fails;
}

/* A square that is struck may make an earlier one fail, so this goes round until a whole round has
 * struck none. */
bool qs_branching_probe(QsCandidates *candidates) {
  if (qs_candidates_left(candidates) > MOST_WEIGHED)
    return true;
  QsCandidate cells[MOST_WEIGHED];
  const uint32_t count = list_candidates(candidates, cells);
  for (uint32_t i = 0, quiet = 0; quiet < count; i = i + 1 < count ? i + 1 : 0, quiet++) {
    if (!qs_candidates_has(candidates, cells[i]) || !fails_at_once(candidates, cells[i]))
      continue;
    qs_candidates_strike(candidates, cells[i]);
    if (!qs_candidates_propagate(candidates))
      return false;
    quiet = 0;
  }
  return true;
}
