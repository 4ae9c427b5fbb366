/* How often a report finds a difference that is not there, and one that is. A made-up time is the
 * product of the problem's hardness, the luck of the configuration on that problem, which all its
 * seeds share, and the luck of the run. With -m thorough, there are 25 times as many studies. */
#include "tests/experiments/made-up.h"

enum {
  PROBLEMS = 12,
  SEEDS = 3
};

/* The spreads are standard deviations of logarithms. */
typedef struct {
  const char *name;
  guint encodings, models; /* the values of two factors */
  double problem_luck, run_luck;
  gboolean has_heavy_tail; /* one run in ten takes three times as long */
  gboolean has_timeouts;   /* about a sixth of the runs reach the limit */
  gboolean has_parts;      /* half of the problems are unsatisfiable, and there is a --by */
} Scenario;

static const Scenario scenarios[] = {
    {.name = "two", .encodings = 2, .models = 1, .problem_luck = 0.1, .run_luck = 0.5},
    {.name = "six", .encodings = 6, .models = 1, .problem_luck = 0.15, .run_luck = 0.4},
    {.name = "nested", .encodings = 4, .models = 1, .problem_luck = 0.3, .run_luck = 0.1},
    {.name = "heavy-tail", .encodings = 4, .models = 1, .run_luck = 0.3, .has_heavy_tail = TRUE},
    {.name = "timeouts", .encodings = 4, .models = 1, .run_luck = 0.3, .has_timeouts = TRUE},
    {.name = "two-factors",
     .encodings = 3,
     .models = 2,
     .problem_luck = 0.15,
     .run_luck = 0.3,
     .has_parts = TRUE},
};

/* Every study asks for the same few critical values, and finding them anew would take three
 * quarters of the time. The linker's --wrap sends the report's calls here. */
double __real_qs_student_critical(double tails, unsigned degrees);
double __wrap_qs_student_critical(double tails, unsigned degrees) {
  static struct {
    double tails;
    unsigned degrees;
    double value;
  } known[256];
  static size_t count;
  for (size_t i = 0; i < count; i++)
    if (known[i].tails == tails && known[i].degrees == degrees)
      return known[i].value;
  g_assert_cmpuint(count, <, G_N_ELEMENTS(known));
  known[count].tails = tails;
  known[count].degrees = degrees;
  return known[count++].value = __real_qs_student_critical(tails, degrees);
}

static double run_luck(const Scenario *scenario, GRand *random) {
  const gboolean is_unlucky = scenario->has_heavy_tail && g_rand_double(random) < 0.1;
  return exp(scenario->run_luck * normal_variate(random)) * (is_unlucky ? 3 : 1);
}

/* The first configuration, which is "amo=a", takes `slowness` times as long as the others. */
static QsAnalysis *simulate(const Scenario *scenario, GRand *random, double slowness) {
  static const char *const names[] = {"a", "b", "c", "d", "e", "f"};
  MadeUp study = made_up_new();
  for (guint problem = 0; problem < PROBLEMS; problem++) {
    const double hardness =
        scenario->has_timeouts ? MADE_UP_LIMIT * pow(2, problem - 9.5) : 0.1 * pow(1.5, problem);
    for (guint row = 0; row < scenario->encodings * scenario->models; row++) {
      const double usual = hardness * exp(scenario->problem_luck * normal_variate(random)) *
                           (row == 0 ? slowness : 1);
      for (guint seed = 0; seed < SEEDS; seed++) {
        QsResult *run = made_up_run(&study, problem, seed, usual * run_luck(scenario, random));
        qs_result_add_option(run, "amo", names[row % scenario->encodings]);
        qs_result_add_option(run, "model", names[row / scenario->encodings]);
        if (scenario->has_parts && problem % 2)
          run->fields[QS_FIELD_ANSWER] = "UNSAT";
      }
    }
  }
  return made_up_analyse(study, &(QsReportOptions){.by = scenario->has_parts ? "model" : NULL});
}

static gboolean has_pair_apart(const QsAnalysis *analysis) {
  for (guint a = 0; a < analysis->configurations->len; a++)
    for (guint b = 0; b < a; b++)
      if (qs_analysis_pair(analysis, a, b).told_apart)
        return TRUE;
  return FALSE;
}

static gboolean has_part_with_pair_apart(const GPtrArray *parts) {
  for (guint i = 0; i < parts->len; i++)
    if (has_pair_apart(parts->pdata[i]))
      return TRUE;
  return FALSE;
}

static gboolean reports_any_difference(const QsAnalysis *analysis) {
  for (guint i = 0; i < analysis->factors->len; i++) {
    const GArray *levels = ((const QsFactor *)analysis->factors->pdata[i])->levels;
    for (guint j = 0; j < levels->len; j++)
      if (g_array_index(levels, QsLevel, j).to_best.told_apart)
        return TRUE;
  }
  return has_pair_apart(analysis) || analysis->interactions->len > 0 ||
         has_part_with_pair_apart(analysis->answer_parts) ||
         has_part_with_pair_apart(analysis->groups);
}

static guint rank_of(const QsAnalysis *analysis, const char *amo) {
  for (guint rank = 0;; rank++) {
    const QsResult *run = ((const QsConfiguration *)analysis->configurations->pdata[rank])->example;
    if (g_str_equal(qs_result_option(run, "amo"), amo) &&
        g_str_equal(qs_result_option(run, "model"), "a"))
      return rank;
  }
}

static guint study_count(void) {
  return g_test_thorough() ? 10000 : 400;
}

static void test_equals(gconstpointer scenario) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  guint misled = 0;
  for (guint i = 0; i < study_count(); i++) {
    g_autoptr(QsAnalysis) analysis = simulate(scenario, random, 1);
    misled += reports_any_difference(analysis) ? 1 : 0;
  }
  g_test_message("%u of %u studies report a difference", misled, study_count());
  g_assert_cmpfloat(misled, <=, 0.05 * study_count());
}

/* Against one rival that is named beforehand; against any of them would be easier. */
static void test_twice_as_slow(gconstpointer scenario) {
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  const guint studies = study_count() / 2;
  guint found = 0;
  guint covered = 0;
  for (guint i = 0; i < studies; i++) {
    g_autoptr(QsAnalysis) analysis = simulate(scenario, random, 2);
    const QsRatio ratio =
        qs_analysis_pair(analysis, rank_of(analysis, "a"), rank_of(analysis, "b"));
    found += ratio.told_apart && ratio.ratio > 1;
    covered += ratio.low <= 2 && 2 <= ratio.high;
  }
  g_test_message("%u of %u studies find it, and %u intervals hold 2", found, studies, covered);
  g_assert_cmpfloat(found, >=, 0.9 * studies);
  g_assert_cmpfloat(covered, >=, 0.93 * studies); /* 95%, less the simulation's own error */
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(scenarios); i++) {
    g_autofree char *equals = g_strconcat("/simulation/equals/", scenarios[i].name, NULL);
    g_autofree char *slow = g_strconcat("/simulation/twice-as-slow/", scenarios[i].name, NULL);
    g_test_add_data_func(equals, &scenarios[i], test_equals);
    g_test_add_data_func(slow, &scenarios[i], test_twice_as_slow);
  }
  return g_test_run();
}
