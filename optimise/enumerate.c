#include "optimise/enumerate.h"

#include "encode/shuffle.h"
#include "optimise/formula.h"
#include "sat/picosat.h"

enum {
  LITERALS_PER_WORK = 3, /* what loading costs */
  CLAUSES_PER_STOP_CHECK = 4096,
};

struct QsGoalSolver {
  const QsQuest *quest;
  const QsBackend *backend;
  QsSolver *solver;
  QsGoalFormula formula;
  int *names; /* what a shuffle has made of each variable, the first at index 0 */
  guint64 clauses;
  QsSeen *models; /* what an untrusted solver has found so far; otherwise NULL */
  QsCounters reported;
  GError *failure;
};

void qs_goal_solver_free(QsGoalSolver *self) {
  if (self->solver)
    self->backend->destroy(self->solver);
  qs_goal_formula_clear(&self->formula);
  g_clear_pointer(&self->models, qs_seen_free);
  g_clear_error(&self->failure);
  g_free(self->names);
  g_free(self);
}

static gboolean add_clause(const int *literals, size_t count, gpointer data) {
  QsGoalSolver *self = data;
  if (!self->backend->add(self->solver, literals, count))
    return qs_fail_memory(&self->failure);
  return ++self->clauses % CLAUSES_PER_STOP_CHECK != 0 ||
         qs_stop_check(self->solver->stop, &self->failure);
}

static gboolean pass_failure(QsGoalSolver *self, GError **error) {
  const gboolean is_fine = self->failure == NULL;
  if (!is_fine)
    g_propagate_error(error, g_steal_pointer(&self->failure));
  return is_fine;
}

/* No dominating set is smaller than the optimum, but an optimal army may have room for one more
 * queen of one colour. */
static gboolean needs_exact_count(const QsQuestion *question) {
  return !question->wants_witness && !(question->is_optimum && question->quest->goal->dominates);
}

static gboolean load(QsGoalSolver *self, const QsStop *stop, QsEffort *effort, GError **error) {
  const QsPlan *plan = self->quest->plan;
  QsCnfSize size;
  if (!qs_goal_formula_measure(&self->formula, &size, error))
    return FALSE;
  self->solver = self->backend->create(plan->backend_state, qs_memory_cap(plan->memory), error);
  if (!self->solver)
    return FALSE;
  self->solver->stop = stop;
  const gint64 start = g_get_monotonic_time();
  QsCnf cnf = qs_cnf_to(add_clause, self);
  self->names =
      qs_shuffle_any(&cnf, &plan->encoding, qs_goal_formula_encode, &self->formula, size.variables);
  const QsProblem *problem = plan->problem;
  const uint32_t open_rows = problem->size - (uint32_t)MIN(problem->placed_count, problem->size);
  qs_effort_add(effort, &(QsEffort){.cubes = 1,
                                    .size = cnf.size,
                                    .digest = cnf.digest,
                                    .largest_cube = self->formula.cube ? 0 : open_rows,
                                    .work = cnf.size.literals / LITERALS_PER_WORK,
                                    .encode_seconds = qs_seconds_since(start)});
  return pass_failure(self, error);
}

QsGoalSolver *qs_goal_solver_new(QsHaul *haul, const QsLineCube *cube, uint32_t most,
                                 const QsStop *stop, GError **error) {
  const QsQuestion *question = &haul->question;
  const QsQuest *quest = question->quest;
  const QsPlan *plan = quest->plan;
  g_autoptr(QsGoalSolver) self = g_new0(QsGoalSolver, 1);
  self->quest = quest;
  self->backend = plan->sat.solver.backend;
  haul->effort.user.stop = stop;
  self->formula = (QsGoalFormula){
      .goal = quest->goal,
      .problem = plan->problem,
      .encoding = &plan->encoding,
      .cube = cube,
      .group =
          cube ? qs_line_cube_stabiliser(quest->broken, plan->problem->size, *cube) : quest->broken,
      .least = question->queens,
      .most = most,
      .is_exact = needs_exact_count(question),
      .budget = {.footprint = qs_picosat_footprint, .bytes = plan->memory.bytes},
      .cost = &haul->effort.user};
  if (!self->backend->trusted && !question->wants_witness)
    self->models = qs_seen_new(MAX(qs_position_length(&haul->found), 1));
  return load(self, stop, &haul->effort, error) ? g_steal_pointer(&self) : NULL;
}

/* The solver's variable for a queen, or 0 if none may stand there. */
static int variable_of(const QsGoalSolver *self, uint32_t colour, uint32_t square) {
  const uint32_t size = self->formula.problem->size;
  const int literal = self->formula.literals[colour * size * size + square];
  return literal == QS_FALSE ? 0 : self->names[literal - 1];
}

