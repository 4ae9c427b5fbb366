#include "experiments/report/report.h"

#include "experiments/report/findings.h"
#include "experiments/report/wording.h"
#include "experiments/report/write/csv.h"
#include "experiments/report/write/html.h"
#include "experiments/report/write/latex.h"
#include "experiments/report/write/sections.h"
#include "experiments/report/write/tables.h"

#include <glib/gstdio.h>

/* Writes the text, and empties it for the next file. */
static gboolean save(const char *folder, const char *name, const char *suffix, GString *text,
                     GError **error) {
  g_autofree char *path = g_strconcat(folder, "/", name, suffix, NULL);
  const gboolean is_saved = g_file_set_contents(path, text->str, (gssize)text->len, error);
  g_string_truncate(text, 0);
  return is_saved;
}

static gboolean write_csv_files(const QsAnalysis *analysis, const QsPairs *pairs,
                                const char *folder, GError **error) {
  g_autoptr(GString) csv = g_string_new(NULL);
  qs_csv_results(csv, analysis);
  if (!save(folder, "results", ".csv", csv, error))
    return FALSE;
  qs_csv_pairs(csv, analysis, pairs);
  if (!save(folder, "pairs", ".csv", csv, error))
    return FALSE;
  qs_csv_effects(csv, analysis);
  return save(folder, "effects", ".csv", csv, error);
}

/* Whoever takes a table from its own file must meet the doubts about it too. */
static void put_markdown_doubts(GString *text, const QsAnalysis *analysis) {
  qs_escape_each(text, analysis->disagreements, "**Disagreement:** ", qs_escape_markdown, "\n\n");
  qs_escape_each(text, analysis->warnings, "**Warning:** ", qs_escape_markdown, "\n\n");
}

static void put_latex_doubts(GString *text, const QsAnalysis *analysis) {
  qs_escape_each(text, analysis->disagreements, "% Disagreement: ", qs_escape_latex, "\n");
  qs_escape_each(text, analysis->warnings, "% Warning: ", qs_escape_latex, "\n");
}

static gboolean write_section(const QsReportSection *section, const QsAnalysis *analysis,
                              const char *folder, GError **error) {
  g_autoptr(GString) text = g_string_new(NULL);
  put_markdown_doubts(text, analysis);
  qs_table_markdown(text, section->for_text);
  g_string_append_c(text, '\n');
  qs_escape_markdown(text, section->for_text->caption->str);
  g_string_append_c(text, '\n');
  qs_escape_each(text, section->sentences, "\n", qs_escape_markdown, "\n");
  qs_escape_each(text, analysis->notes, "\n", qs_escape_markdown, "\n");
  if (!save(folder, section->name, ".md", text, error))
    return FALSE;
  put_latex_doubts(text, analysis);
  qs_table_latex(text, section->for_page);
  return save(folder, section->name, ".tex", text, error);
}

static gboolean write_prose(const QsAnalysis *analysis, const char *folder, GError **error) {
  g_autoptr(GString) text = g_string_new(NULL);
  put_markdown_doubts(text, analysis);
  qs_escape_each(text, analysis->findings, "- ", qs_escape_markdown, "\n");
  g_string_append_c(text, '\n');
  qs_escape_markdown(text, analysis->method);
  g_string_append_c(text, '\n');
  qs_escape_each(text, analysis->notes, "\n", qs_escape_markdown, "\n");
  if (!save(folder, "findings", ".md", text, error))
    return FALSE;
  put_latex_doubts(text, analysis);
  qs_latex_paragraph(text, analysis->method);
  return save(folder, "method", ".tex", text, error);
}

static void put_list(GString *page, const GPtrArray *sentences) {
  if (sentences->len == 0)
    return;
  g_string_append(page, "<ul>\n");
  qs_escape_each(page, sentences, "<li>", qs_escape_html, "</li>\n");
  g_string_append(page, "</ul>\n");
}

static void put_contents(GString *page, const GPtrArray *sections) {
  g_string_append(page, "<nav>\n");
  for (guint i = 0; i < sections->len; i++) {
    const QsReportSection *section = sections->pdata[i];
    g_string_append_printf(page, "<a href=\"#%s\">", section->name);
    qs_html_element(page, "", section->title, "</a>\n");
  }
  g_string_append(page, "</nav>\n");
}

static void put_opening(GString *page, const QsAnalysis *analysis) {
  const GPtrArray *results = analysis->results->len > 0 ? analysis->results : analysis->all_results;
  const QsResult *first = results->pdata[0];
  g_autofree char *question = qs_analysis_question(analysis);
  g_autofree char *title = g_strconcat(first->fields[QS_FIELD_STUDY], question, NULL);
  qs_html_start(page, title);
  g_string_append(page, "<h2>Findings</h2>\n");
  qs_escape_each(page, analysis->disagreements, "<p class=\"wrong\"><b>Disagreement:</b> ",
                 qs_escape_html, "</p>\n");
  qs_escape_each(page, analysis->warnings, "<p class=\"warning\"><b>Warning:</b> ", qs_escape_html,
                 "</p>\n");
  put_list(page, analysis->findings);
  qs_html_element(page, "<h2>Method</h2>\n<p>", analysis->method, "</p>\n");
  qs_escape_each(page, analysis->notes, "<p class=\"note\">", qs_escape_html, "</p>\n");
  g_string_append(page, "<p class=\"about\">Beside this page are <a href=\"method.tex\">method.tex"
                        "</a>, <a href=\"pairs.csv\">pairs.csv</a>, "
                        "<a href=\"effects.csv\">effects.csv</a>, and <a href=\"results.csv\">"
                        "results.csv</a>, which has every run with the command that repeats it."
                        "</p>\n");
}

