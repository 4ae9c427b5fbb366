#include "proof/write/refute.h"

#include "base/output.h"
#include "encode/dimacs.h"
#include "proof/claim/build.h"
#include "proof/write/program.h"
#include "proof/write/seal.h"

/* Starting a program for each solution would be slow, so PicoSAT first finds those that come with
 * little work. */
#define SCOUT_PATIENCE 50000
#define UNENDING_PATIENCE G_MAXUINT64

/* `model` has the true variables, as uint32_t. */
static QsSolution *decode(const QsCaseFormula *formula, const GArray *model) {
  const GArray *given = formula->of_case->queens;
  const uint32_t size = formula->of_case->statement->problem->size;
  QsSolution *solution = qs_solution_new(given->len + model->len);
  solution->length = 0;
  for (guint i = 0; i < given->len; i++)
    solution->pieces[solution->length++] =
        qs_proof_piece(size, 0, g_array_index(given, QsSquare, i));
  for (guint i = 0; i < model->len; i++)
    if (g_array_index(model, uint32_t, i) <= formula->pieces->len)
      solution->pieces[solution->length++] =
          g_array_index(formula->pieces, QsProofPiece, g_array_index(model, uint32_t, i) - 1);
  qsort(solution->pieces, solution->length, sizeof(QsProofPiece), qs_proof_piece_compare);
  return solution;
}

static gboolean is_news(const QsRefutation *refutation, const QsSolution *solution) {
  const QsCase *of_case = refutation->formula.of_case;
  return of_case->is_of_list && qs_statement_check(of_case->statement, solution, NULL) &&
         qs_case_compare(of_case, solution) == 0 &&
         !g_hash_table_contains(refutation->known, solution);
}

/* Takes the solution over, and blocks it if it lies in the case. */
static gboolean list_solution(QsRefutation *refutation, QsSolution *solution, GError **error) {
  if (g_hash_table_contains(refutation->known, solution)) {
    g_free(solution);
    return TRUE;
  }
  g_hash_table_add(refutation->known, solution);
  g_ptr_array_add(refutation->solutions, solution);
  return qs_case_compare(refutation->formula.of_case, solution) != 0 ||
         qs_case_formula_block(&refutation->formula, solution, error);
}

/* Lists the model's whole class. */
static gboolean take_model(QsRefutation *refutation, const GArray *model, GError **error) {
  const QsCase *of_case = refutation->formula.of_case;
  const QsStatement *statement = of_case->statement;
  QsSolution *solution = statement->file ? qs_proof_file_solution(statement->file, model)
                                         : decode(&refutation->formula, model);
  gint64 value;
  if (statement->is_unlisted && qs_statement_evaluate(statement, solution, &value, NULL)) {
    g_free(solution);
    return qs_fail(error, QS_ERROR_WRONG,
                   "the witness is not optimal: its value is %" G_GINT64_FORMAT
                   ", and a better solution exists",
                   qs_statement_value(statement));
  }
  if (!is_news(refutation, solution)) {
    g_free(solution);
    return qs_fail(error, QS_ERROR_WRONG, "the solver's model of cube %u %s", of_case->number,
                   of_case->is_of_list ? "is no new solution" : "contradicts the optimum");
  }
  gboolean is_done = list_solution(refutation, solution, error);
  for (guint i = 1; is_done && i < statement->map_count; i++)
    is_done = list_solution(
        refutation, qs_solution_image(solution, statement->maps[i], statement->problem->size),
        error);
  return is_done;
}

/* The clause that starts at `*start`, which moves on to the next. NULL after the last. */
static const int *next_clause(const QsCaseFormula *formula, guint *start, size_t *length) {
  if (*start == formula->literals->len)
    return NULL;
  const int *clause = &g_array_index(formula->literals, int, *start);
  for (*length = 0; clause[*length] != 0;)
    ++*length;
  *start += (guint)*length + 1;
  return clause;
}

/* Takes models until there is none, or until one does not come within `patience`. */
static gboolean exhaust(QsRefutation *refutation, const QsBackend *backend, QsSolver *solver,
                        guint64 patience, GError **error) {
  g_autoptr(GArray) model = g_array_new(FALSE, FALSE, sizeof(uint32_t));
  guint sent = 0;
  size_t length;
  for (QsAnswer answer = QS_ANSWER_UNDECIDED; answer != QS_ANSWER_UNSAT;) {
    for (const int *clause; (clause = next_clause(&refutation->formula, &sent, &length));)
      if (!backend->add(solver, clause, length))
        return qs_fail_memory(error);
    const guint64 credit = refutation->credit - MIN(refutation->credit, solver->work);
    if (!qs_stop_check(solver->stop, error) ||
        (answer = backend->solve(solver, MAX(patience, credit), error)) == QS_ANSWER_FAILED)
      return FALSE;
    refutation->is_exhausted = answer == QS_ANSWER_UNSAT;
    if (answer == QS_ANSWER_UNDECIDED && patience != UNENDING_PATIENCE)
      break;
    if (answer != QS_ANSWER_SAT)
      continue;
    g_array_set_size(model, 0);
    for (uint32_t variable = 1; variable <= refutation->formula.pieces->len; variable++)
      if (backend->is_true(solver, (int)variable))
        g_array_append_val(model, variable);
    if (!take_model(refutation, model, error))
      return FALSE;
    if (refutation->enough > 0 && refutation->solutions->len >= refutation->enough)
      break;
  }
  return TRUE;
}

