/* Take the needed line with the fewest squares left, and try a queen on each. A square that has
 * been tried stays empty in the later tries, so no position comes twice. */
#include "solve/direct/lines/fill.h"

/* The choice of one queen. */
typedef struct {
  QsDemand demand;
  uint64_t lines[QS_FAMILY_COUNT]; /* she stands on one of each family; the rows are those left */
} Level;

struct QsFiller {
  const QsProblem *problem;
  uint32_t size, count;
  bool is_independent;
  bool is_busy, has_arrived; /* the second: the current level has not been looked at yet */
  uint32_t given, placed;    /* the queens that the problem has, and that stand now */
  QsSquare *queens;
  Level levels[]; /* by the number of queens that stand */
};

QsFiller *qs_filler_new(const QsProblem *problem, uint32_t queens, bool is_independent) {
  QsFiller *self = g_malloc(sizeof *self + (queens + 1) * sizeof(Level));
  *self = (QsFiller){.problem = problem,
                     .size = problem->size,
                     .count = queens,
                     .is_independent = is_independent,
                     .queens = g_new(QsSquare, queens + 1)};
  return self;
}

void qs_filler_free(QsFiller *self) {
  g_free(self->queens);
  g_free(self);
}

bool qs_filler_is_busy(const QsFiller *self) {
  return self->is_busy;
}

static inline void put_queen(const QsFiller *self, QsDemand *demand, QsSquare queen) {
  const uint64_t lines[QS_FAMILY_COUNT] = {
      [QS_ROWS] = qs_bit(queen.row),
      [QS_COLUMNS] = qs_bit(queen.column),
      [QS_FALLING_DIAGONALS] = qs_bit(queen.column + self->size - 1 - queen.row),
      [QS_RISING_DIAGONALS] = qs_bit(queen.column + queen.row)};
  for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++) {
    demand->needed[family] &= ~lines[family];
    demand->spare[family] &= self->is_independent ? ~lines[family] : UINT64_MAX;
  }
  demand->open[queen.row] &= ~(UINT32_C(1) << queen.column);
}

static inline uint32_t squares_on(const QsFiller *self, const uint64_t *lines, uint32_t row) {
  return (uint32_t)(lines[QS_COLUMNS] & lines[QS_FALLING_DIAGONALS] >> (self->size - 1 - row) &
                    lines[QS_RISING_DIAGONALS] >> row);
}

/* For each line of a family, whether it has at least one open square, two, and three. */
typedef struct {
  uint64_t one, two, three;
} Census;

static inline void census_add(Census *census, uint64_t lines) {
  census->three |= census->two & lines;
  census->two |= census->one & lines;
  census->one |= lines;
}

/* Closes the squares that are not on `allowed` lines, and counts the rest. */
static uint32_t narrow(const QsFiller *self, QsDemand *demand, const uint64_t *allowed,
                       Census *census) {
  uint32_t count = 0;
  for (uint64_t rows = allowed[QS_ROWS]; rows; rows &= rows - 1) {
    const uint32_t row = qs_lowest_bit(rows);
    const uint64_t open = demand->open[row] &= squares_on(self, allowed, row);
    const uint32_t in_row = qs_bit_count(open);
    count += in_row;
    census[QS_ROWS].one |= (uint64_t)(in_row >= 1) << row;
    census[QS_ROWS].two |= (uint64_t)(in_row >= 2) << row;
    census[QS_ROWS].three |= (uint64_t)(in_row >= 3) << row;
    census_add(&census[QS_COLUMNS], open);
    census_add(&census[QS_FALLING_DIAGONALS], open << (self->size - 1 - row));
    census_add(&census[QS_RISING_DIAGONALS], open << row);
  }
  return count;
}

/* Narrows `lines` to the scarcest needed line, if any is needed. Returns false if one has no
 * square.
 */
