#include "solve/direct/backtrack.h"

#include "goal/goals.h"
#include "solve/direct/dfs.h"

enum {
  DFS_STEP_WORK = 200000,
  DFS_START_WORK = 20000,
  DFS_BOARD_WORK = 8,
  MASKS_PER_WORK = 52 /* as long as a propagation takes in a hard formula */
};

gboolean qs_backtrack_serves(const QsPlan *plan) {
  return plan->goal == &qs_goal_place;
}

static QsCubeTarget dfs_cube_target(G_GNUC_UNUSED const QsPlan *plan) {
  return (QsCubeTarget){.depth = QS_CUBES_AUTO,
                        .squares_per_row = QS_DFS_SQUARES_PER_ROW,
                        .most_open_rows = QS_DFS_MAX_ROWS,
                        .few_rows = 14,
                        .candidates_per_row = 7.2};
}

static void dfs_step(QsTask *task, QsBatch *batch) {
  const gint64 start = g_get_monotonic_time();
  QsDfs *dfs = task->state;
  const guint64 before = dfs ? dfs->work : 0;
  batch->effort.cubes = dfs == NULL;
  if (!dfs)
    dfs = task->state = qs_dfs_new(&task->cube);
  if (!dfs) {
    qs_fail_memory(&batch->error);
    return;
  }
  const guint64 pause_at = dfs->work + DFS_STEP_WORK;
  QsDfsStatus status = QS_DFS_BOARD;
  while (!qs_batch_is_full(batch, task) && (status = qs_dfs_next(dfs, pause_at)) == QS_DFS_BOARD)
    qs_batch_add(batch, task, dfs->choices);
  batch->finished = status == QS_DFS_END;
  batch->effort.work = (dfs->work - before) / MASKS_PER_WORK;
  batch->effort.solve_seconds = qs_seconds_since(start);
}

static void dfs_free_state(gpointer state) {
  qs_dfs_free(state);
}

const QsMethod qs_method_dfs = {
    .finder = QS_BY_DFS,
    .cube_target = dfs_cube_target,
    .step = dfs_step,
    .free_state = dfs_free_state,
    .start_work = DFS_START_WORK,
    .board_work = DFS_BOARD_WORK,
};
