/* The queens on the board never attack each other. A row or a column without a queen is a hole.
 * A step picks a hole and puts a queen in it, where she attacks the fewest, and lifts those. If
 * that is one queen, the hole has only moved; it wanders until it meets a square that is free.
 * About once in as many steps as there are rows, she goes on a random square whatever she attacks,
 * so that no hole stays trapped.
 *
 * A step looks only at a sample of the line's open squares, so it takes constant time. A sample
 * that offers little choice is replaced. */
#include "solve/direct/shortcut/repair.h"

enum {
  SAMPLE = 48,
  FEW_MOVES = 4,
  ROOMY_PATIENCE = 32, /* a hole with more squares than a sample holds is seldom trapped */
  MOST_ATTACKED = 12,  /* four lines and eight knight's moves */
  MOVES_BETWEEN_BOARDS = 4
};

/* A line is a row, or `size` plus a column. Each queen is known by her row. */
struct QsRepair {
  const QsProblem *problem;
  uint32_t size;
  QsOpenLines open;
  uint32_t *indices;                      /* of each line among the open ones */
  uint32_t *columns;                      /* of each row's queen, or QS_NO_QUEEN */
  uint32_t *in_column, *falling, *rising; /* the queen on each line, or QS_NO_QUEEN */
  uint16_t (*samples)[SAMPLE]; /* for each line, the lines that cross it on open squares */
  uint8_t *sample_counts;
  uint32_t *holes, hole_count, *hole_places; /* a list, and each hole's place in it */
  uint64_t seed, draws;
};

static uint32_t draw(QsRepair *self, uint32_t bound) {
  return qs_random_below(self->seed, self->draws++, bound);
}

static void add_hole(QsRepair *self, uint32_t line) {
  self->hole_places[line] = self->hole_count;
  self->holes[self->hole_count++] = line;
}

static void fill_hole(QsRepair *self, uint32_t line) {
  const uint32_t last = self->holes[--self->hole_count];
  self->holes[self->hole_places[line]] = last;
  self->hole_places[last] = self->hole_places[line];
}

static uint32_t *no_queens(size_t count) {
  return memset(g_new(uint32_t, count), 0xff, count * sizeof(uint32_t));
}

/* Returns the number of squares looked at. */
static uint32_t take_sample(QsRepair *self, uint32_t line) {
  uint32_t found[SAMPLE];
  const QsLineSample sample =
      qs_survey_sample(&self->open, self->indices[line], self->seed + self->draws, SAMPLE, found);
  self->sample_counts[line] = (uint8_t)sample.found;
  for (uint32_t i = 0; i < sample.found; i++)
    self->samples[line][i] = (uint16_t)found[i];
  return sample.looked_at;
}

QsRepair *qs_repair_new(const QsOpenLines *open, uint64_t seed) {
  const QsPlacement *given = open->placement;
  const uint32_t size = given->problem->size;
  QsRepair *self = g_new(QsRepair, 1);
  *self = (QsRepair){.problem = given->problem,
                     .size = size,
                     .columns = g_memdup2(given->columns, size * sizeof(uint32_t)),
                     .in_column = no_queens(size),
                     .falling = no_queens(2 * size),
                     .rising = no_queens(2 * size),
                     .samples = g_malloc_n(2 * size, sizeof *self->samples),
                     .sample_counts = g_new0(uint8_t, 2 * size),
                     .holes = g_new(uint32_t, 2 * size),
                     .hole_places = g_new(uint32_t, 2 * size),
                     .open = *open,
                     .indices = g_new(uint32_t, 2 * size),
                     .seed = seed};
  for (uint32_t i = 0; i < 2 * open->count; i++) {
    const uint32_t line = i < open->count ? open->rows[i] : size + open->columns[i - open->count];
    self->indices[line] = i;
    take_sample(self, line);
    if (self->sample_counts[line] == 0) {
      qs_repair_free(self);
      return NULL;
    }
    add_hole(self, line);
  }
  return self;
}

void qs_repair_free(QsRepair *self) {
  g_free(self->indices);
  g_free(self->columns);
  g_free(self->in_column);
  g_free(self->falling);
  g_free(self->rising);
  g_free(self->samples);
  g_free(self->sample_counts);
  g_free(self->holes);
  g_free(self->hole_places);
  g_free(self);
}

