/* A shard's part depends on the problem, the question and the number of shards alone. */
#include "tests/support/problems.h"

static const char *const ways[] = {
    "engine=dfs",
    "engine=sat",
    "engine=hybrid sat-budget=3000",
    "engine=dfs symmetry=none seed=5",
    "engine=sat symmetry=none blocking=orbit seed=1",
    "engine=sat symmetry=mirror amo=ladder shuffle=3",
    "engine=sat lex-depth=3 blocking=full threads=2 seed=2",
    "engine=hybrid any-order=yes seed=3",
};

static int compare_lines(gconstpointer a, gconstpointer b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

static char *sorted(const char *boards) {
  g_auto(GStrv) lines = g_strsplit(boards, "\n", -1);
  qsort((void *)lines, g_strv_length(lines), sizeof *lines, compare_lines);
  return g_strjoinv("\n", lines);
}

static char *listed_part(const QsProblem *problem, const char *way, const char *question) {
  g_autofree char *settings = g_strconcat(way, " ", question, NULL);
  g_autofree char *listed = listed_boards(problem, settings, NULL);
  return sorted(listed);
}

static guint64 counted_part(const QsProblem *problem, const char *way, const char *question) {
  g_autofree char *settings = g_strconcat(way, " ", question, NULL);
  return counted_boards(problem, settings);
}

/* Each part is found in the first way and in one other. Returns the number of boards. */
static guint64 check_parts(const QsProblem *problem, gboolean unique, guint *turn) {
  g_autofree char *oracle = oracle_boards(problem, unique);
  g_autofree char *expected = sorted(oracle);
  g_autoptr(GString) listed = g_string_new(NULL);
  guint64 counted = 0;
  for (guint shard = 1; shard <= 3; shard++) {
    const char *way = ways[1 + (*turn)++ % (G_N_ELEMENTS(ways) - 1)];
    g_autofree char *question = g_strdup_printf("shard=%u/3 unique=%d", shard, unique);
    g_autofree char *part = listed_part(problem, ways[0], question);
    g_autofree char *same_part = listed_part(problem, way, question);
    g_assert_cmpstr(same_part, ==, part);
    if (*part)
      g_string_append_printf(listed, "%s\n", part + 1); /* an empty line sorts first */
    const guint64 count = counted_part(problem, ways[0], question);
    g_assert_cmpuint(counted_part(problem, way, question), ==, count);
    counted += count;
  }
  g_autofree char *found = sorted(listed->str);
  g_assert_cmpstr(found, ==, expected);
  g_assert_cmpuint(counted, ==, strlen(oracle) / (problem->size + 1));
  return counted;
}

static void test_empty_boards(void) {
  guint turn = 0;
  for (uint32_t size = 1; size <= 10; size++) {
    const QsProblem problem = qs_problem_plain(size);
    g_assert_cmpuint(check_parts(&problem, FALSE, &turn), ==, published_totals[size]);
    g_assert_cmpuint(check_parts(&problem, TRUE, &turn), ==, published_classes[size]);
  }
}

static void test_small_instances(void) {
  g_autoptr(GRand) random = test_random();
  guint turn = 0;
  guint64 boards = 0;
  for (int round = 0; round < (int)quick_or_thorough(30, 60); round++) {
    g_auto(QsProblem) problem = random_problem(random, round);
    boards += check_parts(&problem, round % 4 == 0, &turn);
  }
  g_assert_cmpuint(boards, >, 100);
}

/* These are split by look-ahead. */
static void test_larger_instances(void) {
  g_autoptr(GRand) random = test_random();
  guint turn = 0;
  guint64 boards = 0;
  for (int round = 0; round < (int)quick_or_thorough(4, 8); round++) {
    g_auto(QsProblem) problem = qs_problem_plain(14);
    block_at_random(&problem, random, round % 2, round % 2 ? 55 : 110);
    boards += check_parts(&problem, round % 4 == 1, &turn);
  }
  g_assert_cmpuint(boards, >, 20);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/shards/empty-boards", test_empty_boards);
  g_test_add_func("/shards/small-instances", test_small_instances);
  g_test_add_func("/shards/larger-instances", test_larger_instances);
  return g_test_run();
}
