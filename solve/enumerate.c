/* Encode a cube, give it to a fresh solver, and after each model add a clause that blocks its
 * solution. The cube is finished once the solver says that no model is left. */
#include "solve/enumerate.h"

#include "canon/seen.h"
#include "encode/shuffle.h"
#include "sat/picosat.h"
#include "solve/admit.h"
#include "solve/direct/local/flips.h"
#include "solve/keeping.h"
#include "solve/split/frame.h"
#include "solve/split/halves.h"
#include "solve/split/line-walk.h"
#include "solve/split/whole.h"

enum {
  STEP_WORK = 8000,
  LONG_STEP_WORK = 100000, /* for formulas that count queens, whose models take more decisions */
  START_WORK = 500000,
  BOARD_WORK = 1200,
  LITERALS_PER_WORK = 3, /* what loading costs */
  CLAUSES_PER_STOP_CHECK = 4096,
  MOST_BLOCKED = 128, /* in a line cube, a frame or a file's formula, which is then halved; */
  LITERALS_PER_BLOCKED = 100, /* but more in one that takes long to load again */
};

/* One formula in one solver. */
typedef struct {
  const QsBackend *backend;
  QsSolver *solver;
  QsFormula formula;
  int *names; /* see qs_shuffled */
  guint64 clauses, most_blocked;
  guint64 earlier_work; /* on other queries */
  gboolean is_settled;  /* it can answer for only one number of queens */
  QsSquare *queens;     /* of the current model */
  QsPosition position;  /* the same, as a batch holds it; there is room for a second */
  QsSeen *found;        /* what an untrusted solver has found so far; otherwise NULL */
  QsCnf *copy;          /* gets each blocking clause too; may be NULL */
  QsCounters reported;
  GError *failure;
} Enumerator;

static void enumerator_free(Enumerator *self) {
  if (self->solver)
    self->backend->destroy(self->solver);
  qs_formula_clear(&self->formula);
  g_free(self->names);
  g_free(self->queens);
  g_free(self->position.squares);
  g_clear_pointer(&self->found, qs_seen_free);
  g_clear_error(&self->failure);
  g_free(self);
}

void qs_kept_solver_free(gpointer kept) {
  enumerator_free(kept);
}

static gboolean add_clause(const int *literals, size_t count, gpointer data) {
  Enumerator *self = data;
  if (self->copy)
    qs_cnf_add(self->copy, literals, count);
  if (!self->backend->add(self->solver, literals, count))
    return qs_fail_memory(&self->failure);
  return ++self->clauses % CLAUSES_PER_STOP_CHECK != 0 ||
         qs_stop_check(self->solver->stop, &self->failure);
}

/* Nothing is better than the optimum, but there one of two colours may have a queen to spare. A
 * witness that is too large is cut down. */
static gboolean needs_exact_count(const QsQuery *query) {
  const QsGoal *goal = query->plan->goal;
  if (goal->is_of_file)
    return !query->is_optimum && !query->wants_witness;
  return !(query->is_optimum && goal->colours == 1) &&
         !(query->wants_witness && goal->direction == QS_MAXIMISE &&
           qs_goal_has(goal, QS_PARTS_ARE_SOLUTIONS));
}

static QsFormula formula_of(const QsTask *task, const QsLineCube *lines, gboolean is_kept) {
  const QsQuery *query = task->query;
  const QsPlan *plan = query->plan;
  QsFormula formula = {
      .goal = plan->goal,
      .problem = plan->problem,
      .encoding = plan->encoding,
      .cube = task->cube.problem ? &task->cube : NULL,
      .lines = lines,
      .frame = task->frame.size ? &task->frame : NULL,
      .stop = task->stop,
      .group = lines ? qs_line_cube_stabiliser(plan->rule.group, plan->problem->size, *lines)
                     : qs_task_group(task),
      .target = {
          .least = query->queens, .most = query->queens, .is_exact = needs_exact_count(query)}};
  if (task->split != &qs_split_whole)
    return formula;
  if (is_kept) {
    formula.target.least = query->least;
    formula.target.most = query->most;
  }
  /* A seed acts through the cubes. Here it can only shuffle, unless this very formula is asked
   * for. */
  if (plan->listing && plan->search.seed != 0 && plan->sat.cube_depth != 0 &&
      formula.encoding.shuffle == QS_NO_SHUFFLE)
    formula.encoding.shuffle = plan->search.seed % QS_NO_SHUFFLE;
  return formula;
}

