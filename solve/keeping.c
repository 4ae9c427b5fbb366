#include "solve/keeping.h"

#include "base/words.h"
#include "sat/gate.h"
#include "sat/picosat.h"

static const QsKeeping keepings[] = {
    {.choice = {.name = "auto", .summary = "if the at-most-k encoding has unary outputs"},
     .may_keep = TRUE},
    {.choice = {.name = "yes", .summary = "one solver for all bounds, or else an error"},
     .may_keep = TRUE,
     .must_keep = TRUE},
    {.choice = {.name = "no", .summary = "a new formula and solver for each bound"}},
};
QS_DEFINE_CHOICES(qs_keepings, keepings)

/* Makes sure that qs_amk_has_outputs knows. */
static gboolean ask_for_outputs(const QsPlan *plan, QsUserCost *cost, GError **error) {
  const QsEncoding *encoding = &plan->encoding;
  const QsMemoryBudget budget = {.footprint = qs_picosat_footprint, .bytes = plan->memory.bytes};
  cost->script_limit = encoding->script_limit;
  return !encoding->amk->user ||
         qs_gate_admit_bound(encoding->amk->user, QS_FIRST_BOUND, budget, cost, error);
}

gboolean qs_keeping_check(const QsPlan *plan, gboolean is_whole, QsUserCost *cost, GError **error) {
  if (!is_whole)
    return qs_fail(error, QS_ERROR_INPUT, "each cube has a solver of its own");
  if (qs_encoding_has_own_constraints(&plan->encoding))
    return qs_fail(error, QS_ERROR_INPUT, "a scripted model or predicate is for one bound");
  if (plan->sat.solver.backend == &qs_backend_exec)
    return qs_fail(error, QS_ERROR_INPUT, "an exec: solver starts afresh for each bound");
  return ask_for_outputs(plan, cost, error) &&
         (qs_amk_has_outputs(plan->encoding.amk) ||
          qs_fail(error, QS_ERROR_INPUT, "the encoding %s has no unary outputs",
                  qs_quote(plan->encoding.amk->choice.name).text));
}

gboolean qs_keeping_decide(const QsQuery *query, gboolean is_whole, QsUserCost *cost,
                           gboolean *keeps, GError **error) {
  const QsPlan *plan = query->plan;
  const QsKeeping *keeping = plan->sat.keeping;
  *keeps = FALSE;
  if (!query->kept_solver || !keeping->may_keep)
    return TRUE;
  const gboolean may_serve_all = is_whole && !qs_encoding_has_own_constraints(&plan->encoding);
  if (may_serve_all && !ask_for_outputs(plan, cost, error))
    return FALSE;
  *keeps = may_serve_all && qs_amk_has_outputs(plan->encoding.amk);
  /* The hybrid's cubes are only its second route. */
  if (!keeping->must_keep || (!is_whole && plan->first.method) ||
      qs_keeping_check(plan, is_whole, cost, error))
    return TRUE;
  g_prefix_error(error, "--keep-solver yes is not possible: ");
  return FALSE;
}