/* An army that is larger than was asked for loses its last queens. */
static gboolean read_model(const QsGoalSolver *self, const QsPosition *position, GError **error) {
  const gboolean may_be_larger = !self->formula.is_exact && !self->quest->goal->dominates;
  for (uint32_t colour = 0; colour < position->colours; colour++) {
    uint32_t count = 0;
    for (uint32_t square = 0; square < position->size * position->size; square++) {
      const int variable = variable_of(self, colour, square);
      if (variable && self->backend->is_true(self->solver, variable) && count++ < position->queens)
        position->squares[colour * position->queens + count - 1] = square;
    }
    if (count < position->queens || (count > position->queens && !may_be_larger))
      return qs_fail(error, QS_ERROR_WRONG,
                     "the solver's model is no solution: it has %u queens in place of %u", count,
                     position->queens);
  }
  return TRUE;
}

/* The number of queens is fixed, so another position lacks one of these. */
static void block(QsGoalSolver *self, const QsPosition *position) {
  const uint32_t area = position->size * position->size;
  const gboolean is_full = self->quest->plan->sat.blocking->names_every_square;
  g_autofree int *clause = g_new0(int, (gsize)position->colours *area);
  size_t count = 0;
  uint32_t next = 0;
  for (uint32_t i = 0; i < position->colours * area; i++) {
    const int variable = variable_of(self, i / area, i % area);
    const gboolean has_queen =
        next < (i / area + 1) * position->queens && position->squares[next] == i % area;
    next += has_queen ? 1 : 0;
    if (has_queen && !variable)
      return; /* an image that lies in another cube */
    if (has_queen || (is_full && variable))
      clause[count++] = has_queen ? -variable : variable;
  }
  if (!self->failure)
    add_clause(clause, count, self);
}

static void block_with_images(QsGoalSolver *self, const QsPosition *position) {
  const QsGroup images =
      self->quest->plan->sat.blocking->blocks_images ? self->quest->group : QS_TRIVIAL_GROUP;
  g_autofree uint32_t *squares = g_new0(uint32_t, qs_position_length(position) + 1);
  QsPosition image = *position;
  image.squares = squares;
  for (QsSymmetry symmetry = 0; symmetry < QS_POSITION_SYMMETRIES; symmetry++)
    if (qs_group_has(images, symmetry)) {
      qs_position_apply(symmetry, position, squares);
      block(self, &image);
    }
}

static gboolean take_model(QsGoalSolver *self, QsHaul *haul, GError **error) {
  if (!read_model(self, &haul->found, error))
    return FALSE;
  if (self->models && qs_seen_add(self->models, haul->found.squares, 1))
    return self->solver->model_is_early ||
           qs_fail(error, QS_ERROR_WRONG, "the solver repeated a model that a clause forbids");
  if (!haul->question.wants_witness)
    block_with_images(self, &haul->found);
  return pass_failure(self, error) && qs_haul_add(haul, error);
}

static QsAnswer solve_once(QsGoalSolver *self, QsHaul *haul, guint64 patience, GError **error) {
  const QsGoalFormula *formula = &self->formula;
  const int selector = formula->first_selector + (int)(haul->question.queens - formula->least);
  if (formula->least < formula->most &&
      !self->backend->assume(self->solver, self->names[selector - 1])) {
    qs_fail_memory(error);
    return QS_ANSWER_FAILED;
  }
  const gint64 start = g_get_monotonic_time();
  const guint64 before = self->solver->work;
  const QsAnswer answer = self->backend->solve(self->solver, patience, error);
  haul->effort.work += self->solver->work - before;
  haul->effort.solve_seconds += qs_seconds_since(start);
  return answer;
}

QsAnswer qs_goal_solver_next(QsGoalSolver *self, QsHaul *haul, guint64 budget, GError **error) {
  QsAnswer answer = QS_ANSWER_UNDECIDED;
  while (answer == QS_ANSWER_UNDECIDED && haul->effort.work < budget) {
    /* A solver may overshoot its patience severalfold. Without a budget it runs undisturbed. */
    const guint64 patience = budget == G_MAXUINT64 ? budget : (budget - haul->effort.work) / 8;
    answer = qs_stop_check(self->solver->stop, error) ? solve_once(self, haul, patience, error)
                                                      : QS_ANSWER_FAILED;
  }
  if (answer == QS_ANSWER_SAT && !take_model(self, haul, error))
    answer = QS_ANSWER_FAILED;
  if (self->quest->plan->search.stats) {
    const QsCounters now = self->backend->counters(self->solver);
    qs_counters_add_since(&haul->effort.counters, &now, &self->reported);
  }
  return answer;
}
