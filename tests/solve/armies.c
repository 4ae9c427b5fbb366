/* The search for armies. tests/goal/goals.c compares it with brute force on small boards. */
#include "solve/direct/armies/branch.h"
#include "solve/direct/armies/weights.h"
#include "tests/support/problems.h"

/* Colours of the lines, and the armies that they leave. */
typedef struct {
  QsProblem problem;
  uint64_t white[QS_FAMILY_COUNT];
} Colours;

static uint32_t smaller_army(const Colours *colours) {
  uint32_t armies[QS_FAMILY_COUNT + 1] = {0}; /* by the number of white lines */
  const uint32_t size = colours->problem.size;
  for (uint32_t i = 0; i < size * size; i++) {
    const QsSquare square = {i / size, i % size};
    uint32_t white_lines = 0;
    for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++)
      white_lines +=
          qs_bits_test(&colours->white[family], qs_line_of(&colours->problem, family, square));
    armies[white_lines] += !qs_problem_blocks(&colours->problem, square);
  }
  return MIN(armies[0], armies[QS_FAMILY_COUNT]);
}

/* Stripes give large armies, for which the bound is tight, and the largest sums on a diagonal. */
static uint64_t stripes(GRand *random, uint32_t lines) {
  const uint32_t width = 1 + random_below(random, random_below(random, 4) ? lines : 2);
  const uint32_t shift = random_below(random, 2 * width);
  uint64_t white = 0;
  for (uint32_t line = 0; line < lines; line++)
    white |= (uint64_t)((line + shift) / width % 2) << line;
  return white;
}

static uint32_t improve_diagonals(Colours *colours) {
  uint32_t best = smaller_army(colours);
  for (uint32_t turn = 0; turn < 8 * colours->problem.size; turn++) {
    uint64_t *family = &colours->white[QS_FALLING_DIAGONALS + turn % 2];
    const uint64_t line = qs_bit(turn / 2 % (2 * colours->problem.size));
    *family ^= line;
    const uint32_t army = smaller_army(colours);
    *family ^= army < best ? line : 0;
    best = MAX(army, best);
  }
  return best;
}

static int compare_keys(gconstpointer a, gconstpointer b) {
  return memcmp(a, b, sizeof(uint32_t));
}

/* Every kernel of this processor must leave the same. */
static GArray *survivors_of(const QsColourings *block) {
  GArray *first = NULL;
  for (size_t i = 1; qs_kernels(i); i++) {
    QsSieveFunc *sieve = ((const QsKernel *)qs_kernels(i))->find_sieve();
    if (!sieve)
      continue;
    g_autoptr(GArray) keys = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    sieve(block, keys);
    g_array_sort(keys, compare_keys);
    if (first)
      g_assert_true(
          keys->len == first->len &&
          (keys->len == 0 || memcmp(keys->data, first->data, keys->len * sizeof(uint32_t)) == 0));
    else
      first = g_steal_pointer(&keys);
  }
  return first;
}

static gboolean survives(const Colours *colours, uint32_t queens, GRand *random) {
  const uint32_t size = colours->problem.size;
  uint32_t unblocked[QS_MAX_CUBE_SIZE];
  for (uint32_t row = 0; row < size; row++)
    unblocked[row] = qs_unblocked_columns(&colours->problem, row);
  QsColourings block =
      qs_colourings_new(size, queens, colours->problem.blocked ? unblocked : NULL, FALSE);
  block.inner = 1 + random_below(random, MIN(block.inner, 7));
  block.outer = random_below(random, 3);
  block.columns = (uint32_t)colours->white[QS_COLUMNS];
  const uint32_t key = qs_lines_key(size, (uint32_t)colours->white[QS_ROWS]);
  block.first_key = key & ~(UINT32_MAX >> (size - block.inner - block.outer));
  g_autoptr(GArray) keys = survivors_of(&block);
  return g_array_binary_search(keys, &key, compare_keys, NULL);
}

static void test_sieve_keeps_armies(void) {
  g_autoptr(GRand) random = test_random();
  guint tight = 0;
  for (uint32_t round = 0; round < quick_or_thorough(600, 3000); round++) {
    const uint32_t size = 5 + round % (QS_MAX_CUBE_SIZE - 4);
    Colours colours = {.problem = qs_problem_plain(size)};
    if (round % 5 == 0)
      block_at_random(&colours.problem, random, 0, 1 + random_below(random, size * size / 3));
    for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++)
      colours.white[family] = stripes(random, family > QS_COLUMNS ? 2 * size : size);
    const uint32_t queens = improve_diagonals(&colours);
    g_assert_true(survives(&colours, queens, random));
    tight += !survives(&colours, queens + 1 + queens / 4, random);
    qs_problem_clear(&colours.problem);
  }
  g_assert_cmpuint(tight, >, 20);
}

static void test_weights_fit_a_byte(void) {
  for (uint32_t size = 1; size <= QS_MAX_CUBE_SIZE; size++)
    for (uint32_t rows = 0; rows <= size; rows++)
      for (uint32_t columns = 0; columns <= size; columns++) {
        const QsByColour longest = {rows, size - rows};
        const QsHalfWeights half = qs_half_weights(
            (QsByColour){rows * columns, (size - rows) * (size - columns)}, longest, size * size);
        g_assert_cmpuint(MIN(half.white, half.black), >, 0);
        g_assert_cmpuint(MAX(half.white, half.black), <=, QS_MOST_HALF);
        g_assert_cmpuint(MAX(half.white * longest.white, half.black * longest.black), <=,
                         QS_MOST_SUM);
      }
}

/* A260680, with the optima of A250000. From N=13 on, the sieve works on pairs. */
static void test_published(void) {
  static const guint64 classes[] = {1, 1, 1, 10, 3, 35, 19, 71, 18, 380, 696, 4, 2155, 579};
  for (uint32_t size = 1; size <= quick_or_thorough(13, 14); size++) {
    const QsProblem problem = qs_problem_plain(size);
    g_assert_cmpuint(counted_boards(&problem, "goal=armies unique=yes"), ==, classes[size - 1]);
  }
}

static void test_same_parts_as_sat(void) {
  g_autoptr(GRand) random = test_random();
  guint64 solutions = 0;
  for (int round = 0; round < 12; round++) {
    g_auto(QsProblem) problem = qs_problem_plain(6 + (uint32_t)round % 2);
    problem.variant = (const QsVariant *)qs_variants(round % 4 == 3);
    if (round > 3)
      block_at_random(&problem, random, round, 4);
    g_autofree char *question =
        g_strdup_printf("goal=armies queens=%d shard=%d/5",
                        round % 4 == 3 ? 4 : 5 + 2 * (round % 2), 1 + round % 5);
    g_autofree char *direct = g_strconcat(question, " engine=dfs", NULL);
    g_autofree char *by_sat = g_strconcat(question, " engine=sat", NULL);
    const guint64 count = counted_boards(&problem, direct);
    g_assert_cmpuint(count, ==, counted_boards(&problem, by_sat));
    solutions += count;
  }
  g_assert_cmpuint(solutions, >, 100);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/armies/sieve", test_sieve_keeps_armies);
  g_test_add_func("/armies/weights", test_weights_fit_a_byte);
  g_test_add_func("/armies/published", test_published);
  g_test_add_func("/armies/sat", test_same_parts_as_sat);
  return g_test_run();
}
