#include "proof/claim/constraints.h"

#include "proof/claim/adder.h"
#include "proof/claim/counter.h"

/* A totalizer makes for shorter proofs, but grows with the weights and the bound. It is used up to
 * about so many clauses for each literal. */
#define TOTALIZER_CLAUSES 512

static int *opposites_of(QsConstraint sum) {
  int *opposites = g_new(int, sum.n);
  for (size_t i = 0; i < sum.n; i++)
    opposites[i] = -sum.x[i];
  return opposites;
}

static void add_constraint(QsCaseFormula *formula, QsConstraint sum) {
  gint64 total = 0;
  for (size_t i = 0; i < sum.n; i++)
    total += sum.weights ? sum.weights[i] : 1;
  if (sum.at_least <= 0)
    return;
  if (sum.at_least == 1 || sum.at_least > total) {
    qs_case_formula_add(formula, sum.x, sum.at_least > total ? 0 : sum.n);
    return;
  }
  /* "At least b are true" is also "at most all but b are false". The smaller count is made. */
  const gint64 most_false = total - sum.at_least;
  const gint64 highest = MIN(sum.at_least, most_false + 1);
  if (total > TOTALIZER_CLAUSES * (gint64)sum.n / highest || total > G_MAXINT) {
    qs_case_formula_add_in_binary(formula, sum);
  } else if (sum.at_least <= most_false) {
    qs_case_formula_weigh(formula, sum.x, sum.weights, sum.n, (uint32_t)sum.at_least,
                          (uint32_t)total);
  } else {
    g_autofree int *opposites = opposites_of(sum);
    qs_case_formula_weigh(formula, opposites, sum.weights, sum.n, 0, (uint32_t)most_false);
  }
}

static void bound_cost(QsCaseFormula *formula) {
  const QsStatement *statement = formula->of_case->statement;
  const QsObjective *objective = statement->file->system->objective;
  const gint64 cost = (gint64)qs_objective_cost(objective, statement->value);
  const gint64 most = formula->of_case->is_of_list ? cost : cost - 1;
  const QsConstraint at_least = {objective->x, objective->weights, objective->n, cost};
  g_autofree int *opposites = opposites_of(at_least);
  add_constraint(formula, (QsConstraint){opposites, objective->weights, objective->n,
                                         objective->total - most});
  /* At an optimum, the other cases rule out a lower cost. */
  if (!statement->is_optimum)
    add_constraint(formula, at_least);
}

static gboolean is_within_limit(const QsCaseFormula *formula, GError **error) {
  return !qs_case_formula_is_full(formula) ||
         qs_fail(error, QS_ERROR_TOO_LARGE,
                 "a cube's formula may have up to %d literals and clauses together",
                 QS_MAX_CERTIFIED_LITERALS);
}

gboolean qs_case_formula_for_file(QsCaseFormula *formula, GError **error) {
  const QsCase *of_case = formula->of_case;
  const QsStatement *statement = of_case->statement;
  const QsSystem *system = statement->file->system;
  for (QsProofPiece piece = 0; piece < system->variables; piece++)
    g_array_append_val(formula->pieces, piece);
  formula->variables = system->variables;

  QsConstraint constraint;
  for (QsSystemCursor cursor = {0}; qs_system_next(system, &cursor, &constraint);) {
    add_constraint(formula, constraint);
    if (!is_within_limit(formula, error))
      return FALSE;
  }
  if (statement->has_value)
    bound_cost(formula);
  for (uint32_t level = 0; level < of_case->depth; level++)
    QS_CASE_CLAUSE(formula,
                   of_case->choices[level] ? statement->split[level] : -statement->split[level]);
  return is_within_limit(formula, error);
}
