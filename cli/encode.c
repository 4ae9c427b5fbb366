#include "cli/searching.h"
#include "library/formula.h"

#include <stdio.h>

static Status run(Invocation *call, GError **error) {
  g_auto(QsProblem) problem = {0};
  const QsFormulaRequest request = {.problem = &problem,
                                    .options = call->options,
                                    .name = cli_argument(call, 0),
                                    .has_cubes = cli_was_given(call, "cubes") &&
                                                 call->options->sat.cube_depth != 0};
  if (!request.has_cubes && cli_was_given(call, "split")) {
    qs_fail(error, QS_ERROR_INPUT, "--split needs --cubes auto or a depth");
    return STATUS_ERROR;
  }
  if (!cli_read_problem(call, &problem, error))
    return STATUS_ERROR;
  cli_guard_options(call->options, FALSE);
  g_autoptr(GString) statistics = g_string_new(NULL);
  if (qs_write_formula(request, call->out, statistics, error) && call->options->search.stats)
    (void)fputs(statistics->str, stderr);
  return STATUS_DONE;
}

const Command cli_encode = {
    .choice = {.name = "encode",
               .summary = "write a problem as CNF, KNF, OPB, WCNF or LP",
               .parameter = "PROBLEM"},
    .details =
        "Writes the formula of PROBLEM. On a plain, unshuffled board, square (r,c), counted "
        "from 0, is variable r*N+c+1. No symmetry is broken unless --symmetry asks for it. "
        "Another --goal than place needs --queens K, and its models have exactly K queens. "
        "Without it, the formats opb, wcnf, wcnf-old and lp carry the objective. "
        "With --cubes it writes iCNF: the formula, then a line of assumptions for each cube.",
    .example = "queensat encode 8 --amo commander:4 > queens.cnf",
    .scope = QS_SCOPE_FORMULA | QS_SCOPE_EXPORT | QS_SCOPE_FILE | QS_SCOPE_PROBLEM |
             QS_SCOPE_MEMORY | QS_SCOPE_CUBES | QS_SCOPE_SPLIT | QS_SCOPE_STATS | SCOPE_ANY_GOAL,
    .least_arguments = 1,
    .most_arguments = 1,
    .run = run,
};
