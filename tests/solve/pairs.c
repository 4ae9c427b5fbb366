/* Every pair of option values occurs together in some run, and each run must give the published
 * counts. The values come from the option tables, so a new row is tested without a change here. */
#include "tests/support/oracle.h"

enum {
  MOST_VALUES = 80,
  CANDIDATES = 30
};

static const struct {
  const char *option;
  const char *more_values;
} axes[] = {
    {"amo", "commander:2 product:2 bimander:3 split:2"},
    {"amo-rows", ""},
    {"amo-columns", ""},
    {"amo-diagonals", ""},
    {"model", ""},
    {"column-alo", "yes no"},
    {"symmetry", ""},
    {"lex", ""},
    {"lex-depth", "none 0 3 12"},
    {"shuffle", "none 1"},
    {"blocking", ""},
    {"cubes", "auto none 1"},
    {"split", ""},
    {"engine", ""},
    {"sat-budget", "3000 200000"},
    {"threads", "1 2"},
    {"unique", "yes no"},
};
enum {
  AXES = G_N_ELEMENTS(axes)
};

static GStrv values_of(size_t axis) {
  const QsOption *option = (const QsOption *)qs_choice_lookup(qs_search_options, axes[axis].option);
  g_autoptr(GString) names = g_string_new(axes[axis].more_values);
  QsChoices *choices = option->all ? option->all : option->choices;
  for (size_t i = 0; choices && choices(i); i++)
    if (!choices(i)->parameter || *choices(i)->parameter != ':')
      g_string_append_printf(names, " %s", choices(i)->name);
  if (!option->initial)
    g_string_append(names, " unset");
  return g_strsplit(g_strstrip(names->str), " ", -1);
}

static gboolean covered[AXES][MOST_VALUES][AXES][MOST_VALUES];

static guint new_pairs(const uint32_t *picks, gboolean mark) {
  guint count = 0;
  for (size_t a = 0; a < AXES; a++)
    for (size_t b = a + 1; b < AXES; b++) {
      count += !covered[a][picks[a]][b][picks[b]];
      covered[a][picks[a]][b][picks[b]] |= mark;
    }
  return count;
}

static void run_picks(GStrv *values, const uint32_t *picks, uint32_t size) {
  g_autoptr(GString) settings = g_string_new(NULL);
  for (size_t axis = 0; axis < AXES; axis++)
    if (!g_str_equal(values[axis][picks[axis]], "unset"))
      g_string_append_printf(settings, " %s=%s", axes[axis].option, values[axis][picks[axis]]);
  const guint64 *expected =
      strstr(settings->str, "unique=yes") ? published_classes : published_totals;
  const QsProblem problem = qs_problem_plain(size);
  g_assert_cmpuint(counted_boards(&problem, settings->str), ==, expected[size]);
}

static void test_all_pairs(void) {
  g_autoptr(GRand) random = test_random();
  GStrv values[AXES];
  guint missing = 0;
  for (size_t a = 0; a < AXES; a++) {
    values[a] = values_of(a);
    g_assert_cmpuint(g_strv_length(values[a]), <=, MOST_VALUES);
    for (size_t b = 0; b < a; b++)
      missing += g_strv_length(values[a]) * g_strv_length(values[b]);
  }
  for (uint32_t run = 0; missing > 0; run++) {
    uint32_t picks[AXES];
    guint gain = 0;
    for (int candidate = 0; candidate < CANDIDATES || gain == 0; candidate++) {
      uint32_t other[AXES];
      for (size_t axis = 0; axis < AXES; axis++)
        other[axis] = random_below(random, g_strv_length(values[axis]));
      if (new_pairs(other, FALSE) > gain) {
        gain = new_pairs(other, FALSE);
        memcpy(picks, other, sizeof picks);
      }
    }
    missing -= new_pairs(picks, TRUE);
    run_picks(values, picks, 1 + run % 8);
    run_picks(values, picks, 9); /* the smallest board that has cubes */
  }
  for (size_t axis = 0; axis < AXES; axis++)
    g_strfreev(values[axis]);
}

/* Each strategy leaves its own mark on the number of models that the solver has to find. */
static void test_options_take_effect(void) {
  const QsProblem problem = qs_problem_plain(8);
  const struct {
    const char *settings;
    guint64 models;
  } cases[] = {{"engine=sat symmetry=none", 92},
               {"engine=sat symmetry=mirror", 46},
               {"engine=sat symmetry=lex", 12},
               {"engine=sat symmetry=none blocking=orbit", 12}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    QsStats stats;
    g_free(listed_boards(&problem, cases[i].settings, &stats));
    g_assert_cmpuint(stats.methods[QS_BY_SAT].boards, ==, cases[i].models);
  }
}

static void test_cubes_leave_a_search(void) {
  for (uint32_t size = 4; size <= 12; size++) {
    const QsProblem problem = qs_problem_plain(size);
    QsStats stats;
    g_free(listed_boards(&problem, "engine=sat cubes=100 limit=1", &stats));
    g_assert_cmpuint(size - stats.methods[QS_BY_SAT].depth, ==, MIN(size, 8));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/options/all-pairs", test_all_pairs);
  g_test_add_func("/options/take-effect", test_options_take_effect);
  g_test_add_func("/options/cubes-leave-a-search", test_cubes_leave_a_search);
  return g_test_run();
}
