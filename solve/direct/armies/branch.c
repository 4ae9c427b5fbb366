/* Each case is put to the bound of sieve.h, with finer weights. Only contested squares take part:
 * those that share a diagonal with a candidate of the other colour. The rest will hold queens
 * anyway. */
#include "solve/direct/armies/branch.h"

enum {
  WHITE,
  BLACK,
  FINENESS = 32, /* of the weights, so that rounding loses little */
  MOST_SWEEPS = 8,
  SQUARES_PER_WORK = 40
};

/* The falling diagonals are numbered first, and the rising ones from QS_MOST_DIAGONALS / 2. */
typedef struct {
  uint8_t falling, rising, colour;
  int32_t share; /* what the falling diagonal could still give to the rising one */
} Contested;

typedef struct {
  uint8_t candidates[2][QS_MOST_DIAGONALS]; /* by colour */
  Contested squares[QS_MAX_CUBE_SIZE * QS_MAX_CUBE_SIZE];
  uint32_t count, by_colour[2];
} Contest;

void qs_brancher_start(QsBrancher *self, const QsProblem *problem, uint32_t queens,
                       QsLineCube cube) {
  self->problem = problem;
  self->queens = queens;
  self->cube = cube;
  self->waiting[0] = (QsDiagonalColours){0};
  self->depth = 1;
}

/* Returns FALSE if an army is too small, or a white line has no candidate. */
static gboolean list_candidates(QsBrancher *self, const QsDiagonalColours *colours) {
  const QsProblem *problem = self->problem;
  uint64_t reached[QS_FAMILY_COUNT] = {0};
  self->armies[WHITE].count = self->armies[BLACK].count = 0;
  for (uint32_t row = 0; row < problem->size; row++) {
    const gboolean is_white = (self->cube.rows >> row & 1) != 0;
    const uint64_t *closed = is_white ? colours->black : colours->white;
    QsArmy *army = &self->armies[is_white ? WHITE : BLACK];
    for (uint32_t left = is_white ? self->cube.columns
                                  : ~self->cube.columns & qs_all_lines(problem->size);
         left; left &= left - 1) {
      const QsSquare square = {row, qs_lowest_bit(left)};
      const QsCandidateLines lines = {{(uint8_t)row, (uint8_t)square.column,
                                       (uint8_t)qs_problem_falling(problem, square),
                                       (uint8_t)qs_problem_rising(problem, square)}};
      if ((closed[0] >> lines.of[QS_FALLING_DIAGONALS] |
           closed[1] >> lines.of[QS_RISING_DIAGONALS]) &
              1 ||
          qs_problem_blocks(problem, square))
        continue;
      army->candidates[army->count++] = lines;
      for (QsFamily family = 0; is_white && family < QS_FAMILY_COUNT; family++)
        reached[family] |= qs_bit(lines.of[family]);
    }
  }
  const uint64_t needed[QS_FAMILY_COUNT] = {self->cube.rows, self->cube.columns, colours->white[0],
                                            colours->white[1]};
  for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++) {
    self->armies[WHITE].needed[family] = needed[family];
    self->armies[BLACK].needed[family] = 0;
    if (needed[family] & ~reached[family] || qs_bit_count(needed[family]) > self->queens)
      return FALSE;
  }
  return MIN(self->armies[WHITE].count, self->armies[BLACK].count) >= self->queens;
}

static Contested diagonals_of(const QsArmy *army, uint32_t index, uint32_t colour) {
  const uint8_t *lines = army->candidates[index].of;
  return (Contested){lines[QS_FALLING_DIAGONALS],
                     (uint8_t)(QS_MOST_DIAGONALS / 2 + lines[QS_RISING_DIAGONALS]), (uint8_t)colour,
                     0};
}

static void find_contest(const QsBrancher *self, Contest *contest) {
  memset(contest->candidates, 0, sizeof contest->candidates);
  for (uint32_t colour = 0; colour < 2; colour++)
    for (uint32_t i = 0; i < self->armies[colour].count; i++) {
      const Contested square = diagonals_of(&self->armies[colour], i, colour);
      contest->candidates[colour][square.falling]++;
      contest->candidates[colour][square.rising]++;
    }
  /* The colours take turns, so that one square seldom waits for the sums of the one before. */
  contest->count = contest->by_colour[WHITE] = contest->by_colour[BLACK] = 0;
  for (uint32_t i = 0; i < MAX(self->armies[WHITE].count, self->armies[BLACK].count); i++)
    for (uint32_t colour = 0; colour < 2; colour++) {
      if (i >= self->armies[colour].count)
        continue;
      const Contested square = contest->squares[contest->count] =
          diagonals_of(&self->armies[colour], i, colour);
      const uint8_t *enemies = contest->candidates[1 - colour];
      const uint32_t is_contested = (enemies[square.falling] | enemies[square.rising]) != 0;
      contest->count += is_contested;
      contest->by_colour[colour] += is_contested;
    }
}

