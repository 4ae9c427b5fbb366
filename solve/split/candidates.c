/* Each candidate is a bit in four sets: its row's, its column's and its two diagonals'. A row's
 * bits stand for columns, and those of the other three for rows. So a queen finds what she attacks
 * without looking at any square that is already gone. */
#include "solve/split/candidates.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))

enum {
  WORK_PER_STRIKE = 4 /* with its undoing */
};

ALWAYS_INLINE void flip(QsCandidates *self, QsCandidate cell) {
  const QsSets sets = qs_candidates_sets(self, cell);
  qs_bits_flip(qs_candidates_set(self, sets.row), cell.column);
  qs_bits_flip(qs_candidates_set(self, sets.column), cell.row);
  qs_bits_flip(qs_candidates_set(self, sets.falling), cell.row);
  qs_bits_flip(qs_candidates_set(self, sets.rising), cell.row);
}

ALWAYS_INLINE void add(QsCandidates *self, QsCandidate cell) {
  flip(self, cell);
  self->counts[cell.row]++;
  self->counts[self->size + cell.column]++;
}

ALWAYS_INLINE void note_count(QsCandidates *self, uint32_t line, uint32_t count) {
  self->singles[self->single_count] = line;
  self->single_count += count == 1;
  self->is_hopeless |= count == 0;
}

ALWAYS_INLINE void strike(QsCandidates *self, QsCandidate cell) {
  flip(self, cell);
  self->struck[self->now.struck++] = cell;
  const uint32_t column = self->size + cell.column;
  note_count(self, cell.row, --self->counts[cell.row]);
  note_count(self, column, --self->counts[column]);
}

static void number_lines(QsCandidates *self, const QsPlacement *placement) {
  const uint32_t size = self->board_size;
  for (uint32_t line = 0, rows = 0, columns = 0; line < size; line++) {
    self->number_of[line] = self->number_of[size + line] = QS_NO_QUEEN;
    if (placement->columns[line] == QS_NO_QUEEN) {
      self->number_of[line] = rows;
      self->on_board[rows++] = line;
    }
    if (!qs_bits_test(placement->taken, line)) {
      self->number_of[size + line] = columns;
      self->on_board[self->size + columns++] = line;
    }
  }
}

bool qs_candidates_init(QsCandidates *self, const QsPlacement *placement) {
  const QsProblem *problem = placement->problem;
  uint32_t size = 0;
  for (uint32_t row = 0; row < problem->size; row++)
    size += placement->columns[row] == QS_NO_QUEEN;
  const uint32_t words = size / 64 + 1;
  const uint32_t diagonals = problem->variant->wraps ? problem->size : 2 * problem->size - 1;
  *self = (QsCandidates){
      .board_size = problem->size,
      .diagonals = diagonals,
      .problem = problem,
      .size = size,
      .words = words,
      .on_board = g_new0(uint32_t, 2 * size + 1),
      .number_of = g_new(uint32_t, 2 * problem->size),
      .sets = g_try_new0(uint64_t, (2 * size + 2 * diagonals) * words),
      .counts = g_new0(uint32_t, 2 * size + 1),
      .struck = g_try_new(QsCandidate, size * size + 1),
      .queens = g_new(QsCandidate, size + 1),
      .singles = g_new(uint32_t, 2 * size + 1),
      .work = (uint64_t)size * size,
  };
  if (!self->sets || !self->struck)
    return false;
  number_lines(self, placement);
  for (QsCandidate cell = {0, 0}; cell.row < size; cell.row++)
    for (cell.column = 0; cell.column < size; cell.column++)
      if (qs_placement_is_safe(placement, qs_candidates_square(self, cell))) {
        add(self, cell);
        self->total++;
      }
  for (uint32_t line = 0; line < 2 * size; line++)
    note_count(self, line, self->counts[line]);
  return true;
}

void qs_candidates_clear(QsCandidates *self) {
  g_free(self->on_board);
  g_free(self->number_of);
  g_free(self->sets);
  g_free(self->counts);
  g_free(self->struck);
  g_free(self->queens);
  g_free(self->singles);
}

void qs_candidates_strike(QsCandidates *self, QsCandidate cell) {
  strike(self, cell);
}

bool qs_candidates_find(const QsCandidates *self, QsSquare square, QsCandidate *cell) {
  const uint32_t size = self->board_size;
  if (square.row >= size || square.column >= size)
    return false;
  const uint32_t row = self->number_of[square.row];
  const uint32_t column = self->number_of[size + square.column];
  *cell = (QsCandidate){(uint16_t)row, (uint16_t)column};
  return row != QS_NO_QUEEN && column != QS_NO_QUEEN && qs_candidates_has(self, *cell);
}

