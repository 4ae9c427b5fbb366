/* The SAT method: encode a cube, give it to a fresh solver, and after each model add a clause that
 * blocks its board. */
#include "encode/shuffle.h"
#include "encode/size.h"
#include "sat/picosat.h"
#include "solve/admit.h"
#include "solve/engine.h"
#include "solve/referee.h"

enum {
  STEP_WORK = 8000,
  START_WORK = 500000,
  BOARD_WORK = 1200,
  LITERALS_PER_WORK = 3, /* what loading costs */
  CLAUSES_PER_STOP_CHECK = 4096,
};

typedef struct {
  const QsTask *task;
  const QsBackend *backend;
  QsSolver *solver;
  guint64 clauses;
  GError *failure;
  int *variables;    /* of the cube's squares */
  uint32_t *queens;  /* the current model's square in each open row */
  uint32_t *choices; /* and its column */
  QsSeen *found;     /* what an untrusted solver has found so far; otherwise NULL */
  QsCounters reported;
} Enumerator;

static void enumerator_free(gpointer state) {
  Enumerator *self = state;
  if (self->solver)
    self->backend->destroy(self->solver);
  g_clear_error(&self->failure);
  g_free(self->queens);
  g_free(self->choices);
  g_free(self->variables);
  g_clear_pointer(&self->found, qs_seen_free);
  g_free(self);
}

static gboolean add_clause(const int *literals, size_t count, gpointer data) {
  Enumerator *self = data;
  if (!self->backend->add(self->solver, literals, count))
    return qs_fail_memory(&self->failure);
  return ++self->clauses % CLAUSES_PER_STOP_CHECK != 0 ||
         qs_stop_check(self->task->stop, &self->failure);
}

static Enumerator *enumerator_new(const QsTask *task, QsEffort *effort) {
  const QsPlan *plan = task->plan;
  const QsCube *cube = &task->cube;
  Enumerator *self = g_new0(Enumerator, 1);
  self->task = task;
  self->backend = plan->sat.solver.backend;
  self->queens = g_new0(uint32_t, cube->open_count + 1);
  self->choices = g_new0(uint32_t, cube->open_count + 1);
  if (!self->backend->trusted && cube->open_count > 0)
    self->found = qs_seen_new(cube->open_count);
  const QsMemoryBudget budget = {.footprint = qs_picosat_footprint, .bytes = plan->memory.bytes};
  effort->user = (QsUserCost){.stop = task->stop};
  if (!qs_admit_encoding(&plan->encoding, cube, budget, &effort->user, &self->failure) ||
      !qs_formula_fits(cube, &plan->encoding, plan->group, budget, &self->failure)) {
    if (plan->sat.cube_depth != QS_CUBES_AUTO &&
        g_error_matches(self->failure, QS_ERROR, QS_ERROR_TOO_LARGE))
      qs_error_append(&self->failure, "; --cubes auto");
    return self;
  }
  self->solver =
      self->backend->create(plan->backend_state, qs_memory_cap(plan->memory), &self->failure);
  if (!self->solver)
    return self;
  self->solver->stop = task->stop;

  const gint64 start = g_get_monotonic_time();
  QsCnf cnf = qs_cnf_to(add_clause, self);
  self->variables = qs_shuffle_encode(&cnf, cube, &plan->encoding, plan->group);
  effort->size = cnf.size;
  effort->digest = cnf.digest;
  effort->largest_cube = cube->open_count;
  effort->work = cnf.size.literals / LITERALS_PER_WORK;
  effort->encode_seconds = qs_seconds_since(start);
  return self;
}

static gboolean read_model(Enumerator *self) {
  const QsCube *cube = &self->task->cube;
  for (uint32_t row = 0; row < cube->open_count; row++) {
    guint queens = 0;
    for (uint32_t square = cube->row_start[row]; square < cube->row_start[row + 1]; square++)
      if (self->backend->is_true(self->solver, self->variables[square])) {
        self->queens[row] = square;
        queens++;
      }
    if (queens != 1)
      return qs_fail(&self->failure, QS_ERROR_WRONG,
                     "the solver's model is no board: row %u has %u queens",
                     cube->open_rows[row] + 1, queens);
  }
  return qs_referee_check_model(cube, self->queens, &self->failure);
}

