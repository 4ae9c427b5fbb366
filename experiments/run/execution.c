#include "experiments/run/execution.h"

#include "goal/file.h"

void qs_execution_clear(QsExecution *execution) {
  qs_options_free(execution->options);
  qs_problem_clear(&execution->board);
  qs_file_cache_release(execution->file);
  qs_capture_clear(&execution->capture);
  g_free(execution->stopped_by);
  qs_commands_clear(&execution->commands);
  qs_scratch_folder_free(execution->folder);
}

const QsProblem *qs_execution_problem(const QsExecution *execution) {
  return execution->file ? execution->file : &execution->board;
}

const QsGoal *qs_execution_goal(const QsExecution *execution) {
  return qs_problem_goal(qs_execution_problem(execution), execution->options->goal);
}

QsYield qs_execution_yield(const QsExecution *execution) {
  const QsYield yield = execution->study->spec->task->yield;
  return yield == QS_YIELDS_BOARD && qs_execution_goal(execution)->direction != QS_NO_OBJECTIVE &&
                 execution->options->queens == QS_AT_OPTIMUM
             ? QS_YIELDS_OPTIMUM
             : yield;
}
