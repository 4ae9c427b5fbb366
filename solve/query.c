#include "solve/query.h"

#include "solve/hybrid.h"
#include "solve/referee.h"

static gboolean needs_second_opinion(const QsCollector *collector, const QsStats *stats) {
  const QsPlan *plan = collector->query->plan;
  return plan->search.engine->uses_sat && !plan->sat.solver.backend->trusted &&
         collector->finder == QS_BY_SAT && qs_query_shard(collector->query).count == 1 &&
         !stats->shortcut && qs_tally_boards(collector->tally) == 0;
}

static gboolean run_routes(QsCollector *collector, QsImprover *improver, QsStats *stats,
                           GError **error) {
  if (improver && !qs_improver_take_turn(improver, 0, collector))
    return TRUE;
  g_auto(QsDriver) driver = qs_driver_new(collector, improver, stats);
  return (driver.first.route.method ? qs_hybrid_run : qs_driver_finish)(&driver, error);
}

gboolean qs_query_run(QsCollector *collector, QsImprover *improver, QsStats *stats,
                      GError **error) {
  if (!qs_collector_init(collector, error))
    return FALSE;
  stats->stage =
      (QsStage){.number = stats->stage.number + 1,
                .queens = collector->query->queens,
                .is_trial = stats->has_bounds && stats->bounds.least < stats->bounds.most};
  qs_report_progress(collector->query->plan, stats, 0);
  g_autoptr(GError) failure = NULL;
  gboolean done = run_routes(collector, improver, stats, &failure);
  qs_collector_flush(collector);
  /* The images that waited for other classes may fill a --limit. */
  done |= g_error_matches(failure, QS_ERROR, QS_ERROR_TIME_LIMIT) &&
          !collector->query->plan->ordered &&
          qs_tally_boards(collector->tally) == qs_query_limit(collector->query);
  if (!done)
    g_propagate_error(error, g_steal_pointer(&failure));
  if (done && collector->failure) {
    g_propagate_error(error, g_steal_pointer(&collector->failure));
    return FALSE;
  }
  return done &&
         (!needs_second_opinion(collector, stats) ||
          qs_referee_confirm_none(collector->query, &stats->methods[QS_BY_SAT].effort, error));
}
