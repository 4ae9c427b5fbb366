#include "proof/claim/formula.h"

void qs_case_formula_init(QsCaseFormula *formula, const QsCase *of_case) {
  *formula = (QsCaseFormula){.of_case = of_case,
                             .pieces = g_array_sized_new(FALSE, FALSE, sizeof(QsProofPiece), 1),
                             .literals = g_array_sized_new(FALSE, FALSE, sizeof(int), 1)};
}

void qs_case_formula_clear(QsCaseFormula *formula) {
  g_clear_pointer(&formula->pieces, g_array_unref);
  g_clear_pointer(&formula->literals, g_array_unref);
}

void qs_case_formula_add(QsCaseFormula *formula, const int *literals, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (literals[i] == QS_ALWAYS)
      return;
  for (size_t i = 0; i < count; i++)
    if (literals[i] != QS_NEVER)
      g_array_append_val(formula->literals, literals[i]);
  g_array_append_vals(formula->literals, &(int){0}, 1);
  formula->clauses++;
}

int qs_case_formula_piece(const QsCaseFormula *formula, QsProofPiece piece) {
  const QsProofPiece *first = &g_array_index(formula->pieces, QsProofPiece, 0);
  const QsProofPiece *found =
      bsearch(&piece, first, formula->pieces->len, sizeof piece, qs_proof_piece_compare);
  return found ? (int)(found - first) + 1 : QS_NEVER;
}

static gboolean block_shown(QsCaseFormula *formula, const QsSolution *solution, GError **error) {
  const QsSystem *system = formula->of_case->statement->file->system;
  const uint32_t count = qs_system_shown_count(system);
  g_autofree int *clause = g_new(int, count);
  for (uint32_t i = 0; i < count; i++) {
    const int variable = qs_system_shown(system, i);
    clause[i] = qs_solution_has(solution, (QsProofPiece)variable - 1) ? -variable : variable;
  }
  qs_case_formula_add(formula, clause, count);
  return !qs_case_formula_is_full(formula) ||
         qs_fail(error, QS_ERROR_TOO_LARGE,
                 "cube %u has too many solutions to list: their clauses pass %d literals",
                 formula->of_case->number, QS_MAX_CERTIFIED_LITERALS);
}

/* The queens that the case itself places have no variable, and so drop out of the clause. */
gboolean qs_case_formula_block(QsCaseFormula *formula, const QsSolution *solution, GError **error) {
  if (formula->of_case->statement->file)
    return block_shown(formula, solution, error);
  g_autofree int *clause = g_new(int, solution->length);
  size_t count = 0;
  for (uint32_t i = 0; i < solution->length; i++) {
    const int variable = qs_case_formula_piece(formula, solution->pieces[i]);
    if (variable != QS_NEVER)
      clause[count++] = -variable;
  }
  qs_case_formula_add(formula, clause, count);
  return TRUE;
}

void qs_case_formula_forbid_attacks(QsCaseFormula *formula) {
  const QsProblem *problem = formula->of_case->statement->problem;
  const guint count = formula->pieces->len;
  g_autofree QsSquare *squares = g_new(QsSquare, count);
  for (guint i = 0; i < count; i++)
    squares[i] =
        qs_proof_piece_square(problem->size, g_array_index(formula->pieces, QsProofPiece, i));
  for (guint i = 0; i < count; i++)
    for (guint j = i + 1; j < count; j++)
      if (qs_rules_reach(problem, squares[i], squares[j]))
        QS_CASE_CLAUSE(formula, -(int)(i + 1), -(int)(j + 1));
}
