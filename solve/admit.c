#include "solve/admit.h"

#include "base/words.h"
#include "encode/whole.h"
#include "sat/gate.h"
#include "solve/model-check.h"

enum {
  SHORT_LINE = 12,
  LEAST_TRIED_BOARD = 4,
  MOST_TRIED_BOARD = 6,
  MOST_TRIED_ARMIES = 5, /* two colours have twice the variables */
  MOST_TRIED_PLACING = 8
};

/* Small boards come first anyway, so the gate need not look for a smaller fault. */
static gboolean admit_board(QsUserEncoding *user, QsExamineFunc *examine, QsRequest request,
                            QsMemoryBudget budget, QsUserCost *cost, GError **error) {
  const QsGate gate = {.examine = examine, .least_n = G_MAXUINT32, .budget = budget, .cost = cost};
  return !user || qs_gate_admit(&gate, user, request, error);
}

/* At the optimum, and on both sides of it. */
static gboolean admit_small_board(QsUserEncoding *user, const QsGoal *goal, const QsProblem *small,
                                  QsMemoryBudget budget, QsUserCost *cost, GError **error) {
  if (goal->direction == QS_NO_OBJECTIVE)
    return admit_board(user, qs_model_examine, qs_goal_request(goal, small, small->size), budget,
                       cost, error);
  const gint64 start = g_get_monotonic_time();
  guint64 optimum;
  /* Like the gate's work for a store, this is not cut short by a time limit. */
  gboolean passes = qs_small_optimum(goal, small, user->store ? NULL : cost->stop, &optimum, error);
  cost->audit_seconds += qs_seconds_since(start);
  if (optimum == QS_AT_OPTIMUM)
    return passes;
  for (guint64 queens = MAX(optimum, 2) - 1; passes && queens <= optimum + 1; queens++)
    passes = admit_board(user, qs_model_examine, qs_goal_request(goal, small, queens), budget, cost,
                         error);
  return passes;
}

static gboolean admit_small_boards(QsUserEncoding *user, const QsGoal *goal,
                                   const QsProblem *problem, QsMemoryBudget budget,
                                   QsUserCost *cost, GError **error) {
  if (!user)
    return TRUE;
  if ((guint64)problem->size * problem->size > QS_MAX_OPEN_SQUARES)
    return qs_cube_check(QS_CUBE_TOO_LARGE, error);
  /* Whoever stored a pass for the board in use has been through these. */
  if (user->only_replays)
    return TRUE;
  const uint32_t most = qs_goal_has(goal, QS_ONE_QUEEN_A_ROW) ? MOST_TRIED_PLACING
                        : goal->colours > 1                   ? MOST_TRIED_ARMIES
                                                              : MOST_TRIED_BOARD;
  for (uint32_t size = LEAST_TRIED_BOARD; size <= most; size++) {
    QsProblem small = qs_problem_plain(size);
    small.variant = problem->variant;
    if (!admit_small_board(user, goal, &small, budget, cost, error))
      return FALSE;
  }
  return TRUE;
}

/* To read an order is to check it. */
static gboolean examine_order(G_GNUC_UNUSED const QsUserEncoding *user,
                              G_GNUC_UNUSED QsRequest request,
                              G_GNUC_UNUSED const QsTemplate *template,
                              G_GNUC_UNUSED const QsStop *stop, G_GNUC_UNUSED GError **error) {
  return TRUE;
}

gboolean qs_admit_constraints(const QsFormula *formula, QsMemoryBudget budget, QsUserCost *cost,
                              GError **error) {
  const QsEncoding *encoding = &formula->encoding;
  const QsRequest request = qs_goal_request(formula->goal, formula->problem, formula->target.least);
  cost->script_limit = encoding->script_limit;
  return admit_board(encoding->model->user, qs_model_examine, request, budget, cost, error) &&
         admit_board(encoding->breaker->user, qs_model_examine, request, budget, cost, error);
}

static const QsCnfSize *admit_encoding(QsUserEncoding *user, size_t n, gint64 argument,
                                       QsMemoryBudget budget, QsUserCost *cost, GError **error) {
  const QsGate gate = {
      .examine = qs_gate_examine_encoding, .least_n = 2, .budget = budget, .cost = cost};
  const QsRequest request = {.n = (uint32_t)n, .argument = (uint32_t)argument};
  return qs_gate_admit(&gate, user, request, error);
}

