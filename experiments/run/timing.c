/* A timed run never calls a script: it replays the outputs that the study has stored. Nobody knows
 * beforehand which it will need, so it stops at the first that is missing. The same command is then
 * rehearsed, with scripts and audits allowed and their outcome stored, and the run starts again.
 *
 * The checks that remain inside a run, such as the referee, report their time, which is taken off.
 */
#include "experiments/run/timing.h"

#include "experiments/run/reference.h"
#include "experiments/run/status.h"

#include <math.h>

#define MAX_OUTPUT_BYTES ((guint64)256 << 20)
#define LONGEST_SECONDS 1e9 /* that --time-limit takes */
#define FIRST_REHEARSAL_SECONDS 0.25
#define FIRST_ALLOWANCE 0.02 /* of the time limit; with it, few runs must start again for more */
#define MOST_ALLOWANCE 20

typedef struct {
  double allowance;         /* seconds beyond the limit, for work off the clock */
  double rehearsal_seconds; /* the limit of the latest rehearsal */
  double script_calls, script_seconds, audit_seconds; /* in all rehearsals */
  const char *lacked;                                 /* the output that was last missing */
  int times_lacked;
} Attempts;

/* Leaves alone the commands that have no limit of their own. */
static gboolean set_time_limit(char **argv, double seconds) {
  for (; *argv; argv++)
    if (g_str_has_prefix(*argv, "--time-limit=")) {
      g_free(*argv);
      *argv = g_strdup_printf("--time-limit=%.10g", fmin(seconds, LONGEST_SECONDS));
      return TRUE;
    }
  return FALSE;
}

static double off_clock_seconds(const QsResult *result, double referee_threads) {
  return qs_result_number(result, QS_FIELD_SCRIPT_SECONDS) +
         qs_result_number(result, QS_FIELD_AUDIT_SECONDS) +
         qs_result_number(result, QS_FIELD_REFEREE_SECONDS) / referee_threads;
}

/* Threads referee side by side. On a busy machine, a second on the clock is less than one of CPU
 * time. */
static void record_times(QsExecution *execution) {
  QsResult *result = execution->result;
  const QsProcessResult *process = &execution->process;
  const char *option = qs_result_option(result, "threads");
  const double threads = option ? fmax(g_ascii_strtod(option, NULL), 1) : 1;
  const double off =
      execution->program ? 0 : fmin(off_clock_seconds(result, threads), process->wall_seconds);
  const double share = process->wall_seconds > 0 ? off / process->wall_seconds : 0;
  qs_result_set(result, QS_FIELD_OFF_CLOCK_SECONDS, "%.6f", off);
  qs_result_set(result, QS_FIELD_WALL_SECONDS, "%.6f", process->wall_seconds - off);
  qs_result_set(result, QS_FIELD_CPU_SECONDS, "%.6f", process->cpu_seconds * (1 - share));
  if (execution->program || !*result->fields[QS_FIELD_PEAK_BYTES])
    qs_result_set(result, QS_FIELD_PEAK_BYTES, "%" G_GUINT64_FORMAT, process->peak_bytes);
}

static QsRunEnd run_once(QsExecution *execution, double allowance, GError **error) {
  const QsSpec *spec = execution->study->spec;
  const double limit = spec->time_limit + allowance;
  const gboolean stops_itself =
      !execution->program && set_time_limit(execution->commands.timed, limit);
  if (!qs_renew_capture(execution, execution->commands.input, error))
    return QS_RUN_FAILED;
  const QsProcessSpec child = {.argv = (const char *const *)execution->commands.timed,
                               .capture = &execution->capture,
                               .discards_output = spec->task->yield == QS_YIELDS_NOTHING,
                               .time_limit = limit + (stops_itself ? QS_GRACE_SECONDS : 0),
                               .output_limit = MAX_OUTPUT_BYTES};
  const QsRunEnd end = qs_run_child(execution, child, error);
  if (end != QS_RUN_FINISHED)
    return end;
  if (!execution->program)
    qs_read_statistics(execution);
  record_times(execution);
  return end;
}

/* A rehearsal must get as far as the timed run did. If more turns out to be missing, the next one
 * is twice as long. Its limit cuts no script or audit short, unless that seems never to end. If it
 * fails, the run has its status. */
