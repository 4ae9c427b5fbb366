/* A paired t-test on logarithms, in which a problem is one observation.
 *
 * Seeds of one problem resemble each other: an encoding that happens to suit N=50 suits it under
 * every seed. Counting 12 problems with 3 seeds as 36 observations would therefore find differences
 * that the next 12 problems do not have. So the seeds of each problem are averaged first. */
#include "experiments/report/ratio.h"

#include "experiments/report/distribution.h"

#define WIDEST_FACTOR 1e6 /* an interval that reaches further says nothing */
#define VAST 1e4          /* and so does one that holds 1 and spans such a factor */
#define ROUNDING 1e-12

struct QsJudge {
  double correction;
  GHashTable *thresholds; /* by degrees of freedom */
};

QsJudge *qs_judge_new(double correction) {
  const QsJudge judge = {.correction = fmax(correction, 1),
                         .thresholds = g_hash_table_new_full(NULL, NULL, NULL, g_free)};
  return g_memdup2(&judge, sizeof judge);
}

void qs_judge_free(QsJudge *judge) {
  g_hash_table_unref(judge->thresholds);
  g_free(judge);
}

/* The values of t at which the corrected p falls below 1, and below the significance level. */
typedef struct {
  double notable, critical;
} Thresholds;

static const Thresholds *thresholds_for(QsJudge *judge, guint degrees) {
  Thresholds *thresholds = g_hash_table_lookup(judge->thresholds, GUINT_TO_POINTER(degrees));
  if (thresholds)
    return thresholds;
  thresholds = g_new(Thresholds, 1);
  *thresholds =
      (Thresholds){.notable = qs_student_critical(1 / judge->correction, degrees),
                   .critical = qs_student_critical(QS_SIGNIFICANCE / judge->correction, degrees)};
  g_hash_table_insert(judge->thresholds, GUINT_TO_POINTER(degrees), thresholds);
  return thresholds;
}

/* Welford's way, which loses no digits when the values are nearly equal. */
void qs_moments_add(QsMoments *moments, double value) {
  const double step = value - moments->mean;
  moments->mean += step / ++moments->count;
  moments->squares += step * (value - moments->mean);
}

void qs_ratio_sample_add(QsRatioSample *sample, double log_ratio, gboolean is_penalised) {
  qs_moments_add(&sample->seeds, log_ratio);
  sample->runs++;
  sample->has_penalty |= is_penalised;
  sample->lower += log_ratio < -ROUNDING;
  sample->higher += log_ratio > ROUNDING;
  sample->penalised += fabs(log_ratio) > ROUNDING && is_penalised;
}

void qs_ratio_sample_end_problem(QsRatioSample *sample) {
  const QsMoments *seeds = &sample->seeds;
  if (seeds->count == 0)
    return;
  qs_moments_add(&sample->problems, seeds->mean);
  sample->seed_squares += seeds->squares;
  sample->inverse_seeds += 1.0 / seeds->count;
  sample->seeds = (QsMoments){0};
}

/* An estimate of how far the mean of a sample strays by chance. */
typedef struct {
  double variance;
  guint degrees; /* 0 if the sample gives no such estimate */
} Noise;

static Noise noise_between_problems(const QsRatioSample *sample) {
  const guint count = sample->problems.count;
  return (Noise){.variance = sample->problems.squares / MAX(count - 1, 1) / count,
                 .degrees = count - 1};
}

/* A few problems may agree more closely, by luck, than their seeds allow. The mean is never surer
 * than the seeds say. With a single problem, they are all there is to go by. */
static Noise noise_between_seeds(const QsRatioSample *sample) {
  const double count = sample->problems.count;
  const guint degrees = sample->runs - sample->problems.count;
  return (Noise){.variance =
                     sample->seed_squares / MAX(degrees, 1) * sample->inverse_seeds / count / count,
                 .degrees = degrees};
}

/* Penalties are all alike, so three lucky timeouts look like a precise measurement. If they make up
 * the evidence, a sign test must agree: the side that the mean favours must have won more runs than
 * the toss of a coin explains. */
static double least_credible_p(const QsRatioSample *sample) {
  const guint unequal = sample->lower + sample->higher;
  if (sample->penalised == 0 || 2 * sample->penalised < unequal)
    return 0;
  return qs_binomial_tails(sample->problems.mean > 0 ? sample->higher : sample->lower, unequal);
}

QsRatio qs_judge_sample(QsJudge *judge, const QsRatioSample *sample) {
  QsRatio ratio = QS_NO_RATIO;
  if (sample->runs == 0)
    return ratio;
  const double mean = fabs(sample->problems.mean) < ROUNDING ? 0 : sample->problems.mean;
  ratio.ratio = exp(mean);
  ratio.problems = sample->problems.count;
  ratio.has_unsolved = sample->has_penalty;
  /* Equal penalties are no measurement of equal times. */
  if (sample->runs == 1 || (sample->has_penalty && sample->lower + sample->higher == 0))
    return ratio;

  const Noise noises[] = {noise_between_problems(sample), noise_between_seeds(sample)};
  double p = least_credible_p(sample);
  double reach = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(noises); i++) {
    if (noises[i].degrees == 0)
      continue;
    const double error = sqrt(noises[i].variance);
    const Thresholds *thresholds = thresholds_for(judge, noises[i].degrees);
    const gboolean is_notable = fabs(mean) > error * thresholds->notable;
    p = fmax(p, is_notable ? qs_student_tails(mean / error, noises[i].degrees) : 1);
    reach = fmax(reach, error * thresholds->critical);
  }
  ratio.p = fmin(p * judge->correction, 1);
  ratio.told_apart = ratio.p < QS_SIGNIFICANCE;
  ratio.has_interval = ratio.told_apart || (reach >= fabs(mean) && reach < log(WIDEST_FACTOR));
  if (ratio.has_interval) {
    ratio.low = exp(mean - reach);
    ratio.high = exp(mean + reach);
  }
  return ratio;
}

double qs_judge_least_ratio(QsJudge *judge, guint count) {
  return pow(QS_USUAL_SCATTER, thresholds_for(judge, count - 1)->critical / sqrt(count));
}

QsFigure qs_figure(double number) {
  QsFigure figure;
  const double size = fabs(number);
  if (size >= 1e-5 && size < 1e10) {
    /* 9.996 is to be 10.0, not 10.00. */
    const int decimals = 2 - (int)floor(log10(size / 0.9995));
    g_snprintf(figure.text, sizeof figure.text, "%.*f", MAX(decimals, 0), number);
  } else {
    g_snprintf(figure.text, sizeof figure.text, "%.3g", number);
  }
  return figure;
}

gboolean qs_ratio_is_vague(const QsRatio *ratio) {
  return !isnan(ratio->p) &&
         (!ratio->has_interval || (!ratio->told_apart && ratio->high / ratio->low > VAST));
}

char *qs_ratio_text(const QsRatio *ratio) {
  if (qs_ratio_is_vague(ratio))
    return g_strconcat(qs_figure(ratio->ratio).text, " (very wide)", NULL);
  if (!ratio->has_interval)
    return g_strdup(isnan(ratio->ratio) ? "" : qs_figure(ratio->ratio).text);
  return g_strdup_printf("%s (%s to %s)", qs_figure(ratio->ratio).text, qs_figure(ratio->low).text,
                         qs_figure(ratio->high).text);
}
