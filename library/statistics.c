#include "library/statistics.h"

#include "board/write/json.h"
#include "library/advice.h"
#include "library/encodings.h"

/* `value` is already spelt as the figures need it. */
static void add(QsFigures figures, const char *name, const char *value) {
  if (figures.is_json)
    g_string_append_printf(figures.text, "%s\"%s\":%s", figures.text->len > 0 ? "," : "", name,
                           value);
  else
    g_string_append_printf(figures.text, "%s: %s\n", name, value);
}

void qs_figures_add_count(QsFigures figures, const char *name, guint64 value) {
  g_autofree char *digits = g_strdup_printf("%" G_GUINT64_FORMAT, value);
  add(figures, name, digits);
}

void qs_figures_add_signed(QsFigures figures, const char *name, gint64 value) {
  g_autofree char *digits = g_strdup_printf("%" G_GINT64_FORMAT, value);
  add(figures, name, digits);
}

void qs_figures_add_words(QsFigures figures, const char *name, const char *value) {
  if (figures.is_json)
    add(figures, name, value ? "" : "null");
  if (value && figures.is_json)
    qs_json_append_string(figures.text, value);
  else if (value)
    add(figures, name, value);
}

/* Whatever the caller's locale. */
static void add_seconds(QsFigures figures, const char *name, double seconds) {
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  add(figures, name, g_ascii_formatd(digits, sizeof digits, "%.6f", seconds));
}

static void add_user_cost(QsFigures figures, const QsUserCost *cost) {
  if (cost->script_calls == 0 && cost->audit_seconds == 0)
    return;
  qs_figures_add_count(figures, "script-calls", cost->script_calls);
  add_seconds(figures, "script-seconds", cost->script_seconds);
  add_seconds(figures, "audit-seconds", cost->audit_seconds);
}

static void add_formula(QsFigures figures, QsCnfSize size, guint64 digest) {
  qs_figures_add_count(figures, "variables", size.variables);
  qs_figures_add_count(figures, "clauses", size.clauses);
  qs_figures_add_count(figures, "literals", size.literals);
  g_autofree char *digits = g_strdup_printf("%016" G_GINT64_MODIFIER "x", digest);
  qs_figures_add_words(figures, "formula-digest", digits);
}

void qs_describe_formula(GString *text, const QsCnf *cnf, double seconds, const QsUserCost *cost) {
  const QsFigures figures = {.text = text};
  add_formula(figures, cnf->size, cnf->digest);
  add_seconds(figures, "encode-seconds", seconds - cost->script_seconds - cost->audit_seconds);
  add_user_cost(figures, cost);
}

/* Of the SAT method's time, the part that went into solvers rather than into making their cubes. */
static void add_solver_share(QsFigures figures, const QsEffort *sat) {
  const double in_solvers = sat->encode_seconds + sat->solve_seconds;
  const double share = in_solvers > 0 ? in_solvers / (in_solvers + sat->split_seconds) : 0;
  qs_figures_add_count(figures, "solver-percent", (guint64)(100 * share + 0.5));
}

void qs_figures_add_search(QsFigures figures, const QsSearch *search) {
  const QsStats *stats = &search->stats;
  const QsEffort *sat = &stats->methods[QS_BY_SAT].effort;
  const QsEffort *dfs = &stats->methods[QS_BY_DFS].effort;
  const QsOptions *options = search->options;
  qs_figures_add_words(figures, "engine", options->search.engine->choice.name);
  if (stats->split)
    qs_figures_add_words(figures, "split", stats->split->choice.name);
  if (search->stats.has_bounds) {
    gint64 least;
    gint64 most;
    qs_search_bounds(search, &least, &most);
    qs_figures_add_signed(figures, "optimum-at-least", least);
    qs_figures_add_signed(figures, "optimum-at-most", most);
  }
  if (search->problem->file && search->group) {
    g_autofree char *names = qs_group_names(search->group);
    qs_figures_add_words(figures, "symmetries", names);
  }
  qs_figures_add_count(figures, "boards", qs_search_found(search));
  qs_figures_add_count(figures, "boards-sat", stats->tally.boards[QS_BY_SAT]);
  qs_figures_add_count(figures, "boards-dfs", stats->tally.boards[QS_BY_DFS]);
  qs_figures_add_count(figures, "repeats-dropped", stats->tally.repeats);
  qs_figures_add_count(figures, "restarts",
                       stats->methods[QS_BY_SAT].restarts + stats->methods[QS_BY_DFS].restarts);
  if (options->search.engine->uses_sat && options->search.engine->searches_directly) {
    qs_figures_add_count(figures, "switches", stats->switches);
    qs_figures_add_words(figures, "switch-reason",
                         stats->switch_reason ? stats->switch_reason : "none");
    qs_figures_add_words(figures, "shortcut", stats->shortcut ? stats->shortcut : "none");
  }
  if (options->search.engine->uses_sat) {
    qs_figures_add_words(figures, "solver", options->sat.solver.backend->choice.name);
    qs_figures_add_words(figures, "solver-version", stats->solver_version);
    qs_figures_add_count(figures, "cubes-sat", sat->cubes);
    qs_figures_add_count(figures, "work-sat", sat->work);
    add_formula(figures, sat->size, sat->digest);
  }
  if (options->search.engine->uses_sat && !search->problem->file) {
    qs_figures_add_count(figures, "open-rows", qs_problem_open_rows(search->problem));
    qs_figures_add_count(figures, "largest-cube-rows", sat->largest_cube);
    if (stats->split)
      add_solver_share(figures, sat);
  }
  for (QsCounter counter = 0; counter < QS_COUNTER_COUNT; counter++)
    if (sat->counters.is_known[counter])
      qs_figures_add_count(figures, qs_counter_name(counter), sat->counters.values[counter]);
  if (options->search.engine->searches_directly) {
    qs_figures_add_count(figures, "cubes-dfs", dfs->cubes);
    qs_figures_add_count(figures, "work-dfs", dfs->work);
    if (stats->local_work > 0)
      qs_figures_add_count(figures, "work-local", stats->local_work);
  }
  add_seconds(figures, "encode-seconds", sat->encode_seconds);
  add_seconds(figures, "solve-seconds", sat->solve_seconds + dfs->solve_seconds);
  add_seconds(figures, "split-seconds", sat->split_seconds + dfs->split_seconds);
  if (sat->referee_seconds > 0)
    add_seconds(figures, "referee-seconds", sat->referee_seconds);
  add_seconds(figures, "seconds", stats->seconds);
  add_user_cost(figures, &sat->user);
  const char *lacking = qs_options_lacking_output(options);
  if (lacking)
    qs_figures_add_words(figures, "script-lacking", lacking);
}

char *qs_search_describe(const QsSearch *search) {
  GString *text = g_string_new(NULL);
  qs_figures_add_search((QsFigures){.text = text}, search);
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
