#include "experiments/report/write/sections.h"

#include "experiments/report/plot/kinds.h"
#include "experiments/report/write/problem-labels.h"
#include "experiments/report/write/rows.h"
#include "experiments/report/write/tables.h"

typedef struct {
  const QsAnalysis *analysis;
  GPtrArray *sections, *plots;
  GPtrArray *problem_labels;
} Contents;

static void section_free(gpointer data) {
  QsReportSection *section = data;
  g_free(section->name);
  g_free(section->title);
  g_ptr_array_unref(section->sentences);
  qs_table_free(section->for_text);
  qs_table_free(section->for_page);
  g_free(section);
}

/* The section gets the plots that were added since the one before it. */
static QsReportSection *add_section(Contents *contents, const char *name, const char *title,
                                    QsTable *for_text, QsTable *for_page) {
  GPtrArray *sections = contents->sections;
  const QsReportSection *before = sections->len > 0 ? sections->pdata[sections->len - 1] : NULL;
  QsReportSection *section = g_new(QsReportSection, 1);
  *section = (QsReportSection){.name = g_strdup(name),
                               .title = g_strdup(title),
                               .sentences = g_ptr_array_new(),
                               .for_text = for_text,
                               .for_page = for_page,
                               .first_plot = before ? before->end_plot : 0,
                               .end_plot = contents->plots->len};
  g_ptr_array_add(sections, section);
  return section;
}

static void add_effects(Contents *contents) {
  const QsAnalysis *analysis = contents->analysis;
  if (analysis->factors->len == 0)
    return;
  g_autoptr(GArray) rows = qs_effect_rows(analysis);
  g_autofree char *caption = qs_effects_caption(analysis);
  qs_plot_ratios(contents->plots, "effects", caption, analysis->metric, rows);
  QsReportSection *section =
      add_section(contents, "effects", "Effects", qs_effects_table(analysis, QS_FOR_TEXT),
                  qs_effects_table(analysis, QS_FOR_PAGE));
  for (guint i = 0; i < analysis->interactions->len; i++)
    g_ptr_array_add(section->sentences,
                    ((const QsInteraction *)analysis->interactions->pdata[i])->sentence);
}

static void add_ranking(Contents *contents, const QsPairs *pairs) {
  const QsAnalysis *analysis = contents->analysis;
  g_autoptr(GArray) rows = qs_ranking_rows(analysis);
  g_autofree char *caption =
      g_strdup_printf("Each configuration's %s as a ratio to that of the first in the ranking.",
                      analysis->metric->noun);
  qs_plot_ratios(contents->plots, "ranking", caption, analysis->metric, rows);
  qs_plot_cactus(contents->plots, "cactus", analysis, analysis);
  qs_plot_scatters(contents->plots, analysis);
  add_section(contents, "ranking", "Ranking", qs_ranking_table(analysis, pairs, QS_FOR_TEXT),
              qs_ranking_table(analysis, pairs, QS_FOR_PAGE));
}

static void add_parts(Contents *contents, const char *name, const char *title, const char *heading,
                      const GPtrArray *parts) {
  QsReportSection *section =
      add_section(contents, name, title, qs_parts_table(parts, heading, QS_FOR_TEXT),
                  qs_parts_table(parts, heading, QS_FOR_PAGE));
  for (guint i = 0; i < parts->len; i++) {
    const QsAnalysis *part = parts->pdata[i];
    g_ptr_array_extend(section->sentences, part->findings, NULL, NULL);
    g_ptr_array_extend(section->sentences, part->notes, NULL, NULL);
  }
}

static void add_answers(Contents *contents) {
  const GPtrArray *parts = contents->analysis->answer_parts;
  if (parts->len == 0)
    return;
  qs_plot_parts(contents->plots, "satisfiability", NULL, parts, contents->analysis);
  for (guint i = 0; i < parts->len; i++) {
    const QsAnalysis *part = parts->pdata[i];
    g_autofree char *name = g_strconcat("cactus-", part->title, NULL);
    qs_plot_cactus(contents->plots, name, part, contents->analysis);
  }
  add_parts(contents, "satisfiability", "Satisfiable and unsatisfiable problems", "problems",
            parts);
}

static void add_groups(Contents *contents) {
  const GPtrArray *groups = contents->analysis->groups;
  if (groups->len == 0)
    return;
  const char *key = contents->analysis->by;
  g_autofree char *title = g_strconcat("By ", key, NULL);
  /* A stored result can name any option, and this becomes the name of files. */
  g_autofree char *name =
      g_strcanon(g_strconcat("by-", key, NULL), G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-", '_');
  qs_plot_parts(contents->plots, name, key, groups, contents->analysis);
  add_parts(contents, name, title, key, groups);
}

/* `plot_name` may be NULL. */
static void add_medians(Contents *contents, const QsMetric *metric, const char *name,
                        const char *title, const char *plot_name) {
  g_autoptr(QsMedians) medians = qs_medians_new(contents->analysis, metric);
  if (plot_name)
    qs_plot_medians(contents->plots, plot_name, medians, contents->problem_labels);
  add_section(contents, name, title,
              qs_medians_table(medians, contents->problem_labels, QS_FOR_TEXT),
              qs_medians_table(medians, contents->problem_labels, QS_FOR_PAGE));
}

/* Times and formula sizes are always there. The scaling plot shows the metric that was asked for.
 */
static void add_each_problem(Contents *contents) {
  const QsMetric *asked = contents->analysis->metric;
  const QsMetric *wall = qs_wall_time();
  const QsMetric *clauses = qs_metric_of(QS_FIELD_CLAUSES);
  const gboolean is_another = asked != wall && asked != clauses;
  if (is_another) {
    g_autofree char *title = g_strdup_printf("The %s on each problem", asked->noun);
    add_medians(contents, asked, asked->choice.name, title, "scaling");
  }
  add_medians(contents, wall, "times", "Times", is_another ? NULL : "scaling");
  add_medians(contents, clauses, "clauses", "Formula sizes", "size");
}

GPtrArray *qs_report_sections_new(const QsAnalysis *analysis, const QsPairs *pairs,
                                  GPtrArray *plots) {
  g_autoptr(GPtrArray) problem_labels = qs_problem_labels(analysis);
  Contents contents = {.analysis = analysis,
                       .sections = g_ptr_array_new_with_free_func(section_free),
                       .plots = plots,
                       .problem_labels = problem_labels};
  add_effects(&contents);
  add_ranking(&contents, pairs);
  add_answers(&contents);
  add_groups(&contents);
  add_each_problem(&contents);
  return contents.sections;
}
