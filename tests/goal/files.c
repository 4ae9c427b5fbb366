/* Problems from files, against brute force on the terms as they were written. */
#include "encode/read/file.h"
#include "tests/support/oracle.h"

enum {
  MOST_VARIABLES = 12,
  MOST_TERMS = 8,
  MOST_ROWS = 100
};

typedef struct {
  int weights[MOST_VARIABLES], literals[MOST_VARIABLES];
  int n, bound;
  const char *relation; /* for an objective, "min:" or "max:" */
} Row;

typedef struct {
  int variables, shown;
  QsBoardShape board;
  Row rows[MOST_ROWS], objective;
  int row_count;
} Puzzle;

static gint64 sum_of(const Row *row, guint model) {
  gint64 sum = 0;
  for (int i = 0; i < row->n; i++)
    if ((model << 1 >> ABS(row->literals[i]) & 1) == (row->literals[i] > 0))
      sum += row->weights[i];
  return sum;
}

static gboolean is_model(const Puzzle *puzzle, guint model) {
  for (const Row *row = puzzle->rows; row < puzzle->rows + puzzle->row_count; row++) {
    const gint64 sum = sum_of(row, model);
    if (!strchr(row->relation, sum < row->bound ? '<' : sum > row->bound ? '>' : '='))
      return FALSE;
  }
  return TRUE;
}

static Row random_row(GRand *random, int variables) {
  static const char *const relations[] = {">=", ">=", ">=", "<=", "<=", "<=", "=", ">", "<"};
  static const int heaviest[] = {1, 1, 5, 100000};
  const int most = heaviest[random_below(random, G_N_ELEMENTS(heaviest))];
  Row row = {.n = g_rand_int_range(random, 1, MOST_TERMS + 1),
             .relation = relations[random_below(random, G_N_ELEMENTS(relations))]};
  for (int i = 0; i < row.n; i++) {
    row.weights[i] = most == 1 ? 1 : g_rand_int_range(random, -most, most + 1);
    row.literals[i] =
        g_rand_int_range(random, 1, variables + 1) * (random_below(random, 4) ? 1 : -1);
  }
  row.bound = (int)sum_of(&row, g_rand_int(random));
  return row;
}

static void write_terms(GString *text, const Row *row) {
  for (int i = 0; i < row->n; i++)
    g_string_append_printf(text, " %+d %sx%d", row->weights[i], row->literals[i] < 0 ? "~" : "",
                           ABS(row->literals[i]));
}

static QsProblem problem_of(const Puzzle *puzzle) {
  g_autoptr(GString) text = g_string_new(NULL);
  g_string_printf(text, "* #variable= %d #constraint= %d\n", puzzle->variables, puzzle->row_count);
  if (puzzle->board.rows)
    g_string_append_printf(text, "* board %u %u colours %u\n", puzzle->board.rows,
                           puzzle->board.columns, puzzle->board.colours);
  for (int i = 1; puzzle->shown < puzzle->variables && i <= puzzle->shown; i++)
    g_string_append_printf(text, "* ind %d 0\n", i);
  if (puzzle->objective.relation) {
    write_terms(g_string_append(text, puzzle->objective.relation), &puzzle->objective);
    g_string_append(text, " ;\n");
  }
  for (const Row *row = puzzle->rows; row < puzzle->rows + puzzle->row_count; row++) {
    write_terms(text, row);
    g_string_append_printf(text, " %s %d ;\n", row->relation, row->bound);
  }
  g_autoptr(QsReader) reader = qs_reader_new_for_data(text->str, text->len, "random.opb");
  g_autoptr(GError) error = NULL;
  QsSystem *system = qs_system_read(reader, &error);
  g_assert_no_error(error);
  return qs_problem_of_system(system);
}

