/* Annealing for the kinds of domination: K queens move about, and a position costs what it leaves
 * uncovered, plus each breach of the goal's further rules.
 *
 * Nearly all the best positions known have their queens on every second row and every second
 * column. Those lines cover three quarters of the board, and the diagonals, which then all have one
 * colour, need cover only the rest. So most attempts keep to such a lattice, and mostly swap two
 * queens' columns. */
#include "solve/direct/local/local.h"

enum {
  WORD = 64,
  LINE_WORDS = 2 * QS_MAX_GOAL_SIZE / WORD + 2,
  LATTICES = 4, /* by the parities of rows and columns; one more attempt is free of them */
  MOVES_PER_SQUARE = 40,
  ROWS_PER_WORK = 40,
  ATTACK_COST = 5, /* a pair has many ways to attack, and must be rarer than an uncovered square */
  LONER_COST = 2
};

#define HEAT 0.8 /* it falls in the last quarter of an attempt */

typedef struct {
  const QsGoal *goal;
  const QsProblem *problem;
  QsDice dice;
  uint32_t count, given; /* the given queens come first, and stay */
  uint32_t open_squares;
  QsSquare queens[QS_MAX_GOAL_SIZE * QS_MAX_GOAL_SIZE];
  bool is_taken[QS_MAX_GOAL_SIZE][QS_MAX_GOAL_SIZE]; /* or blocked */
  uint8_t on_line[QS_FAMILY_COUNT][2 * QS_MAX_GOAL_SIZE];
  uint64_t held[QS_FAMILY_COUNT][LINE_WORDS]; /* a diagonal's bit follows its column */
  uint32_t shared;                            /* pairs of queens on one line */
  uint32_t cost, attempt;
  gint64 moves, moves_left; /* in this attempt */
  uint32_t lattice;
} Covering;

static gboolean serves(const QsGoal *goal) {
  return qs_goal_has(goal, QS_COVERS_BOARD) && goal->colours == 1 &&
         !qs_goal_has(goal, QS_ONE_QUEEN_A_ROW);
}

static inline uint32_t line_of(const Covering *self, QsFamily family, QsSquare square) {
  return family == QS_FALLING_DIAGONALS
             ? qs_problem_falling(self->problem, (QsSquare){square.column, square.row})
             : qs_line_of(self->problem, family, square);
}

/* Puts a queen on a square, or takes her off. On a torus a diagonal has two pieces. */
static inline void toggle(Covering *self, QsSquare queen) {
  const bool is_added = self->is_taken[queen.row][queen.column] ^= true;
#pragma GCC unroll 4
  for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++) {
    const uint32_t line = line_of(self, family, queen);
    const uint32_t others =
        is_added ? self->on_line[family][line]++ : --self->on_line[family][line];
    self->shared += is_added ? others : -others;
    self->held[family][line / WORD] ^= (uint64_t)(others == 0) << line % WORD;
    if (others == 0 && family > QS_COLUMNS && self->problem->variant->wraps)
      qs_bits_flip(self->held[family], line + self->problem->size);
  }
}

static inline uint64_t bits_from(const uint64_t *bits, uint32_t first) {
  return bits[first / WORD] >> first % WORD | bits[first / WORD + 1] << (WORD - 1 - first % WORD)
                                                                     << 1;
}

static inline uint64_t lines_from(uint32_t first, uint32_t size) {
  return size - first >= WORD ? UINT64_MAX : qs_bit(size - first) - 1;
}

static uint32_t count_uncovered(const Covering *self) {
  const uint32_t size = self->problem->size;
  uint32_t count = 0;
  for (uint32_t left = 0; left < size; left += WORD) {
    const uint64_t columns = ~self->held[QS_COLUMNS][left / WORD] & lines_from(left, size);
    for (uint32_t top = 0; top < size; top += WORD)
      for (uint64_t rows = ~self->held[QS_ROWS][top / WORD] & lines_from(top, size); rows;
           rows &= rows - 1) {
        const uint32_t row = top + qs_lowest_bit(rows);
        count += qs_bit_count(columns &
                              ~bits_from(self->held[QS_FALLING_DIAGONALS], left + size - 1 - row) &
                              ~bits_from(self->held[QS_RISING_DIAGONALS], left + row));
      }
  }
  return count;
}

static uint32_t cost_of_breaches(const Covering *self) {
  const gboolean is_independent = qs_goal_has(self->goal, QS_NO_QUEENS_ATTACK);
  /* A crowded board has few ways out of an attack. */
  const uint32_t crowding = 10 * self->count > 9 * self->problem->size ? 3 : 1;
  uint32_t cost = is_independent ? crowding * ATTACK_COST * self->shared : 0;
  for (uint32_t i = 0; is_independent && self->problem->variant->knights && i < self->count; i++)
    for (uint32_t j = 0; j < i; j++)
      cost += ATTACK_COST *
              (uint32_t)qs_problem_attacks(self->problem, self->queens[i], self->queens[j]);
  for (uint32_t i = 0; qs_goal_has(self->goal, QS_QUEENS_ARE_ATTACKED) && i < self->count; i++) {
    uint32_t on_her_lines = 0;
    for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++)
      on_her_lines += self->on_line[family][line_of(self, family, self->queens[i])];
    cost += on_her_lines == QS_FAMILY_COUNT ? LONER_COST : 0;
  }
  return cost;
}

static uint32_t cost_of(const Covering *self) {
  return count_uncovered(self) + cost_of_breaches(self);
}

