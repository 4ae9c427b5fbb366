#include "experiments/run/execute.h"

#include "experiments/run/reference.h"
#include "experiments/run/status.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#define MAX_OUTPUT_BYTES ((guint64)256 << 20)

/* No fault of a program's own raises these. */
static gboolean is_killed_from_outside(const QsProcessResult *process) {
  const int code = process->code;
  return process->end == QS_PROCESS_SIGNALLED &&
         (code == SIGKILL || code == SIGTERM || code == SIGHUP || code == SIGINT);
}

/* Fills in what all the children of a run have in common. */
static QsRunEnd run_child(QsExecution *execution, QsProcessSpec child, GError **error) {
  const QsStudy *study = execution->study;
  child.stop = study->stop;
  child.memory_limit = study->spec->memory_limit;
  child.watchdog = execution->watchdog;
  child.pauses = execution->pauses;
  QsProcessResult *process = &execution->process;
  if (!qs_process_run(&child, process, error) || !qs_stop_check(study->stop, error))
    return QS_RUN_FAILED;
  if (process->end != QS_PROCESS_PAUSED && !is_killed_from_outside(process))
    return QS_RUN_FINISHED;
  g_autofree char *ending = qs_process_describe(process);
  qs_result_set(execution->result, QS_FIELD_MESSAGE, "%s", ending);
  return QS_RUN_DISTURBED;
}

static gboolean renew_capture(QsExecution *execution, const char *input, GError **error) {
  qs_capture_clear(&execution->capture);
  execution->capture = (QsCapture){0};
  return qs_capture_init(&execution->capture, input, error);
}

/* A full disk says nothing about the run, and so must not become its result. */
static gboolean check_disk(const QsExecution *execution, GError **error) {
  const char *message = execution->result->fields[QS_FIELD_MESSAGE];
  return !strstr(message, "cannot write") ||
         qs_fail(error, QS_ERROR_IO, "in %s: %s", g_get_tmp_dir(), message);
}

/* Writes an instance or a formula, off the clock. If that fails, the run has its status. */
static QsRunEnd write_file(QsExecution *execution, char **argv, const char *path, GError **error) {
  if (!renew_capture(execution, "", error))
    return QS_RUN_FAILED;
  QsCapture streams = execution->capture;
  streams.output = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
  if (streams.output < 0) {
    qs_fail_errno(error, "create", path);
    return QS_RUN_FAILED;
  }
  const QsProcessSpec child = {.argv = (const char *const *)argv,
                               .capture = &streams,
                               .time_limit =
                                   MAX(execution->study->spec->time_limit, QS_PREPARATION_SECONDS),
                               .output_limit = G_MAXUINT64};
  const QsRunEnd end = run_child(execution, child, error);
  close(streams.output);
  if (end != QS_RUN_FINISHED)
    return end;
  const char *failure = qs_status_of_preparation(execution);
  if (!failure)
    return end;
  execution->result->fields[QS_FIELD_STATUS] = failure;
  return check_disk(execution, error) ? end : QS_RUN_FAILED;
}

static QsRunEnd run_timed(QsExecution *execution, GError **error) {
  const QsSpec *spec = execution->study->spec;
  QsResult *result = execution->result;
  if (!qs_reference_prepare(execution, error) ||
      !renew_capture(execution, execution->commands.input, error))
    return QS_RUN_FAILED;
  const gboolean discards = spec->task->yield == QS_YIELDS_NOTHING;
  const gboolean stops_itself = !discards && !execution->program;
  const QsProcessSpec child = {.argv = (const char *const *)execution->commands.timed,
                               .capture = &execution->capture,
                               .discards_output = discards,
                               .time_limit =
                                   spec->time_limit + (stops_itself ? QS_GRACE_SECONDS : 0),
                               .output_limit = MAX_OUTPUT_BYTES};
  const QsRunEnd end = run_child(execution, child, error);
  if (end != QS_RUN_FINISHED)
    return end;
  const QsProcessResult *process = &execution->process;
  qs_result_set(result, QS_FIELD_WALL_SECONDS, "%.6f", process->wall_seconds);
  qs_result_set(result, QS_FIELD_CPU_SECONDS, "%.6f", process->cpu_seconds);
  qs_result_set(result, QS_FIELD_PEAK_BYTES, "%" G_GUINT64_FORMAT, process->peak_bytes);
  result->fields[QS_FIELD_STATUS] =
      execution->program ? qs_status_of_program(execution) : qs_status_of_queensat(execution);
  return end;
}

static QsRunEnd run_commands(QsExecution *execution, GError **error) {
  const QsCommands *commands = &execution->commands;
  const char *const *status = &execution->result->fields[QS_FIELD_STATUS];
  QsRunEnd end = QS_RUN_FINISHED;
  if (commands->generate)
    end = write_file(execution, commands->generate, commands->problem, error);
  if (commands->encode && end == QS_RUN_FINISHED && !**status)
    end = write_file(execution, commands->encode, commands->formula, error);
  return end == QS_RUN_FINISHED && !**status ? run_timed(execution, error) : end;
}

QsRunEnd qs_run_execute(QsRun *run, QsStudy *study, const QsWatchdog *watchdog, QsPauses *pauses,
                        GError **error) {
  QsResult *result = run->result;
  g_auto(QsExecution) execution = {.study = study,
                                   .result = result,
                                   .options = qs_options_new(),
                                   .program = run->section->program,
                                   .watchdog = watchdog,
                                   .pauses = pauses};
  if (qs_run_makes_files(run) && !(execution.folder = qs_scratch_folder_new(error)))
    return QS_RUN_FAILED;
  qs_commands_init(&execution.commands, study->spec, run, study->program,
                   execution.folder ? qs_scratch_folder_path(execution.folder) : NULL);
  const QsRunEnd end = run_commands(&execution, error);
  if (end != QS_RUN_FINISHED)
    return end;
  g_autoptr(GDateTime) now = g_date_time_new_now_utc();
  g_autofree char *finished = g_date_time_format(now, "%Y-%m-%dT%H:%M:%SZ");
  qs_result_set(result, QS_FIELD_FINISHED, "%s", finished);
  if (!qs_stop_check(study->stop, error) || !qs_tools_check_untouched(study->tools, result, error))
    return QS_RUN_FAILED;
  return qs_result_was_killed(result) ? QS_RUN_DISTURBED : QS_RUN_FINISHED;
}
