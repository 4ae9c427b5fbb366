#include "tests/support/oracle.h"

static void test_published_counts(gconstpointer settings) {
  g_autofree char *unique = g_strconcat(settings, " unique=yes", NULL);
  for (uint32_t size = 1; size <= 12; size++) {
    const QsProblem problem = qs_problem_plain(size);
    g_assert_cmpuint(counted_boards(&problem, settings), ==, published_totals[size]);
    g_assert_cmpuint(counted_boards(&problem, unique), ==, published_classes[size]);
  }
}

static void test_order(void) {
  const QsProblem problem = qs_problem_plain(10);
  for (gboolean unique = FALSE; unique <= TRUE; unique++) {
    g_autofree char *expected = oracle_boards(&problem, unique);
    for (size_t engine = 0; qs_engines(engine); engine++)
      for (size_t breaker = 0; qs_breakers(breaker); breaker++)
        for (gsize limit = 7; limit < 1000; limit *= 11) {
          g_autofree char *settings =
              g_strdup_printf("engine=%s symmetry=%s unique=%d limit=%zu", qs_engines(engine)->name,
                              qs_breakers(breaker)->name, unique, limit);
          g_autofree char *listed = listed_boards(&problem, settings, NULL);
          g_autofree char *start = g_strndup(expected, limit * (problem.size + 1));
          g_assert_cmpstr(listed, ==, start);
        }
  }
}

static void test_hand_over(void) {
  g_autoptr(GHashTable) points = g_hash_table_new(NULL, NULL);
  for (uint32_t size = 1; size <= quick_or_thorough(10, 11); size++) {
    const QsProblem problem = qs_problem_plain(size);
    g_autofree char *expected = oracle_boards(&problem, FALSE);
    for (guint64 budget = 0, turn = 0; budget < 1500000;
         budget += budget / (budget < 20000 ? 3 : 6) + 200, turn++) {
      g_autofree char *settings = g_strdup_printf("sat-budget=%" G_GUINT64_FORMAT " symmetry=%s",
                                                  budget, qs_breakers(turn % 3)->name);
      g_autofree char *unique = g_strconcat(settings, " unique=yes", NULL);
      QsStats stats;
      g_autofree char *listed = listed_boards(&problem, settings, &stats);
      g_assert_cmpstr(listed, ==, expected);
      g_assert_cmpuint(counted_boards(&problem, settings), ==, published_totals[size]);
      g_assert_cmpuint(counted_boards(&problem, unique), ==, published_classes[size]);
      if (stats.tally.boards[QS_BY_SAT] > 0 && stats.tally.boards[QS_BY_DFS] > 0)
        g_hash_table_add(points, GSIZE_TO_POINTER(stats.tally.boards[QS_BY_SAT] * 16 + size));
    }
  }
  g_assert_cmpuint(g_hash_table_size(points), >=, quick_or_thorough(8, 10));
}

/* Above N=13 the order of rows and columns is random, and must still miss nothing. */
static void test_random_order_is_complete(void) {
  const QsProblem problem = qs_problem_plain(14);
  for (int seed = 0; seed < 2; seed++) {
    g_autofree char *settings = g_strdup_printf("unique=yes seed=%d", seed);
    g_autofree char *listed = listed_boards(&problem, settings, NULL);
    g_assert_cmpuint(strlen(listed), ==, published_classes[14] * 15);
  }
}

static gboolean add_new_board(const uint32_t *columns, uint32_t size, gpointer boards) {
  g_assert_true(g_hash_table_add(boards, g_bytes_new(columns, size * sizeof *columns)));
  return TRUE;
}

static void test_restart_repeats_nothing(void) {
  const QsProblem problem = qs_problem_plain(40);
  guint restarts = 0;
  for (guint seed = 0; restarts < 3; seed++) {
    g_assert_cmpuint(seed, <, 1000);
    g_autofree char *settings = g_strdup_printf("engine=dfs limit=3000 seed=%u", seed);
    g_autoptr(QsOptions) options = options_from(settings);
    g_autoptr(QsSearch) search = qs_search_new(&problem, options);
    g_autoptr(GHashTable) boards =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    g_assert_true(qs_search_enumerate(search, add_new_board, boards, NULL));
    g_assert_cmpuint(g_hash_table_size(boards), ==, 3000);
    restarts += search->stats.methods[QS_BY_DFS].restarts;
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/engines/hybrid", "", test_published_counts);
  g_test_add_data_func("/engines/sat", "engine=sat threads=3", test_published_counts);
  g_test_add_data_func("/engines/sequential", "engine=sat amo=sequential", test_published_counts);
  g_test_add_data_func("/engines/dfs", "engine=dfs", test_published_counts);
  g_test_add_data_func("/engines/dfs-unbroken", "engine=dfs symmetry=none", test_published_counts);
  g_test_add_func("/engines/order", test_order);
  g_test_add_func("/engines/hand-over", test_hand_over);
  g_test_add_func("/engines/random-order", test_random_order_is_complete);
  g_test_add_func("/engines/restart", test_restart_repeats_nothing);
  return g_test_run();
}
