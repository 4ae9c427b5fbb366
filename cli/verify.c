#include "cli/searching.h"
#include "library/problem.h"

static gboolean read_copy(const Invocation *call, QsProblem *problem, GError **error) {
  const char *name = cli_argument(call, 1);
  return qs_problem_open(problem, name, call->options->problem, error) &&
         (problem->file || qs_fail(error, QS_ERROR_INPUT,
                                   "%s is no CNF, KNF or OPB file; the certificate of a built-in "
                                   "goal is verified by its folder alone",
                                   name));
}

static Status run(Invocation *call, GError **error) {
  g_auto(QsProblem) copy = {0};
  if (cli_argument(call, 1) && !read_copy(call, &copy, error))
    return STATUS_ERROR;
  g_autoptr(QsSearch) search = cli_search_new(call, copy.file ? &copy : NULL);
  qs_search_on_progress(search, cli_progress_update, &call->progress);
  g_autofree char *summary = qs_search_verify(search, cli_argument(call, 0), error);
  cli_progress_clear(&call->progress);
  if (summary) {
    cli_print(call, "%s: %s\n",
              call->options->search.shard.count > 1 ? "checked in part" : "verified", summary);
    return STATUS_DONE;
  }
  if (g_error_matches(*error, QS_ERROR, QS_ERROR_WRONG)) {
    cli_print(call, "rejected: %s\n", (*error)->message);
    g_clear_error(error);
  }
  return STATUS_NEGATIVE;
}

const Command cli_verify = {
    .choice = {.name = "verify", .summary = "check a certificate", .parameter = "DIR [FILE]"},
    .details = "Checks the solutions, formulas, cubes and proofs of the certificate in DIR, with "
               "code that the solving engines do not use. Exits with 1, and gives the reason, if "
               "it does not hold. With a CNF, KNF or OPB FILE, it holds only as a certificate of "
               "that problem. Under --shard, it holds once every shard has exited with 0.",
    .example = "queensat verify certificate",
    .scope = QS_SCOPE_THREADS | QS_SCOPE_SHARD | QS_SCOPE_TIME,
    .least_arguments = 1,
    .most_arguments = 2,
    .run = run,
};
