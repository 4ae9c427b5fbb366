#include "cli/searching.h"

static Status run(Invocation *call, GError **error) {
  if (!call->all && !cli_was_given(call, "limit"))
    call->options->search.limit = 1;
  g_auto(QsProblem) problem = {0};
  if (!cli_read_problem(call, &problem, error))
    return STATUS_ERROR;
  g_autoptr(QsSearch) search = cli_search_new(call, &problem);
  cli_show_progress(call, search);
  if (cli_print_boards(call, search, FALSE, error) && qs_search_found(search) == 0)
    cli_note("no solution%s", call->options->search.shard.count > 1 ? " in this shard" : "");
  return STATUS_DONE;
}

const Command cli_solve = {
    .choice = {.name = "solve", .summary = "print one board, some or all", .parameter = "PROBLEM"},
    .details =
        "Prints a solution of PROBLEM, a board size or an instance file. Up to N=13 boards come in "
        "lexicographic order; larger ones, and those of any other --goal than place, come as they "
        "are found. PROBLEM may also be a CNF, KNF or OPB file. Unless that has a board comment, "
        "the answer is in s and v lines, as in the SAT competition.",
    .example = "queensat solve 8 --all --unique --format digits",
    .scope = SCOPE_ANY_SEARCH | SCOPE_ANY_GOAL | QS_SCOPE_PROBLEM | QS_SCOPE_UNIQUE |
             QS_SCOPE_LIST | QS_SCOPE_SHARD | SCOPE_SOLVE | SCOPE_FORMAT | SCOPE_ORDER,
    .least_arguments = 1,
    .most_arguments = 1,
    .run = run,
};
