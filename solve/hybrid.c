/* Each route is complete by itself and keeps its place between turns, and the collector's seen-set
 * drops what both find. So a hand-over at any point neither loses nor repeats a solution.
 *
 * Turns are measured in work, which makes them the same on every run, and each is a quarter longer
 * than the last. Where local search applies, it gets as much as the main route until either route
 * has a solution. */
#include "solve/hybrid.h"

#include "solve/direct/shortcut/shortcut.h"
#include "solve/split/whole.h"

enum {
  TRIAL_SHARE = 50, /* SAT's rate is judged once it has used this part of its budget */
  CLOCK_SHARE = 4,  /* under a time limit, its first turn gets this part of it at most */
  DFS_WORK_PER_SAT = 5,
  PLENTY_OF_BOARDS = 512, /* with such a lead, the main route is left to finish alone */
  PLENTY_OF_POSITIONS = 8192,
  EMPTY_BOARD_SHARE = 100, /* see allowance_of_sat */
  EMPTY_BOARD_LEAD = 200000,
  LEAST_WHOLE_TURN = 50000,
  /* For a solver whose work cannot be counted while it runs: */
  BUDGET_PER_SECOND = 200000,
  WORK_PER_SECOND = 10000000,
};

/* Whether the two routes differ in kind, so that neither says much about the other. */
static gboolean races_units(const QsDriver *driver) {
  return driver->first.route.split == &qs_split_whole && driver->main.route.split->is_numbered &&
         !driver->main.route.method->only_counts;
}

static gboolean needs_clock(const QsDriver *driver) {
  return races_units(driver) && driver->plan->sat.solver.backend->cannot_pause;
}

static gint64 deadline_after(double seconds) {
  return g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC) + 1;
}

/* A step of SAT. A failure that the main route need not share only ends SAT's turn or its part in
 * the search, and `*reason` then says why. */
static QsStepStatus step_sat(QsDriver *driver, const char **reason, GError **error) {
  g_autoptr(GError) failure = NULL;
  QsRouteRun *sat = &driver->first;
  const QsStepStatus status = qs_driver_step(driver, sat, &failure);
  if (!failure)
    return status;
  const gboolean is_late = failure->code == QS_ERROR_TIME_LIMIT;
  const gboolean is_too_large = races_units(driver) && (failure->code == QS_ERROR_TOO_LARGE ||
                                                        failure->code == QS_ERROR_MEMORY);
  const gboolean can_fall_back = failure->domain == QS_ERROR && (is_late || is_too_large);
  if (!can_fall_back) {
    g_propagate_error(error, g_steal_pointer(&failure));
    return QS_STEP_FAILED;
  }
  qs_route_drop(sat);
  *reason = !is_late              ? "the whole formula is too large"
            : needs_clock(driver) ? "SAT used up its budget"
                                  : "SAT used up its share of the time limit";
  driver->stats->has_lost_sat |= is_too_large;
  return QS_STEP_RUNNING;
}

static const char *reason_to_switch(const QsDriver *driver) {
  const QsPlan *plan = driver->plan;
  const QsRouteRecord *sat = &driver->first.record;
  const guint64 budget = plan->sat.budget;
  if (driver->stats->first_work + sat->effort.work >= budget)
    return "SAT used up its budget";
  if ((guint64)plan->problem->size * QS_WORK_PER_ROW > budget)
    return "the board is too large for SAT's budget";
  const double done =
      MAX(sat->boards > 0 ? sat->progress : 0, (double)sat->boards / (double)plan->search.limit);
  if (!races_units(driver) && sat->effort.work >= budget / TRIAL_SHARE &&
      (double)sat->effort.work > done * (double)budget)
    return "at its rate SAT would overrun its budget";
  return NULL;
}

/* SAT runs alone for as long as it promises to finish. A search has one budget for that. */
static QsStepStatus take_first_turn(QsDriver *driver, GError **error) {
  const char **reason = &driver->stats->switch_reason;
  const gint64 limit = driver->plan->stop->deadline;
  const gint64 now = g_get_monotonic_time();
  gint64 deadline = limit ? now + (limit - now) / CLOCK_SHARE : G_MAXINT64;
  if (needs_clock(driver))
    deadline = MIN(deadline, deadline_after((double)driver->plan->sat.budget / BUDGET_PER_SECOND));
  driver->first.deadline = deadline == G_MAXINT64 ? 0 : deadline;
  QsStepStatus status = QS_STEP_RUNNING;
  while (status == QS_STEP_RUNNING && !*reason && !(*reason = reason_to_switch(driver)))
    status = step_sat(driver, reason, error);
  driver->first.deadline = 0;
  if (driver->first.scheduler)
    qs_scheduler_set_deadline(driver->first.scheduler, 0);
  return status;
}