static void mark_lines(QsRepair *self, QsSquare square, uint32_t queen) {
  self->in_column[square.column] = queen;
  self->falling[qs_problem_falling(self->problem, square)] = queen;
  self->rising[qs_problem_rising(self->problem, square)] = queen;
}

static void lift(QsRepair *self, uint32_t row) {
  const uint32_t column = self->columns[row];
  mark_lines(self, (QsSquare){row, column}, QS_NO_QUEEN);
  self->columns[row] = QS_NO_QUEEN;
  add_hole(self, row);
  add_hole(self, self->size + column);
}

static void put(QsRepair *self, QsSquare square) {
  mark_lines(self, square, square.row);
  self->columns[square.row] = square.column;
  fill_hole(self, square.row);
  fill_hole(self, self->size + square.column);
}

/* No open square is attacked by a given queen, so she is never among these. */
static inline uint32_t list_attackers(const QsRepair *self, QsSquare square, uint32_t *queens) {
  const uint32_t on_lines[] = {self->columns[square.row] == QS_NO_QUEEN ? QS_NO_QUEEN : square.row,
                               self->in_column[square.column],
                               self->falling[qs_problem_falling(self->problem, square)],
                               self->rising[qs_problem_rising(self->problem, square)]};
  uint32_t count = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(on_lines); i++) {
    queens[count] = on_lines[i];
    count += on_lines[i] != QS_NO_QUEEN;
  }
  if (self->problem->variant->knights)
    for (uint32_t row = square.row - MIN(square.row, 2); row < MIN(square.row + 3, self->size);
         row++)
      if (self->columns[row] != QS_NO_QUEEN &&
          qs_distance(row, square.row) * qs_distance(self->columns[row], square.column) == 2)
        queens[count++] = row;
  return count;
}

static QsSquare sampled_square(const QsRepair *self, uint32_t line, uint32_t index) {
  const uint32_t other = self->samples[line][index];
  return line < self->size ? (QsSquare){line, other} : (QsSquare){other, line - self->size};
}

static void force_queen(QsRepair *self, QsSquare square) {
  uint32_t attackers[MOST_ATTACKED];
  for (uint32_t i = list_attackers(self, square, attackers); i > 0; i--)
    if (self->columns[attackers[i - 1]] != QS_NO_QUEEN)
      lift(self, attackers[i - 1]);
  put(self, square);
}

/* Returns the number of squares looked at. */
static uint32_t step(QsRepair *self) {
  const uint32_t line = self->holes[draw(self, self->hole_count)];
  const uint32_t count = self->sample_counts[line];
  uint32_t moves[SAMPLE] = {0};
  uint32_t move_count = 0;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t attackers[MOST_ATTACKED];
    const uint32_t attacked = list_attackers(self, sampled_square(self, line, i), attackers);
    if (attacked == 0) {
      put(self, sampled_square(self, line, i));
      return i + 1;
    }
    moves[move_count] = i;
    move_count += attacked == 1;
  }
  const bool has_more = count == SAMPLE;
  if (draw(self, self->open.count * (has_more ? ROOMY_PATIENCE : 1)) == 0)
    force_queen(self, sampled_square(self, line, draw(self, count)));
  else if (move_count > 0)
    force_queen(self, sampled_square(self, line, moves[draw(self, move_count)]));
  return count + (has_more && move_count < FEW_MOVES ? take_sample(self, line) : 0);
}

/* Moves away from the board that was just handed over. */
static void disturb(QsRepair *self) {
  for (int i = 0; i < MOVES_BETWEEN_BOARDS; i++) {
    const uint32_t row = self->open.rows[draw(self, self->open.count)];
    force_queen(self, sampled_square(self, row, draw(self, self->sample_counts[row])));
  }
}

const uint32_t *qs_repair_next(QsRepair *self, uint64_t squares, uint64_t *looked_at) {
  if (self->hole_count == 0)
    disturb(self);
  for (*looked_at = 1; self->hole_count > 0 && *looked_at < squares;)
    *looked_at += step(self);
  return self->hole_count == 0 ? self->columns : NULL;
}
