/* Annealing for peaceable armies. Every line is white or black, a square whose four lines agree
 * holds a queen, and a move changes one line.
 *
 * The first attempt starts from Ainley's construction of 1977, whose armies are two pentagons each
 * and take 7/48 of the board (OEIS A250000). Its borders need only be nudged. Later attempts take
 * turns between that and a random start, which suits a torus or an instance better. */
#include "solve/direct/local/local.h"

enum {
  WHITE,
  BLACK,
  SWEEPS_PER_ATTEMPT = 15,
  SQUARES_PER_WORK = 16
};

#define HEAT 0.006 /* for each row, at the start of an attempt */

typedef struct {
  const QsProblem *problem;
  QsDice dice;
  QsLines lines[QS_FAMILY_COUNT]; /* of the open squares, as variables */
  QsSquares squares;
  bool is_black[QS_FAMILY_COUNT][2 * QS_MAX_GOAL_SIZE];
  uint8_t black_lines[QS_MAX_GOAL_SIZE * QS_MAX_GOAL_SIZE + 1]; /* by variable */
  int queens[2];
  uint32_t attempt;
  gint64 moves, moves_left;
} Colouring;

static gboolean serves(const QsGoal *goal) {
  return goal->colours == 2 && qs_goal_has(goal, QS_NO_COLOURS_ATTACK) &&
         qs_goal_has(goal, QS_PARTS_ARE_SOLUTIONS);
}

static gpointer create(G_GNUC_UNUSED const QsGoal *goal, const QsProblem *problem, guint64 seed) {
  Colouring *self = g_new0(Colouring, 1);
  self->problem = problem;
  self->dice.seed = seed;
  self->squares = qs_squares_of_board(problem, 1, NULL, NULL);
  for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++)
    self->lines[family] = qs_lines_list(&self->squares, 0, family);
  self->queens[WHITE] = (int)self->squares.start[1];
  return self;
}

static void destroy(gpointer state) {
  Colouring *self = state;
  for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++)
    qs_lines_clear(&self->lines[family]);
  qs_squares_clear(&self->squares);
  g_free(self);
}

/* Writes the armies' sizes as they would be after a change of the line's colour. */
static void foresee(const Colouring *self, QsFamily family, uint32_t line, int *queens) {
  const int *squares = qs_lines_get(&self->lines[family], line);
  const bool is_black = self->is_black[family][line];
  int lost = 0;
  int gained = 0;
  for (size_t i = 0; i < qs_lines_length(&self->lines[family], line); i++) {
    lost += self->black_lines[squares[i]] == (is_black ? QS_FAMILY_COUNT : 0);
    gained += self->black_lines[squares[i]] == (is_black ? 1 : QS_FAMILY_COUNT - 1);
  }
  queens[is_black] = self->queens[is_black] - lost;
  queens[!is_black] = self->queens[!is_black] + gained;
}

static void flip(Colouring *self, QsFamily family, uint32_t line) {
  foresee(self, family, line, self->queens);
  const bool is_black = self->is_black[family][line] ^= true;
  const int *squares = qs_lines_get(&self->lines[family], line);
  for (size_t i = 0; i < qs_lines_length(&self->lines[family], line); i++)
    self->black_lines[squares[i]] = (uint8_t)(self->black_lines[squares[i]] + (is_black ? 1 : -1));
}

/* `place` is the line's distance from the first of its family, in board widths. */
static bool is_black_for_ainley(QsFamily family, double place) {
  switch (family) {
  case QS_ROWS:
    return place > 0.5;
  case QS_COLUMNS:
    return (int)(4 * place) % 2 == 1;
  case QS_FALLING_DIAGONALS:
    return place > 4.0 / 3 || (place > 2.0 / 3 && place < 1);
  default:
    return place > 1;
  }
}

/* The board's width rarely divides into twelfths, so each attempt rounds the borders in its own
 * way. */