/* The work that SAT may have done in all, once the main route has done `until`.
 *
 * On cubes of queens, DFS is usually the quicker, and SAT misses its turn while it is behind. But
 * the whole formula may beat the units a thousandfold, or lose as badly, so it gets equal time. On
 * an empty board it wins only when a few solutions are wanted and the units are hopeless: there it
 * stops at a small part of what the units are forecast to take in all. */
static guint64 allowance_of_sat(const QsDriver *driver, guint64 until) {
  const QsRouteRecord *main = &driver->main.record;
  if (!races_units(driver))
    return main->boards > driver->first.record.boards ? 0 : until / DFS_WORK_PER_SAT;
  double part = (double)until;
  if (!qs_problem_is_instance(driver->plan->problem)) {
    const gboolean may_win = qs_query_limit(driver->collector->query) != G_MAXUINT64 &&
                             main->effort.work > EMPTY_BOARD_LEAD;
    part = MIN(part, part / (may_win ? MAX(main->progress, 1e-9) : 1) / EMPTY_BOARD_SHARE);
  }
  /* The same work takes longer in small formulas, which must each be built, and less without SAT.
   */
  const guint64 allowance =
      (guint64)(part * (driver->main.route.method->finder == QS_BY_SAT ? 2 : 0.5));
  const gboolean is_worth_it = allowance >= driver->first.record.effort.work + LEAST_WHOLE_TURN;
  return is_worth_it && !driver->stats->has_lost_sat ? allowance : 0;
}

static QsStepStatus take_sat_turn(QsDriver *driver, guint64 allowance, GError **error) {
  QsRouteRun *sat = &driver->first;
  const char *reason = NULL;
  QsStepStatus status = QS_STEP_RUNNING;
  if (sat->record.effort.work >= allowance)
    return status;
  driver->stats->switches++;
  if (needs_clock(driver))
    sat->deadline = deadline_after((double)allowance / WORK_PER_SECOND);
  while (status == QS_STEP_RUNNING && !reason && sat->record.effort.work < allowance)
    status = step_sat(driver, &reason, error);
  /* A solver that was stopped starts again, so its next turn waits until it can be twice as long.
   */
  if (reason)
    sat->record.effort.work = MAX(sat->record.effort.work, 2 * allowance);
  driver->stats->switches += status == QS_STEP_RUNNING;
  return status;
}

/* Blocking clauses can then no longer catch up, or the classes seen would fill the memory. */
static gboolean main_goes_on_alone(const QsDriver *driver) {
  const guint64 plenty = races_units(driver) ? PLENTY_OF_POSITIONS : PLENTY_OF_BOARDS;
  return driver->main.record.boards > driver->first.record.boards + plenty ||
         qs_seen_bytes(driver->collector->seen) > driver->plan->memory.bytes / 4;
}

static QsStepStatus take_turns(QsShortcuts *shortcuts, GError **error) {
  QsDriver *driver = shortcuts->driver;
  const QsRouteRecord *sat = &driver->first.record;
  const QsRouteRecord *main = &driver->main.record;
  guint64 until = (races_units(driver) ? 0 : sat->effort.work * 2) +
                  (guint64)driver->plan->problem->size * QS_WORK_PER_ROW;
  QsStepStatus status = QS_STEP_RUNNING;
  while (status == QS_STEP_RUNNING && !main_goes_on_alone(driver)) {
    if (shortcuts->repair && shortcuts->work < until && sat->boards + main->boards == 0) {
      status = qs_shortcuts_repair(shortcuts, until, error);
    } else if (main->effort.work < until) {
      status = qs_driver_step(driver, &driver->main, error);
    } else {
      status = take_sat_turn(driver, allowance_of_sat(driver, until), error);
      until += until / 4 + 1;
    }
  }
  return status;
}

gboolean qs_hybrid_run(QsDriver *driver, GError **error) {
  g_auto(QsShortcuts) shortcuts = {.driver = driver};
  QsStepStatus status = qs_shortcuts_start(&shortcuts, error);
  if (status == QS_STEP_RUNNING)
    status = take_first_turn(driver, error);
  if (status != QS_STEP_RUNNING)
    return status == QS_STEP_DONE;
  driver->stats->switches = MAX(driver->stats->switches, 1);
  /* A route that sees no solutions cannot skip SAT's few; it is quicker all the same. */
  if (driver->main.route.method->only_counts)
    *driver->collector->tally = (QsTally){0};
  else
    status = take_turns(&shortcuts, error);
  qs_route_drop(&driver->first);
  return status == QS_STEP_RUNNING ? qs_driver_finish(driver, error) : status == QS_STEP_DONE;
}
