#include "solve/direct/count/counter.h"
#include "tests/support/problems.h"

/* OEIS A032522 and A033148, from N=0: boards unchanged by a half turn, and by a quarter turn. */
static const guint64 half_turn[] = {1,  1,  0,  0,  2,   2,   4,    8,   4,
                                    16, 12, 48, 80, 136, 420, 1240, 3000};
static const guint64 quarter_turn[] = {1, 1, 0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 8, 8, 0, 0, 64};

/* Returns whether the counter did the counting. */
static gboolean add_classes(const QsProblem *problem, const char *settings, guint64 *classes) {
  g_test_message("count N=%u %s", problem->size, settings);
  g_autoptr(QsOptions) options = options_from(settings);
  g_autoptr(QsSearch) search = qs_search_new(problem, options);
  guint64 count;
  g_assert_true(qs_search_count(search, &count, NULL));
  for (int members = 1; members <= 8; members *= 2)
    classes[members] += search->stats.tally.classes[members];
  return search->stats.split == &qs_split_border;
}

static void check_classes(uint32_t size, const guint64 *classes) {
  g_assert_cmpuint(8 * classes[8] + 4 * classes[4] + 2 * classes[2], ==, published_totals[size]);
  g_assert_cmpuint(classes[8] + classes[4] + classes[2], ==, published_classes[size]);
  g_assert_cmpuint(4 * classes[4] + 2 * classes[2], ==, half_turn[size]);
  g_assert_cmpuint(2 * classes[2], ==, quarter_turn[size]);
}

static void test_kernel(gconstpointer data) {
  const QsKernel *kernel = data;
  if (!kernel->find_counter()) {
    g_test_skip("not on this processor");
    return;
  }
  g_autofree char *settings =
      g_strconcat("engine=dfs threads=3 kernel=", kernel->choice.name, NULL);
  for (uint32_t size = 2; size <= (g_str_equal(kernel->choice.name, "auto") ? 16 : 15); size++) {
    const QsProblem problem = qs_problem_plain(size);
    guint64 classes[9] = {0};
    add_classes(&problem, settings, classes);
    check_classes(size, classes);
  }
}

static guint64 total_of(const guint64 *classes) {
  return classes[1] + 2 * classes[2] + 4 * classes[4] + 8 * classes[8];
}

static void test_instances(void) {
  g_autoptr(GRand) random = test_random();
  guint counted = 0;
  for (int round = 0; round < 200; round++) {
    g_auto(QsProblem) problem = random_problem(random, round);
    g_autofree char *all = oracle_boards(&problem, FALSE);
    g_autofree char *unique = oracle_boards(&problem, TRUE);
    const uint32_t shards = round % 4 ? 1 : 3;
    guint64 classes[9] = {0};
    for (uint32_t shard = 1; shard <= shards; shard++) {
      g_autofree char *settings = g_strdup_printf("engine=dfs shard=%u/%u", shard, shards);
      counted += add_classes(&problem, settings, classes) && shard == 1 && *all;
    }
    g_assert_cmpuint(total_of(classes), ==, strlen(all) / (problem.size + 1));
    g_assert_cmpuint(classes[1] + classes[2] + classes[4] + classes[8], ==,
                     strlen(unique) / (problem.size + 1));
  }
  g_assert_cmpuint(counted, >=, 40);
}

/* N=12 and 13 have boards that a quarter turn keeps, and a blocked corner takes none of them. */
static void test_symmetric_boards_of_instances(void) {
  for (uint32_t size = 12; size <= 13; size++) {
    g_auto(QsProblem) problem = qs_problem_plain(size);
    for (uint32_t corner = 0; corner < 4; corner++)
      g_assert_true(qs_problem_add_block(
          &problem, (QsSquare){corner / 2 * (size - 1), corner % 2 * (size - 1)}));
    guint64 classes[9] = {0};
    g_assert_true(add_classes(&problem, "engine=dfs", classes));
    g_assert_cmpuint(4 * classes[4] + 2 * classes[2], ==, half_turn[size]);
    g_assert_cmpuint(2 * classes[2], ==, quarter_turn[size]);
  }
}

/* On these the diagonals do not fit into the kernel's masks at first. Queens from a known board
 * leave few enough rows for the general search, which is the reference. */
static void test_wide_instances(void) {
  g_autoptr(GRand) random = test_random();
  guint counted = 0;
  for (uint32_t size = 19; size <= QS_MAX_COUNTED_SIZE; size += 3) {
    const QsProblem plain = qs_problem_plain(size);
    g_autofree char *board = listed_boards(&plain, "limit=1", NULL);
    g_auto(QsProblem) problem = qs_problem_plain(size);
    for (uint32_t row = 0; row < size; row++)
      if (random_below(random, size - row) < size / 3 + 2 - problem.placed_count)
        g_assert_true(
            qs_problem_add_queen(&problem, (QsSquare){row, (uint32_t)(board[row] - 'A')}));
    const guint64 expected = counted_boards(&problem, "engine=dfs symmetry=none");
    g_assert_cmpuint(expected, >, 0);
    for (size_t i = 1; qs_kernels(i); i++) {
      g_autofree char *settings = g_strconcat("engine=dfs kernel=", qs_kernels(i)->name, NULL);
      guint64 classes[9] = {0};
      if (!((const QsKernel *)qs_kernels(i))->find_counter())
        continue;
      counted += add_classes(&problem, settings, classes) && size > 22;
      g_assert_cmpuint(total_of(classes), ==, expected);
    }
  }
  g_assert_cmpuint(counted, >, 0);
}

static void test_shards(void) {
  const uint32_t cases[][2] = {{4, 3}, {8, 5}, {9, 2}, {12, 7}, {13, 40}, {12, 600}, {15, 8}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    const uint32_t size = cases[i][0];
    const uint32_t shards = cases[i][1];
    const QsProblem problem = qs_problem_plain(size);
    guint64 classes[9] = {0};
    for (uint32_t shard = 1; shard <= shards; shard++) {
      g_autofree char *settings = g_strdup_printf("shard=%u/%u", shard, shards);
      const guint64 before = classes[8];
      add_classes(&problem, settings, classes);
      if (size == 15)
        g_assert_cmpfloat_with_epsilon((double)(classes[8] - before) * shards / 285053, 1, 0.1);
    }
    check_classes(size, classes);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (size_t i = 0; qs_kernels(i); i++) {
    g_autofree char *path = g_strconcat("/counter/", qs_kernels(i)->name, NULL);
    g_test_add_data_func(path, qs_kernels(i), test_kernel);
  }
  g_test_add_func("/counter/shards", test_shards);
  g_test_add_func("/counter/instances", test_instances);
  g_test_add_func("/counter/symmetric-boards-of-instances", test_symmetric_boards_of_instances);
  g_test_add_func("/counter/wide-instances", test_wide_instances);
  return g_test_run();
}