/* Without a proof file, PicoSAT only scouts. A lemma learnt before a blocking clause was added
 * still follows from the finished formula. */
static gboolean run_solver(const QsProver *prover, QsRefutation *refutation, FILE *proof,
                           GError **error) {
  const QsBackend *backend = proof ? prover->backend : &qs_backend_picosat;
  QsSolver *solver = backend->create(proof ? prover->shared : NULL, prover->memory.bytes, error);
  if (!solver)
    return FALSE;
  solver->stop = prover->stop;
  const gboolean is_done =
      (!proof ||
       backend->write_proof(solver, proof, (int)refutation->formula.pieces->len, error)) &&
      exhaust(refutation, backend, solver, proof ? UNENDING_PATIENCE : SCOUT_PATIENCE, error);
  backend->destroy(solver);
  return is_done;
}

gboolean qs_case_formula_save(const QsCaseFormula *formula, const char *path, GError **error) {
  g_autoptr(GString) text = g_string_new(NULL);
  qs_dimacs_append_header(
      text, (QsCnfSize){.variables = formula->variables, .clauses = formula->clauses});
  guint start = 0;
  size_t length;
  for (const int *clause; (clause = next_clause(formula, &start, &length));)
    qs_dimacs_append_clause(text, clause, length);
  return qs_file_write(path, text->str, (gssize)text->len, error);
}

static gboolean refute_here(const QsProver *prover, QsRefutation *refutation, GError **error) {
  FILE *proof = fopen(refutation->proof_path, "we");
  if (!proof)
    return qs_fail_errno(error, "create", refutation->proof_path);
  const gboolean is_done = run_solver(prover, refutation, proof, error) &&
                           ((fflush(proof) == 0 && !ferror(proof)) ||
                            qs_fail_errno(error, "write", refutation->proof_path));
  if (fclose(proof) != 0 && is_done)
    return qs_fail_errno(error, "write", refutation->proof_path);
  return is_done && (refutation->formula.of_case->statement->is_unlisted ||
                     qs_case_formula_save(&refutation->formula, refutation->formula_path, error));
}

/* Its number, from 1; or 0 if there is none. */
static guint find_empty_clause(const QsCaseFormula *formula) {
  guint start = 0;
  size_t length;
  for (guint number = 1; next_clause(formula, &start, &length); number++)
    if (length == 0)
      return number;
  return 0;
}

/* If the formula has the empty clause, CaDiCaL leaves its proof unfinished. One LRAT step will do.
 */
static gboolean refute_at_sight(const QsRefutation *refutation, guint empty, GError **error) {
  g_autofree char *step = g_strdup_printf("%u 0 %u 0\n", refutation->formula.clauses + 1, empty);
  return qs_case_formula_save(&refutation->formula, refutation->formula_path, error) &&
         qs_file_write(refutation->proof_path, step, -1, error);
}

/* The program starts afresh after each model, so its last proof is of the finished formula. */
static gboolean refute_by_program(const QsProver *prover, QsRefutation *refutation,
                                  GError **error) {
  if (refutation->formula.of_case->is_of_list && !run_solver(prover, refutation, NULL, error))
    return FALSE;
  g_autoptr(GArray) model = g_array_new(FALSE, FALSE, sizeof(uint32_t));
  for (;;) {
    const guint empty = find_empty_clause(&refutation->formula);
    if (empty > 0)
      return refute_at_sight(refutation, empty, error);
    const QsAnswer answer =
        qs_case_formula_save(&refutation->formula, refutation->formula_path, error)
            ? qs_program_decide(prover, refutation, model, error)
            : QS_ANSWER_FAILED;
    if (answer != QS_ANSWER_SAT)
      return answer == QS_ANSWER_UNSAT;
    if (!take_model(refutation, model, error))
      return FALSE;
  }
}

static gboolean begin(QsRefutation *refutation, const QsCase *of_case, GError **error) {
  refutation->solutions = g_ptr_array_new_with_free_func(g_free);
  refutation->known = g_hash_table_new(qs_solution_hash, qs_solution_equal);
  const gboolean is_built = qs_case_formula_build(&refutation->formula, of_case, error);
  refutation->built_literals = refutation->formula.literals->len;
  return is_built;
}

gboolean qs_prover_scout(const QsProver *prover, const QsCase *of_case, QsRefutation *refutation,
                         GError **error) {
  return begin(refutation, of_case, error) && run_solver(prover, refutation, NULL, error);
}

gboolean qs_prover_refute(const QsProver *prover, const QsCase *of_case, QsRefutation *refutation,
                          GError **error) {
  return begin(refutation, of_case, error) &&
         (prover->program ? refute_by_program : refute_here)(prover, refutation, error) &&
         qs_proof_seal(prover, refutation, error);
}