/* Sums stay below 2^27: a weight is at most 32 * 1024, and there are at most 1024 squares. */
static gboolean is_refuted(const QsBrancher *self, Contest *contest, guint64 *work) {
  const int32_t weights[2] = {FINENESS * (int32_t)contest->by_colour[BLACK],
                              FINENESS * (int32_t)contest->by_colour[WHITE]};
  const int32_t safe_white = (int32_t)(self->armies[WHITE].count - contest->by_colour[WHITE]);
  const int32_t limit = (weights[WHITE] + weights[BLACK]) * (int32_t)self->queens -
                        weights[WHITE] * safe_white -
                        weights[BLACK] * (int32_t)self->armies[BLACK].count;
  if (limit <= 0)
    return FALSE;
  int32_t sums[QS_MOST_DIAGONALS] = {0};
  for (Contested *square = contest->squares; square < contest->squares + contest->count; square++) {
    square->share = weights[square->colour] / 2;
    sums[square->falling] += square->colour == WHITE ? square->share : -square->share;
    sums[square->rising] += square->colour == WHITE ? square->share : -square->share;
  }
  int32_t last_gain = INT32_MAX;
  for (int sweep = 1; sweep <= MOST_SWEEPS; sweep++) {
    *work += 1 + contest->count / SQUARES_PER_WORK;
    for (Contested *square = contest->squares; square < contest->squares + contest->count;
         square++) {
      const int32_t level = square->share + (sums[square->rising] - sums[square->falling]) / 2;
      const int32_t share = MIN(MAX(level, 0), weights[square->colour]);
      sums[square->falling] += share - square->share;
      sums[square->rising] -= share - square->share;
      square->share = share;
    }
    int32_t gain = 0;
    for (size_t diagonal = 0; diagonal < QS_MOST_DIAGONALS; diagonal++)
      gain += MAX(sums[diagonal], 0);
    /* Each sweep brings less than the one before. */
    if (gain < limit || gain - limit > 2 * (gint64)(last_gain - gain))
      return gain < limit;
    last_gain = gain;
  }
  return FALSE;
}

static uint32_t most_contested(const Contest *contest) {
  uint32_t best = 0;
  uint32_t most_pairs = 0;
  for (uint32_t diagonal = 0; diagonal < QS_MOST_DIAGONALS; diagonal++) {
    const uint32_t pairs =
        (uint32_t)contest->candidates[WHITE][diagonal] * contest->candidates[BLACK][diagonal];
    best = pairs > most_pairs ? diagonal : best;
    most_pairs = MAX(pairs, most_pairs);
  }
  return best;
}

gboolean qs_brancher_step(QsBrancher *self, guint64 *work) {
  const QsDiagonalColours colours = self->waiting[--self->depth];
  *work += 1 + self->problem->size * self->problem->size / SQUARES_PER_WORK;
  if (!list_candidates(self, &colours))
    return FALSE;
  Contest contest;
  find_contest(self, &contest);
  if (contest.count == 0)
    return TRUE;
  if (is_refuted(self, &contest, work))
    return FALSE;
  /* The case that keeps more squares comes first, for the sake of an early solution. */
  const uint32_t diagonal = most_contested(&contest);
  const uint32_t family = diagonal / (QS_MOST_DIAGONALS / 2);
  const gboolean is_white_first = contest.candidates[WHITE][diagonal] * self->armies[BLACK].count >=
                                  contest.candidates[BLACK][diagonal] * self->armies[WHITE].count;
  QsDiagonalColours *cases = &self->waiting[self->depth];
  cases[0] = cases[1] = colours;
  cases[is_white_first].white[family] |= qs_bit(diagonal);
  cases[!is_white_first].black[family] |= qs_bit(diagonal);
  self->depth += 2;
  return FALSE;
}