static void load(Enumerator *self, const QsTask *task, QsEffort *effort) {
  const QsPlan *plan = task->query->plan;
  const QsMemoryBudget budget = {.footprint = qs_picosat_footprint, .bytes = plan->memory.bytes};
  if (!qs_admit_formula(&self->formula, budget, &effort->user, NULL, &self->failure)) {
    if (plan->sat.cube_depth != QS_CUBES_AUTO &&
        g_error_matches(self->failure, QS_ERROR, QS_ERROR_TOO_LARGE))
      qs_error_append(&self->failure, "; --cubes auto");
    return;
  }
  self->solver =
      self->backend->create(plan->backend_state, qs_memory_cap(plan->memory), &self->failure);
  if (!self->solver)
    return;
  self->solver->stop = task->stop;
  const gint64 start = g_get_monotonic_time();
  QsCnf cnf = qs_cnf_to(add_clause, self);
  self->names = qs_formula_encode(&self->formula, &cnf);
  if (!self->failure)
    qs_stop_check(task->stop, &self->failure);
  self->most_blocked =
      MAX(MOST_BLOCKED, self->formula.lines ? 0 : cnf.size.literals / LITERALS_PER_BLOCKED);
  const uint32_t open_rows =
      self->formula.cube ? task->cube.open_count : qs_problem_open_rows(plan->problem);
  qs_effort_add(effort, &(QsEffort){.cubes = 1,
                                    .size = cnf.size,
                                    .digest = cnf.digest,
                                    .largest_cube =
                                        self->formula.lines || plan->problem->file ? 0 : open_rows,
                                    .work = cnf.size.literals / LITERALS_PER_WORK,
                                    .encode_seconds = qs_seconds_since(start)});
}

/* Takes the solver that an earlier query kept, if there is one. */
static Enumerator *enumerator_new(const QsTask *task, const QsLineCube *lines, QsEffort *effort) {
  const QsQuery *query = task->query;
  Enumerator *self = task->split == &qs_split_whole && query->kept_solver
                         ? g_steal_pointer(query->kept_solver)
                         : NULL;
  if (self) {
    self->solver->stop = task->stop;
    self->earlier_work = self->solver->work;
  } else {
    self = g_new(Enumerator, 1);
    *self = (Enumerator){.backend = query->plan->sat.solver.backend};
    effort->user.stop = task->stop;
    gboolean is_kept;
    const gboolean is_possible = qs_keeping_decide(query, task->split == &qs_split_whole,
                                                   &effort->user, &is_kept, &self->failure);
    self->formula = formula_of(task, lines, is_kept);
    self->is_settled = self->formula.target.least == self->formula.target.most;
    qs_formula_init(&self->formula);
    if (is_possible)
      load(self, task, effort);
  }
  g_free(self->position.squares);
  self->position = qs_query_position(query);
  if (task->cube.problem)
    self->position.queens = task->cube.open_count;
  const gsize length = qs_position_length(&self->position);
  self->position.squares = g_new0(uint32_t, 2 * length + 1);
  self->queens = g_renew(QsSquare, self->queens, length + 1);
  return self;
}

/* Notes the queens on the open squares from `first` up to `end`, as far as `wanted` has room.
 * Returns their number. */
static uint32_t read_queens(const Enumerator *self, uint32_t first, uint32_t end, QsSquare *queens,
                            uint32_t wanted) {
  const QsSquares *squares = &self->formula.part.squares;
  uint32_t count = 0;
  for (uint32_t i = first; i < end; i++)
    if (self->backend->is_true(self->solver,
                               qs_shuffled(self->names, qs_squares_variable(squares, i))) &&
        count++ < wanted)
      queens[count - 1] = squares->open[i];
  return count;
}

