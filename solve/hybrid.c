/* Each method is complete by itself and keeps its place between turns, and the collector's seen-set
 * drops what both find. So a hand-over at any point neither loses nor repeats a board.
 *
 * Turns are measured in work, which makes them the same on every run, and each is a quarter longer
 * than the last. SAT gets a smaller part, because DFS is usually the quicker. Where local
 * search applies, it gets as much as DFS until that or SAT has a board. */
#include "solve/hybrid.h"

#include "solve/budget.h"
#include "solve/direct/count/counter.h"
#include "solve/direct/shortcut/shortcut.h"

enum {
  DFS_WORK_PER_SAT = 5,
  PLENTY = 512 /* this many boards ahead, DFS is left to finish alone */
};

static gboolean dfs_is_far_ahead(const QsStats *stats) {
  return stats->methods[QS_BY_DFS].boards > stats->methods[QS_BY_SAT].boards + PLENTY;
}

static gboolean search_has_boards(const QsStats *stats) {
  return stats->methods[QS_BY_SAT].boards + stats->methods[QS_BY_DFS].boards > 0;
}

/* Ends when the search does, or when DFS is so far ahead that blocking clauses cannot catch up. */
static QsStepStatus take_turns(QsShortcuts *shortcuts, GError **error) {
  QsDriver *driver = shortcuts->driver;
  QsStats *stats = driver->stats;
  const QsPlan *plan = driver->plan;
  guint64 until =
      stats->methods[QS_BY_SAT].effort.work * 2 + (guint64)plan->problem->size * QS_WORK_PER_ROW;
  QsStepStatus status = QS_STEP_RUNNING;
  QsFinder finder = QS_BY_DFS;
  stats->switches++;
  while (status == QS_STEP_RUNNING && !dfs_is_far_ahead(stats)) {
    if (shortcuts->repair && shortcuts->work < until && !search_has_boards(stats)) {
      status = qs_shortcuts_repair(shortcuts, until, error);
      continue;
    }
    if (stats->methods[finder].effort.work < until / (finder == QS_BY_SAT ? DFS_WORK_PER_SAT : 1)) {
      status = qs_driver_step(driver, finder == QS_BY_SAT ? &qs_method_sat : &qs_method_dfs, error);
      continue;
    }
    const gboolean dfs_leads = stats->methods[QS_BY_DFS].boards > stats->methods[QS_BY_SAT].boards;
    const QsFinder next = finder == QS_BY_DFS && !dfs_leads ? QS_BY_SAT : QS_BY_DFS;
    stats->switches += next != finder;
    finder = next;
    until += finder == QS_BY_DFS ? until / 4 + 1 : 0;
  }
  qs_driver_drop(driver, QS_BY_SAT);
  return status;
}

gboolean qs_hybrid_run(QsDriver *driver, GError **error) {
  const QsPlan *plan = driver->plan;
  g_auto(QsShortcuts) shortcuts = {.driver = driver};
  QsStepStatus status = qs_shortcuts_start(&shortcuts, error);
  if (status == QS_STEP_RUNNING)
    status = qs_budget_try_sat(driver, error);
  /* The counter sees no boards, so it cannot skip SAT's few; it is quicker all the same. */
  if (status == QS_STEP_RUNNING && qs_counter_applies(plan) &&
      (plan->problem->size > QS_MAX_ORDERED_SIZE || qs_problem_is_instance(plan->problem))) {
    driver->stats->switches++;
    qs_driver_drop(driver, QS_BY_SAT);
    return qs_counter_run(plan, &driver->stats->tally, error);
  }
  if (status == QS_STEP_RUNNING)
    status = take_turns(&shortcuts, error);
  return status == QS_STEP_RUNNING ? qs_driver_finish(driver, &qs_method_dfs, error)
                                   : status == QS_STEP_DONE;
}
