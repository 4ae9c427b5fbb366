/* Steps the routes of one query, and sends their solutions to its collector. */
#ifndef QS_SOLVE_DRIVER_H
#define QS_SOLVE_DRIVER_H

#include "solve/improver.h"
#include "solve/scheduler.h"

/* What a search is doing, for its progress. */
typedef struct {
  guint number; /* of the stages so far */
  guint64 queens;
  gboolean is_trial;     /* it is not known that this number of queens is the optimum */
  gboolean is_restarted; /* with another seed */
} QsStage;

/* Of a whole search, over all its queries. */
typedef struct {
  QsTally tally;
  QsRouteRecord methods[QS_FINDER_COUNT];
  const QsSplit *split;      /* the latest that was used, or NULL */
  const char *shortcut;      /* the one that gave boards or the verdict, or NULL */
  const char *switch_reason; /* why SAT first gave way, or NULL */
  guint switches;
  gboolean has_lost_sat;   /* the whole formula is too large for the hybrid to try again */
  guint64 first_work;      /* of the hybrid's first route, in earlier queries */
  gboolean has_bounds;     /* it looked for an optimum */
  QsBounds bounds;         /* these hold also after a failure */
  gboolean has_given_best; /* the one solution handed over was only the best so far */
  guint64 local_work;
  QsStage stage;
  double seconds;
  char solver_version[200];
} QsStats;

/* Notes its work and frees it. It may be NULL. */
void qs_stats_end_improver(QsStats *stats, QsImprover *improver);

/* Tells the caller that this share of the stage is done. */
void qs_report_progress(const QsPlan *plan, const QsStats *stats, double share);

/* A route on its way through a query. */
typedef struct {
  QsRoute route;
  QsScheduler *scheduler; /* keeps its place between steps */
  QsRouteRecord record;
  gint64 deadline; /* see qs_scheduler_set_deadline */
} QsRouteRun;

typedef struct {
  const QsPlan *plan;
  QsCollector *collector;
  QsImprover *improver; /* may be NULL */
  QsStats *stats;
  QsRouteRun first, main; /* see QsPlan */
} QsDriver;

QsDriver qs_driver_new(QsCollector *collector, QsImprover *improver, QsStats *stats);

/* Adds what the routes have done to the statistics. */
void qs_driver_clear(QsDriver *driver);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsDriver, qs_driver_clear)

/* Starts the run if need be, and hands over one batch of its solutions. */
QsStepStatus qs_driver_step(QsDriver *driver, QsRouteRun *run, GError **error);

/* Steps the main route until the query ends. */
gboolean qs_driver_finish(QsDriver *driver, GError **error);

/* Frees what the run holds. Its next step would start from the beginning. */
void qs_route_drop(QsRouteRun *run);

#endif
