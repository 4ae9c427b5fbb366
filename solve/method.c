#include "solve/method.h"

void qs_batch_add(QsBatch *batch, const QsCube *cube, const uint32_t *choices) {
  g_array_append_vals(batch->choices, choices, cube->open_count);
  batch->boards++;
}

gboolean qs_batch_is_full(const QsBatch *batch, const QsPlan *plan) {
  return batch->boards >= MIN(plan->search.limit, QS_MAX_BATCH_BOARDS);
}

void qs_effort_add(QsEffort *sum, const QsEffort *effort) {
  sum->work += effort->work;
  sum->cubes += effort->cubes;
  qs_cnf_size_add(&sum->size, effort->size);
  qs_counters_add(&sum->counters, &effort->counters);
  sum->digest += effort->digest;
  sum->largest_cube = MAX(sum->largest_cube, effort->largest_cube);
  sum->user.script_calls += effort->user.script_calls;
  sum->user.script_seconds += effort->user.script_seconds;
  sum->user.audit_seconds += effort->user.audit_seconds;
  sum->split_seconds += effort->split_seconds;
  sum->encode_seconds += effort->encode_seconds;
  sum->solve_seconds += effort->solve_seconds;
}