/* Marks what the models with this value of the objective show. Returns the number of marks. */
static guint64 mark_solutions(const Puzzle *puzzle, gint64 value, guint8 *is_solution) {
  guint64 count = 0;
  memset(is_solution, 0, 1U << MOST_VARIABLES);
  for (guint model = 0; model < 1U << puzzle->variables; model++)
    if (sum_of(&puzzle->objective, model) == value && is_model(puzzle, model)) {
      count += !is_solution[model % (1U << puzzle->shown)];
      is_solution[model % (1U << puzzle->shown)] = TRUE;
    }
  return count;
}

static gboolean find_optimum(const Puzzle *puzzle, gint64 *best) {
  const gboolean is_maximised = g_strcmp0(puzzle->objective.relation, "max:") == 0;
  gboolean is_found = FALSE;
  for (guint model = 0; model < 1U << puzzle->variables; model++) {
    const gint64 value = sum_of(&puzzle->objective, model);
    if ((!is_found || (is_maximised ? value > *best : value < *best)) && is_model(puzzle, model)) {
      *best = value;
      is_found = TRUE;
    }
  }
  return is_found;
}

static char *random_settings(GRand *random) {
  return g_strdup_printf(
      "amk=%s amo=%s blocking=%s cubes=%s shuffle=%s",
      qs_amk_encodings(random_below(random, 7))->name,
      qs_amo_encodings(random_below(random, 11))->name, qs_blockings(random_below(random, 3))->name,
      g_rand_boolean(random) ? "auto" : "none", g_rand_boolean(random) ? "5" : "none");
}

static void check_optimum(const QsProblem *problem, const char *settings, const gint64 *expected) {
  g_autoptr(QsOptions) options = options_from(settings);
  g_autoptr(QsSearch) search = qs_search_new(problem, options);
  gint64 least;
  gint64 most;
  g_assert_true(qs_search_optimum_value(search, &least, &most, NULL));
  if (expected)
    g_assert_true(least == *expected && most == *expected);
  else
    g_assert_cmpint(least, >, most);
}

static void test_counts_and_optima(void) {
  g_autoptr(GRand) random = test_random();
  guint8 is_solution[1U << MOST_VARIABLES];
  guint solvable = 0;
  for (guint round = 0; round < 400; round++) {
    Puzzle puzzle = {.variables = g_rand_int_range(random, 1, 11),
                     .row_count = g_rand_int_range(random, 0, 6)};
    puzzle.shown = round % 3 ? puzzle.variables : g_rand_int_range(random, 1, puzzle.variables + 1);
    for (int i = 0; i < puzzle.row_count; i++)
      puzzle.rows[i] = random_row(random, puzzle.variables);
    if (round % 2) {
      puzzle.objective = random_row(random, puzzle.variables);
      puzzle.objective.relation = g_rand_boolean(random) ? "min:" : "max:";
    }
    g_auto(QsProblem) problem = problem_of(&puzzle);
    g_autofree char *settings = random_settings(random);
    gint64 best = 0;
    const gboolean is_found = find_optimum(&puzzle, &best);
    solvable += is_found ? 1 : 0;
    g_assert_cmpuint(counted_boards(&problem, settings), ==,
                     mark_solutions(&puzzle, best, is_solution));
    if (!puzzle.objective.relation)
      continue;
    check_optimum(&problem, settings, is_found ? &best : NULL);
    const gint64 value = ABS(puzzle.objective.bound);
    g_autofree char *exactly = g_strdup_printf("%s queens=%d", settings, (int)value);
    g_assert_cmpuint(counted_boards(&problem, exactly), ==,
                     mark_solutions(&puzzle, value, is_solution));
  }
  g_assert_cmpuint(solvable, >, 200);
  g_assert_cmpuint(solvable, <, 390);
}

/* Bit 0 of `motion` mirrors, bit 1 flips, bit 2 transposes first, and bit 3 swaps the colours. */
static guint moved_square(QsBoardShape board, guint motion, guint square) {
  const guint a = square / board.columns % board.rows;
  const guint b = square % board.columns;
  const guint row = motion & 4 ? b : a;
  const guint column = motion & 4 ? a : b;
  const guint colour = square / (board.rows * board.columns) ^ motion >> 3;
  return (colour * board.rows + (motion & 2 ? board.rows - 1 - row : row)) * board.columns +
         (motion & 1 ? board.columns - 1 - column : column);
}

