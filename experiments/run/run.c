#include "experiments/run/run.h"

gboolean qs_run_takes_option(const QsRun *run, const char *option) {
  if (g_str_equal(option, "keep-solver"))
    return !qs_result_is_placing(run->result);
  return !run->problem->recipe || !g_str_equal(option, "count-from");
}

void qs_run_clear(QsRun *run) {
  qs_result_free(run->result);
  g_string_chunk_free(run->strings);
}