static QsRunEnd rehearse(QsExecution *execution, Attempts *attempts, GError **error) {
  QsResult *result = execution->result;
  attempts->rehearsal_seconds = fmax(2 * execution->process.wall_seconds + FIRST_REHEARSAL_SECONDS,
                                     2 * attempts->rehearsal_seconds);
  set_time_limit(execution->commands.rehearsal, attempts->rehearsal_seconds);
  qs_forget_statistics(execution);
  if (!qs_renew_capture(execution, "", error))
    return QS_RUN_FAILED;
  const QsProcessSpec child = {.argv = (const char *const *)execution->commands.rehearsal,
                               .capture = &execution->capture,
                               .discards_output = TRUE,
                               .time_limit = attempts->rehearsal_seconds + QS_PREPARATION_SECONDS +
                                             qs_scripts_patience(execution->study->scripts, result),
                               .output_limit = MAX_OUTPUT_BYTES};
  const QsRunEnd end = qs_run_child(execution, child, error);
  if (end != QS_RUN_FINISHED)
    return end;
  const char *failure = qs_status_of_preparation(execution);
  attempts->script_calls += qs_result_number(result, QS_FIELD_SCRIPT_CALLS);
  attempts->script_seconds += qs_result_number(result, QS_FIELD_SCRIPT_SECONDS);
  attempts->audit_seconds += qs_result_number(result, QS_FIELD_AUDIT_SECONDS);
  if (!failure || g_str_equal(failure, QS_STATUS_TIMEOUT)) {
    qs_forget_statistics(execution);
    return end;
  }
  result->fields[QS_FIELD_STATUS] = failure;
  return qs_check_disk(execution, error) ? end : QS_RUN_FAILED;
}

/* Whether rehearsals keep failing to supply one and the same output. */
static gboolean is_stuck(Attempts *attempts, const char *lacking) {
  const gboolean is_same = g_strcmp0(attempts->lacked, lacking) == 0;
  attempts->times_lacked = is_same ? attempts->times_lacked + 1 : 1;
  attempts->lacked = lacking;
  return attempts->times_lacked > QS_MAX_ATTEMPTS;
}

/* Whether the run was stopped before it had had its time on the clock. */
static gboolean deserves_longer(const QsExecution *execution, double allowance) {
  const double limit = execution->study->spec->time_limit;
  return g_strcmp0(execution->stopped_by, "time") == 0 &&
         qs_result_number(execution->result, QS_FIELD_WALL_SECONDS) < limit &&
         qs_result_number(execution->result, QS_FIELD_OFF_CLOCK_SECONDS) > allowance &&
         allowance < fmax(MOST_ALLOWANCE * limit, QS_PREPARATION_SECONDS);
}

static void add_rehearsals(QsResult *result, const Attempts *attempts) {
  if (!attempts->lacked)
    return;
  qs_result_set(result, QS_FIELD_SCRIPT_CALLS, "%.0f", attempts->script_calls);
  qs_result_set(result, QS_FIELD_SCRIPT_SECONDS, "%.6f",
                attempts->script_seconds + qs_result_number(result, QS_FIELD_SCRIPT_SECONDS));
  qs_result_set(result, QS_FIELD_AUDIT_SECONDS, "%.6f",
                attempts->audit_seconds + qs_result_number(result, QS_FIELD_AUDIT_SECONDS));
}

static double first_allowance(const QsExecution *execution) {
  const QsSpec *spec = execution->study->spec;
  if (execution->program || !qs_result_has_users_code(execution->result))
    return 0;
  /* `encode` is killed at its limit, and so cannot say that it deserves longer. */
  return spec->task->yield == QS_YIELDS_NOTHING ? fmax(spec->time_limit, QS_PREPARATION_SECONDS)
                                                : FIRST_ALLOWANCE * spec->time_limit;
}

QsRunEnd qs_run_timed(QsExecution *execution, GError **error) {
  QsResult *result = execution->result;
  if (!qs_reference_prepare(execution, error))
    return QS_RUN_FAILED;
  Attempts attempts = {.allowance = first_allowance(execution)};
  for (;;) {
    QsRunEnd end = run_once(execution, attempts.allowance, error);
    if (end != QS_RUN_FINISHED)
      return end;
    if (execution->lacking && is_stuck(&attempts, execution->lacking)) {
      qs_result_set(result, QS_FIELD_MESSAGE, "a script or its audit did not end: %s",
                    execution->lacking);
      result->fields[QS_FIELD_STATUS] = QS_STATUS_CRASHED;
      return end;
    }
    if (execution->lacking) {
      end = rehearse(execution, &attempts, error);
      if (end != QS_RUN_FINISHED || *result->fields[QS_FIELD_STATUS])
        return end;
    } else if (deserves_longer(execution, attempts.allowance)) {
      attempts.allowance = 2 * qs_result_number(result, QS_FIELD_OFF_CLOCK_SECONDS);
      qs_forget_statistics(execution);
    } else {
      break;
    }
  }
  add_rehearsals(result, &attempts);
  result->fields[QS_FIELD_STATUS] =
      execution->program ? qs_status_of_program(execution) : qs_status_of_queensat(execution);
  return QS_RUN_FINISHED;
}