static void start_attempt(Colouring *self) {
  const gboolean is_random = self->attempt % (qs_problem_is_plain(self->problem) ? 8 : 2) == 1;
  const uint32_t size = self->problem->size;
  for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++) {
    const double nudge = (family > QS_COLUMNS ? 0.5 : 0) + qs_dice_below(&self->dice, 100) / 100.0;
    for (uint32_t line = 0; line < 2 * size; line++) {
      const bool is_black = is_random ? qs_dice_below(&self->dice, 2) != 0
                                      : is_black_for_ainley(family, (line + nudge) / size);
      if (is_black != self->is_black[family][line])
        flip(self, family, line);
    }
  }
  self->moves = self->moves_left = (gint64)8 * size * SWEEPS_PER_ATTEMPT;
  self->attempt++;
}

/* A surplus counts for something, since the next move may trade it. */
static double merit(const int *queens, uint32_t size) {
  const double surplus = ABS(queens[WHITE] - queens[BLACK]);
  return (queens[WHITE] + queens[BLACK]) / 2.0 - surplus * surplus / (2 * (surplus + size));
}

static void try_move(Colouring *self) {
  const uint32_t size = self->problem->size;
  const QsFamily family = qs_dice_below(&self->dice, QS_FAMILY_COUNT);
  const uint32_t line = qs_dice_below(&self->dice, family > QS_COLUMNS ? 2 * size : size);
  int queens[2];
  foresee(self, family, line, queens);
  const double heat =
      HEAT * (size + 10) * (0.3 + 0.7 * (double)self->moves_left / (double)self->moves);
  if (qs_dice_accept(&self->dice, merit(self->queens, size) - merit(queens, size), heat))
    flip(self, family, line);
}

static gboolean is_leapt_at(const Colouring *self, QsSquare square) {
  QsSquare leaps[QS_KNIGHT_MOVES];
  for (size_t leap = qs_knight_targets(self->problem, square, leaps); leap-- > 0;)
    if (!qs_problem_blocks(self->problem, leaps[leap]) &&
        self->black_lines[qs_square_literal(&self->squares, 0, leaps[leap])] == 0)
      return TRUE;
  return FALSE;
}

/* Each army starts at a random square. Black superqueens make way for the white ones' leaps. */
static gboolean choose_queens(Colouring *self, uint32_t queens, uint32_t *squares) {
  const uint32_t open = self->squares.start[1];
  for (uint32_t colour = WHITE; colour <= BLACK; colour++) {
    uint32_t count = 0;
    for (uint32_t seen = 0, i = qs_dice_below(&self->dice, MAX(open, 1));
         seen < open && count < queens; seen++, i = (i + 1) % open) {
      const int variable = qs_squares_variable(&self->squares, i);
      if (self->black_lines[variable] == colour * QS_FAMILY_COUNT &&
          (colour == WHITE || !is_leapt_at(self, self->squares.open[i])))
        squares[colour * queens + count++] = (uint32_t)variable - 1;
    }
    if (count < queens)
      return FALSE;
  }
  return TRUE;
}

static gboolean seek(gpointer state, QsLocalRequest *request) {
  Colouring *self = state;
  const uint32_t size = self->problem->size;
  while (request->work > 0) {
    if (self->moves_left-- == 0)
      start_attempt(self);
    else
      try_move(self);
    request->work -= 1 + size / SQUARES_PER_WORK / 2;
    const uint32_t most = (uint32_t)MIN(self->queens[WHITE], self->queens[BLACK]);
    if (most < request->queens)
      continue;
    request->work -= size * size / SQUARES_PER_WORK;
    if (request->takes_better && choose_queens(self, most, request->squares)) {
      request->queens = most;
      return TRUE;
    }
    if (choose_queens(self, request->queens, request->squares))
      return TRUE;
  }
  return FALSE;
}

const QsLocalSearch qs_local_colouring = {
    .serves = serves, .create = create, .destroy = destroy, .seek = seek, .first_work = 60};
