/* Random instances, many of them symmetric, against the brute-force oracle. */
#include "tests/support/problems.h"

static void test_random_instances(void) {
  static const char *const extras[] = {"",
                                       "sat-budget=2000",
                                       "split=rows",
                                       "split=lookahead cubes=1",
                                       "cubes=none blocking=orbit",
                                       "cubes=2 lex-depth=13 amo=product model=log shuffle=1"};
  g_autoptr(GRand) random = test_random();
  guint with_smaller_classes = 0;
  const int rounds = (int)quick_or_thorough(40, 140);
  for (int round = 0; round < rounds; round++) {
    g_auto(QsProblem) problem = random_problem(random, round);
    g_autofree char *all = oracle_boards(&problem, FALSE);
    g_autofree char *classes = oracle_boards(&problem, TRUE);
    with_smaller_classes += strlen(classes) < strlen(all);
    for (size_t engine = 0; qs_engines(engine); engine++)
      for (size_t breaker = 0; qs_breakers(breaker); breaker++) {
        const gboolean unique = g_rand_boolean(random);
        const char *format = "engine=%s symmetry=%s unique=%d %s";
        const char *extra = extras[random_below(random, strlen(all) > 3000 ? 3 : 6)];
        g_autofree char *listing = g_strdup_printf(format, qs_engines(engine)->name,
                                                   qs_breakers(breaker)->name, unique, extra);
        g_autofree char *counting = g_strdup_printf(format, qs_engines(engine)->name,
                                                    qs_breakers(breaker)->name, !unique, extra);
        g_autofree char *listed = listed_boards(&problem, listing, NULL);
        g_assert_cmpstr(listed, ==, unique ? classes : all);
        g_assert_cmpuint(counted_boards(&problem, counting), ==,
                         strlen(unique ? all : classes) / (problem.size + 1));
      }
  }
  g_assert_cmpuint(with_smaller_classes, >=, (guint)rounds / 5);
}

/* Down to no open row at all, and on both sides of the size up to which boards are ordered. */
static void test_nearly_full_boards(void) {
  for (uint32_t size = 5; size <= 17; size += 6)
    for (uint32_t open = 0; open <= 1; open++) {
      g_auto(QsProblem) problem = qs_problem_plain(size);
      for (uint32_t row = open; row < size; row++)
        g_assert_true(qs_problem_add_queen(&problem, (QsSquare){row, 2 * row % size}));
      for (size_t engine = 0; qs_engines(engine); engine++)
        for (size_t breaker = 0; qs_breakers(breaker); breaker++) {
          g_autofree char *settings = g_strdup_printf(
              "engine=%s symmetry=%s", qs_engines(engine)->name, qs_breakers(breaker)->name);
          g_autofree char *listed = listed_boards(&problem, settings, NULL);
          g_assert_cmpuint(strlen(listed), ==, size + 1);
          g_assert_cmpuint(counted_boards(&problem, settings), ==, 1);
        }
    }
}

/* OEIS A051906, A051223 and A051224, from N=1. */
static void test_variants(void) {
  static const guint64 toroidal[] = {1, 0, 0, 0, 10, 0, 28, 0, 0, 0, 88, 0, 4524};
  static const guint64 superqueens[] = {1, 0, 0, 0, 0, 0, 0, 0, 0, 4, 44, 156, 1876};
  static const guint64 superqueen_classes[] = {1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 6, 22, 239};
  for (size_t engine = 0; qs_engines(engine); engine++)
    for (uint32_t size = 1; size <= 13; size++) {
      g_autofree char *settings = g_strconcat("engine=", qs_engines(engine)->name, NULL);
      g_autofree char *unique = g_strconcat(settings, " unique=yes", NULL);
      QsProblem problem = {.size = size,
                           .variant = (const QsVariant *)qs_choice_lookup(qs_variants, "toroidal")};
      g_assert_cmpuint(counted_boards(&problem, settings), ==, toroidal[size - 1]);
      problem.variant = (const QsVariant *)qs_choice_lookup(qs_variants, "superqueens");
      g_assert_cmpuint(counted_boards(&problem, settings), ==, superqueens[size - 1]);
      g_assert_cmpuint(counted_boards(&problem, unique), ==, superqueen_classes[size - 1]);
    }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/instances/random", test_random_instances);
  g_test_add_func("/instances/nearly-full", test_nearly_full_boards);
  g_test_add_func("/instances/variants", test_variants);
  return g_test_run();
}
