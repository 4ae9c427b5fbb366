#include "cli/searching.h"

static void report(const Invocation *call, const QsSearch *search, const QsCertified *result) {
  if (result->missing > 0) {
    cli_print(call, "cubes: %u\nmissing: %u\n", result->cubes, result->missing);
    cli_note("this shard is done; the one that finds no cube missing finishes the certificate");
    return;
  }
  gint64 least;
  gint64 most;
  qs_search_bounds(search, &least, &most);
  if (search->stats.has_bounds)
    cli_print(call, "optimum: %" G_GINT64_FORMAT "\n", least);
  if (call->options->proof.claim == qs_claims(FALSE) || result->solutions == 0)
    cli_print(call, "solutions: %" G_GUINT64_FORMAT "\n", result->solutions);
  cli_print(call, "cubes: %u\n", result->cubes);
}

static Status run(Invocation *call, GError **error) {
  g_auto(QsProblem) problem = {0};
  if (!cli_needs_folder(call, error) || !cli_read_problem(call, &problem, error))
    return STATUS_ERROR;
  g_autoptr(QsSearch) search = cli_search_new(call, &problem);
  qs_search_on_progress(search, cli_progress_update, &call->progress);
  QsCertified result;
  const gboolean done = qs_search_certify(search, call->folder, &result, error);
  cli_progress_clear(&call->progress);
  if (done)
    report(call, search, &result);
  else if (cli_is_partial(*error))
    g_prefix_error(error, "%s holds no whole certificate, but the same command goes on from here: ",
                   call->folder);
  return STATUS_DONE;
}

const Command cli_certify = {
    .choice = {.name = "certify",
               .summary = "list every solution, with a proof that there is no other",
               .parameter = "PROBLEM --out DIR"},
    .details = "Writes into DIR every solution of PROBLEM, formulas with those solutions blocked, "
               "a proof that each formula is unsatisfiable, and a manifest. With --goal, or a "
               "file's objective, it also "
               "proves the optimum; --claim optimum proves that alone, which is far quicker. DIR "
               "must be new or empty, or left by the same command, which "
               "then goes on from there.",
    .example = "queensat certify 8 --goal dominate --out certificate",
    .scope = SCOPE_OUT | QS_SCOPE_PROBLEM | QS_SCOPE_GOAL | QS_SCOPE_CUBES | QS_SCOPE_THREADS |
             QS_SCOPE_SHARD | QS_SCOPE_TIME | QS_SCOPE_MEMORY,
    .further_options = {"symmetry", "solver", "claim", "witness", "formulas"},
    .defaults = {{"symmetry", "lex"}},
    .least_arguments = 1,
    .most_arguments = 1,
    .run = run,
};
