#include "cli/ending.h"
#include "cli/searching.h"
#include "library/statistics.h"

/* The most members that a class is shown to have. */
static guint largest_class(const QsSearch *search) {
  return search->problem->file ? (guint)__builtin_popcount(search->group)
                               : QS_SYMMETRY_COUNT * search->options->goal->colours;
}

static void add_classes(QsFigures figures, const QsSearch *search) {
  const QsTally *tally = &search->stats.tally;
  guint64 total = 0;
  guint64 classes = 0;
  for (guint64 members = 1; members <= QS_MAX_CLASS_SIZE; members *= 2) {
    total += tally->classes[members] * members;
    classes += tally->classes[members];
  }
  qs_figures_add_count(figures, "total", total);
  qs_figures_add_count(figures, "classes", classes);
  /* Classes of one are rare: in placing they need N=1, or an instance with little symmetry. */
  for (guint members = largest_class(search); members > (tally->classes[1] == 0); members /= 2) {
    g_autofree char *name = g_strdup_printf("classes-of-%u", members);
    qs_figures_add_count(figures, name, tally->classes[members]);
  }
}

static void print_count(const Invocation *call, const QsSearch *search, guint64 count) {
  g_autoptr(GString) text = g_string_new(NULL);
  const QsFigures figures = {.text = text, .is_json = cli_wants_json(call)};
  if (call->classes)
    add_classes(figures, search);
  else if (figures.is_json)
    qs_figures_add_count(figures, "count", count);
  else
    g_string_printf(text, "%" G_GUINT64_FORMAT "\n", count);
  gint64 least;
  gint64 most;
  qs_search_bounds(search, &least, &most);
  if (figures.is_json && search->stats.has_bounds && least == most)
    qs_figures_add_signed(figures, "optimum", least);
  cli_print(call, figures.is_json ? "{%s}\n" : "%s", text->str);
}

static Status run(Invocation *call, GError **error) {
  g_auto(QsProblem) problem = {0};
  if (!cli_format_suits_number(call, error) || !cli_read_problem(call, &problem, error))
    return STATUS_ERROR;
  call->options->search.unique |= call->classes;
  g_autoptr(QsSearch) search = cli_search_new(call, &problem);
  cli_show_progress(call, search);
  guint64 count;
  const gboolean done = qs_search_count(search, &count, error);
  cli_progress_clear(&call->progress);
  if (done)
    print_count(call, search, count);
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
        "Prints the number of solutions of PROBLEM, a board size, an instance, or a CNF, KNF or "
        "OPB file; with "
        "--unique, the number of classes under the rotations and reflections that the problem has, "
        "and for armies the swap of colours. A torus's translations are not counted. The only "
        "--format is json.",
    .example = "queensat count 10 --unique",
    .scope = SCOPE_ANY_SEARCH | SCOPE_ANY_GOAL | QS_SCOPE_PROBLEM | QS_SCOPE_UNIQUE |
             QS_SCOPE_SHARD | QS_SCOPE_COUNT,
    .further_options = {"format"},
    .least_arguments = 1,
    .most_arguments = 1,
    .run = run,
};
