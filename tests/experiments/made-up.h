/* Studies whose results are made up, so that the truth about them is known. */
#ifndef QS_TESTS_EXPERIMENTS_MADE_UP_H
#define QS_TESTS_EXPERIMENTS_MADE_UP_H

#include "experiments/report/analyse.h"

#define MADE_UP_LIMIT 1000.0 /* seconds */

typedef struct {
  GStringChunk *strings;
  GPtrArray *results;
} MadeUp;

static inline MadeUp made_up_new(void) {
  return (MadeUp){.strings = g_string_chunk_new(4096),
                  .results = g_ptr_array_new_with_free_func((GDestroyNotify)qs_result_free)};
}

/* A run without options, on the board of size `problem`. */
static inline QsResult *made_up_run(MadeUp *study, guint problem, guint seed, double seconds) {
  QsResult *result = qs_result_new(study->strings);
  qs_result_set(result, QS_FIELD_RUN, "%u", study->results->len);
  qs_result_set(result, QS_FIELD_PROBLEM, "%u", problem);
  result->fields[QS_FIELD_N] = result->fields[QS_FIELD_PROBLEM];
  qs_result_set(result, QS_FIELD_SEED, "%u", seed);
  qs_result_set(result, QS_FIELD_WALL_SECONDS, "%.12g", fmin(seconds, MADE_UP_LIMIT));
  result->fields[QS_FIELD_TIME_LIMIT] = G_STRINGIFY(MADE_UP_LIMIT);
  result->fields[QS_FIELD_STATUS] = seconds < MADE_UP_LIMIT ? QS_STATUS_SOLVED : QS_STATUS_TIMEOUT;
  result->fields[QS_FIELD_ANSWER] = seconds < MADE_UP_LIMIT ? "SAT" : "";
  g_ptr_array_add(study->results, result);
  return result;
}

/* Takes over the study. */
static inline QsAnalysis *made_up_analyse(MadeUp study, const QsReportOptions *options) {
  g_autoptr(GError) error = NULL;
  QsAnalysis *analysis = qs_analysis_new(study.results, study.strings, options, &error);
  g_assert_no_error(error);
  return analysis;
}

/* By Box and Muller's method. */
static inline double normal_variate(GRand *random) {
  const double radius = sqrt(-2 * log(1 - g_rand_double(random)));
  return radius * cos(2 * G_PI * g_rand_double(random));
}

static inline gboolean says(const GPtrArray *sentences, const char *part) {
  for (guint i = 0; i < sentences->len; i++)
    if (strstr(sentences->pdata[i], part))
      return TRUE;
  return FALSE;
}

#endif
