#include "proof/claim/build.h"

#include "proof/claim/constraints.h"
#include "proof/claim/goals.h"
#include "proof/claim/placing.h"

gboolean qs_case_formula_build(QsCaseFormula *formula, const QsCase *of_case, GError **error) {
  qs_case_formula_init(formula, of_case);
  if (of_case->statement->file)
    return qs_case_formula_for_file(formula, error);
  if (of_case->statement->goal->is_placing)
    return qs_case_formula_for_placing(formula, error);
  qs_case_formula_for_goal(formula);
  return TRUE;
}
