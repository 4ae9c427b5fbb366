/* What --stats says about a search. */
#include "library/advice.h"
#include "library/encodings.h"
#include "library/search.h"

static void add_count(GString *text, const char *name, guint64 value) {
  g_string_append_printf(text, "%s: %" G_GUINT64_FORMAT "\n", name, value);
}

/* Whatever the caller's locale. */
static void add_seconds(GString *text, const char *name, double seconds) {
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  g_string_append_printf(text, "%s: %s\n", name,
                         g_ascii_formatd(digits, sizeof digits, "%.6f", seconds));
}

static void add_user_cost(GString *text, const QsUserCost *cost) {
  if (cost->script_calls == 0 && cost->audit_seconds == 0)
    return;
  add_count(text, "script-calls", cost->script_calls);
  add_seconds(text, "script-seconds", cost->script_seconds);
  add_seconds(text, "audit-seconds", cost->audit_seconds);
}

static void add_formula(GString *text, QsCnfSize size, guint64 digest) {
  add_count(text, "variables", size.variables);
  add_count(text, "clauses", size.clauses);
  add_count(text, "literals", size.literals);
  g_string_append_printf(text, "formula-digest: %016" G_GINT64_MODIFIER "x\n", digest);
}

void qs_describe_formula(GString *text, const QsCnf *cnf, double seconds, const QsUserCost *cost) {
  add_formula(text, cnf->size, cnf->digest);
  add_seconds(text, "encode-seconds", seconds - cost->script_seconds - cost->audit_seconds);
  add_user_cost(text, cost);
}

/* Of the SAT method's time, the part that went into solvers rather than into making their cubes. */
static void add_solver_share(GString *text, const QsEffort *sat) {
  const double in_solvers = sat->encode_seconds + sat->solve_seconds;
  const double share = in_solvers > 0 ? in_solvers / (in_solvers + sat->split_seconds) : 0;
  add_count(text, "solver-percent", (guint64)(100 * share + 0.5));
}

char *qs_search_describe(const QsSearch *search) {
  const QsStats *stats = &search->stats;
  const QsEffort *sat = &stats->methods[QS_BY_SAT].effort;
  const QsEffort *dfs = &stats->methods[QS_BY_DFS].effort;
  const QsOptions *options = search->options;
  GString *text = g_string_new(NULL);
  g_string_append_printf(text, "engine: %s\n", options->search.engine->choice.name);
  if (stats->split)
    g_string_append_printf(text, "split: %s\n", stats->split->choice.name);
  if (search->stats.has_bounds) {
    gint64 least;
    gint64 most;
    qs_search_bounds(search, &least, &most);
    g_string_append_printf(
        text, "optimum-at-least: %" G_GINT64_FORMAT "\noptimum-at-most: %" G_GINT64_FORMAT "\n",
        least, most);
  }
  if (search->problem->file && search->group) {
    g_autofree char *names = qs_group_names(search->group);
    g_string_append_printf(text, "symmetries: %s\n", names);
  }
  add_count(text, "boards", qs_search_found(search));
  add_count(text, "boards-sat", stats->tally.boards[QS_BY_SAT]);
  add_count(text, "boards-dfs", stats->tally.boards[QS_BY_DFS]);
  add_count(text, "repeats-dropped", stats->tally.repeats);
  add_count(text, "restarts",
            stats->methods[QS_BY_SAT].restarts + stats->methods[QS_BY_DFS].restarts);
  if (options->search.engine->uses_sat && options->search.engine->searches_directly) {
    add_count(text, "switches", stats->switches);
    g_string_append_printf(text, "switch-reason: %s\n",
                           stats->switch_reason ? stats->switch_reason : "none");
    g_string_append_printf(text, "shortcut: %s\n", stats->shortcut ? stats->shortcut : "none");
  }
  if (options->search.engine->uses_sat) {
    g_string_append_printf(text, "solver: %s\nsolver-version: %s\n",
                           options->sat.solver.backend->choice.name, stats->solver_version);
    add_count(text, "cubes-sat", sat->cubes);
    add_count(text, "work-sat", sat->work);
    add_formula(text, sat->size, sat->digest);
  }
  if (options->search.engine->uses_sat && !search->problem->file) {
    add_count(text, "open-rows", qs_problem_open_rows(search->problem));
    add_count(text, "largest-cube-rows", sat->largest_cube);
    if (stats->split)
      add_solver_share(text, sat);
  }
  for (QsCounter counter = 0; counter < QS_COUNTER_COUNT; counter++)
    if (sat->counters.is_known[counter])
      add_count(text, qs_counter_name(counter), sat->counters.values[counter]);
  if (options->search.engine->searches_directly) {
    add_count(text, "cubes-dfs", dfs->cubes);
    add_count(text, "work-dfs", dfs->work);
  }
  add_seconds(text, "encode-seconds", sat->encode_seconds);
  add_seconds(text, "solve-seconds", sat->solve_seconds + dfs->solve_seconds);
  add_seconds(text, "split-seconds", sat->split_seconds + dfs->split_seconds);
  if (sat->referee_seconds > 0)
    add_seconds(text, "referee-seconds", sat->referee_seconds);
  add_seconds(text, "seconds", stats->seconds);
  add_user_cost(text, &sat->user);
  const char *lacking = qs_options_lacking_output(options);
  if (lacking)
    g_string_append_printf(text, "script-lacking: %s\n", lacking);
  return g_string_free(text, FALSE);
}

char *qs_search_statistic(const QsSearch *search, const char *name) {
  g_autofree char *text = qs_search_describe(search);
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  g_autofree char *start = g_strconcat(name, ": ", NULL);
  for (char **line = lines; *line; line++)
    if (g_str_has_prefix(*line, start) && (*line)[strlen(start)])
      return g_strdup(*line + strlen(start));
  return NULL;
}
