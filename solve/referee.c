#include "solve/referee.h"

#include "solve/direct/dfs.h"
#include "solve/scheduler.h"

enum {
  SECOND_OPINION_WORK = 4000000, /* for one cube, in masks updated */
  WHOLE_PROBLEM_WORK = 200000    /* in the units of QsEffort */
};

gboolean qs_referee_check_model(const QsCube *cube, const uint32_t *queens, GError **error) {
  for (uint32_t row = 1; row < cube->open_count; row++)
    for (uint32_t above = 0; above < row; above++) {
      const QsSquare a = cube->squares[queens[above]];
      const QsSquare b = cube->squares[queens[row]];
      if (qs_problem_attacks(cube->problem, a, b))
        return qs_fail(
            error, QS_ERROR_WRONG,
            "the solver's model is no board: queens (%u,%u) and (%u,%u) attack each other",
            a.row + 1, a.column + 1, b.row + 1, b.column + 1);
    }
  return TRUE;
}

gboolean qs_referee_check_exhausted(const QsCube *cube, QsGroup group, QsSeen *found,
                                    GError **error) {
  QsDfs *dfs = cube->open_count <= QS_DFS_MAX_ROWS ? qs_dfs_new(cube) : NULL;
  if (!dfs)
    return TRUE;
  const uint32_t size = cube->problem->size;
  g_autofree uint32_t *board = g_memdup2(cube->columns, size * sizeof(uint32_t));
  g_autofree uint32_t *scratch = g_new(uint32_t, 2 * (size_t)size);
  const guint64 give_up_at = dfs->work + SECOND_OPINION_WORK;
  gboolean missed = FALSE;
  while (!missed && qs_dfs_next(dfs, give_up_at) == QS_DFS_BOARD) {
    qs_cube_complete(cube, dfs->choices, board);
    missed = qs_board_canonical(group, size, board, scratch) == board &&
             !qs_seen_find(found, dfs->choices);
  }
  qs_dfs_free(dfs);
  return !missed || qs_fail(error, QS_ERROR_WRONG,
                            "the solver answered unsatisfiable, but the formula has a model");
}

static gboolean stop_at_board(G_GNUC_UNUSED const uint32_t *columns, G_GNUC_UNUSED gpointer data) {
  return FALSE;
}

static gboolean pass_cube(G_GNUC_UNUSED const QsCube *cube, G_GNUC_UNUSED gpointer data) {
  return TRUE;
}

gboolean qs_referee_check_no_board(const QsPlan *plan, GError **error) {
  QsMethodRecord record = {0};
  g_autoptr(QsScheduler) dfs = qs_scheduler_new(plan, &qs_method_dfs, 0, &record, error);
  const QsSink sink = {.board = stop_at_board, .cube_done = pass_cube};
  while (dfs && record.effort.work < WHOLE_PROBLEM_WORK &&
         qs_scheduler_step(dfs, &sink, NULL) == QS_STEP_RUNNING)
    continue;
  return dfs && (record.boards == 0 ||
                 qs_fail(error, QS_ERROR_WRONG,
                         "the solver answered unsatisfiable, but the formula has a model"));
}
