#include "proof/claim/cases.h"

#include "base/words.h"

enum {
  STEPS_PER_STOP_CHECK = 1024,
  MOST_STEPS = 200000000 /* dead ends can be countless where cubes are few */
};

typedef struct {
  QsCase current;
  guint steps, most_steps;
  const QsStop *stop;
  QsCaseFunc *visit;
  gpointer data;
} Walk;

gboolean qs_case_leaves_open(const QsCase *self, QsSquare square) {
  const QsProblem *problem = self->statement->problem;
  for (guint i = 0; i < self->queens->len; i++)
    if (qs_rules_reach(problem, g_array_index(self->queens, QsSquare, i), square))
      return FALSE;
  return !qs_problem_blocks(problem, square);
}

uint32_t qs_choice_image(QsMap map, uint32_t size, uint32_t choice) {
  const uint32_t index = qs_choice_line_index(size, choice);
  const QsSquare image = qs_map_square(map, size, (QsSquare){index, index});
  const gboolean is_column = (choice % 2 == 1) != ((map & QS_MAP_TRANSPOSE) != 0);
  return qs_choice_of_line(size, is_column, is_column ? image.column : image.row);
}

/* The most that one choice can be in an image of any solution of the case. */
static uint32_t highest_image_choice(const QsCase *self, QsMap map, uint32_t level) {
  const uint32_t size = self->statement->problem->size;
  if (self->statement->goal->is_placing) {
    for (guint i = 0; i < self->queens->len; i++) {
      const QsSquare image = qs_map_square(map, size, g_array_index(self->queens, QsSquare, i));
      if (image.row == self->rows[level])
        return image.column;
    }
    return size - 1;
  }
  const uint32_t source = qs_choice_image(map, size, level);
  if (source >= self->depth)
    return 1;
  /* A line that holds a white queen holds no black one. */
  return map & QS_MAP_SWAP_COLOURS ? 1 - self->choices[source] : self->choices[source];
}

static gboolean has_smaller_image(const QsCase *self) {
  for (guint i = 1; i < self->statement->map_count; i++)
    for (uint32_t level = 0; level < self->depth; level++) {
      const uint32_t highest = highest_image_choice(self, self->statement->maps[i], level);
      if (highest < self->choices[level])
        return TRUE;
      if (highest > self->choices[level])
        break;
    }
  return FALSE;
}

/* Each row or column with a white queen needs one of its own. White queens stand where such lines
 * cross, and peaceable black ones where the others cross. */
static gboolean suits_number_of_queens(const QsCase *self) {
  const uint32_t size = self->statement->problem->size;
  uint32_t white[2] = {0};
  uint32_t other[2] = {0};
  for (uint32_t level = 0; level < self->depth; level++)
    (self->choices[level] ? white : other)[level % 2]++;
  return MAX(white[0], white[1]) <= self->at_most &&
         (size - other[0]) * (size - other[1]) >= self->at_least &&
         (!self->statement->goal->keeps_peace ||
          (size - white[0]) * (size - white[1]) >= self->at_least);
}

static gboolean take_step(Walk *walk, GError **error) {
  if (++walk->steps > walk->most_steps)
    return qs_fail(error, QS_ERROR_TOO_LARGE, "finding the cubes passes the limit of %u steps",
                   walk->most_steps);
  return walk->steps % STEPS_PER_STOP_CHECK != 0 || qs_stop_check(walk->stop, error);
}

static gboolean has_all_choices(const QsCase *self) {
  uint32_t ones = 0;
  for (uint32_t level = 0; self->statement->file && level < self->depth; level++)
    ones += self->choices[level];
  return self->depth == self->statement->depth ||
         (self->statement->file && ones == self->statement->ones);
}

static gboolean descend(Walk *walk, GError **error);

static gboolean try_queen(Walk *walk, QsSquare square, GError **error) {
  GArray *queens = walk->current.queens;
  if (!qs_case_leaves_open(&walk->current, square))
    return TRUE;
  g_array_append_val(queens, square);
  const gboolean goes_on = descend(walk, error);
  g_array_set_size(queens, queens->len - 1);
  return goes_on;
}

