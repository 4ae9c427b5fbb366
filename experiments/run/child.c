#include "experiments/run/child.h"

#include <signal.h>

/* No fault of a program's own raises these. */
static gboolean is_killed_from_outside(const QsProcessResult *process) {
  const int code = process->code;
  return process->end == QS_PROCESS_SIGNALLED &&
         (code == SIGKILL || code == SIGTERM || code == SIGHUP || code == SIGINT);
}

QsRunEnd qs_run_child(QsExecution *execution, QsProcessSpec child, GError **error) {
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

gboolean qs_renew_capture(QsExecution *execution, const char *input, GError **error) {
  qs_capture_clear(&execution->capture);
  execution->capture = (QsCapture){0};
  return qs_capture_init(&execution->capture, input, error);
}

gboolean qs_check_disk(const QsExecution *execution, GError **error) {
  const char *message = execution->result->fields[QS_FIELD_MESSAGE];
  if (strstr(message, "cannot write a script's output"))
    return qs_fail(error, QS_ERROR_IO, "%s", message);
  return !strstr(message, "cannot write") ||
         qs_fail(error, QS_ERROR_IO, "in %s: %s", g_get_tmp_dir(), message);
}
