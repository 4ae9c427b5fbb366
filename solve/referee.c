#include "solve/referee.h"

#include "canon/seen.h"
#include "solve/direct/dfs.h"
#include "solve/enumerate.h"

enum {
  WORK_PER_CUBE = 100000,
  WORK_FOR_NO_SOLUTION = 300000
};

struct QsReferee {
  QsSeen *found; /* the classes, in canonical form */
  QsPosition position;
  uint32_t *scratch;
  guint64 allowance; /* of work */
};

static QsReferee *referee_new(const QsQuery *query) {
  QsReferee *self = g_new0(QsReferee, 1);
  self->position = qs_query_position(query);
  const uint32_t length = qs_position_length(&self->position);
  self->found = qs_seen_new(MAX(qs_position_key_length(&self->position), 1));
  self->position.squares = g_new0(uint32_t, 3 * (gsize)length + 1);
  self->scratch = self->position.squares + length;
  self->allowance = WORK_PER_CUBE;
  return self;
}

QsReferee *qs_referee_new(const QsQuery *query, const QsMethod *method) {
  const gboolean is_trusted =
      method->finder != QS_BY_SAT || query->plan->sat.solver.backend->trusted;
  return is_trusted ? NULL : referee_new(query);
}

void qs_referee_free(QsReferee *referee) {
  qs_seen_free(referee->found);
  g_free(referee->position.squares);
  g_free(referee);
}

static const uint32_t *canonical_form(const QsReferee *self, const QsTask *task,
                                      const QsBatch *batch, guint index) {
  qs_batch_get(batch, task, index, self->position.squares);
  return qs_position_canonical(qs_task_group(task), &self->position, self->scratch);
}

/* Does a task again, until the allowance is spent. A failure of its own only ends that early. A
 * cube of queens owes only its canonical solutions. */
static gboolean finds_no_other(QsReferee *self, QsTask task, const QsMethod *method,
                               gboolean owes_all, GError **error) {
  gboolean is_missed = FALSE;
  task.state = NULL;
  for (gboolean is_over = FALSE; !is_over && !is_missed && self->allowance > 0;) {
    g_auto(QsBatch) batch = {0};
    method->step(&task, &batch);
    for (guint i = 0; i < batch.solutions && !is_missed; i++) {
      const uint32_t *canonical = canonical_form(self, &task, &batch, i);
      is_missed = (owes_all || canonical == self->position.squares) &&
                  !qs_seen_find(self->found, canonical);
    }
    self->allowance -= MIN(self->allowance, batch.effort.work + 1);
    is_over = batch.finished || batch.error || !qs_stop_check(task.stop, NULL);
  }
  if (task.state)
    method->free_state(task.state);
  return !is_missed || qs_fail(error, QS_ERROR_WRONG,
                               "the solver answered unsatisfiable, but the formula has a model");
}

static const QsMethod *trusted_method(const QsTask *task) {
  const QsRoute direct = task->query->plan->second_opinion;
  const gboolean is_served =
      task->cube.problem ? task->cube.open_count <= QS_DFS_MAX_ROWS : task->split == direct.split;
  return is_served ? direct.method : &qs_method_sat;
}

/* The same query, with PicoSAT for its solver. */
typedef struct {
  QsPlan plan;
  QsQuery query;
} Trusted;

static void trusted_init(Trusted *trusted, const QsQuery *query) {
  *trusted = (Trusted){.plan = *query->plan, .query = *query};
  trusted->plan.sat.solver = (QsSolverChoice){.backend = &qs_backend_picosat};
  trusted->plan.search.stats = FALSE;
  trusted->plan.main = (QsRoute){0}; /* so that the solver pauses */
  trusted->query.plan = &trusted->plan;
  trusted->query.kept_solver = NULL;
}

void qs_referee_watch(QsReferee *referee, const QsTask *task, QsBatch *batch) {
  const gint64 start = g_get_monotonic_time();
  for (guint i = 0; i < batch->solutions; i++)
    qs_seen_add(referee->found, canonical_form(referee, task, batch, i), 1);
  referee->allowance += batch->effort.cubes * WORK_PER_CUBE + batch->effort.size.literals;
  if (batch->finished && !batch->error) {
    Trusted trusted;
    trusted_init(&trusted, task->query);
    QsTask again = *task;
    again.query = &trusted.query;
    finds_no_other(referee, again, trusted_method(task), !task->cube.problem, &batch->error);
  }
  batch->effort.referee_seconds += qs_seconds_since(start);
}

gboolean qs_referee_confirm_none(const QsQuery *query, QsEffort *effort, GError **error) {
  const gint64 start = g_get_monotonic_time();
  const QsRoute route = query->plan->second_opinion;
  Trusted trusted;
  trusted_init(&trusted, query);
  gpointer splitter = route.split->create(&trusted.query, route.method, 0, error);
  if (!splitter)
    return FALSE;
  QsReferee *self = referee_new(query);
  self->allowance = WORK_FOR_NO_SOLUTION;
  gboolean holds = TRUE;
  for (QsSplitStep step = {0}; holds && step.status != QS_SPLIT_END && self->allowance > 0;) {
    QsTask task = {.query = &trusted.query, .split = route.split, .stop = query->plan->stop};
    step = route.split->next(splitter, &task);
    self->allowance -= MIN(self->allowance, step.work / QS_SQUARES_PER_WORK + 1);
    if (step.status == QS_SPLIT_CUBE && step.made == QS_CUBE_MADE)
      holds = finds_no_other(self, task, route.method, TRUE, error);
    qs_cube_clear(&task.cube);
  }
  qs_referee_free(self);
  route.split->destroy(splitter);
  effort->referee_seconds += qs_seconds_since(start);
  return holds;
}
