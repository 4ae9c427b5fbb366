/* Through the public interface: formulas, answers, positions and certificates. The counts are those
 * of A000170 and A002564. */
#include "base/scratch-folder.h"
#include "queensat.h"

#include <fcntl.h>
#include <glib/gstdio.h>

static QsOptions *options_for(const char *goal, const char *queens) {
  QsOptions *options = qs_options_new();
  g_assert_true(qs_options_set(options, "goal", goal, NULL) &&
                qs_options_set(options, "queens", queens, NULL));
  return options;
}

static QsScratchFolder *folder;

static char *scratch(const char *name) {
  return g_build_filename(qs_scratch_folder_path(folder), name, NULL);
}

static char *written(const char *path, const QsProblem *problem, const QsOptions *options,
                     gboolean has_cubes) {
  const int fd = g_creat(path, 0600);
  g_assert_true((has_cubes ? qs_problem_write_cubes : qs_problem_write_formula)(problem, options,
                                                                                "4", fd, NULL));
  g_assert_true(g_close(fd, NULL));
  char *text;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  return text;
}

static gboolean append_clause(const int *literals, size_t count, gpointer text) {
  for (size_t i = 0; i < count; i++)
    g_string_append_printf(text, "%d ", literals[i]);
  g_string_append(text, "0\n");
  return TRUE;
}

static void test_write(void) {
  g_autoptr(QsOptions) options = qs_options_new();
  g_autoptr(QsProblem) problem = qs_problem_new(4, options, NULL);
  g_autofree char *path = scratch("formula");
  /* 8 lines need a queen, and 76 pairs of squares attack each other. */
  g_autoptr(GString) clauses = g_string_new("\np cnf 16 84\n");
  g_assert_true(qs_problem_encode(problem, options, append_clause, clauses, NULL, NULL));
  g_autofree char *dimacs = written(path, problem, options, FALSE);
  g_assert_true(g_str_has_suffix(dimacs, clauses->str));

  g_assert_true(qs_options_set(options, "cubes", "1", NULL));
  g_autoptr(QsProblem) ten = qs_problem_new(10, options, NULL);
  g_autofree char *icnf = written(path, ten, options, TRUE);
  g_assert_nonnull(strstr(icnf, "\np inccnf\n"));
  g_assert_true(g_regex_match_simple("\n(a \\d+ 0\n){10}$", icnf, 0, 0));

  g_autoptr(GError) error = NULL;
  g_assert_false(qs_problem_write_formula(problem, options, "4", -1, &error));
  g_assert_error(error, QS_ERROR, QS_ERROR_IO);
}

static gboolean append_squares(const uint32_t *squares, uint32_t count, gpointer text) {
  for (uint32_t i = 0; i < count; i++)
    g_string_append_printf(text, "%u ", squares[i]);
  return TRUE;
}

static gboolean append_first(const uint32_t *squares, uint32_t count, gpointer text) {
  return !append_squares(squares, count, text);
}

