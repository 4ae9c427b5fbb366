#include "experiments/report/write/tables.h"

#include "experiments/report/write/names.h"
#include "experiments/report/write/rows.h"

#include <math.h>

static const char intervals_caption[] =
    " All the intervals of a report hold together with 95% confidence.";
static const char penalty_caption[] =
    " A penalised ratio counts unsolved runs at twice the time limit, and is not the true one.";

static void add_figure(QsTable *table, double number) {
  qs_table_add_text(table, isnan(number) ? "" : qs_figure(number).text);
}

/* One column in text, and two on a page, where the ratios then line up. */
static void add_ratio_headings(QsTable *table, const char *heading, QsMedium medium) {
  qs_table_add_text(table, heading);
  if (medium == QS_FOR_PAGE)
    qs_table_add_text(table, "95% interval");
}

/* NULL stands for the reference of the other ratios. Write the caption first. */
static void add_ratio(QsTable *table, const QsRatio *ratio, QsMedium medium) {
  const gboolean is_penalised = ratio && ratio->has_unsolved;
  if (is_penalised && !g_str_has_suffix(table->caption->str, penalty_caption))
    g_string_append(table->caption, penalty_caption);
  if (medium == QS_FOR_TEXT) {
    g_autofree char *text = ratio ? qs_ratio_text(ratio) : g_strdup("");
    qs_table_add(table, "%s%s", text, is_penalised ? " penalised" : "");
    return;
  }
  add_figure(table, ratio ? ratio->ratio : 1);
  if (is_penalised)
    qs_table_add_detail(table, "penalised");
  if (!ratio || isnan(ratio->ratio))
    qs_table_add_text(table, "");
  else if (isnan(ratio->p))
    qs_table_add_text(table, "unknown");
  else if (qs_ratio_is_vague(ratio))
    qs_table_add_text(table, "very wide");
  else
    qs_table_add(table, "%s–%s", qs_figure(ratio->low).text, qs_figure(ratio->high).text);
}

static void add_verdict(QsTable *table, const QsRatio *ratio) {
  qs_table_add_text(table, !ratio                ? ""
                           : isnan(ratio->ratio) ? "not paired"
                           : ratio->told_apart   ? "yes"
                                                 : "no");
}

static const char *name_of(const QsNames *names, const QsConfiguration *configuration,
                           QsMedium medium) {
  return medium == QS_FOR_PAGE ? qs_names_label(names, configuration) : configuration->name;
}

/* What the ranking goes by. */
static void add_score_heading(QsTable *table, const QsMetric *metric) {
  qs_table_add_text(table, metric->is_time ? "PAR-2 (s)" : metric->unit);
}

static void add_score(QsTable *table, const QsMetric *metric,
                      const QsConfiguration *configuration) {
  add_figure(table, metric->is_time ? configuration->par2 : configuration->typical);
}

static void explain_score(GString *caption, const QsAnalysis *analysis) {
  const QsMetric *metric = analysis->metric;
  if (metric->is_time)
    g_string_append_printf(caption,
                           "PAR-2 is the mean %s, with twice the limit of %g s for a run that was "
                           "not solved. ",
                           metric->noun, analysis->time_limit);
  else
    g_string_append_printf(caption, "The ranking is by the geometric mean of the %s. ",
                           metric->noun);
  g_string_append(caption,
                  "A ratio is to the first row. It is a geometric mean over paired runs, in which "
                  "each problem counts once, so it may order two rows otherwise.");
  g_string_append(caption, intervals_caption);
}

/* The three ways not to solve a run. */
enum {
  FAILURE_KINDS = 3
};
static const char *const failure_headings[FAILURE_KINDS] = {"timeout", "memory", "failed"};

static guint failures_of(const QsConfiguration *configuration, guint kind) {
  const guint counts[FAILURE_KINDS] = {configuration->timeouts, configuration->out_of_memory,
                                       configuration->failed};
  return counts[kind];
}

typedef struct {
  QsTable *table;
  const QsAnalysis *analysis;
  const QsNames *names;
  QsMedium medium;
  gboolean shows_failures[FAILURE_KINDS];
} Ranking;

static void add_ranking_headings(Ranking *ranking) {
  QsTable *table = ranking->table;
  const QsAnalysis *analysis = ranking->analysis;
  const gboolean is_text = ranking->medium == QS_FOR_TEXT;
  qs_table_add_text(table, "rank");
  qs_table_add_text(table, is_text ? "configuration" : qs_names_heading(ranking->names));
  qs_table_add_text(table, "solved");
  for (guint kind = 0; kind < FAILURE_KINDS; kind++) {
    ranking->shows_failures[kind] = is_text;
    for (guint rank = 0; rank < analysis->configurations->len; rank++)
      ranking->shows_failures[kind] |= failures_of(analysis->configurations->pdata[rank], kind) > 0;
    if (ranking->shows_failures[kind])
      qs_table_add_text(table, failure_headings[kind]);
  }
  if (is_text)
    qs_table_add_text(table, "PAR-2 (s)");
  else
    add_score_heading(table, analysis->metric);
  add_ratio_headings(table, is_text ? "gap to best" : "ratio", ranking->medium);
  qs_table_add_text(table, "not told apart from");
  if (is_text && !analysis->metric->is_time)
    add_score_heading(table, analysis->metric);
  qs_table_end_headings(table);
}

