#include "experiments/report/metric.h"

#include <math.h>

#define CLOCK_STEP 1e-6

static const QsMetric metrics[] = {
    {.choice = {.name = "wall", .summary = "time on the clock"},
     .field = QS_FIELD_WALL_SECONDS,
     .noun = "wall time",
     .unit = "seconds",
     .scale = 1,
     .least = CLOCK_STEP,
     .is_time = TRUE},
    {.choice = {.name = "cpu", .summary = "processor time, over all threads"},
     .field = QS_FIELD_CPU_SECONDS,
     .noun = "CPU time",
     .unit = "CPU seconds",
     .scale = 1,
     .least = CLOCK_STEP,
     .is_time = TRUE},
    {.choice = {.name = "conflicts", .summary = "the solver's count of conflicts"},
     .field = QS_FIELD_CONFLICTS,
     .noun = "number of conflicts",
     .unit = "conflicts",
     .scale = 1,
     .least = 1},
    {.choice = {.name = "decisions", .summary = "its count of decisions"},
     .field = QS_FIELD_DECISIONS,
     .noun = "number of decisions",
     .unit = "decisions",
     .scale = 1,
     .least = 1},
    {.choice = {.name = "propagations", .summary = "its count of propagations"},
     .field = QS_FIELD_PROPAGATIONS,
     .noun = "number of propagations",
     .unit = "propagations",
     .scale = 1,
     .least = 1},
    {.choice = {.name = "clauses", .summary = "the size of the formula"},
     .field = QS_FIELD_CLAUSES,
     .noun = "number of clauses",
     .unit = "clauses",
     .scale = 1,
     .least = 1},
    {.choice = {.name = "memory", .summary = "the peak of resident memory"},
     .field = QS_FIELD_PEAK_BYTES,
     .noun = "peak memory",
     .unit = "MB",
     .scale = 1.0 / (1 << 20),
     .least = 1.0 / (1 << 10)},
};
QS_DEFINE_CHOICES(qs_metrics, metrics)

const QsMetric *qs_wall_time(void) {
  return &metrics[0];
}

const QsMetric *qs_metric_of(QsField field) {
  const QsMetric *metric = metrics;
  while (metric->field != field)
    metric++;
  return metric;
}

/* Starting Python and auditing its clauses say nothing about an encoding. They are within the times
 * of a result that has no off-clock-seconds, unless it is a [program]'s. */
static double without_scripts(const QsResult *result, QsField field) {
  const double seconds = qs_result_number(result, field);
  if (!*result->fields[QS_FIELD_SCRIPT_SECONDS] || *result->fields[QS_FIELD_PROGRAM] ||
      *result->fields[QS_FIELD_OFF_CLOCK_SECONDS])
    return seconds;
  const double rest = seconds - qs_result_number(result, QS_FIELD_SCRIPT_SECONDS) -
                      qs_result_number(result, QS_FIELD_AUDIT_SECONDS);
  /* Scripts are timed by the clock, so one that waits would take too much from a CPU time. */
  const double own_work = qs_result_number(result, QS_FIELD_ENCODE_SECONDS) +
                          qs_result_number(result, QS_FIELD_SOLVE_SECONDS);
  return fmax(rest, field == QS_FIELD_CPU_SECONDS ? fmin(own_work, seconds) : 0);
}

double qs_metric_value(const QsMetric *metric, const QsResult *result) {
  if (!qs_result_has_status(result, QS_STATUS_SOLVED))
    return metric->is_time ? 2 * qs_result_number(result, QS_FIELD_TIME_LIMIT) : (double)NAN;
  if (!*result->fields[metric->field])
    return NAN;
  return metric->is_time ? without_scripts(result, metric->field)
                         : metric->scale * qs_result_number(result, metric->field);
}
