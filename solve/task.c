#include "solve/task.h"

static uint32_t squares_per_solution(const QsTask *task) {
  const QsPosition position = qs_query_position(task->query);
  return task->cube.problem ? task->cube.open_count : qs_position_length(&position);
}

void qs_batch_clear(QsBatch *batch) {
  g_clear_pointer(&batch->squares, g_array_unref);
  g_clear_error(&batch->error);
}

void qs_batch_add(QsBatch *batch, const QsTask *task, const uint32_t *squares) {
  if (!batch->squares)
    batch->squares = g_array_sized_new(FALSE, FALSE, sizeof(uint32_t), 1);
  g_array_append_vals(batch->squares, squares, squares_per_solution(task));
  batch->solutions++;
}

gboolean qs_batch_is_full(const QsBatch *batch, const QsTask *task) {
  return batch->solutions >= MIN(qs_query_limit(task->query), QS_MAX_BATCH_SOLUTIONS);
}

void qs_batch_get(const QsBatch *batch, const QsTask *task, guint index, uint32_t *squares) {
  const QsCube *cube = &task->cube;
  const size_t count = squares_per_solution(task);
  const uint32_t *stored = &g_array_index(batch->squares, uint32_t, index * count);
  if (!cube->problem) {
    memcpy(squares, stored, count * sizeof *squares);
    return;
  }
  if (index == 0)
    memcpy(squares, cube->columns, cube->problem->size * sizeof *squares);
  qs_cube_complete(cube, stored, squares);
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
  sum->referee_seconds += effort->referee_seconds;
  sum->solve_seconds += effort->solve_seconds;
}