/* Adds a random constraint and its images. Each has a variable of its own, negated in every other.
 */
static void add_orbit(Puzzle *puzzle, GRand *random, guint motion, gboolean has_variable) {
  Row row = random_row(random, puzzle->shown);
  row.relation = g_rand_boolean(random) ? ">=" : "<=";
  const int squares = row.n;
  row.weights[row.n] = 1;
  row.n += has_variable;
  for (int image = 0; image < 4; image++) {
    row.literals[squares] = (puzzle->shown + 1 + image) * (image % 2 ? -1 : 1);
    puzzle->rows[puzzle->row_count++] = row;
    if (has_variable)
      puzzle->rows[puzzle->row_count++] =
          (Row){{1, 1}, {-row.literals[squares], row.literals[0]}, 2, 1, ">="};
    for (int i = 0; i < squares; i++)
      row.literals[i] =
          (row.literals[i] < 0 ? -1 : 1) *
          ((int)moved_square(puzzle->board, motion, (guint)ABS(row.literals[i]) - 1) + 1);
  }
}

static guint64 count_classes(const Puzzle *puzzle, QsGroup group, const guint8 *is_solution) {
  guint64 classes = 0;
  for (guint board = 0; board < 1U << puzzle->shown; board++) {
    gboolean is_least = is_solution[board];
    for (guint motion = 0; is_solution[board] && group >> motion; motion++) {
      guint image = 0;
      for (guint square = 0; group >> motion & 1 && square < (guint)puzzle->shown; square++)
        image |= (board >> square & 1) << moved_square(puzzle->board, motion, square);
      g_assert_true(!(group >> motion & 1) || is_solution[image]);
      is_least &= !(group >> motion & 1) || image >= board;
    }
    classes += is_least ? 1 : 0;
  }
  return classes;
}

static void test_boards(void) {
  static const QsBoardShape boards[] = {{3, 3, 1}, {2, 4, 1}, {4, 2, 1}, {2, 2, 2},
                                        {1, 5, 1}, {2, 3, 2}, {1, 1, 2}, {2, 2, 1}};
  g_autoptr(GRand) random = test_random();
  guint8 is_solution[1U << MOST_VARIABLES];
  guint with_classes = 0;
  for (guint round = 0; round < 160; round++) {
    const QsBoardShape board = boards[round % G_N_ELEMENTS(boards)];
    Puzzle puzzle = {.board = board, .shown = (int)qs_board_shape_squares(board)};
    const gboolean has_variables = puzzle.shown <= MOST_VARIABLES - 4 && g_rand_boolean(random);
    puzzle.variables = puzzle.shown + (has_variables ? 4 : 0);
    const guint motion = random_below(random, board.rows == board.columns ? 8 : 4) |
                         random_below(random, board.colours) << 3;
    add_orbit(&puzzle, random, motion, has_variables);
    add_orbit(&puzzle, random, motion, FALSE);
    g_auto(QsProblem) problem = problem_of(&puzzle);
    const QsGroup group = qs_goal_group(&problem.file->goal, &problem);
    g_assert_true(group >> motion & 1);
    const guint64 solutions = mark_solutions(&puzzle, 0, is_solution);
    const guint64 classes = count_classes(&puzzle, group, is_solution);
    with_classes += classes < solutions;
    g_autofree char *encoding = random_settings(random);
    g_autofree char *settings = g_strconcat(encoding, round % 3 ? "" : " symmetry=none", NULL);
    g_autofree char *unique = g_strconcat(settings, " unique=yes", NULL);
    g_assert_cmpuint(counted_boards(&problem, settings), ==, solutions);
    g_assert_cmpuint(counted_boards(&problem, unique), ==, classes);
  }
  g_assert_cmpuint(with_classes, >, 40);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/files/counts-and-optima", test_counts_and_optima);
  g_test_add_func("/files/boards", test_boards);
  return g_test_run();
}
