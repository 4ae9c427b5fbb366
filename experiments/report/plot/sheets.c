#include "experiments/report/plot/sheets.h"

#include "experiments/report/write/measure.h"

enum {
  MOST_SHEETS = 4
};

/* In points. */
#define WIDEST_MARGIN (QS_PLOT_WIDTH - 72)
#define LABEL_GAP 4.0

GArray *qs_sheets_add(GPtrArray *plots, const char *name, const char *caption, guint rows) {
  GArray *sheets = g_array_new(FALSE, FALSE, sizeof(QsSheet));
  const guint drawn = MIN(rows, MOST_SHEETS * QS_ROWS_ON_A_SHEET);
  const guint count = (drawn + QS_ROWS_ON_A_SHEET - 1) / QS_ROWS_ON_A_SHEET;
  for (guint i = 0; i < count; i++) {
    g_autofree char *numbered = g_strdup_printf("%s-%u", name, i + 1);
    const QsSheet sheet = {.plot = qs_plots_add(plots, i == 0 ? name : numbered),
                           .first = drawn * i / count,
                           .end = drawn * (i + 1) / count};
    GString *text = g_string_assign(sheet.plot->caption, caption);
    if (count > 1)
      g_string_append_printf(text, " Rows %u to %u of %u.", sheet.first + 1, sheet.end, rows);
    if (drawn < rows)
      g_string_append_printf(text, " Those after row %u are only in the table.", drawn);
    sheet.plot->left = 20;
    g_array_append_val(sheets, sheet);
  }
  return sheets;
}

void qs_sheet_measure(QsPlot *plot, const char *label) {
  g_autofree char *valid = g_utf8_make_valid(label, -1);
  const double margin = qs_text_width(qs_font_sans, valid) * QS_PLOT_SMALL_FONT + LABEL_GAP + 1;
  plot->left = CLAMP(margin, plot->left, WIDEST_MARGIN);
}

void qs_sheet_set_lines(QsPlot *plot, guint lines, double line_height) {
  plot->height = (lines + 0.4) * line_height;
  g_string_append_printf(plot->settings, "set yrange [%g:-0.7]\nunset ytics\n", lines - 0.3);
}

/* As labels and not as tics, whose texts gnuplot would take for formats. */
void qs_sheet_label(QsPlot *plot, guint line, const char *label) {
  g_string_append(plot->settings, "set label ");
  qs_plot_quote(plot->settings, label, (plot->left - LABEL_GAP) / QS_PLOT_SMALL_FONT);
  g_string_append_printf(plot->settings,
                         " at screen %.1f/W, first %u right font small\n"
                         "set arrow from graph 0, first %u to graph 1, first %u nohead back "
                         "lc rgb '#dddddd' lw 0.4\n",
                         plot->left - LABEL_GAP, line, line, line);
}

static void begin_heading(QsPlot *plot, const char *heading) {
  const double boldness = 1.15;
  g_string_append(plot->settings, "set label ");
  qs_plot_quote(plot->settings, heading, (QS_PLOT_WIDTH - 12) / QS_PLOT_SMALL_FONT / boldness);
  g_string_append(plot->settings, " left front font bold at screen 1/W, ");
}

void qs_sheet_heading(QsPlot *plot, guint line, const char *heading) {
  begin_heading(plot, heading);
  g_string_append_printf(plot->settings, "first %u\n", line);
}

void qs_sheet_title(QsPlot *plot, const char *title) {
  plot->top += QS_PLOT_LINE;
  begin_heading(plot, title);
  g_string_append_printf(plot->settings, "screen 1 - %.1f/H\n", plot->top / 2);
}
