#include "cli/searching.h"

static void print_classes(const Invocation *call, const QsSearch *search) {
  const QsTally *tally = &search->stats.tally;
  guint64 total = 0;
  guint64 classes = 0;
  for (guint64 members = 1; members <= QS_MAX_CLASS_SIZE; members *= 2) {
    total += tally->classes[members] * members;
    classes += tally->classes[members];
  }
  cli_print(call, "total: %" G_GUINT64_FORMAT "\nclasses: %" G_GUINT64_FORMAT "\n", total, classes);
  /* Classes of one are rare: in placing they need N=1, or an instance with little symmetry. */
  for (guint members =
           QS_SYMMETRY_COUNT * qs_problem_goal(search->problem, call->options->goal)->colours;
       members > (tally->classes[1] == 0); members /= 2)
    cli_print(call, "classes-of-%u: %" G_GUINT64_FORMAT "\n", members, tally->classes[members]);
}

static Status run(Invocation *call, GError **error) {
  g_auto(QsProblem) problem = {0};
  if (!cli_read_problem(call, &problem, error))
    return STATUS_ERROR;
  call->options->search.unique |= call->classes;
  g_autoptr(QsSearch) search = cli_search_new(call, &problem);
  qs_search_on_progress(search, cli_progress_update, &call->progress);
  guint64 count;
  const gboolean done = qs_search_count(search, &count, error);
  cli_progress_clear(&call->progress);
  if (done && call->classes)
    print_classes(call, search);
  else if (done)
    cli_print(call, "%" G_GUINT64_FORMAT "\n", count);
  if (done && count == 0 && call->options->search.shard.count == 1)
    cli_note("no solution");
  else if (done && call->options->search.unique && problem.variant->wraps)
    cli_note("these classes leave out the torus's translations");
  cli_search_report(search, error);
  return STATUS_DONE;
}

const Command cli_count = {
    .choice = {.name = "count", .summary = "print the number of solutions", .parameter = "PROBLEM"},
    .details =
        "Prints the number of solutions of PROBLEM, a board size or an instance file; with "
        "--unique, the number of classes under the rotations and reflections that the problem has, "
        "and for armies the swap of colours. A torus's translations are not counted.",
    .example = "queensat count 10 --unique",
    .scope = SCOPE_ANY_SEARCH | SCOPE_ANY_GOAL | QS_SCOPE_PROBLEM | QS_SCOPE_UNIQUE |
             QS_SCOPE_SHARD | QS_SCOPE_COUNT,
    .least_arguments = 1,
    .most_arguments = 1,
    .run = run,
};