static gboolean read_rows(const Enumerator *self, GError **error) {
  const QsCube *cube = self->formula.cube;
  for (uint32_t row = 0; row < cube->open_count; row++) {
    const uint32_t count =
        read_queens(self, cube->row_start[row], cube->row_start[row + 1], &self->queens[row], 1);
    if (count != 1)
      return qs_fail(error, QS_ERROR_WRONG, "row %u has %u queens", cube->open_rows[row] + 1,
                     count);
    self->position.squares[row] = self->queens[row].column;
  }
  return self->formula.goal->check(cube->problem, self->queens, cube->open_count, error);
}

static gboolean read_colours(const Enumerator *self, GError **error) {
  const QsFormula *formula = &self->formula;
  const QsPosition *position = &self->position;
  const uint32_t *start = formula->part.squares.start;
  const gboolean may_be_larger =
      !formula->target.is_exact && qs_goal_has(formula->goal, QS_PARTS_ARE_SOLUTIONS);
  for (size_t colour = 0; colour < position->colours; colour++) {
    const uint32_t count = read_queens(self, start[colour], start[colour + 1],
                                       self->queens + colour * position->queens, position->queens);
    if (count < position->queens || (count > position->queens && !may_be_larger))
      return qs_fail(error, QS_ERROR_WRONG, "it has %u queens in place of %u", count,
                     position->queens);
  }
  for (uint32_t i = 0; i < qs_position_length(position); i++)
    position->squares[i] = self->queens[i].row * position->size + self->queens[i].column;
  return qs_goal_check_queens(formula->goal, formula->problem, self->queens, position->queens,
                              error);
}

static gboolean read_variables(const Enumerator *self, const QsQuery *query, GError **error) {
  const QsSystem *system = qs_problem_system(self->formula.problem);
  g_autofree uint64_t *values = g_new0(uint64_t, system->variables / 64 + 1);
  for (int variable = 1; variable <= (int)system->variables; variable++)
    if (self->backend->is_true(self->solver, qs_shuffled(self->names, variable)))
      qs_bits_set(values, (size_t)variable);
  if (!qs_system_read_model(system, values, &self->position, error))
    return FALSE;
  /* A solver's model of "at most K" is seldom much better than K. */
  if (system->objective && query->wants_witness && query->plan->search.engine->searches_directly) {
    qs_flip_to_lower_cost(system, values);
    if (!qs_system_read_model(system, values, &self->position, error))
      return FALSE;
  }
  const guint64 cost = qs_position_cost(&self->position);
  return !system->objective || cost == query->queens ||
         (cost < query->queens && query->wants_witness) ||
         qs_fail(error, QS_ERROR_WRONG,
                 "its objective is %" G_GINT64_FORMAT " in place of %" G_GINT64_FORMAT,
                 qs_objective_value(system->objective, cost),
                 qs_objective_value(system->objective, query->queens));
}

/* No model is believed before the goal's checker has passed it. */
static gboolean read_model(Enumerator *self, const QsQuery *query) {
  g_autoptr(GError) fault = NULL;
  const gboolean is_solution = self->position.by_bits   ? read_variables(self, query, &fault)
                               : self->position.by_rows ? read_rows(self, &fault)
                                                        : read_colours(self, &fault);
  return is_solution ||
         qs_fail(&self->failure, fault->code == QS_ERROR_MEMORY ? QS_ERROR_MEMORY : QS_ERROR_WRONG,
                 "the solver's model is no %s: %s", self->position.by_rows ? "board" : "solution",
                 fault->message);
}

static int selector_of(const Enumerator *self, const QsQuery *query) {
  const QsFormula *formula = &self->formula;
  return qs_shuffled(self->names,
                     formula->first_selector + (int)(query->queens - formula->target.least));
}

