/* Student's distribution and the paired test, against closed forms and sums worked out apart. */
#include "experiments/report/distribution.h"
#include "tests/experiments/made-up.h"

#define assert_near(value, expected) g_assert_cmpfloat_with_epsilon((value) / (expected), 1, 1e-4)

/* For an even number of degrees, the chance of lying within t is a finite series. */
static double tails_by_series(double t, unsigned degrees) {
  const double angle = atan(t / sqrt(degrees));
  double term = 1;
  double sum = 1;
  for (unsigned k = 2; k < degrees; k += 2) {
    term *= (k - 1.0) / k * cos(angle) * cos(angle);
    sum += term;
  }
  return 1 - sin(angle) * sum;
}

static void test_distribution(void) {
  static const double values[] = {0.1, 1, 2.5, 6};
  static const unsigned degrees[] = {2, 4, 10, 24, 100, 10000};
  for (size_t i = 0; i < G_N_ELEMENTS(values); i++) {
    const double t = values[i];
    assert_near(qs_student_tails(-t, 1), 1 - 2 * atan(t) / G_PI);
    for (size_t j = 0; j < G_N_ELEMENTS(degrees); j++) {
      const double tails = tails_by_series(t, degrees[j]);
      assert_near(qs_student_tails(t, degrees[j]), tails);
      assert_near(qs_student_critical(tails, degrees[j]), t);
    }
  }
  assert_near(qs_student_critical(0.05, 11), 2.2010);
}

static QsRatio judge(const double *logs, guint problems, guint seeds, double correction) {
  QsRatioSample sample = {0};
  for (guint i = 0; i < problems * seeds; i++) {
    qs_ratio_sample_add(&sample, logs[i], FALSE);
    if ((i + 1) % seeds == 0)
      qs_ratio_sample_end_problem(&sample);
  }
  g_autoptr(QsJudge) judge = qs_judge_new(correction);
  return qs_judge_sample(judge, &sample);
}

/* The mean is 0.3, and its standard error the root of 0.025 / 5. */
static const double five_logs[] = {0.1, 0.2, 0.3, 0.4, 0.5};

static void test_interval(void) {
  const double error = sqrt(0.005);
  const QsRatio ratio = judge(five_logs, 5, 1, 1);
  assert_near(ratio.ratio, exp(0.3));
  assert_near(ratio.p, tails_by_series(0.3 / error, 4));
  assert_near(tails_by_series((log(ratio.high) - 0.3) / error, 4), 0.05);
  assert_near(ratio.low * ratio.high, exp(0.6));
  g_assert_true(ratio.told_apart);

  const QsRatio corrected = judge(five_logs, 5, 1, 6);
  assert_near(corrected.p, 6 * ratio.p);
  g_assert_false(corrected.told_apart);
  g_assert_cmpfloat(corrected.low, <, 1);
}

static void test_seeds_add_no_problems(void) {
  double repeated[G_N_ELEMENTS(five_logs) * 10];
  for (size_t i = 0; i < G_N_ELEMENTS(repeated); i++)
    repeated[i] = five_logs[i / 10];
  assert_near(judge(repeated, 5, 10, 1).low, judge(five_logs, 5, 1, 1).low);
}

static void test_lucky_agreement(void) {
  /* Both problems have the mean 0.1, but their seeds show that to be chance. */
  g_assert_false(judge((double[]){-1, 1.2, 1.1, -0.9}, 2, 2, 1).told_apart);
  const QsRatio lone = judge(five_logs, 1, 1, 1);
  g_assert_false(lone.told_apart || lone.has_interval);
}

static void test_equal_penalties(void) {
  QsRatioSample sample = {0};
  for (int problem = 0; problem < 5; problem++) {
    qs_ratio_sample_add(&sample, 0, TRUE);
    qs_ratio_sample_end_problem(&sample);
  }
  g_autoptr(QsJudge) judge = qs_judge_new(1);
  const QsRatio ratio = qs_judge_sample(judge, &sample);
  g_assert_true(ratio.has_unsolved);
  g_assert_false(ratio.has_interval);
}