static bool choose_line(const QsDemand *demand, const Census *census, uint64_t *lines) {
  uint32_t fewest = UINT32_MAX;
  QsFamily best = QS_ROWS;
  uint64_t candidates = 0;
  for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++) {
    const uint64_t needed = demand->needed[family];
    const uint64_t with_one = needed & ~census[family].two;
    const uint64_t with_two = needed & ~census[family].three;
    if (needed & ~census[family].one)
      return false;
    const uint32_t squares = with_one ? 1 : with_two ? 2 : 3;
    if (needed && squares <= fewest) {
      fewest = squares;
      best = family;
      candidates = with_one ? with_one : with_two ? with_two : needed;
    }
  }
  if (candidates)
    lines[best] = candidates & -candidates;
  return true;
}

/* Finds the lines for the level's queen. Returns false if the queens left cannot meet its demand.
 */
static bool look_at(const QsFiller *self, Level *level, uint32_t left) {
  QsDemand *demand = &level->demand;
  /* A family that needs every queen that is left has none to spare. */
  for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++) {
    const uint32_t needed = qs_bit_count(demand->needed[family]);
    if (needed > left)
      return false;
    level->lines[family] = demand->needed[family] | (needed < left ? demand->spare[family] : 0);
  }
  Census census[QS_FAMILY_COUNT] = {{0}};
  return left == 0 || (narrow(self, demand, level->lines, census) >= left &&
                       choose_line(demand, census, level->lines));
}

/* Puts the level's queen on her next square. Returns false if she has none. */
static bool descend(QsFiller *self, Level *level) {
  for (uint64_t *rows = &level->lines[QS_ROWS]; *rows; *rows &= *rows - 1) {
    const uint32_t row = qs_lowest_bit(*rows);
    const uint32_t open = level->demand.open[row] & squares_on(self, level->lines, row);
    if (!open)
      continue;
    level->demand.open[row] &= ~(open & -open);
    level[1].demand = level->demand;
    put_queen(self, &level[1].demand,
              self->queens[self->placed++] = (QsSquare){row, qs_lowest_bit(open)});
    return true;
  }
  return false;
}

const QsSquare *qs_filler_next(QsFiller *self, guint64 *work, guint64 pause_at) {
  while (self->is_busy && *work < pause_at) {
    Level *level = &self->levels[self->placed];
    const uint32_t left = self->count - self->placed;
    *work += self->has_arrived;
    const bool is_alive = !self->has_arrived || look_at(self, level, left);
    self->has_arrived = is_alive && left > 0 && descend(self, level);
    if (self->has_arrived)
      continue;
    self->is_busy = self->placed-- > self->given;
    if (is_alive && left == 0)
      return self->queens;
  }
  return NULL;
}

/* Returns false if the demand has no room for a placed queen. One may be given twice. */
static bool put_given(QsFiller *self, QsDemand *demand, QsSquare queen) {
  for (uint32_t i = 0; i < self->placed; i++)
    if (qs_same_square(self->queens[i], queen))
      return true;
  uint64_t lines[QS_FAMILY_COUNT];
  for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++)
    lines[family] = demand->needed[family] | demand->spare[family];
  const uint32_t open = demand->open[queen.row] & squares_on(self, lines, queen.row);
  if (!(lines[QS_ROWS] >> queen.row & 1) || !(open >> queen.column & 1))
    return false;
  put_queen(self, demand, queen);
  self->queens[self->placed++] = queen;
  return self->placed <= self->count;
}

void qs_filler_start(QsFiller *self, const QsDemand *demand) {
  QsDemand rest = *demand;
  self->placed = 0;
  self->is_busy = self->has_arrived = true;
  for (size_t i = 0; i < self->problem->placed_count && self->is_busy; i++)
    self->is_busy = put_given(self, &rest, self->problem->placed[i]);
  self->given = self->placed;
  if (self->is_busy)
    self->levels[self->placed].demand = rest;
}