/* Returns whether the model is a new one. */
static gboolean block_model(Enumerator *self, const QsTask *task) {
  const QsQuery *query = task->query;
  const QsPlan *plan = query->plan;
  QsCnf cnf = qs_cnf_to(add_clause, self);
  if (!self->is_settled)
    QS_CLAUSE(&cnf, selector_of(self, query));
  self->is_settled = TRUE;
  plan->sat.blocking->block(&cnf, &(QsFind){&self->formula.part.squares, self->names,
                                            qs_task_group(task), self->position});
  if (self->backend->trusted)
    return TRUE;
  if (!self->found)
    self->found = qs_seen_new(MAX(qs_position_key_length(&self->position), 1));
  if (!qs_seen_add(self->found, self->position.squares, 1))
    return TRUE;
  if (!self->solver->model_is_early && !self->failure)
    qs_fail(&self->failure, QS_ERROR_WRONG, "the solver repeated a model that a clause forbids");
  return FALSE;
}

/* A step grows with the work done, so that pauses do not keep restarting a hard search. The hybrid
 * gets steps well within its budget, since a solver may overshoot a step severalfold. */
static guint64 step_work(const Enumerator *self, const QsTask *task) {
  const QsPlan *plan = task->query->plan;
  const guint64 usual = self->formula.cube ? STEP_WORK : LONG_STEP_WORK;
  const guint64 done = self->solver->work;
  if (!plan->first.method || self->formula.lines || self->formula.frame || done >= plan->sat.budget)
    return MAX(usual, (done - self->earlier_work) / 4);
  if (!self->formula.cube)
    return (plan->sat.budget - done) / 8 + plan->sat.budget / 128 + 1;
  return MAX(MIN(plan->sat.budget / 128 + 1, usual), done / 4);
}

static QsAnswer solve_once(Enumerator *self, const QsTask *task, guint64 patience) {
  if (!self->is_settled && !self->backend->assume(self->solver, selector_of(self, task->query))) {
    qs_fail_memory(&self->failure);
    return QS_ANSWER_FAILED;
  }
  /* A solver that has the whole search to itself runs undisturbed, as it would outside. */
  const gboolean may_pause = task->split != &qs_split_whole ||
                             task->query->plan->main.split != &qs_split_whole ||
                             task->query->must_pause;
  return self->backend->solve(self->solver, may_pause ? patience : G_MAXUINT64, &self->failure);
}

/* An outside solver may have more models in hand, which a new one would have to find again. */
static gboolean is_clogged(const Enumerator *self) {
  return self->solver && self->copy && self->copy->size.clauses >= self->most_blocked &&
         !self->solver->model_is_early;
}

/* Returns whether the formula has no further model. `walk` is NULL unless it is a line cube's. */
static gboolean find_models(Enumerator *self, const QsTask *task, const QsLineWalk *walk,
                            QsBatch *batch) {
  const QsQuery *query = task->query;
  const gint64 start = g_get_monotonic_time();
  const guint64 patience = step_work(self, task);
  const guint64 before = self->solver->work;
  QsAnswer answer = QS_ANSWER_SAT;
  while (answer == QS_ANSWER_SAT && !self->failure && self->solver->work - before < patience &&
         !qs_batch_is_full(batch, task) && !is_clogged(self) && qs_stop_check(task->stop, NULL)) {
    answer = solve_once(self, task, patience);
    if (answer != QS_ANSWER_SAT || !read_model(self, query) ||
        (!query->wants_witness && !block_model(self, task)))
      continue;
    if (walk)
      qs_line_walk_hand_over(walk, task, self->position.squares, batch);
    else
      qs_batch_add(batch, task, self->position.squares);
  }
  batch->effort.work += self->solver->work - before;
  batch->effort.solve_seconds += qs_seconds_since(start);
  if (query->plan->search.stats) {
    const QsCounters now = self->backend->counters(self->solver);
    qs_counters_add_since(&batch->effort.counters, &now, &self->reported);
  }
  return answer == QS_ANSWER_UNSAT;
}