gboolean qs_admit_first(const QsGoal *goal, const QsEncoding *encoding, const QsProblem *problem,
                        QsMemoryBudget budget, QsUserCost *cost, GError **error) {
  cost->script_limit = encoding->script_limit;
  for (QsFamily family = 0; goal->options & QS_AMO_OPTIONS && family < QS_FAMILY_COUNT; family++) {
    const QsAmo amo = qs_encoding_amo(encoding, family);
    for (size_t n = 2; amo.encoding->user && n <= MIN(problem->size, SHORT_LINE); n++)
      if (!admit_encoding(amo.encoding->user, n, amo.parameter, budget, cost, error))
        return FALSE;
  }
  return admit_board(encoding->literal_order->user, examine_order, qs_order_request(problem->size),
                     budget, cost, error) &&
         admit_small_boards(encoding->model->user, goal, problem, budget, cost, error) &&
         admit_small_boards(encoding->breaker->user, goal, problem, budget, cost, error);
}

/* Adding up on the way stops a script early whose formula could never be used. */
static gboolean admit_lines(const QsCensus *census, QsMemoryBudget budget, QsUserCost *cost,
                            GError **error) {
  QsCnfSize total = {0};
  for (size_t n = census->longest; n >= 2; n--)
    for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++) {
      const QsAmo amo = qs_encoding_amo(census->clauses.encoding, family);
      const guint64 lines = census->lines[n][family];
      if (!amo.encoding->user || lines == 0)
        continue;
      const QsCnfSize *size =
          admit_encoding(amo.encoding->user, n, amo.parameter, budget, cost, error);
      if (!size)
        return FALSE;
      total.clauses += size->clauses * lines;
      total.literals += size->literals * lines;
      if (budget.footprint(total) > budget.bytes)
        return qs_fail(error, QS_ERROR_TOO_LARGE,
                       "with %s the formula would have over %" G_GUINT64_FORMAT
                       " clauses, too many for a solver; what would fit: a smaller encoding; a "
                       "higher --memory-limit",
                       qs_quote(amo.encoding->choice.name).text, total.clauses);
    }
  return TRUE;
}

static gboolean admit_bounds(const QsCensus *census, QsMemoryBudget budget, QsUserCost *cost,
                             GError **error) {
  QsUserEncoding *user = census->clauses.encoding->amk->user;
  for (guint i = 0; user && i < census->bounds->len; i++) {
    const QsCountedBound *counted = &g_array_index(census->bounds, QsCountedBound, i);
    QsRequest request;
    if (qs_bound_request(census->clauses.target, counted->n, counted->bound, &request) &&
        !qs_gate_admit_bound(user, request, budget, cost, error))
      return FALSE;
  }
  return TRUE;
}

/* Thousands of small cubes need no census: none of our encodings costs a square this much. */
static gboolean is_plainly_fine(const QsFormula *formula, QsMemoryBudget budget) {
  const QsEncoding *encoding = &formula->encoding;
  const guint64 longest = qs_formula_longest_line(formula);
  const guint64 counted = formula->cube ? 0 : formula->target.most;
  gboolean needs_audit = qs_encoding_has_own_constraints(encoding) || encoding->amk->user;
  for (QsFamily family = 0; longest > SHORT_LINE && family < QS_FAMILY_COUNT; family++)
    needs_audit |= qs_encoding_amo(encoding, family).encoding->user != NULL;
  return !needs_audit && (formula->cube || formula->lines || formula->frame) &&
         formula->part.squares.variable_count * (longest + 3 * counted + 256) * 256 <= budget.bytes;
}

gboolean qs_admit_formula(const QsFormula *formula, QsMemoryBudget budget, QsUserCost *cost,
                          QsCnfSize *size, GError **error) {
  if (!qs_admit_constraints(formula, budget, cost, error))
    return FALSE;
  if (!size && is_plainly_fine(formula, budget))
    return TRUE;
  g_auto(QsCensus) census;
  qs_formula_state(formula, qs_census_init(&census, &formula->encoding, formula->target,
                                           qs_formula_longest_line(formula)));
  return admit_lines(&census, budget, cost, error) && admit_bounds(&census, budget, cost, error) &&
         qs_census_measure(&census, budget, cost->stop, size ? size : &(QsCnfSize){0}, error);
}
