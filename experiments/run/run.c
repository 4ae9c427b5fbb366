#include "experiments/run/run.h"

void qs_run_clear(QsRun *run) {
  qs_result_free(run->result);
  g_string_chunk_free(run->strings);
}
