#include "solve/admit.h"

#include "base/words.h"
#include "encode/whole.h"
#include "sat/gate.h"
#include "solve/model-check.h"

enum {
  SHORT_LINE = 12,
  LEAST_TRIED_BOARD = 4,
  MOST_TRIED_BOARD = 8
};

static gboolean admit_model(QsUserEncoding *user, uint32_t size, QsMemoryBudget budget,
                            QsUserCost *cost, GError **error) {
  if ((guint64)size * size > QS_MAX_OPEN_SQUARES)
    return qs_cube_check(QS_CUBE_TOO_LARGE, error);
  const QsGate gate = {
      .examine = qs_model_examine, .least_n = LEAST_TRIED_BOARD, .budget = budget, .cost = cost};
  for (uint32_t tried = LEAST_TRIED_BOARD; tried <= MOST_TRIED_BOARD; tried++)
    if (!qs_gate_admit(&gate, user, (QsRequest){.n = tried}, error))
      return FALSE;
  return qs_gate_admit(&gate, user, (QsRequest){.n = size}, error) != NULL;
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
  return !(goal->options & QS_ROW_OPTIONS) || !encoding->model->user ||
         admit_model(encoding->model->user, problem->size, budget, cost, error);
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
    const gint64 k = qs_bound_at(counted->bound, census->clauses.target.least);
    if (k > 0 && (size_t)k < counted->n &&
        !admit_encoding(user, counted->n, k, budget, cost, error))
      return FALSE;
  }
  return TRUE;
}

/* Thousands of small cubes need no census: none of our encodings costs a square this much. */
static gboolean is_plainly_fine(const QsFormula *formula, QsMemoryBudget budget) {
  const QsEncoding *encoding = &formula->encoding;
  const guint64 longest = qs_formula_longest_line(formula);
  const guint64 counted = formula->cube ? 0 : formula->target.most;
  gboolean needs_audit = encoding->model->user || encoding->amk->user;
  for (QsFamily family = 0; longest > SHORT_LINE && family < QS_FAMILY_COUNT; family++)
    needs_audit |= qs_encoding_amo(encoding, family).encoding->user != NULL;
  return !needs_audit && (formula->cube || formula->lines) &&
         formula->part.squares.variable_count * (longest + 3 * counted + 256) * 256 <= budget.bytes;
}

gboolean qs_admit_formula(const QsFormula *formula, QsMemoryBudget budget, QsUserCost *cost,
                          QsCnfSize *size, GError **error) {
  if (!size && is_plainly_fine(formula, budget))
    return TRUE;
  cost->script_limit = formula->encoding.script_limit;
  g_auto(QsCensus) census;
  qs_formula_state(formula, qs_census_init(&census, &formula->encoding, formula->target,
                                           qs_formula_longest_line(formula)));
  return admit_lines(&census, budget, cost, error) && admit_bounds(&census, budget, cost, error) &&
         qs_census_measure(&census, budget, cost->stop, size ? size : &(QsCnfSize){0}, error);
}