/* `slope` is 1 for a falling diagonal, 0 for a column and -1 for a rising diagonal. */
ALWAYS_INLINE void strike_down_the_rows(QsCandidates *self, uint32_t set, QsSquare queen,
                                        int slope) {
  const int size = (int)self->board_size;
  const uint64_t *rows = qs_candidates_set(self, set);
  for (uint32_t word = 0; word < self->words; word++)
    for (uint64_t bits = rows[word]; bits; bits &= bits - 1) {
      const uint32_t row = 64 * word + qs_lowest_bit(bits);
      int column = (int)queen.column + slope * ((int)self->on_board[row] - (int)queen.row);
      column += size * ((column < 0) - (column >= size)); /* on a torus */
      strike(self, (QsCandidate){(uint16_t)row, (uint16_t)self->number_of[size + column]});
    }
}

static void strike_knight_moves(QsCandidates *self, QsSquare from) {
  QsSquare leaps[QS_KNIGHT_MOVES];
  QsCandidate cell;
  for (size_t i = qs_knight_targets(self->problem, from, leaps); i-- > 0;)
    if (qs_candidates_find(self, leaps[i], &cell))
      strike(self, cell);
}

ALWAYS_INLINE void place(QsCandidates *self, QsCandidate queen) {
  const QsSquare square = qs_candidates_square(self, queen);
  const uint32_t before = self->now.struck;
  self->queens[self->now.queens++] = queen;
  self->counts[queen.row] += QS_FILLED;
  self->counts[self->size + queen.column] += QS_FILLED;

  const uint64_t *columns = qs_candidates_set(self, queen.row);
  for (uint32_t word = 0; word < self->words; word++)
    for (uint64_t bits = columns[word]; bits; bits &= bits - 1)
      strike(self, (QsCandidate){queen.row, (uint16_t)(64 * word + qs_lowest_bit(bits))});
  const QsSets sets = qs_candidates_sets(self, queen);
  strike_down_the_rows(self, sets.column, square, 0);
  strike_down_the_rows(self, sets.falling, square, 1);
  strike_down_the_rows(self, sets.rising, square, -1);
  self->work += WORK_PER_STRIKE * (self->now.struck - before);
}

/* It works on a copy, which the compiler can keep in registers. Hard instances have one word in a
 * set, and get loops of their own. */
void qs_candidates_place(QsCandidates *self, QsCandidate queen) {
  QsCandidates copy = *self;
  if (self->words == 1) {
    copy.words = 1;
    place(&copy, queen);
  } else {
    place(&copy, queen);
  }
  self->now = copy.now;
  self->single_count = copy.single_count;
  self->is_hopeless = copy.is_hopeless;
  self->work = copy.work;
  if (self->problem->variant->knights)
    strike_knight_moves(self, qs_candidates_square(self, queen));
}

QsCandidate qs_candidates_pick(const QsCandidates *self, uint32_t line, uint32_t skipped) {
  const uint64_t *set = qs_candidates_set(self, line);
  uint32_t word = 0;
  while (qs_bit_count(set[word]) <= skipped)
    skipped -= qs_bit_count(set[word++]);
  uint64_t bits = set[word];
  for (; skipped > 0; skipped--)
    bits &= bits - 1;
  const uint16_t other = (uint16_t)(64 * word + qs_lowest_bit(bits));
  return line < self->size ? (QsCandidate){(uint16_t)line, other}
                           : (QsCandidate){other, (uint16_t)(line - self->size)};
}

bool qs_candidates_propagate(QsCandidates *self) {
  while (self->single_count > 0 && !self->is_hopeless) {
    const uint32_t line = self->singles[--self->single_count];
    if (self->counts[line] == 1)
      qs_candidates_place(self, qs_candidates_pick(self, line, 0));
  }
  return !self->is_hopeless;
}

void qs_candidates_undo(QsCandidates *self, QsMoment moment) {
  QsCandidates copy = *self;
  for (uint32_t i = moment.struck; i < copy.now.struck; i++)
    add(&copy, copy.struck[i]);
  self->now.struck = moment.struck;
  while (self->now.queens > moment.queens) {
    const QsCandidate queen = self->queens[--self->now.queens];
    self->counts[queen.row] -= QS_FILLED;
    self->counts[self->size + queen.column] -= QS_FILLED;
  }
  self->single_count = 0;
  self->is_hopeless = false;
}
