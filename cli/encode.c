#include "cli/advice.h"
#include "cli/searching.h"
#include "solve/icnf.h"
#include "solve/task.h"

#include <stdio.h>

static gboolean wants_cubes(const Invocation *call) {
  return cli_was_given(call, "cubes") && call->options->sat.cube_depth != 0;
}

static char *describe_cubes(const QsSatOptions *sat) {
  return sat->cube_depth == QS_CUBES_AUTO
             ? g_strdup_printf("--cubes auto --split %s", sat->split->choice.name)
             : g_strdup_printf("--cubes %u --split %s", sat->cube_depth, sat->split->choice.name);
}

static gboolean check_cube_options(const Invocation *call, GError **error) {
  if (!wants_cubes(call))
    return !cli_was_given(call, "split") ||
           qs_fail(error, QS_ERROR_INPUT, "--split needs --cubes auto or a depth");
  if (cli_was_given(call, "projection"))
    return qs_fail(error, QS_ERROR_INPUT,
                   "--projection does not go with --cubes: model counters do not read iCNF");
  return qs_goal_has(call->options->goal, QS_ONE_QUEEN_A_ROW) ||
         qs_fail(error, QS_ERROR_INPUT, "encode writes cubes only for --goal place");
}

static Status run(Invocation *call, GError **error) {
  g_auto(QsProblem) problem = {0};
  if (!check_cube_options(call, error) || !cli_read_problem(call, &problem, error))
    return STATUS_ERROR;
  cli_guard_options(call->options, FALSE);
  const gint64 start = g_get_monotonic_time();
  g_auto(QsExport) export = qs_options_export(call->options, &problem);
  g_autofree char *cube_options = wants_cubes(call) ? describe_cubes(&call->options->sat) : NULL;
  g_autoptr(GString) cubes = NULL;
  export.cube_options = cube_options;
  if (!qs_export_prepare(&export, error) ||
      (cube_options && !(cubes = qs_icnf_cubes(&export, &call->options->sat, error))))
    return STATUS_ERROR;
  cli_note_idle_options(call, &problem);
  g_autofree char *words = cli_problem_words(call);
  const QsCnf cnf = qs_export_write(&export, call->options->projection, call->out, words);
  if (cubes)
    g_string_append(call->out->pending, cubes->str);
  if (!qs_output_flush(call->out, NULL) || !call->options->search.stats)
    return STATUS_DONE;
  const QsUserCost cost = export.cost;
  g_autoptr(GString) stats = g_string_new(NULL);
  g_string_printf(stats,
                  "variables: %" G_GUINT64_FORMAT "\nclauses: %" G_GUINT64_FORMAT
                  "\nliterals: %" G_GUINT64_FORMAT "\nformula-digest: %016" G_GINT64_MODIFIER
                  "x\nencode-seconds: %.6f\n",
                  cnf.size.variables, cnf.size.clauses, cnf.size.literals, cnf.digest,
                  qs_seconds_since(start) - cost.script_seconds - cost.audit_seconds);
  qs_describe_user_cost(stats, &cost);
  (void)fputs(stats->str, stderr);
  return STATUS_DONE;
}

const Command cli_encode = {
    .choice = {.name = "encode",
               .summary = "write a problem as DIMACS CNF",
               .parameter = "PROBLEM"},
    .details =
        "Writes the formula of PROBLEM. On a plain, unshuffled board, square (r,c), counted "
        "from 0, is variable r*N+c+1. No symmetry is broken unless --symmetry asks for it. "
        "Another --goal than place needs --queens K, and its models have exactly K queens. "
        "With --cubes it writes iCNF: the formula, then a line of assumptions for each cube.",
    .example = "queensat encode 8 --amo commander:4 > queens.cnf",
    .scope = QS_SCOPE_FORMULA | QS_SCOPE_EXPORT | QS_SCOPE_PROBLEM | QS_SCOPE_MEMORY |
             QS_SCOPE_CUBES | QS_SCOPE_SPLIT | QS_SCOPE_STATS | SCOPE_ANY_GOAL,
    .least_arguments = 1,
    .most_arguments = 1,
    .run = run,
};