static gpointer create(const QsGoal *goal, const QsProblem *problem, guint64 seed) {
  Covering *self = g_new0(Covering, 1);
  self->goal = goal;
  self->problem = problem;
  self->dice.seed = seed;
  for (const QsSquare *queen = problem->placed; queen < problem->placed + problem->placed_count;
       queen++)
    if (!self->is_taken[queen->row][queen->column])
      toggle(self, self->queens[self->count++] = *queen);
  self->given = self->count;
  for (QsSquare square = {0, 0}; square.row < problem->size; square.row++)
    for (square.column = 0; square.column < problem->size; square.column++) {
      self->is_taken[square.row][square.column] |= qs_problem_blocks(problem, square);
      self->open_squares += !self->is_taken[square.row][square.column];
    }
  return self;
}

static uint32_t random_line(Covering *self, uint32_t parity, gboolean is_free) {
  const uint32_t size = self->problem->size;
  return is_free || size == 1 ? qs_dice_below(&self->dice, size)
                              : 2 * qs_dice_below(&self->dice, (size + 1 - parity) / 2) + parity;
}

/* One in eight is off the lattice. */
static QsSquare random_square(Covering *self) {
  const uint32_t lattice = self->lattice;
  const gboolean is_free = lattice == LATTICES || qs_dice_below(&self->dice, 8) == 0;
  const uint32_t row = random_line(self, lattice / 2 % 2 ^ lattice % 2, is_free);
  return (QsSquare){row, random_line(self, lattice % 2, is_free)};
}

/* A new queen prefers a row and a column of her own. */
static void set_count(Covering *self, uint32_t count) {
  while (self->count > count)
    toggle(self, self->queens[--self->count]);
  for (uint32_t tries = 0; self->count < count; tries++) {
    const QsSquare square = random_square(self);
    const uint32_t lattice_lines =
        self->lattice == LATTICES ? self->problem->size : self->problem->size / 2;
    const gboolean is_fussy =
        self->count < lattice_lines && tries < self->problem->size * self->problem->size * 8;
    if (self->is_taken[square.row][square.column] ||
        (is_fussy &&
         (self->on_line[QS_ROWS][square.row] || self->on_line[QS_COLUMNS][square.column])))
      continue;
    toggle(self, self->queens[self->count++] = square);
  }
  self->cost = cost_of(self);
}

static void shift(Covering *self, uint32_t index, QsSquare to) {
  toggle(self, self->queens[index]);
  toggle(self, self->queens[index] = to);
}

static void try_move(Covering *self) {
  const uint32_t first = self->given + qs_dice_below(&self->dice, self->count - self->given);
  const uint32_t second = self->given + qs_dice_below(&self->dice, self->count - self->given);
  const QsSquare a = self->queens[first];
  const QsSquare b = self->queens[second];
  const uint32_t kind = qs_dice_below(&self->dice, 8);
  const gboolean is_swap = kind >= 3 && first != second;
  QsSquare to = is_swap ? (QsSquare){a.row, b.column} : random_square(self);
  to = kind == 0 ? (QsSquare){a.row, to.column} : kind == 1 ? (QsSquare){to.row, a.column} : to;
  if (self->is_taken[to.row][to.column] || (is_swap && self->is_taken[b.row][a.column]))
    return;
  shift(self, first, to);
  if (is_swap)
    shift(self, second, (QsSquare){b.row, a.column});
  const uint32_t cost = cost_of(self);
  if (qs_dice_accept(&self->dice, (double)cost - self->cost,
                     HEAT * MIN(1, 0.3 + 2.8 * (double)self->moves_left / (double)self->moves))) {
    self->cost = cost;
    return;
  }
  if (is_swap)
    shift(self, second, b);
  shift(self, first, a);
}

/* Each round of the lattices gets longer attempts. */
static void start_attempt(Covering *self, uint32_t queens) {
  const gint64 area = (gint64)self->problem->size * self->problem->size;
  /* With many queens there is no need to save any, and independent ones find no room on a lattice.
   */
  const uint32_t most_percent = qs_goal_has(self->goal, QS_NO_QUEENS_ATTACK) ? 60 : 85;
  self->lattice = queens > self->problem->size * most_percent / 100 + 2
                      ? LATTICES
                      : self->attempt % (LATTICES + 1);
  self->moves = self->moves_left = area * MOVES_PER_SQUARE * (1 + self->attempt / (LATTICES + 1));
  set_count(self, self->given);
  set_count(self, queens);
}

static gboolean seek(gpointer state, QsLocalRequest *request) {
  Covering *self = state;
  if (request->queens <= self->given || request->queens > self->given + self->open_squares) {
    request->work = MIN(request->work, 0);
    return FALSE;
  }
  if (self->moves_left == 0)
    start_attempt(self, request->queens);
  else if (self->count != request->queens)
    set_count(self, request->queens);
  while (request->work > 0) {
    request->work -= 1 + self->problem->size / ROWS_PER_WORK;
    try_move(self);
    if (self->cost == 0) {
      for (uint32_t i = 0; i < request->queens; i++)
        request->squares[i] = self->queens[i].row * self->problem->size + self->queens[i].column;
      return TRUE;
    }
    if (--self->moves_left == 0) {
      self->attempt++;
      start_attempt(self, request->queens);
    }
  }
  return FALSE;
}

const QsLocalSearch qs_local_covering = {
    .serves = serves, .create = create, .destroy = g_free, .seek = seek, .first_work = 20};
