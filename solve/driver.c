#include "solve/driver.h"

#include "solve/planner.h"
#include "solve/restart.h"
#include "solve/split/whole.h"

enum {
  REMEMBERED = 16384 /* boards kept in case of a restart */
};

void qs_stats_end_improver(QsStats *stats, QsImprover *improver) {
  if (!improver)
    return;
  stats->local_work += qs_improver_work(improver);
  qs_improver_free(improver);
}

/* Each stage has a total of its own, by which the caller knows a new one. */
void qs_report_progress(const QsPlan *plan, const QsStats *stats, double share) {
  const guint64 total = G_MAXUINT32 - stats->stage.number;
  if (plan->progress)
    plan->progress((guint64)(share * (double)total), total, plan->progress_data);
}

QsDriver qs_driver_new(QsCollector *collector, QsImprover *improver, QsStats *stats) {
  const QsPlan *plan = collector->query->plan;
  const QsRoute sole = qs_plan_sole_route(collector->query);
  return (QsDriver){.plan = plan,
                    .collector = collector,
                    .improver = improver,
                    .stats = stats,
                    .first.route = sole.method ? (QsRoute){0} : plan->first,
                    .main.route = sole.method ? sole : plan->main};
}

void qs_route_drop(QsRouteRun *run) {
  g_clear_pointer(&run->scheduler, qs_scheduler_free);
}

static void end_run(QsRouteRun *run, QsStats *stats) {
  if (!run->route.method)
    return;
  qs_route_drop(run);
  QsRouteRecord *sum = &stats->methods[run->route.method->finder];
  qs_effort_add(&sum->effort, &run->record.effort);
  sum->boards += run->record.boards;
  sum->restarts += run->record.restarts;
  sum->depth = run->record.depth;
}

void qs_driver_clear(QsDriver *driver) {
  driver->stats->first_work += driver->first.record.effort.work;
  end_run(&driver->first, driver->stats);
  end_run(&driver->main, driver->stats);
}

QsStepStatus qs_driver_step(QsDriver *driver, QsRouteRun *run, GError **error) {
  const QsPlan *plan = driver->plan;
  QsRouteRecord *record = &run->record;
  if (driver->collector->may_repeat && qs_restart_is_due(plan, run->route, record)) {
    qs_route_drop(run);
    qs_restart_prepare(plan, run->route, record);
    driver->stats->stage.number += run == &driver->main;
    driver->stats->stage.is_restarted |= run == &driver->main;
  }
  driver->collector->finder = run->route.method->finder;
  driver->stats->split = run->route.split;
  if (!run->scheduler)
    run->scheduler = qs_scheduler_new(run->route, driver->collector, record, error);
  if (!run->scheduler)
    return QS_STEP_FAILED;

  qs_scheduler_set_deadline(run->scheduler, run->deadline);
  const QsRouteRecord before = *record;
  const QsStepStatus status = qs_scheduler_step(run->scheduler, error);
  qs_restart_account(run->route.method, &before, record);
  /* The main route is the one that is expected to finish. */
  if (run == &driver->main)
    qs_report_progress(
        plan, driver->stats,
        run->route.split == &qs_split_whole || record->unsplit ? 0 : MIN(record->progress, 1));
  if (status == QS_STEP_RUNNING && driver->improver &&
      !qs_improver_take_turn(driver->improver, record->effort.work - before.effort.work,
                             driver->collector))
    return QS_STEP_DONE;
  return status;
}

gboolean qs_driver_finish(QsDriver *driver, GError **error) {
  QsRouteRun *run = &driver->main;
  QsStepStatus status = QS_STEP_RUNNING;
  while (status == QS_STEP_RUNNING) {
    /* A search that yields this well needs no restart, so its boards need not fill the memory. */
    driver->collector->may_repeat =
        driver->improver || (!run->route.split->is_numbered && run->record.boards < REMEMBERED);
    status = qs_driver_step(driver, run, error);
  }
  return status == QS_STEP_DONE;
}
