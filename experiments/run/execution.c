#include "experiments/run/execution.h"

void qs_execution_clear(QsExecution *execution) {
  qs_options_free(execution->options);
  qs_problem_clear(&execution->problem);
  qs_capture_clear(&execution->capture);
  g_free(execution->stopped_by);
  qs_commands_clear(&execution->commands);
  qs_scratch_folder_free(execution->folder);
}

QsYield qs_execution_yield(const QsExecution *execution) {
  const QsYield yield = execution->study->spec->task->yield;
  return yield == QS_YIELDS_BOARD && execution->options->goal->direction != QS_NO_OBJECTIVE &&
                 execution->options->queens == QS_AT_OPTIMUM
             ? QS_YIELDS_OPTIMUM
             : yield;
}
