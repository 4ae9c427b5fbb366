/* The hybrid's shortcuts refute only what has no board, and hand over only true boards. */
#include "solve/direct/shortcut/hall.h"
#include "solve/direct/shortcut/squares.h"
#include "tests/support/problems.h"

static void exclude_diagonals(QsProblem *problem, GRand *random, uint32_t percent) {
  const uint32_t size = problem->size;
  for (uint32_t line = 0; line < 4 * size; line++) {
    const gboolean is_excluded = random_below(random, 100) < percent;
    for (uint32_t row = 0; is_excluded && row < size; row++) {
      const uint32_t column = line % 2 ? line / 2 - row : row + size - line / 2;
      if (column < size)
        g_assert_true(qs_problem_add_block(problem, (QsSquare){row, column}));
    }
  }
}

static void test_refutations_are_sound(void) {
  g_autoptr(GRand) random = test_random();
  guint by_hall = 0;
  guint by_squares = 0;
  guint with_boards = 0;
  for (int round = 0; round < 1000; round++) {
    g_auto(QsProblem) problem = round % 3 ? qs_problem_plain(4 + random_below(random, 6))
                                          : random_problem(random, round * 3 + 1);
    exclude_diagonals(&problem, random, random_below(random, 30));
    QsWalk top;
    g_assert_true(qs_walk_init(&top, &problem, (QsLeaderRule){.group = QS_TRIVIAL_GROUP}, 0, 0));
    const QsOpenLines open = qs_survey_open_lines(&top);
    const gboolean hall = !top.exhausted && qs_hall_refutes(&open);
    const gboolean squares = !top.exhausted && qs_sum_of_squares_refutes(&open);
    qs_walk_clear(&top);
    g_autofree char *boards = oracle_boards(&problem, FALSE);
    g_assert_false(*boards && (hall || squares));
    by_hall += hall != FALSE;
    by_squares += squares != FALSE;
    with_boards += *boards != '\0';
  }
  g_assert_cmpuint(MIN(MIN(by_hall, by_squares), with_boards), >=, 30);
}

typedef struct {
  const QsProblem *problem;
  GHashTable *boards;
} Found;

static gboolean check_board(const uint32_t *columns, uint32_t size, gpointer data) {
  const Found *found = data;
  const QsProblem *problem = found->problem;
  for (uint32_t row = 0; row < size; row++) {
    g_assert_cmpuint(columns[row], <, size);
    g_assert_false(qs_problem_blocks(problem, (QsSquare){row, columns[row]}));
    for (uint32_t above = 0; above < row; above++) {
      const uint32_t down = row - above;
      const uint32_t across = (uint32_t)abs((int)columns[row] - (int)columns[above]);
      g_assert_false(across == 0 || across == down ||
                     (problem->variant->wraps && across + down == size) ||
                     (problem->variant->knights && across * down == 2));
    }
  }
  for (size_t i = 0; i < problem->placed_count; i++)
    g_assert_cmpuint(columns[problem->placed[i].row], ==, problem->placed[i].column);
  g_assert_true(g_hash_table_add(
      found->boards, g_compute_checksum_for_data(G_CHECKSUM_MD5, (const guint8 *)columns,
                                                 size * sizeof *columns)));
  return TRUE;
}

/* `shortcut` is the one that the statistics must name, or NULL for none. */
static void expect(const QsProblem *problem, const char *settings, guint boards,
                   const char *shortcut) {
  g_test_message("N=%u %s", problem->size, settings);
  g_autoptr(QsOptions) options = options_from(settings);
  g_autoptr(QsSearch) search = qs_search_new(problem, options);
  g_autoptr(GHashTable) distinct = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_assert_true(qs_search_enumerate(search, check_board, &(Found){problem, distinct}, NULL));
  g_assert_cmpuint(g_hash_table_size(distinct), ==, boards);
  g_assert_cmpstr(search->stats.shortcut, ==, shortcut);
}

static void test_local_search(void) {
  g_autoptr(GRand) random = test_random();
  for (int round = 0; round < 10; round++) {
    g_auto(QsProblem) problem = qs_problem_plain(100 + random_below(random, 300));
    if (round % 3 == 2)
      problem.variant = (const QsVariant *)qs_choice_lookup(qs_variants, "superqueens");
    block_at_random(&problem, random, round, problem.size * problem.size / 10);
    if (round % 2 && !qs_problem_blocks(&problem, (QsSquare){5, 9}))
      g_assert_true(qs_problem_add_queen(&problem, (QsSquare){5, 9}));
    expect(&problem, round % 4 ? "limit=3" : "limit=3 unique=yes", 3, "local search");
    expect(&problem, "limit=3 engine=dfs", 3, NULL);
  }
}

/* Free diagonals are rare here, so a fixed sample of each line would offer no move. */
static void test_local_search_among_diagonals(void) {
  g_autoptr(GRand) random = test_random();
  g_auto(QsProblem) problem = qs_problem_plain(1000);
  exclude_diagonals(&problem, random, 19);
  expect(&problem, "limit=1", 1, "local search");
}

/* Look-ahead starts only below the random rows here. */
static void test_sat_searches_large_boards(void) {
  g_autoptr(GRand) random = test_random();
  g_auto(QsProblem) problem = qs_problem_plain(500);
  block_at_random(&problem, random, 0, 10000);
  expect(&problem, "limit=3 engine=sat", 3, NULL);
}

static void test_refutations_are_used(void) {
  g_auto(QsProblem) cornered = qs_problem_plain(60);
  g_auto(QsProblem) crossed = qs_problem_plain(60);
  for (uint32_t i = 0; i < 60 * 60; i++) {
    const QsSquare square = {i / 60, i % 60};
    if (square.row >= 30 && square.column >= 29)
      g_assert_true(qs_problem_add_block(&cornered, square));
    if (qs_distance(square.row, square.column) < 9 ||
        qs_distance(square.row, 59 - square.column) < 9)
      g_assert_true(qs_problem_add_block(&crossed, square));
  }
  expect(&cornered, "limit=1", 0, "Hall's condition");
  expect(&crossed, "limit=1", 0, "the sum of squares");
}

static void test_torus(void) {
  QsProblem problem = {.variant = (const QsVariant *)qs_choice_lookup(qs_variants, "toroidal")};
  for (problem.size = 14; problem.size <= 125; problem.size++) {
    const gboolean has_boards = problem.size % 6 == 1 || problem.size % 6 == 5;
    expect(&problem, "limit=30", has_boards ? 30 : 0,
           has_boards ? "Polya's construction" : "Polya's theorem");
  }
  /* The search supplies what the linear boards do not: N=17 has 238 of those. */
  problem.size = 17;
  expect(&problem, "limit=300", 300, "Polya's construction");
  expect(&problem, "limit=1 engine=sat", 1, NULL);
  problem.size = 9;
  expect(&problem, "engine=sat", 0, NULL);
  expect(&problem, "engine=dfs", 0, NULL);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/shortcuts/refutations-are-sound", test_refutations_are_sound);
  g_test_add_func("/shortcuts/refutations-are-used", test_refutations_are_used);
  g_test_add_func("/shortcuts/local-search", test_local_search);
  g_test_add_func("/shortcuts/local-search-among-diagonals", test_local_search_among_diagonals);
  g_test_add_func("/shortcuts/sat-searches-large-boards", test_sat_searches_large_boards);
  g_test_add_func("/shortcuts/torus", test_torus);
  return g_test_run();
}