static gboolean descend(Walk *walk, GError **error) {
  QsCase *self = &walk->current;
  const gboolean is_placing = qs_statement_is_placing(self->statement);

  if (!(is_placing || self->statement->file || suits_number_of_queens(self)) ||
      has_smaller_image(self))
    return TRUE;
  if (has_all_choices(self)) {
    self->number++;
    return walk->visit(self, walk->data, error);
  }
  const uint32_t level = self->depth++;
  const uint32_t options = is_placing ? self->statement->problem->size : 2;
  for (uint32_t choice = 0; choice < options; choice++) {
    self->choices[level] = choice;
    if (!take_step(walk, error) ||
        !(is_placing ? try_queen(walk, (QsSquare){self->rows[level], choice}, error)
                     : descend(walk, error)))
      return FALSE;
  }
  self->depth--;
  return TRUE;
}

/* Placed queens that attack each other, or stand on a blocked square, leave no case at all. */
static gboolean walk_placing(Walk *walk, GError **error) {
  QsCase *self = &walk->current;
  const QsProblem *problem = self->statement->problem;
  g_autofree uint32_t *held = g_new0(uint32_t, problem->size); /* a row's column, from 1 */
  for (size_t i = 0; i < problem->placed_count; i++) {
    const QsSquare queen = problem->placed[i];
    if (held[queen.row] == queen.column + 1)
      continue;
    if (!qs_case_leaves_open(self, queen))
      return TRUE;
    held[queen.row] = queen.column + 1;
    g_array_append_val(self->queens, queen);
  }
  uint32_t open_rows = 0;
  for (uint32_t row = 0; row < problem->size && open_rows < self->statement->depth; row++)
    if (!held[row])
      self->rows[open_rows++] = row;
  self->is_of_list = TRUE;
  return (open_rows == self->statement->depth ||
          qs_fail(error, QS_ERROR_WRONG, "the depth exceeds the open rows")) &&
         descend(walk, error);
}

static gboolean has_smaller_frame(const QsCase *self) {
  for (guint i = 1; i < self->statement->map_count; i++)
    if (qs_frames_compare_image(qs_case_frame(self), self->depth, self->statement->maps[i]) < 0)
      return TRUE;
  return FALSE;
}

/* Queens that attack no other have a row and a column each. So each deficit is K less their number,
 * and in the list it is 0. */
static gboolean suits_independent_queens(const QsCase *self) {
  const QsProofFrame frame = qs_case_frame(self);
  const uint32_t rows = qs_frames_deficit(frame, QS_PROOF_ROWS);
  const uint32_t columns = qs_frames_deficit(frame, QS_PROOF_COLUMNS);
  if (self->is_of_list)
    return rows == 0 && columns == 0;
  return rows == columns || !qs_frames_count(frame, QS_PROOF_ROWS) ||
         !qs_frames_count(frame, QS_PROOF_COLUMNS);
}

static gboolean descend_frames(Walk *walk, GError **error) {
  QsCase *self = &walk->current;
  if (self->depth == QS_FRAME_LIGHT_QUEENS &&
      (has_smaller_frame(self) ||
       (self->statement->goal->forbids_attack && !suits_independent_queens(self))))
    return TRUE;
  if (self->depth == QS_FRAME_CHOICES) {
    if (!qs_frames_allow(qs_case_frame(self)) || has_smaller_frame(self))
      return TRUE;
    self->number++;
    return walk->visit(self, walk->data, error);
  }
  const uint32_t level = self->depth++;
  const uint32_t options = qs_frames_options(qs_case_frame(self), level);
  for (self->choices[level] = 0; self->choices[level] < options; self->choices[level]++)
    if (!take_step(walk, error) || !descend_frames(walk, error))
      return FALSE;
  self->depth--;
  return TRUE;
}

static gboolean walk_between(Walk *walk, uint32_t at_least, uint32_t at_most, GError **error) {
  walk->current.at_least = at_least;
  walk->current.at_most = at_most;
  return (walk->current.statement->by_frames ? descend_frames : descend)(walk, error);
}

static gboolean walk_goal(Walk *walk, GError **error) {
  const QsStatement *statement = walk->current.statement;
  const uint32_t area = statement->problem->size * statement->problem->size;
  const uint32_t queens = statement->queens;
  if (queens == QS_NO_SOLUTION)
    return walk_between(walk, 0, area, error);
  const QsProofOptimum claimed =
      statement->is_optimum ? statement->goal->optimum : QS_PROOF_NO_OPTIMUM;
  if (claimed == QS_PROOF_FEWEST_QUEENS && queens > 0 && !walk_between(walk, 0, queens - 1, error))
    return FALSE;
  if (claimed == QS_PROOF_MOST_QUEENS && !walk_between(walk, queens + 1, area, error))
    return FALSE;
  if (statement->is_unlisted)
    return TRUE;
  /* Allowing fewer queens asks for more, but needs fewer clauses and is quicker to refute. */
  walk->current.is_of_list = TRUE;
  return walk_between(walk, claimed == QS_PROOF_FEWEST_QUEENS ? 0 : queens, queens, error);
}

