#include "cli/ending.h"
#include "cli/searching.h"

static Status run(Invocation *call, GError **error) {
  g_auto(QsProblem) problem = {0};
  if (!cli_format_suits_number(call, error) || !cli_read_problem(call, &problem, error))
    return STATUS_ERROR;
  g_autoptr(QsSearch) search = cli_search_new(call, &problem);
  cli_show_progress(call, search);
  gint64 least;
  gint64 most;
  const gboolean done = qs_search_optimum_value(search, &least, &most, error);
  cli_progress_clear(&call->progress);
  if (done && least == most)
    cli_print(call,
              cli_wants_json(call) ? "{\"optimum\":%" G_GINT64_FORMAT "}\n"
                                   : "%" G_GINT64_FORMAT "\n",
              least);
  else if (done && cli_wants_json(call))
    cli_print(call, "{\"optimum\":null}\n");
  else if (done)
    cli_note("no solution");
  cli_search_report(search, error);
  return STATUS_DONE;
}

const Command cli_optimum = {
    .choice = {.name = "optimum",
               .summary = "print the fewest or the most queens that a goal allows",
               .parameter = "PROBLEM"},
    .details = "Prints the optimum of --goal on PROBLEM, a board size or an instance file: the "
               "fewest queens that dominate it, or the size of its largest peaceable armies. For "
               "an OPB file, it is the best value of the objective. If a "
               "limit cuts the search short, it prints no number, and reports the bounds reached. "
               "The only --format is json.",
    .example = "queensat optimum 8 --goal dominate",
    .scope = SCOPE_ANY_SEARCH | SCOPE_ANY_GOAL | QS_SCOPE_PROBLEM,
    .further_options = {"format"},
    .least_arguments = 1,
    .most_arguments = 1,
    .run = run,
};
