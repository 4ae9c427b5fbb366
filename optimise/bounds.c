/* The cardinality constraints of a goal's formula. "At least k of n" is derived here for every
 * encoding: it says that at most n - k of the negated literals are true. */
#include "optimise/formula.h"
#include "sat/gate.h"

static gboolean admit(QsGoalFormula *formula, QsUserEncoding *user, size_t n, size_t argument) {
  const QsGate gate = {.examine = qs_gate_examine_encoding,
                       .least_n = 2,
                       .budget = formula->budget,
                       .cost = formula->cost};
  const QsRequest request = {.n = (uint32_t)n, .argument = (uint32_t)argument};
  formula->cost->script_limit = formula->encoding->script_limit;
  return !formula->failure && qs_gate_admit(&gate, user, request, &formula->failure);
}

void qs_bound_to_one(QsGoalFormula *formula, QsFamily family, const int *x, size_t n) {
  const QsEncoding *encoding = formula->encoding;
  const QsAmo specific = family == QS_ROWS      ? encoding->amo_rows
                         : family == QS_COLUMNS ? encoding->amo_columns
                                                : encoding->amo_diagonals;
  const QsAmo amo = specific.encoding ? specific : encoding->amo;
  if (n >= 2 && (!amo.encoding->user || admit(formula, amo.encoding->user, n, amo.parameter)))
    qs_amo_encode(amo, formula->cnf, x, n);
}

/* With K queens, at most `base + slope * K` of the literals may be true. */
typedef struct {
  gint64 base, slope;
} Allowance;

static gint64 allowed(Allowance allowance, uint32_t queens) {
  return allowance.base + allowance.slope * queens;
}

static void bound_once(QsGoalFormula *formula, const int *x, size_t n, gint64 k) {
  const QsAmk *amk = formula->encoding->amk;
  const gboolean needs_audit = amk->user && k > 0 && (size_t)k < n;
  if (k < 0)
    QS_CLAUSE(formula->cnf, QS_FALSE);
  else if (!needs_audit || admit(formula, amk->user, n, (size_t)k))
    qs_amk_encode(amk, formula->cnf, x, n, (size_t)k);
}

/* One unary counter serves every number of queens: each selector forbids one of its outputs. */
static void bound_by_selectors(QsGoalFormula *formula, const int *x, size_t n,
                               Allowance allowance) {
  const gint64 first = allowed(allowance, formula->least);
  const gint64 last = allowed(allowance, formula->most);
  const gint64 lowest = MAX(MIN(first, last), 0);
  const gint64 highest = MIN(MAX(first, last), (gint64)n - 1);
  g_autofree int *more_than =
      lowest <= highest
          ? formula->encoding->amk->count(formula->cnf, x, n, (size_t)lowest, (size_t)highest)
          : NULL;
  for (uint32_t queens = formula->least; queens <= formula->most; queens++) {
    const int selector = formula->first_selector + (int)(queens - formula->least);
    const gint64 k = allowed(allowance, queens);
    if (k < 0)
      QS_CLAUSE(formula->cnf, -selector);
    else if (more_than && k <= highest)
      QS_CLAUSE(formula->cnf, -selector, -more_than[k]);
  }
}

static void bound(QsGoalFormula *formula, const int *literals, size_t count, Allowance allowance) {
  g_autofree int *x = g_new0(int, count + 1);
  size_t n = 0;
  for (size_t i = 0; i < count; i++)
    if (literals[i] == QS_TRUE)
      allowance.base--;
    else if (literals[i] != QS_FALSE)
      x[n++] = literals[i];
  if (formula->least == formula->most)
    bound_once(formula, x, n, allowed(allowance, formula->least));
  else
    bound_by_selectors(formula, x, n, allowance);
}

void qs_bound_literals(QsGoalFormula *formula, const int *x, size_t n, uint32_t per_queen) {
  bound(formula, x, n, (Allowance){.slope = per_queen});
}

void qs_bound_queens(QsGoalFormula *formula, uint32_t colour, gboolean is_at_least) {
  const uint32_t size = formula->problem->size;
  const size_t n = (size_t)size * size;
  g_autofree uint32_t *order = qs_order_squares(formula->encoding->literal_order, size);
  g_autofree int *x = g_new0(int, n);
  for (size_t i = 0; i < n; i++)
    x[i] = formula->literals[colour * n + order[i]] * (is_at_least ? -1 : 1);
  bound(formula, x, n,
        is_at_least ? (Allowance){.base = (gint64)n, .slope = -1} : (Allowance){.slope = 1});
}