static void take_model(Enumerator *self, QsBatch *batch) {
  const QsPlan *plan = self->task->plan;
  const QsCube *cube = &self->task->cube;
  QsCnf cnf = qs_cnf_to(add_clause, self);
  plan->sat.blocking->block(&cnf, &(QsFind){cube, plan->group, self->variables, self->queens});
  for (uint32_t row = 0; row < cube->open_count; row++)
    self->choices[row] = cube->squares[self->queens[row]].column;
  if (!self->found || !qs_seen_add(self->found, self->choices, 1))
    qs_batch_add(batch, cube, self->choices);
  else if (!self->solver->model_is_early && !self->failure)
    qs_fail(&self->failure, QS_ERROR_WRONG, "the solver repeated a model that a clause forbids");
}

/* A step grows with the work done, so that pauses do not keep restarting a hard search. The hybrid
 * gets steps well within its budget. */
static guint64 step_work(const Enumerator *self) {
  const QsPlan *plan = self->task->plan;
  const guint64 least = plan->search.engine->fallback ? plan->sat.budget / 128 + 1 : STEP_WORK;
  return MAX(MIN(least, STEP_WORK), self->solver->work / 4);
}

static void find_models(Enumerator *self, QsBatch *batch) {
  const QsTask *task = self->task;
  const guint64 patience = step_work(self);
  const guint64 before = self->solver->work;
  /* A solver that has the whole formula to itself runs undisturbed, as it would outside. */
  const gboolean may_pause = task->plan->search.engine->fallback || task->plan->sat.cube_depth != 0;
  QsAnswer answer = QS_ANSWER_SAT;
  while (answer == QS_ANSWER_SAT && !self->failure && self->solver->work - before < patience &&
         !qs_batch_is_full(batch, task->plan) && qs_stop_check(task->stop, NULL)) {
    answer = self->backend->solve(self->solver, may_pause ? patience : G_MAXUINT64, &self->failure);
    if (answer == QS_ANSWER_SAT && read_model(self))
      take_model(self, batch);
  }
  batch->finished = answer == QS_ANSWER_UNSAT;
  batch->effort.work += self->solver->work - before;
}

static void sat_step(QsTask *task, QsBatch *batch) {
  if (!task->state)
    task->state = enumerator_new(task, &batch->effort);
  Enumerator *self = task->state;
  if (!self->failure) {
    const gint64 start = g_get_monotonic_time();
    find_models(self, batch);
    batch->effort.solve_seconds = qs_seconds_since(start);
    if (task->plan->search.stats) {
      const QsCounters now = self->backend->counters(self->solver);
      qs_counters_add_since(&batch->effort.counters, &now, &self->reported);
    }
  }
  if (batch->finished && self->found)
    qs_referee_check_exhausted(&task->cube, task->plan->group, self->found, &self->failure);
  batch->error = g_steal_pointer(&self->failure);
}

static void sat_shape_cubes(const QsPlan *plan, QsSplitPlan *split) {
  split->depth = plan->sat.cube_depth;
  /* A larger board's open squares share fewer diagonals, so fewer of them hold as many boards. */
  const uint32_t size = plan->problem->size;
  split->squares_per_row = plan->problem->blocked || size <= 40 ? 6 : size <= 400 ? 5 : 4;
}

const QsMethod qs_method_sat = {
    .finder = QS_BY_SAT,
    .shape_cubes = sat_shape_cubes,
    .target = {.few_rows = QS_CUBE_MIN_OPEN_ROWS, .squares_per_row = 5.2, .probes = TRUE},
    .step = sat_step,
    .free_state = enumerator_free,
    .start_work = START_WORK,
    .board_work = BOARD_WORK,
};
