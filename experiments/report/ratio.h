/* How many times larger one thing is than another, from paired runs, and how sure that is. */
#ifndef QS_EXPERIMENTS_REPORT_RATIO_H
#define QS_EXPERIMENTS_REPORT_RATIO_H

#include <glib.h>
#include <math.h>

#define QS_SIGNIFICANCE 0.05
#define QS_PAIR_SHARE 0.5 /* of that, for the pairs in a report that also compares other things */
#define QS_USUAL_SCATTER 1.4 /* a ratio's geometric standard deviation from problem to problem */
#define QS_CLEAR_RATIO 2.0   /* a study that would miss this has too few problems */

typedef struct {
  double ratio;          /* geometric mean, each problem counting once; NAN if nothing was paired */
  gboolean has_interval; /* FALSE if there are too few runs; `low` and `high` are then NAN */
  double low, high;      /* all the intervals of a report hold together, with 95% confidence */
  double p;              /* adjusted likewise; NAN if no test can be made */
  gboolean told_apart;   /* p is below 0.05, which is when the interval leaves out 1 */
  guint problems;        /* how many were paired */
  gboolean has_unsolved; /* a penalty stood in for a time: show the ratio only as "penalised" */
} QsRatio;

#define QS_NO_RATIO ((QsRatio){.ratio = NAN, .low = NAN, .high = NAN, .p = NAN})

/* Whether it was tested, but has no interval worth showing. */
gboolean qs_ratio_is_vague(const QsRatio *ratio);

/* "2.31 (1.80 to 2.96)" or "2.31 (very wide)"; "2.31" without a test; "" without a ratio. */
char *qs_ratio_text(const QsRatio *ratio);

/* Three significant digits, without an exponent where that is short: "0.0123", "1.00", "1234". */
typedef struct {
  char text[32];
} QsFigure;
QsFigure qs_figure(double number);

static inline double qs_pairs_among(guint count) {
  return count * (count - 1.0) / 2;
}

/* Judges a family of comparisons, which share an allowance for false findings. */
typedef struct QsJudge QsJudge;

/* Each p-value is multiplied by `correction`: the family's size, over its share of the 5%. */
QsJudge *qs_judge_new(double correction);
void qs_judge_free(QsJudge *judge);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsJudge, qs_judge_free)

typedef struct {
  guint count;
  double mean, squares; /* the sum of squared distances from the mean */
} QsMoments;
void qs_moments_add(QsMoments *moments, double value);

/* The logarithms of paired ratios, summed up as they come. Start from {0}; add those of a problem's
 * seeds, then end the problem. */
typedef struct {
  QsMoments seeds;      /* of the problem in hand */
  QsMoments problems;   /* of the problems' means */
  double seed_squares;  /* within problems, over all of them */
  double inverse_seeds; /* the sum over problems of 1 / seeds */
  guint runs;
  guint lower, higher;  /* runs whose ratio is below 1, and above, */
  guint penalised;      /* and those of them in which a penalty stands in for a time */
  gboolean has_penalty; /* in any run */
} QsRatioSample;

void qs_ratio_sample_add(QsRatioSample *sample, double log_ratio, gboolean is_penalised);
void qs_ratio_sample_end_problem(QsRatioSample *sample);

QsRatio qs_judge_sample(QsJudge *judge, const QsRatioSample *sample);

/* The least ratio that two or more problems, or seeds of one, tell apart under the usual scatter.
 */
double qs_judge_least_ratio(QsJudge *judge, guint count);

#endif
