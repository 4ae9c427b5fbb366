/* Each way of splitting gives cubes that are disjoint and miss no board. */
#include "tests/support/problems.h"

static int compare_lines(gconstpointer a, gconstpointer b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

static char *sorted_lines(const char *text) {
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  qsort(lines, g_strv_length(lines), sizeof *lines, compare_lines);
  return g_strjoinv("\n", lines);
}

static void assert_same_boards(const char *found, const char *expected) {
  g_autofree char *a = sorted_lines(found);
  g_autofree char *b = sorted_lines(expected);
  g_assert_cmpstr(a, ==, b);
}

/* Too large to come in order, so that look-ahead chooses its lines freely. */
static QsProblem tight_problem(GRand *random, int round) {
  QsProblem problem = qs_problem_plain(14 + random_below(random, 3));
  const gboolean is_classic = round % 6 != 5;
  if (!is_classic)
    problem.variant = (const QsVariant *)qs_choice_lookup(qs_variants, "superqueens");
  block_at_random(&problem, random, round, problem.size * problem.size * (is_classic ? 7 : 5) / 10);
  return problem;
}

static void test_against_oracle(void) {
  static const char *const depths[] = {"auto", "1", "4", "100"};
  g_autoptr(GRand) random = test_random();
  guint with_boards = 0;
  for (int round = 0; round < 40; round++) {
    g_auto(QsProblem) problem = tight_problem(random, round);
    const gboolean unique = g_rand_boolean(random);
    g_autofree char *expected = oracle_boards(&problem, unique);
    with_boards += *expected != '\0';
    for (size_t engine = 0; qs_engines(engine); engine++) {
      g_autofree char *settings = g_strdup_printf(
          "split=lookahead engine=%s unique=%d cubes=%s seed=%d", qs_engines(engine)->name, unique,
          depths[random_below(random, G_N_ELEMENTS(depths))], round);
      g_autofree char *listed = listed_boards(&problem, settings, NULL);
      assert_same_boards(listed, expected);
    }
  }
  g_assert_cmpuint(with_boards, >=, 20);
}

static void test_empty_boards(void) {
  for (uint32_t size = 9; size <= 12; size++) {
    const QsProblem problem = qs_problem_plain(size);
    g_assert_cmpuint(counted_boards(&problem, "engine=sat split=lookahead unique=yes"), ==,
                     published_classes[size]);
    g_assert_cmpuint(counted_boards(&problem, "engine=dfs split=lookahead symmetry=mirror"), ==,
                     published_totals[size]);
  }
}

/* The whole formula is cubic in N, and a full line shows without it that there is no board. */
static void test_hopeless_root_builds_nothing(void) {
  static const char *const settings[] = {"engine=sat", "engine=sat split=rows", "engine=hybrid",
                                         "engine=dfs"};
  for (size_t i = 0; i < 2 * G_N_ELEMENTS(settings); i++) {
    g_auto(QsProblem) problem = qs_problem_plain(400);
    for (uint32_t along = 0; along < problem.size; along++)
      g_assert_true(
          qs_problem_add_block(&problem, i % 2 ? (QsSquare){399, along} : (QsSquare){along, 399}));
    QsStats stats;
    g_autofree char *listed = listed_boards(&problem, settings[i / 2], &stats);
    g_assert_cmpstr(listed, ==, "");
    g_assert_cmpuint(stats.methods[QS_BY_SAT].effort.size.clauses, ==, 0);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/splits/against-oracle", test_against_oracle);
  g_test_add_func("/splits/empty-boards", test_empty_boards);
  g_test_add_func("/splits/hopeless-root", test_hopeless_root_builds_nothing);
  return g_test_run();
}