static void add_ranking_row(const Ranking *ranking, const QsConfiguration *configuration,
                            const QsRatio *ratio, const char *peers) {
  QsTable *table = ranking->table;
  const QsMetric *metric = ranking->analysis->metric;
  qs_table_add_text(table, name_of(ranking->names, configuration, ranking->medium));
  qs_table_add(table, "%u/%u", configuration->solved, configuration->runs);
  for (guint kind = 0; kind < FAILURE_KINDS; kind++)
    if (ranking->shows_failures[kind])
      qs_table_add(table, "%u", failures_of(configuration, kind));
  if (ranking->medium == QS_FOR_TEXT)
    qs_table_add(table, "%.4f", configuration->par2);
  else
    add_score(table, metric, configuration);
  add_ratio(table, ratio, ranking->medium);
  qs_table_add_text(table, peers);
  if (ranking->medium == QS_FOR_TEXT && !metric->is_time)
    add_score(table, metric, configuration);
}

QsTable *qs_ranking_table(const QsAnalysis *analysis, const QsPairs *pairs, QsMedium medium) {
  QsTable *table = qs_table_new(2);
  g_autoptr(QsNames) names = qs_names_new(analysis);
  Ranking ranking = {.table = table, .analysis = analysis, .names = names, .medium = medium};
  add_ranking_headings(&ranking);
  explain_score(table->caption, analysis);
  if (medium == QS_FOR_TEXT)
    g_string_append(table->caption, " The gap is that ratio.");
  g_string_append(table->caption, " Two ranks are not told apart if the interval of their ratio "
                                  "holds 1. The virtual best takes the best configuration on each "
                                  "run.");
  for (guint rank = 0; rank < analysis->configurations->len; rank++) {
    const QsConfiguration *configuration = analysis->configurations->pdata[rank];
    g_autofree char *peers = rank < pairs->count
                                 ? qs_pairs_peers(pairs, rank, medium == QS_FOR_PAGE ? "–" : "-")
                                 : g_strdup("not compared");
    qs_table_add(table, "%u", rank + 1);
    add_ranking_row(&ranking, configuration, rank > 0 ? &configuration->to_best : NULL, peers);
  }
  qs_table_start_group(table);
  qs_table_add_text(table, "");
  add_ranking_row(&ranking, analysis->virtual_best, &QS_NO_RATIO, "");
  return table;
}

static void add_part(QsTable *table, const QsAnalysis *part, const QsNames *names,
                     QsMedium medium) {
  qs_table_start_group(table);
  for (guint rank = 0; rank < part->configurations->len; rank++) {
    const QsConfiguration *configuration = part->configurations->pdata[rank];
    const QsRatio *ratio = rank > 0 ? &configuration->to_best : NULL;
    if (medium == QS_FOR_TEXT)
      qs_table_add_text(table, part->title);
    else
      qs_table_add_group_name(table, qs_part_label(part));
    qs_table_add_text(table, name_of(names, configuration, medium));
    qs_table_add(table, "%u/%u", configuration->solved, configuration->runs);
    add_score(table, part->metric, configuration);
    add_ratio(table, ratio, medium);
    add_verdict(table, ratio);
  }
}

QsTable *qs_parts_table(const GPtrArray *parts, const char *heading, QsMedium medium) {
  const QsAnalysis *first = parts->pdata[0];
  g_autoptr(QsNames) names = qs_names_of_parts(parts);
  QsTable *table = qs_table_new(2);
  qs_table_add_text(table, heading);
  qs_table_add_text(table, medium == QS_FOR_PAGE ? qs_names_heading(names) : "configuration");
  qs_table_add_text(table, "solved");
  add_score_heading(table, first->metric);
  add_ratio_headings(table, "ratio", medium);
  qs_table_add_text(table, "told apart");
  qs_table_end_headings(table);
  g_string_append(table->caption, "A ranking within each group of runs. ");
  explain_score(table->caption, first);
  for (guint i = 0; i < parts->len; i++)
    add_part(table, parts->pdata[i], names, medium);
  return table;
}

char *qs_effects_caption(const QsAnalysis *analysis) {
  return g_strdup_printf(
      "The %s with each value of a factor, as a ratio to that with its best value, over runs that "
      "differ in nothing else.%s",
      analysis->metric->noun,
      analysis->interactions->len == 0
          ? ""
          : " An interaction \"a/b, c vs d\" is the ratio of a to b at c, over the same at d.");
}

QsTable *qs_effects_table(const QsAnalysis *analysis, QsMedium medium) {
  QsTable *table = qs_table_new(2);
  qs_table_add_text(table, "factor");
  qs_table_add_text(table, "value");
  add_ratio_headings(table, "ratio", medium);
  qs_table_add_text(table, "told apart");
  qs_table_end_headings(table);
  g_string_printf(table->measure, "%s, relative to the best value", analysis->metric->noun);
  g_autofree char *caption = qs_effects_caption(analysis);
  g_string_printf(table->caption, "%s%s", caption, intervals_caption);
  g_autoptr(GArray) rows = qs_effect_rows(analysis);
  for (guint i = 0; i < rows->len; i++) {
    const QsRatioRow *row = &g_array_index(rows, QsRatioRow, i);
    const QsRatio *ratio = row->is_reference ? NULL : &row->ratio;
    if (row->starts_group)
      qs_table_start_group(table);
    qs_table_add_group_name(table, row->group);
    qs_table_add_text(table, medium == QS_FOR_PAGE ? row->label : row->name);
    add_ratio(table, ratio, medium);
    add_verdict(table, ratio);
  }
  return table;
}
