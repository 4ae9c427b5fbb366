#include "solve/direct/count/completions.h"

#include "encode/whole.h"
#include "solve/direct/dfs.h"

enum {
  WORK_BETWEEN_STOP_CHECKS = 1000000,
  DENSE_PERCENT = 50 /* of the squares where open rows and columns cross */
};

gboolean qs_frame_allows(const QsFrame *frame, const QsPlacement *placement, QsSquare square) {
  return qs_placement_fits(placement, square) && qs_frame_leaves(frame, square);
}

gboolean qs_completions_are_sparse(const QsProblem *problem) {
  const uint32_t rows = qs_problem_open_rows(problem);
  g_auto(QsCube) whole = {0};
  return qs_problem_is_instance(problem) && qs_cube_init_whole(&whole, problem, NULL) &&
         whole.square_count * 100 < rows * rows * DENSE_PERCENT;
}

/* For frames without a narrowed row. */
static gboolean count_by_dfs(const QsCompletions *completions, const QsFrame *frame,
                             const QsPlacement *placement, GError **error) {
  const uint32_t size = placement->problem->size;
  g_auto(QsCube) cube = {0};
  g_autofree QsDfs *dfs =
      qs_cube_init(&cube, placement, NULL, NULL) == QS_CUBE_MADE ? qs_dfs_new(&cube) : NULL;
  if (!dfs)
    return qs_fail_memory(error);
  uint32_t scratch[2 * QS_MAX_COUNTED_SIZE];
  for (QsDfsStatus status;
       (status = qs_dfs_next(dfs, dfs->work + WORK_BETWEEN_STOP_CHECKS)) != QS_DFS_END;) {
    if (!qs_stop_check(completions->run->stop, error))
      return FALSE;
    if (status != QS_DFS_BOARD)
      continue;
    qs_cube_complete(&cube, dfs->choices, cube.columns);
    if (qs_board_canonical(frame->group, size, cube.columns, scratch) == cube.columns)
      completions->classes[qs_bit_count(qs_board_orbit(completions->group, size, cube.columns))]++;
  }
  return TRUE;
}

gboolean qs_completions_count(const QsCompletions *completions, const QsFrame *frame,
                              const QsPlacement *placement, GError **error) {
  if (frame->group != QS_TRIVIAL_GROUP || completions->is_sparse)
    return count_by_dfs(completions, frame, placement, error);
  const uint32_t size = placement->problem->size;
  QsOpenRow open[QS_KERNEL_MAX_ROWS] = {{0}};
  size_t count = 0;
  for (uint32_t row = 0; row < size; row++) {
    if (placement->columns[row] != QS_NO_QUEEN)
      continue;
    for (uint32_t column = 0; column < size; column++)
      if (qs_frame_allows(frame, placement, (QsSquare){row, column}))
        open[count].open |= 1U << column;
    if (!open[count].open)
      return TRUE;
    open[count++].row = row;
  }
  if (count < 2)
    return count_by_dfs(completions, frame, placement, error);
  const QsKernelRows rows = qs_kernel_rows(open, count);
  return qs_kernel_count(completions->run, &rows,
                         &completions->classes[qs_bit_count(completions->group)]) ||
         qs_stop_check(completions->run->stop, error);
}