/* No cost is below 0. */
static gboolean walk_file(Walk *walk, GError **error) {
  const QsStatement *statement = walk->current.statement;
  if (qs_statement_denies_solutions(statement))
    return descend(walk, error);
  if (statement->is_optimum &&
      qs_objective_cost(statement->file->system->objective, statement->value) > 0 &&
      !descend(walk, error))
    return FALSE;
  walk->current.is_of_list = TRUE;
  return statement->is_unlisted || descend(walk, error);
}

gboolean qs_cases_walk_within(const QsStatement *statement, guint most_steps, const QsStop *stop,
                              QsCaseFunc *visit, gpointer data, GError **error) {
  g_autoptr(GArray) queens = g_array_new(FALSE, FALSE, sizeof(QsSquare));
  Walk walk = {.current = {.statement = statement, .queens = queens},
               .most_steps = most_steps,
               .stop = stop,
               .visit = visit,
               .data = data};
  if (statement->file)
    return walk_file(&walk, error);
  return statement->goal->is_placing ? walk_placing(&walk, error) : walk_goal(&walk, error);
}

gboolean qs_cases_walk(const QsStatement *statement, const QsStop *stop, QsCaseFunc *visit,
                       gpointer data, GError **error) {
  return qs_cases_walk_within(statement, MOST_STEPS, stop, visit, data, error);
}

static gboolean count_case(const QsCase *self, gpointer count, GError **error) {
  *(guint *)count = self->number;
  return self->number <= QS_MAX_CERTIFIED_CUBES ||
         qs_fail(error, QS_ERROR_TOO_LARGE, "a certificate may have up to %d cubes",
                 QS_MAX_CERTIFIED_CUBES);
}

gboolean qs_cases_count(const QsStatement *statement, const QsStop *stop, guint *count,
                        GError **error) {
  *count = 0;
  return qs_cases_walk(statement, stop, count_case, count, error);
}

char *qs_case_line(const QsCase *self) {
  const uint32_t first_column = qs_statement_is_placing(self->statement) ? 1 : 0;
  GString *line = g_string_new(self->is_of_list ? "cube" : "bound");
  for (uint32_t level = 0; level < self->depth; level++)
    g_string_append_printf(line, " %u", self->choices[level] + first_column);
  return g_string_free(line, FALSE);
}

gboolean qs_case_read_line(const QsCase *self, QsReader *manifest, GError **error) {
  g_autofree char *expected = qs_case_line(self);
  g_auto(GStrv) words = g_strsplit(expected, " ", -1);
  char *listed = qs_reader_field(manifest, words[0], NULL);
  gboolean matches = listed != NULL;
  for (guint i = 1; matches && words[i]; i++) {
    const char *word = qs_next_word(&listed);
    const guint64 choice = g_ascii_strtoull(words[i], NULL, 10);
    matches = word && qs_parse_number(word, choice, choice, NULL, NULL);
  }
  return (matches && !qs_next_word(&listed)) ||
         qs_reader_fail(manifest, error, "the cubes do not cover every case: expected '%s'",
                        expected);
}

static uint32_t choice_of_solution(const QsCase *self, const QsSolution *solution, uint32_t level) {
  if (self->statement->file)
    return qs_solution_has(solution, (QsProofPiece)self->statement->split[level] - 1) ? 1 : 0;
  const uint32_t size = self->statement->problem->size;
  if (self->statement->goal->is_placing)
    return qs_proof_piece_square(size, solution->pieces[self->rows[level]]).column;
  for (uint32_t white = 0; white < self->statement->queens; white++) {
    const QsSquare queen = qs_proof_piece_square(size, solution->pieces[white]);
    if ((level % 2 ? queen.column : queen.row) == qs_choice_line_index(size, level))
      return 1;
  }
  return 0;
}

int qs_case_compare(const QsCase *self, const QsSolution *solution) {
  const gboolean by_frames = self->statement->by_frames;
  uint32_t of_frame[QS_FRAME_CHOICES];
  if (by_frames)
    qs_frames_choose(self->statement->problem->size, solution, of_frame);
  for (uint32_t level = 0; level < self->depth; level++) {
    const uint32_t choice = by_frames ? of_frame[level] : choice_of_solution(self, solution, level);
    if (choice != self->choices[level])
      return choice < self->choices[level] ? -1 : 1;
  }
  return 0;
}
