#include "solve/improver.h"

#include "solve/direct/local/local.h"

enum {
  WORK_PER_STOP_CHECK = 20000,
  MOST_PROVED_SIZE =
      22, /* beyond it, a complete search rarely finds a position on an empty board */
  FIRST_WORK_FACTOR = 10 /* there */
};

static const QsLocalSearch *const local_searches[] = {&qs_local_covering, &qs_local_colouring};

struct QsImprover {
  const QsPlan *plan;
  const QsLocalSearch *search;
  gpointer state;
  QsBounds *bounds;
  QsWitness *best;
  double share;  /* its work for each unit of the complete search's */
  gint64 credit; /* work that it may still do */
  guint64 work;
  uint32_t *squares;
};

void qs_witness_keep(QsWitness *witness, const QsPosition *position, QsFinder finder) {
  g_free(witness->squares);
  witness->squares = g_new0(uint32_t, qs_position_length(position) + 1);
  memcpy(witness->squares, position->squares, qs_position_length(position) * sizeof(uint32_t));
  witness->queens = position->by_bits ? qs_position_cost(position) : position->queens;
  witness->finder = finder;
}

/* Only a proof can end the search for an optimum, unless a limit is expected to. */
static double share_of_work(gboolean is_hopeless, gboolean wants_position) {
  if (wants_position)
    return is_hopeless ? 4 : 0.5;
  return is_hopeless ? 1.0 / 8 : 1.0 / 64;
}

QsImprover *qs_improver_new(const QsPlan *plan, QsBounds *bounds, QsWitness *best) {
  const QsLocalSearch *search = NULL;
  for (size_t i = 0; i < G_N_ELEMENTS(local_searches) && !search; i++)
    search = local_searches[i]->serves(plan->goal) ? local_searches[i] : NULL;
  if (!search || !plan->search.engine->searches_directly)
    return NULL;
  const gint64 size = plan->problem->size;
  const gboolean is_hopeless = size > MOST_PROVED_SIZE && !qs_problem_is_instance(plan->problem);
  /* A small board is searched completely in less time than a full turn would take. */
  const gint64 first_work =
      search->first_work * size * size * MIN(size, MOST_PROVED_SIZE) / MOST_PROVED_SIZE;
  QsImprover *self = g_new(QsImprover, 1);
  *self = (QsImprover){
      .plan = plan,
      .search = search,
      .state = search->create(plan->goal, plan->problem, plan->search.seed),
      .bounds = bounds,
      .best = best,
      .share = share_of_work(is_hopeless, plan->search.best || (!bounds && is_hopeless)),
      .credit = is_hopeless ? first_work * FIRST_WORK_FACTOR : first_work,
      .squares = g_new0(uint32_t, (gsize)(size * size) + 1)};
  return self;
}

void qs_improver_free(QsImprover *improver) {
  improver->search->destroy(improver->state);
  g_free(improver->squares);
  g_free(improver);
}

/* Returns FALSE if there is nothing to look for. */
static gboolean choose_queens(const QsImprover *self, const QsCollector *collector,
                              guint64 *queens) {
  const QsBounds *bounds = self->bounds;
  if (!bounds) {
    *queens = collector->query->queens;
    return TRUE;
  }
  const gboolean is_rising = self->plan->goal->direction == QS_MAXIMISE;
  const guint64 step = self->best->squares ? 1 : 0;
  *queens = is_rising ? bounds->least + step : bounds->most - step;
  return bounds->least + step <= bounds->most;
}

/* Returns FALSE once the collector wants no more. */
static gboolean take(QsImprover *self, const QsPosition *position, QsCollector *collector) {
  const QsPlan *plan = self->plan;
  qs_position_sort(position);
  if (!qs_goal_check(plan->goal, plan->problem, position, NULL))
    return TRUE;
  if (self->bounds) {
    qs_witness_keep(self->best, position, QS_BY_DFS);
    *(plan->goal->direction == QS_MAXIMISE ? &self->bounds->least : &self->bounds->most) =
        position->queens;
    self->bounds->is_reached = TRUE;
  }
  if (!collector)
    return TRUE;
  /* If the bounds have moved past the query, it is no longer worth asking. */
  const guint64 asked = collector->query->queens;
  if (asked != position->queens)
    return self->bounds && self->bounds->least <= asked && asked <= self->bounds->most;
  collector->finder = QS_BY_DFS;
  return qs_collector_take_any(collector, position->squares);
}

gboolean qs_improver_take_turn(QsImprover *self, guint64 work, QsCollector *collector) {
  const QsPlan *plan = self->plan;
  self->credit += (gint64)ceil((double)work * self->share);
  guint64 queens;
  while (self->credit > 0 && choose_queens(self, collector, &queens) &&
         qs_stop_check(plan->stop, NULL)) {
    const gint64 slice = MIN(self->credit, WORK_PER_STOP_CHECK);
    QsLocalRequest request = {.queens = (uint32_t)queens,
                              .takes_better = self->bounds != NULL,
                              .squares = self->squares,
                              .work = slice};
    const gboolean is_found = self->search->seek(self->state, &request);
    self->credit -= slice - request.work;
    self->work += (guint64)(slice - request.work);
    const QsPosition position = qs_position_with(
        qs_goal_position(plan->goal, plan->problem->size, request.queens), self->squares);
    if (is_found && !take(self, &position, collector))
      return FALSE;
  }
  return TRUE;
}

guint64 qs_improver_work(const QsImprover *improver) {
  return improver->work;
}