static gboolean write_page(const QsAnalysis *analysis, const GPtrArray *sections,
                           const GPtrArray *plots, const char *folder, GError **error) {
  g_autoptr(GString) page = g_string_new(NULL);
  put_opening(page, analysis);
  put_contents(page, sections);
  for (guint i = 0; i < sections->len; i++) {
    const QsReportSection *section = sections->pdata[i];
    g_string_append_printf(page, "<h2 id=\"%s\">", section->name);
    qs_html_element(page, "", section->title, "</h2>\n");
    put_list(page, section->sentences);
    for (guint plot = section->first_plot; plot < section->end_plot; plot++)
      qs_html_plot(page, plots->pdata[plot]);
    qs_html_table(page, section->for_page, section->name);
  }
  g_string_append(page, "</html>\n");
  return save(folder, "report", ".html", page, error);
}

/* Tables and plots that only some reports have. Those of an earlier report, on other runs or under
 * other options, must not pass for part of this one. */
static const char optional_tables[] = "^(ranking|times|clauses|effects|satisfiability|cpu|"
                                      "conflicts|decisions|propagations|memory)\\.(md|tex)$";
static const char optional_plots[] =
    "^((effects|ranking|satisfiability|scaling|size)(-[2-4])?|scatter-[0-9]+|"
    "cactus(-(un)?satisfiable)?)\\.(gp|dat|svg|pdf)$";

static void remove_matching(const char *folder, const char *pattern) {
  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
  for (const char *name; entries && (name = g_dir_read_name(entries));) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (g_regex_match_simple(pattern, name, 0, 0))
      (void)g_unlink(path);
  }
}

gboolean qs_report_write(QsAnalysis *analysis, const char *folder, GError **error) {
  g_autoptr(QsPairs) pairs = qs_pairs_new(analysis);
  if (pairs->count < analysis->configurations->len)
    qs_say(analysis->notes,
           "Only the first %u of the %u configurations are compared pair "
           "by pair, and in pairs.csv; --where selects others.",
           pairs->count, analysis->configurations->len);
  g_autoptr(GPtrArray) plots = qs_plots_new();
  g_autoptr(GPtrArray) sections = analysis->results->len > 0
                                      ? qs_report_sections_new(analysis, pairs, plots)
                                      : g_ptr_array_new();
  g_autofree char *plot_folder = g_build_filename(folder, "plots", NULL);
  remove_matching(folder, optional_tables);
  remove_matching(plot_folder, optional_plots);
  if (!write_csv_files(analysis, pairs, folder, error) ||
      !qs_plots_draw(plots, plot_folder, analysis->notes, error))
    return FALSE;
  for (guint i = 0; i < sections->len; i++)
    if (!write_section(sections->pdata[i], analysis, folder, error))
      return FALSE;
  return write_prose(analysis, folder, error) &&
         write_page(analysis, sections, plots, folder, error);
}

/* Takes over the table. */
static void print_table(GString *out, QsTable *table) {
  g_string_append_c(out, '\n');
  qs_table_text(out, table);
  qs_table_free(table);
}

static void print_tables(GString *out, const QsAnalysis *analysis) {
  g_autoptr(QsPairs) pairs = qs_pairs_new(analysis);
  g_autoptr(QsTable) ranking = qs_ranking_table(analysis, pairs, QS_FOR_TEXT);
  qs_table_text(out, ranking);
  /* With one factor, its effects would repeat the ranking. */
  if (analysis->factors->len > 1)
    print_table(out, qs_effects_table(analysis, QS_FOR_TEXT));
  if (analysis->answer_parts->len > 0)
    print_table(out, qs_parts_table(analysis->answer_parts, "problems", QS_FOR_TEXT));
  if (analysis->groups->len > 0)
    print_table(out, qs_parts_table(analysis->groups, "group", QS_FOR_TEXT));
}

void qs_report_summarise(GString *out, const QsAnalysis *analysis) {
  qs_escape_each(out, analysis->disagreements, "DISAGREEMENT: ", qs_escape_plain, "\n");
  qs_escape_each(out, analysis->warnings, "Warning: ", qs_escape_plain, "\n");
  if (analysis->results->len > 0)
    print_tables(out, analysis);
  if (analysis->findings->len > 0)
    g_string_append_c(out, '\n');
  qs_escape_each(out, analysis->findings, "", qs_escape_plain, "\n");
  qs_escape_each(out, analysis->notes, "", qs_escape_plain, "\n");
}
