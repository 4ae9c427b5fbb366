#include "experiments/run/execute.h"

#include "experiments/run/status.h"
#include "experiments/run/timing.h"

#include <fcntl.h>
#include <unistd.h>

/* Writes an instance or a formula, off the clock. If that fails, the run has its status. */
static QsRunEnd write_file(QsExecution *execution, char **argv, const char *path, GError **error) {
  if (!qs_renew_capture(execution, "", error))
    return QS_RUN_FAILED;
  QsCapture streams = execution->capture;
  streams.output = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
  if (streams.output < 0) {
    qs_fail_errno(error, "create", path);
    return QS_RUN_FAILED;
  }
  const QsProcessSpec child = {
      .argv = (const char *const *)argv,
      .capture = &streams,
      .time_limit = MAX(execution->study->spec->time_limit, QS_PREPARATION_SECONDS) +
                    qs_scripts_patience(execution->study->scripts, execution->result),
      .output_limit = G_MAXUINT64};
  const QsRunEnd end = qs_run_child(execution, child, error);
  close(streams.output);
  if (end != QS_RUN_FINISHED)
    return end;
  const char *failure = qs_status_of_preparation(execution);
  if (!failure)
    return end;
  execution->result->fields[QS_FIELD_STATUS] = failure;
  return qs_check_disk(execution, error) ? end : QS_RUN_FAILED;
}

static QsRunEnd run_commands(QsExecution *execution, GError **error) {
  const QsCommands *commands = &execution->commands;
  const char *const *status = &execution->result->fields[QS_FIELD_STATUS];
  QsRunEnd end = QS_RUN_FINISHED;
  if (commands->generate)
    end = write_file(execution, commands->generate, commands->problem, error);
  if (commands->encode && end == QS_RUN_FINISHED && !**status)
    end = write_file(execution, commands->encode, commands->formula, error);
  return end == QS_RUN_FINISHED && !**status ? qs_run_timed(execution, error) : end;
}

QsRunEnd qs_run_execute(QsRun *run, QsStudy *study, const QsWatchdog *watchdog, QsPauses *pauses,
                        GError **error) {
  QsResult *result = run->result;
  g_auto(QsExecution) execution = {.study = study,
                                   .run = run,
                                   .result = result,
                                   .options = qs_options_new(),
                                   .program = run->section->program,
                                   .watchdog = watchdog,
                                   .pauses = pauses};
  if (run->problem->outline && study->spec->task->yield != QS_YIELDS_NOTHING &&
      !(execution.file = qs_file_cache_acquire(study->files, run->problem->argument, error)))
    return QS_RUN_FAILED;
  if (qs_run_makes_files(run) && !(execution.folder = qs_scratch_folder_new(error)))
    return QS_RUN_FAILED;
  qs_commands_init(&execution.commands, study->spec, run, study->program, study->scripts,
                   execution.folder ? qs_scratch_folder_path(execution.folder) : NULL);
  const QsRunEnd end = run_commands(&execution, error);
  if (end != QS_RUN_FINISHED)
    return end;
  g_autoptr(GDateTime) now = g_date_time_new_now_utc();
  g_autofree char *finished = g_date_time_format(now, "%Y-%m-%dT%H:%M:%SZ");
  qs_result_set(result, QS_FIELD_FINISHED, "%s", finished);
  if (!qs_stop_check(study->stop, error) ||
      !qs_tools_check_untouched(study->tools, result, error) ||
      !qs_scripts_record(study->scripts, result, study->stop, error))
    return QS_RUN_FAILED;
  return qs_result_was_killed(result) ? QS_RUN_DISTURBED : QS_RUN_FINISHED;
}
