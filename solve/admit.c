#include "solve/admit.h"

#include "base/words.h"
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

static const QsCnfSize *admit_line(QsAmo amo, size_t n, QsMemoryBudget budget, QsUserCost *cost,
                                   GError **error) {
  const QsGate gate = {
      .examine = qs_gate_examine_encoding, .least_n = 2, .budget = budget, .cost = cost};
  const QsRequest request = {.n = (uint32_t)n, .argument = amo.parameter};
  return qs_gate_admit(&gate, amo.encoding->user, request, error);
}

static gboolean is_own(QsAmo amo) {
  return amo.encoding && amo.encoding->user;
}

gboolean qs_admit_first(const QsEncoding *encoding, const QsProblem *problem, QsMemoryBudget budget,
                        QsUserCost *cost, GError **error) {
  cost->script_limit = encoding->script_limit;
  for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++) {
    const QsAmo amo = qs_encoding_amo(encoding, problem, family);
    for (size_t n = 2; is_own(amo) && n <= MIN(problem->size, SHORT_LINE); n++)
      if (!admit_line(amo, n, budget, cost, error))
        return FALSE;
  }
  return !encoding->model->user ||
         admit_model(encoding->model->user, problem->size, budget, cost, error);
}

gboolean qs_admit_encoding(const QsEncoding *encoding, const QsCube *cube, QsMemoryBudget budget,
                           QsUserCost *cost, GError **error) {
  cost->script_limit = encoding->script_limit;
  /* Adding up on the way stops a script early whose formula could never be used. */
  QsCnfSize total = {0};
  for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++) {
    const QsAmo amo = qs_encoding_amo(encoding, cube->problem, family);
    if (!is_own(amo) || cube->open_count <= SHORT_LINE)
      continue;
    g_auto(QsLines) lines = qs_lines_count(cube, family);
    for (uint32_t line = 0; line < lines.count; line++) {
      const size_t n = qs_lines_length(&lines, line);
      const QsCnfSize *size =
          n < 2 ? &(const QsCnfSize){0} : admit_line(amo, n, budget, cost, error);
      if (!size)
        return FALSE;
      qs_cnf_size_add(&total, (QsCnfSize){.clauses = size->clauses, .literals = size->literals});
      if (budget.footprint(total) > budget.bytes)
        return qs_fail(error, QS_ERROR_TOO_LARGE,
                       "with %s the formula would have over %" G_GUINT64_FORMAT
                       " clauses, too many for a solver; what would fit: a smaller encoding; a "
                       "higher --memory-limit",
                       qs_quote(amo.encoding->choice.name).text, total.clauses);
    }
  }
  return TRUE;
}

gboolean qs_admit_export(const QsExport *export, QsMemoryBudget budget, QsUserCost *cost,
                         GError **error) {
  return qs_admit_first(&export->encoding, export->cube.problem, budget, cost, error) &&
         qs_admit_encoding(&export->encoding, &export->cube, budget, cost, error) &&
         qs_formula_fits(&export->cube, &export->encoding, export->group, budget, error);
}
