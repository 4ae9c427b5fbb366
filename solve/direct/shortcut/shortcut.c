#include "solve/direct/shortcut/shortcut.h"

#include "goal/goals.h"
#include "solve/direct/dfs.h"
#include "solve/direct/shortcut/hall.h"
#include "solve/direct/shortcut/squares.h"
#include "solve/direct/shortcut/torus.h"

enum {
  MOST_ROWS_LEFT_ALONE = 13, /* DFS exhausts these at once */
  FIRST_REPAIR_WORK_PER_ROW = 100,
  REPAIR_SQUARES_PER_WORK = 8,
  REPAIR_SQUARES_PER_STOP_CHECK = 100000
};

void qs_shortcuts_clear(QsShortcuts *shortcuts) {
  g_clear_pointer(&shortcuts->repair, qs_repair_free);
  qs_walk_clear(&shortcuts->top);
}

/* Boards that come in order, or belong to a shard, must come from their cubes. */
static gboolean takes_any_board(const QsPlan *plan) {
  return plan->listing && !plan->ordered && plan->search.shard.count == 1;
}

/* Returns FALSE if the collector has enough. */
static gboolean hand_over(QsDriver *driver, const char *name, const uint32_t *columns) {
  driver->stats->shortcut = name;
  driver->collector->finder = QS_BY_DFS;
  return qs_collector_take_any(driver->collector, columns);
}

static QsStepStatus use_polya(QsDriver *driver, GError **error) {
  const QsPlan *plan = driver->plan;
  if (!qs_torus_has_boards(plan->problem->size)) {
    driver->stats->shortcut = "Polya's theorem";
    return QS_STEP_DONE;
  }
  if (!takes_any_board(plan))
    return QS_STEP_RUNNING;
  g_autofree uint32_t *columns = g_try_new(uint32_t, plan->problem->size);
  QsLinearBoards boards = {.problem = plan->problem,
                           .starts = qs_ring_new(plan->search.seed, 0, plan->problem->size)};
  while (columns && qs_linear_boards_next(&boards, columns)) {
    if (!hand_over(driver, "Polya's construction", columns))
      return QS_STEP_DONE;
    if (!qs_stop_check(plan->stop, error))
      return QS_STEP_FAILED;
  }
  return QS_STEP_RUNNING;
}

QsStepStatus qs_shortcuts_repair(QsShortcuts *shortcuts, guint64 until, GError **error) {
  while (shortcuts->repair && shortcuts->work < until) {
    if (!qs_stop_check(shortcuts->driver->plan->stop, error))
      return QS_STEP_FAILED;
    uint64_t looked_at;
    const uint32_t *board =
        qs_repair_next(shortcuts->repair, REPAIR_SQUARES_PER_STOP_CHECK, &looked_at);
    shortcuts->work += looked_at / REPAIR_SQUARES_PER_WORK;
    if (!board)
      continue;
    shortcuts->work += shortcuts->top.placement.problem->size / REPAIR_SQUARES_PER_WORK;
    if (!hand_over(shortcuts->driver, "local search", board))
      return QS_STEP_DONE;
  }
  return QS_STEP_RUNNING;
}

static QsStepStatus look_at_instance(QsShortcuts *shortcuts, GError **error) {
  const QsPlan *plan = shortcuts->driver->plan;
  QsWalk *top = &shortcuts->top;
  if (!qs_walk_init(top, plan->problem, plan->rule, 0, 0)) {
    qs_fail_memory(error);
    return QS_STEP_FAILED;
  }
  if (top->exhausted || top->levels <= MOST_ROWS_LEFT_ALONE)
    return QS_STEP_RUNNING;
  const QsOpenLines open = qs_survey_open_lines(top);
  if (takes_any_board(plan) && open.count > QS_DFS_MAX_ROWS && !plan->problem->variant->wraps)
    shortcuts->repair = qs_repair_new(&open, plan->search.seed);
  const QsStepStatus status =
      qs_shortcuts_repair(shortcuts, (guint64)open.count * FIRST_REPAIR_WORK_PER_ROW, error);
  QsStats *stats = shortcuts->driver->stats;
  if (status != QS_STEP_RUNNING || stats->shortcut)
    return status;
  stats->shortcut = qs_sum_of_squares_refutes(&open) ? "the sum of squares"
                    : qs_hall_refutes(&open)         ? "Hall's condition"
                                                     : NULL;
  return stats->shortcut ? QS_STEP_DONE : QS_STEP_RUNNING;
}

QsStepStatus qs_shortcuts_start(QsShortcuts *shortcuts, GError **error) {
  const QsProblem *problem = shortcuts->driver->plan->problem;
  if (shortcuts->driver->plan->goal != &qs_goal_place)
    return QS_STEP_RUNNING;
  const QsStepStatus status =
      problem->variant->wraps ? use_polya(shortcuts->driver, error) : QS_STEP_RUNNING;
  return status == QS_STEP_RUNNING && qs_problem_is_instance(problem)
             ? look_at_instance(shortcuts, error)
             : status;
}