typedef struct {
  QsLineWalk *walk;       /* of a unit of lines; otherwise NULL, and the task is one formula */
  Enumerator *enumerator; /* NULL between two of its cubes */
  QsHalf *half;     /* of the walk's latest cube, a frame or a file's formula; otherwise NULL */
  gpointer *keeper; /* where that may wait for the next query, or NULL */
} State;

static void free_state(gpointer data) {
  State *state = data;
  if (state->enumerator && state->keeper && !state->enumerator->is_settled)
    *state->keeper = state->enumerator;
  else if (state->enumerator)
    enumerator_free(state->enumerator);
  while (state->half)
    state->half = qs_half_finish(state->half);
  g_free(state->walk);
  g_free(state);
}

/* Returns whether the walk has a cube. */
static gboolean walk_on(QsLineWalk *walk, QsBatch *batch) {
  const gint64 start = g_get_monotonic_time();
  const guint64 before = walk->work;
  const QsSplitStatus status = qs_line_walk_next(walk, before + STEP_WORK);
  batch->finished = status == QS_SPLIT_END;
  batch->effort.work += walk->work - before;
  batch->effort.split_seconds += qs_seconds_since(start);
  return status == QS_SPLIT_CUBE;
}

static void start_half(State *state, const QsTask *task, QsBatch *batch) {
  if (state->walk && !state->half && !walk_on(state->walk, batch))
    return;
  state->half = state->half ? state->half : qs_half_new();
  Enumerator *self = state->enumerator =
      enumerator_new(task, state->walk ? &state->walk->cube : NULL, &batch->effort);
  QsCnf cnf = qs_cnf_to(add_clause, self);
  if (!self->failure)
    qs_half_encode(state->half, &cnf);
  /* A solution's images may lie in the other half, where they would not be blocked. */
  if (!task->query->plan->sat.blocking->blocks_images)
    self->copy = &state->half->more_blocking;
}

static gboolean may_be_halved(const QsTask *task) {
  const QsPlan *plan = task->query->plan;
  return (task->split == &qs_split_frame || (plan->problem->file && plan->sat.cube_depth != 0)) &&
         !task->query->wants_witness;
}

/* A step stays within one formula. */
static void step(QsTask *task, QsBatch *batch) {
  State *state = task->state;
  if (!state) {
    state = task->state = g_new0(State, 1);
    if (task->split->is_numbered)
      qs_line_walk_init(state->walk = g_new(QsLineWalk, 1), task);
    else if (may_be_halved(task))
      state->half = qs_half_new();
    else
      state->enumerator = enumerator_new(task, NULL, &batch->effort);
  }
  if (!state->enumerator)
    start_half(state, task, batch);
  Enumerator *self = state->enumerator;
  if (!self)
    return;
  const gboolean is_exhausted = !self->failure && find_models(self, task, state->walk, batch);
  batch->error = g_steal_pointer(&self->failure);
  state->keeper = task->split == &qs_split_whole && !batch->error ? task->query->kept_solver : NULL;
  if (state->half && (is_exhausted || is_clogged(self))) {
    g_clear_pointer(&state->enumerator, enumerator_free);
    state->half = (is_exhausted ? qs_half_finish : qs_half_split)(state->half);
  }
  batch->finished = is_exhausted && !state->walk && !state->half;
}

static QsCubeTarget cube_target(const QsPlan *plan) {
  /* A larger board's open squares share fewer diagonals, so fewer of them hold as many boards. */
  const uint32_t size = plan->problem->size;
  return (QsCubeTarget){.depth = plan->sat.cube_depth,
                        .squares_per_row = plan->problem->blocked || size <= 40 ? 6
                                           : size <= 400                        ? 5
                                                                                : 4,
                        .most_open_rows = UINT32_MAX,
                        .few_rows = QS_CUBE_MIN_OPEN_ROWS,
                        .candidates_per_row = 5.2,
                        .probes = TRUE};
}

const QsMethod qs_method_sat = {
    .finder = QS_BY_SAT,
    .step = step,
    .free_state = free_state,
    .cube_target = cube_target,
    .start_work = START_WORK,
    .board_work = BOARD_WORK,
};
