#include "experiments/report/write/html.h"

#include "experiments/report/write/layout.h"

/* The body is at most 1180 pixels wide, and a table's em is 14. Some is left over for bold type. */
static const QsPage screen = {
    .font = qs_font_sans, .width = 1180 / 14.0 / 1.08, .gap = 1.2, .detail_scale = 0.8};

static const char style[] =
    "body{font:15px/1.5 system-ui,sans-serif;max-width:1180px;margin:2em auto;padding:0 1em;"
    "color:#222;background:#fff;overflow-wrap:anywhere}\n"
    "p,ul{max-width:56em}h2{margin-top:1.6em;border-bottom:1px solid #ddd}\n"
    ".wrong,.warning,.note{padding:.5em 1em;border-left:4px solid #c00;background:#fee}\n"
    ".warning{border-color:#e69f00;background:#fff8e6}.note{border-color:#999;background:#f4f4f4}\n"
    "table{border-collapse:collapse;font-size:14px;line-height:1.3;margin:1em 0;"
    "border-bottom:2px solid #444}\n"
    "td,th{padding:.25em .6em;text-align:right;vertical-align:top;overflow-wrap:normal;"
    "font-variant-numeric:tabular-nums}\n"
    "th{vertical-align:bottom;font-weight:600;border:solid #444;border-width:2px 0 1px}\n"
    "tbody tr:nth-child(even){background:#f5f5f5}.group{border-top:1px solid #888}\n"
    "tr>:first-child,.text2 tr>:nth-child(2){text-align:left}\n"
    "td small{display:block;font-size:80%;color:#666;white-space:nowrap}\n"
    "tr>.measure{text-align:right;font-style:italic}.wraps{overflow-wrap:anywhere}\n"
    "figure{display:inline-block;vertical-align:top;width:440px;max-width:100%;"
    "margin:1em 3em 1em 0}\n"
    ".tables{display:inline-block;vertical-align:top;max-width:100%}\n"
    ".tables p{width:0;min-width:max(100%,min(36em,90vw))}nav a{margin-right:1.5em}\n"
    "img{width:100%}figcaption,.about{color:#555;font-size:14px}\n";

void qs_html_element(GString *page, const char *start, const char *text, const char *end) {
  g_string_append(page, start);
  qs_escape_html(page, text);
  g_string_append(page, end);
}

void qs_html_start(GString *page, const char *title) {
  g_string_append(page, "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
                        "<meta name=\"viewport\" content=\"width=device-width\">\n");
  qs_html_element(page, "<title>", title, "</title>\n");
  g_string_append_printf(page, "<style>\n%s</style>\n", style);
  qs_html_element(page, "<h1>", title, "</h1>\n");
}

/* A text that is wider than its column's share may break anywhere; a number never is. */
static void put_cell(GString *page, const char *tag, const QsTableCell *cell, double width) {
  if (qs_text_width(screen.font, cell->text) > width)
    g_string_append_printf(page, "<%s class=\"wraps\" style=\"width:%.1fem\">", tag, width * 1.08);
  else
    g_string_append_printf(page, "<%s>", tag);
  qs_escape_html(page, cell->repeats_above ? "" : cell->text);
  if (cell->detail)
    qs_html_element(page, " <small>", cell->detail, "</small>");
  g_string_append_printf(page, "</%s>", tag);
}

static void put_panel(GString *page, const QsTable *table, const QsLayout *layout,
                      const QsPanel *panel) {
  g_string_append_printf(page, "<table class=\"text%u\">\n<thead>", table->text_columns);
  if (table->measure->len > 0) {
    g_string_append_printf(page, "<tr><td class=\"measure\" colspan=\"%u\">",
                           qs_panel_columns(panel, table));
    qs_html_element(page, "", table->measure->str, "</td></tr>\n");
  }
  for (guint row = 0; row < qs_table_rows(table); row++) {
    g_string_append(page,
                    qs_table_cell(table, row, 0)->starts_group ? "<tr class=\"group\">" : "<tr>");
    for (guint column = 0; column < panel->end; column = qs_panel_next(panel, table, column))
      put_cell(page, row == 0 ? "th" : "td", qs_table_cell(table, row, column),
               layout->widths[column]);
    g_string_append(page, row == 0 ? "</tr></thead><tbody>\n" : "</tr>\n");
  }
  g_string_append(page, "</tbody></table>\n");
}

/* Names of files are the report's own, so they need no escaping. */
void qs_html_table(GString *page, const QsTable *table, const char *name) {
  qs_html_element(page, "<div class=\"tables\"><p class=\"about\">", table->caption->str, " ");
  g_string_append_printf(page, "<a href=\"%s.tex\">LaTeX</a>, <a href=\"%s.md\">Markdown</a></p>\n",
                         name, name);
  g_autoptr(QsLayout) layout = qs_layout_new(table, &screen);
  for (guint i = 0; i < layout->panels->len; i++)
    put_panel(page, table, layout, &g_array_index(layout->panels, QsPanel, i));
  g_string_append(page, "</div>\n");
}

/* As an image, so that nothing within a picture can act on the page. */
void qs_html_plot(GString *page, const QsPlot *plot) {
  if (!plot->svg)
    return;
  g_autofree char *encoded = g_base64_encode((const guchar *)plot->svg, strlen(plot->svg));
  g_string_append_printf(page, "<figure><img alt=\"%s plot\" src=\"data:image/svg+xml;base64,%s\">",
                         plot->name, encoded);
  qs_html_element(page, "<figcaption>", plot->caption->str, " ");
  if (plot->has_pdf)
    g_string_append_printf(page, "<a href=\"plots/%s.pdf\">PDF</a>, ", plot->name);
  g_string_append_printf(page, "<a href=\"plots/%s.svg\">SVG</a></figcaption></figure>\n",
                         plot->name);
}