static void test_binomial(void) {
  double chances[201] = {1}; /* a row of Pascal's triangle, halved at each toss */
  for (unsigned tosses = 1; tosses < G_N_ELEMENTS(chances); tosses++) {
    for (unsigned heads = tosses; heads > 0; heads--)
      chances[heads] = (chances[heads] + chances[heads - 1]) / 2;
    chances[0] /= 2;
    double tail = 0;
    for (unsigned heads = tosses + 1; heads-- > 0;) {
      tail += chances[heads];
      assert_near(qs_binomial_tails(heads, tosses), fmin(2 * tail, 1));
    }
  }
  /* So many tosses are nearly normal, and this is two standard deviations out. */
  assert_near(qs_binomial_tails(501000, 999999), erfc(G_SQRT2));
}

/* One side times out on some problems, and is `others` in logarithms on the rest. */
static QsRatio judge_timeouts(guint timeouts, guint rest, double others, guint seeds) {
  QsRatioSample sample = {0};
  for (guint problem = 0; problem < timeouts + rest; problem++) {
    for (guint seed = 0; seed < seeds; seed++)
      qs_ratio_sample_add(&sample, problem < timeouts ? 9 : others, problem < timeouts);
    qs_ratio_sample_end_problem(&sample);
  }
  g_autoptr(QsJudge) judge = qs_judge_new(1);
  return qs_judge_sample(judge, &sample);
}

static void test_sign(void) {
  for (guint seeds = 1; seeds <= 3; seeds++) {
    const QsRatio even = judge_timeouts(6, 6, -0.1, seeds);
    g_assert_false(even.told_apart);
    assert_near(even.p, 1);
  }
  assert_near(judge_timeouts(9, 3, -0.1, 1).p, 2 * (220 + 66 + 12 + 1) / 4096.0);
  assert_near(judge_timeouts(10, 2, -0.1, 1).p, 2 * (66 + 12 + 1) / 4096.0);
  g_assert_true(judge_timeouts(10, 2, -0.1, 1).told_apart);
  assert_near(judge_timeouts(5, 0, 0, 1).p, 2 / 32.0);
  /* Winning most runs is no evidence for the opposite of what they say. */
  assert_near(judge_timeouts(40, 20, -40, 1).p, 1);
}

static void test_verdict_follows_interval(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  guint apart = 0;
  const guint trials = 200;
  for (guint trial = 0; trial < trials; trial++) {
    double logs[8 * 3];
    for (size_t i = 0; i < G_N_ELEMENTS(logs); i++)
      logs[i] = normal_variate(random) + (trial % 2 ? 1 : -1);
    const QsRatio ratio = judge(logs, 1 + trial % 8, 1 + trial % 3, 1 + trial % 5);
    g_assert_cmpint(ratio.told_apart, ==, ratio.low > 1 || ratio.high < 1);
    apart += ratio.told_apart ? 1 : 0;
  }
  g_assert_true(apart > 0 && apart < trials);
}

static void test_text(void) {
  g_autofree char *text = qs_ratio_text(&(QsRatio){
      .ratio = 9.996, .has_interval = TRUE, .told_apart = TRUE, .low = 0.01234, .high = 8100});
  g_assert_cmpstr(text, ==, "10.0 (0.0123 to 8100)");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/ratio/distribution", test_distribution);
  g_test_add_func("/ratio/interval", test_interval);
  g_test_add_func("/ratio/seeds-add-no-problems", test_seeds_add_no_problems);
  g_test_add_func("/ratio/lucky-agreement", test_lucky_agreement);
  g_test_add_func("/ratio/equal-penalties", test_equal_penalties);
  g_test_add_func("/ratio/binomial", test_binomial);
  g_test_add_func("/ratio/sign", test_sign);
  g_test_add_func("/ratio/verdict-follows-interval", test_verdict_follows_interval);
  g_test_add_func("/ratio/text", test_text);
  return g_test_run();
}