/* `expected` is NULL if the answer must be refused. */
static void assert_decodes(const char *goal, const char *queens, const char *answer,
                           QsSquaresFunc *callback, const char *expected) {
  g_autoptr(QsOptions) options = options_for(goal, queens);
  g_autoptr(QsProblem) problem = qs_problem_new(4, options, NULL);
  g_autofree char *formula_path = scratch("formula");
  g_autofree char *answer_path = scratch("answer");
  g_free(written(formula_path, problem, options, FALSE));
  g_assert_true(
      g_file_set_contents_full(answer_path, answer, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  g_autoptr(QsOptions) defaults = qs_options_new();
  g_autoptr(QsDecoder) decoder = qs_decoder_new(formula_path, 0, defaults, NULL);
  g_assert_cmpstr(qs_decoder_get_goal(decoder), ==, goal);
  g_assert_cmpuint(qs_decoder_get_size(decoder), ==, 4);
  g_autoptr(GString) found = g_string_new(NULL);
  g_autoptr(GError) error = NULL;
  const gboolean is_read = qs_decoder_read(decoder, answer_path, callback, found, &error);
  g_assert_cmpint(is_read, ==, error == NULL);
  g_assert_cmpstr(is_read ? found->str : NULL, ==, expected);
  g_assert_cmpint(g_remove(answer_path), ==, 0);
}

static void test_decode(void) {
  const char *both = "s SATISFIABLE\nv 2 8 9 15 0\nv 3 5 12 14 0\n";
  assert_decodes("place", NULL, both, append_squares, "1 3 0 2 2 0 3 1 ");
  assert_decodes("place", NULL, both, append_first, "1 3 0 2 ");
  assert_decodes("place", NULL, "s UNSATISFIABLE\n", append_squares, "");
  assert_decodes("place", NULL, "s SATISFIABLE\n", append_squares, NULL);
  assert_decodes("place", NULL, "v 1 6 11 16 0\n", append_squares, NULL);
  assert_decodes("dominate", "2", "v 1 11 0\n", append_squares, "0 10 ");
  assert_decodes("dominate", "2", "v 1 2 0\n", append_squares, NULL);
  assert_decodes("armies", "1", "v 1 23 0\n", append_squares, "0 6 ");
}

static gboolean attacks(uint32_t a, uint32_t b) {
  const int down = ABS((int)(a / 4) - (int)(b / 4));
  const int across = ABS((int)(a % 4) - (int)(b % 4));
  return down == 0 || across == 0 || down == across;
}

static void test_check(void) {
  g_autoptr(QsOptions) place = options_for("place", NULL);
  g_autoptr(QsOptions) dominate = options_for("dominate", NULL);
  g_autoptr(QsOptions) three = options_for("dominate", "3");
  g_autoptr(QsOptions) armies = options_for("armies", NULL);
  g_autoptr(QsProblem) problem = qs_problem_new(4, place, NULL);
  guint boards = 0;
  /* Columns and squares run past the edge of the board. */
  for (uint32_t i = 0; i < 625; i++)
    boards += (guint)qs_problem_check(problem, place,
                                      (uint32_t[]){i % 5, i / 5 % 5, i / 25 % 5, i / 125}, 4, NULL);
  g_assert_cmpuint(boards, ==, 2);
  g_assert_false(qs_problem_check(problem, place, (uint32_t[]){1, 3, 0}, 3, NULL));
  g_assert_false(qs_problem_check(problem, armies, (uint32_t[]){0, 6, 7}, 3, NULL));
  for (uint32_t i = 0; i < 18 * 18; i++) {
    const uint32_t pair[] = {i / 18, i % 18};
    const gboolean is_pair = pair[0] < 16 && pair[1] < 16 && pair[0] != pair[1];
    gboolean covers = is_pair;
    for (uint32_t square = 0; square < 16; square++)
      covers &= attacks(pair[0], square) || attacks(pair[1], square);
    g_assert_cmpint(qs_problem_check(problem, dominate, pair, 2, NULL), ==, covers);
    g_assert_cmpint(qs_problem_check(problem, armies, pair, 2, NULL), ==,
                    is_pair && !attacks(pair[0], pair[1]));
    g_assert_false(qs_problem_check(problem, three, pair, 2, NULL));
  }
}

static void note_progress(guint64 done, guint64 total, gpointer is_complete) {
  g_assert_cmpuint(done, <=, total);
  *(gboolean *)is_complete = done == total;
}

static void test_certificate(void) {
  g_autoptr(QsOptions) options = options_for("dominate", NULL);
  g_autoptr(QsProblem) problem = qs_problem_new(4, options, NULL);
  g_autoptr(QsSearch) search = qs_search_new(problem, options);
  g_autofree char *folder = scratch("certificate");
  QsCertified result;
  g_assert_true(qs_search_certify(search, folder, &result, NULL));
  g_assert_cmpuint(result.queens, ==, 2);
  g_assert_cmpuint(result.solutions, ==, 12);
  g_assert_cmpuint(result.missing, ==, 0);

  g_autoptr(QsOptions) defaults = qs_options_new();
  g_autoptr(QsSearch) checker = qs_search_new(NULL, defaults);
  gboolean is_complete = FALSE;
  qs_search_on_progress(checker, note_progress, &is_complete);
  g_autofree char *summary = qs_search_verify(checker, folder, NULL);
  g_assert_nonnull(strstr(summary, "12"));
  g_assert_true(is_complete);

  g_autoptr(GError) error = NULL;
  g_autofree char *solutions = g_build_filename(folder, "solutions.txt", NULL);
  g_assert_cmpint(g_remove(solutions), ==, 0);
  g_assert_true(g_file_set_contents_full(solutions, "", 0, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  g_assert_null(qs_search_verify(checker, folder, &error));
  g_assert_error(error, QS_ERROR, QS_ERROR_WRONG);
}

/* Variable `first` + i * (k + 1) + j holds if more than j of the inputs up to x[i] do. */
static void running_count(QsCnf *cnf, const int *x, size_t n, size_t k) {
  const int width = (int)k + 1;
  const int first = qs_cnf_variables(cnf, n * (k + 1));
  for (int i = 0; i < (int)n; i++) {
    const int row = first + i * width;
    qs_cnf_add(cnf, (int[]){-x[i], row}, 2);
    for (int j = 0; i > 0 && j < width; j++) {
      qs_cnf_add(cnf, (int[]){-(row - width + j), row + j}, 2);
      if (j > 0)
        qs_cnf_add(cnf, (int[]){-x[i], -(row - width + j - 1), row + j}, 3);
    }
    qs_cnf_add(cnf, (int[]){-(row + (int)k)}, 1);
  }
}

static void forgets_the_last(QsCnf *cnf, const int *x, size_t n, size_t k) {
  running_count(cnf, x, n - 1, k);
}

/* After each input, more_than[k] holds if more than k of those so far do. */
static void unary_count(QsCnf *cnf, const int *x, size_t n, G_GNUC_UNUSED size_t least, size_t most,
                        int *more_than) {
  for (size_t i = 0; i < n; i++)
    for (size_t k = MIN(i, most) + 1; k-- > 0;) {
      const int now = qs_cnf_variables(cnf, 1);
      qs_cnf_add(cnf, (int[]){-x[i], now, k > 0 ? -more_than[k - 1] : 0}, k > 0 ? 3 : 2);
      if (k < i)
        qs_cnf_add(cnf, (int[]){-more_than[k], now}, 2);
      more_than[k] = now;
    }
}

static void sets_no_outputs(QsCnf *cnf, const int *x, size_t n, size_t least, size_t most,
                            int *more_than) {
  unary_count(cnf, x, n, least, most, more_than);
  more_than[least] = 0;
}

static void test_own_counter(void) {
  g_autoptr(QsOptions) options = options_for("dominate", NULL);
  g_autoptr(QsProblem) problem = qs_problem_new(6, options, NULL);
  g_autoptr(QsSearch) search = qs_search_new(problem, options);
  qs_options_add_counter(options, "unary", unary_count);
  qs_options_add_counter(options, "mute", sets_no_outputs);
  g_assert_true(qs_options_set(options, "engine", "sat", NULL) &&
                qs_options_set(options, "cubes", "none", NULL) &&
                qs_options_set(options, "keep-solver", "yes", NULL) &&
                qs_options_set(options, "amk", "unary", NULL));
  guint64 count;
  g_assert_true(qs_search_count(search, &count, NULL));
  g_assert_cmpuint(count, ==, 4);

  g_autoptr(GError) error = NULL;
  g_assert_true(qs_options_set(options, "amk", "mute", NULL));
  g_assert_false(qs_search_count(search, &count, &error));
  g_assert_nonnull(strstr(error->message, "never allocated"));
}

static void test_own_amk(void) {
  g_autoptr(QsOptions) options = options_for("dominate", NULL);
  g_autoptr(QsProblem) problem = qs_problem_new(4, options, NULL);
  g_autoptr(QsSearch) search = qs_search_new(problem, options);
  qs_options_add_amk(options, "running", running_count);
  qs_options_add_amk(options, "forgetful", forgets_the_last);
  g_assert_false(qs_options_set(options, "amo", "running", NULL));
  g_assert_true(qs_options_set(options, "engine", "sat", NULL) &&
                qs_options_set(options, "amk", "running", NULL));
  guint64 count;
  g_assert_true(qs_search_count(search, &count, NULL));
  g_assert_cmpuint(count, ==, 12);
  g_assert_true(qs_options_audit(options, "arc-consistent", NULL));

  g_autoptr(GError) error = NULL;
  g_assert_true(qs_options_set(options, "amk", "forgetful", NULL));
  g_assert_false(qs_search_count(search, &count, &error));
  g_assert_error(error, QS_ERROR, QS_ERROR_WRONG);
  g_assert_nonnull(strstr(error->message, "not sound"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  folder = qs_scratch_folder_new(NULL);
  g_test_add_func("/answers/own-counter", test_own_counter);
  g_test_add_func("/answers/write", test_write);
  g_test_add_func("/answers/decode", test_decode);
  g_test_add_func("/answers/check", test_check);
  g_test_add_func("/answers/certificate", test_certificate);
  g_test_add_func("/answers/own-amk", test_own_amk);
  const int status = g_test_run();
  qs_scratch_folder_free(folder);
  return status;
}
