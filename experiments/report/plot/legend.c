#include "experiments/report/plot/legend.h"

#include "experiments/report/plot/axis.h"
#include "experiments/report/write/measure.h"

enum {
  MOST_LINES = 7,
  NAMED_AMONG_GREY = 5,
  MOST_GREY = 100,
  MARKERS_ON_A_LINE = 12,
};

/* In points. */
#define SAMPLE_WIDTH 23.0
#define COLUMN_GAP 4.0

#define TEXT_EMS ((QS_PLOT_WIDTH - SAMPLE_WIDTH - COLUMN_GAP) / QS_PLOT_SMALL_FONT)

#define GREY_LINE "lines lc rgb '#c4c4c4' lw 0.4"
#define GREY_POINTS "points lc rgb '#b4b4b4' pt 7 ps 0.45*marker"

#define SOLID "solid"
#define DASHED "(10, 4)"
#define DOTTED "(3, 3)"

/* Each has its own marker, and neighbours differ in their dashes, so none depends on colour. */
static const struct {
  const char *colour;
  int marker;
  const char *size; /* evens out how large gnuplot's markers look */
  const char *dashes;
} styles[] = {
    {.colour = "#0072b2", .marker = 7, .size = "marker", .dashes = SOLID},
    {.colour = "#d55e00", .marker = 4, .size = "0.95*marker", .dashes = DASHED},
    {.colour = "#007a58", .marker = 9, .size = "pointed", .dashes = DOTTED},
    {.colour = "#000000", .marker = 2, .size = "1.15*marker", .dashes = SOLID},
    {.colour = "#a8467e", .marker = 12, .size = "0.9*pointed", .dashes = DASHED},
    {.colour = "#b07a00", .marker = 5, .size = "0.9*marker", .dashes = DOTTED},
    {.colour = "#6a3d9a", .marker = 6, .size = "1.05*marker", .dashes = SOLID},
    {.colour = "#8c510a", .marker = 11, .size = "pointed", .dashes = DASHED},
    {.colour = "#5f7f00", .marker = 8, .size = "pointed", .dashes = DOTTED},
    {.colour = "#e7298a", .marker = 13, .size = "0.9*pointed", .dashes = SOLID},
    {.colour = "#555555", .marker = 1, .size = "1.4*marker", .dashes = DASHED},
    {.colour = "#003f5c", .marker = 10, .size = "pointed", .dashes = DOTTED},
};

const QsLegendEntry qs_unsolved_entry = {.text = "not solved",
                                         .style = "lines lc rgb '" QS_UNSOLVED_COLOUR "' lw 7"};

static guint count_of(const QsPlotLegend *legend) {
  return legend->labels ? legend->labels->len : 0;
}

static guint grey_count(const QsPlotLegend *legend) {
  return count_of(legend) - legend->named;
}

static guint series_in_style(const QsPlotLegend *legend, guint style) {
  return style + 1 == legend->named ? count_of(legend) - 1 : style;
}

static guint style_of(const QsPlotLegend *legend, guint series) {
  return MIN(series, legend->named - 1);
}

gboolean qs_plot_legend_names(const QsPlotLegend *legend, guint series) {
  return series_in_style(legend, style_of(legend, series)) == series;
}

double qs_plot_legend_lane(const QsPlotLegend *legend, guint series) {
  return qs_plot_legend_names(legend, series) ? (style_of(legend, series) + 0.5) / legend->named
                                              : 0.5;
}

/* The legend's texts: the named series, the grey ones, and the extras. */
static GPtrArray *texts_of(const QsPlotLegend *legend) {
  GPtrArray *texts = g_ptr_array_new_with_free_func(g_free);
  for (guint style = 0; style < legend->named; style++) {
    const guint series = series_in_style(legend, style);
    g_autofree char *label = g_utf8_make_valid(legend->labels->pdata[series], -1);
    /* Two labels may look the same once shortened; their ranks do not. */
    g_ptr_array_add(texts, qs_text_width(qs_font_sans, label) > TEXT_EMS
                               ? g_strdup_printf("%u. %s", series + 1, label)
                               : g_strdup(label));
  }
  if (grey_count(legend) > 0)
    g_ptr_array_add(texts, g_strdup_printf("%u others", grey_count(legend)));
  for (size_t i = 0; i < G_N_ELEMENTS(legend->extras) && legend->extras[i].text; i++)
    g_ptr_array_add(texts, g_strdup(legend->extras[i].text));
  return texts;
}

/* Entries fill one column after another. This is the width of the one that starts at `first`. */
static double column_width(const GPtrArray *texts, guint first, guint lines) {
  double ems = 0;
  for (guint i = first; i < MIN(first + lines, texts->len); i++)
    ems = MAX(ems, qs_text_width(qs_font_sans, texts->pdata[i]));
  return SAMPLE_WIDTH + MIN(ems, TEXT_EMS) * QS_PLOT_SMALL_FONT + COLUMN_GAP;
}

static double total_width(const GPtrArray *texts, guint lines) {
  double width = 0;
  for (guint first = 0; first < texts->len; first += lines)
    width += column_width(texts, first, lines);
  return width;
}

static guint lines_for(const GPtrArray *texts) {
  guint lines = 1;
  while (lines < texts->len && total_width(texts, lines) > QS_PLOT_WIDTH)
    lines++;
  return lines;
}

void qs_plot_legend_fit(QsPlotLegend *legend) {
  legend->named = MIN(count_of(legend), G_N_ELEMENTS(styles));
  g_autoptr(GPtrArray) texts = texts_of(legend);
  /* To grey out a single series would save no line. */
  if (grey_count(legend) > 0 ||
      (lines_for(texts) > MOST_LINES && legend->named > NAMED_AMONG_GREY + 1))
    legend->named = NAMED_AMONG_GREY;
}

static guint grey_stride(const QsPlotLegend *legend) {
  return MAX((grey_count(legend) + MOST_GREY - 1) / MOST_GREY, 1);
}

GArray *qs_plot_legend_order(const QsPlotLegend *legend) {
  GArray *order = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < grey_count(legend); i += grey_stride(legend))
    g_array_append_vals(order, &(guint){legend->named - 1 + i}, 1);
  for (guint style = legend->named; style-- > 0;)
    g_array_append_vals(order, &(guint){series_in_style(legend, style)}, 1);
  return order;
}

static char *style_text(guint style, gboolean has_lines) {
  return g_strdup_printf("%s%s lc rgb '%s' lw 1 pt %d ps %s",
                         has_lines ? "linespoints dt " : "points",
                         has_lines ? styles[style].dashes : "", styles[style].colour,
                         styles[style].marker, styles[style].size);
}

void qs_plot_legend_mark(const QsPlotLegend *legend, QsPlot *plot, guint series) {
  g_autofree char *style = style_text(style_of(legend, series), FALSE);
  qs_plot_series(plot, "%s", qs_plot_legend_names(legend, series) ? style : GREY_POINTS);
}

void qs_plot_legend_bars(const QsPlotLegend *legend, QsPlot *plot, guint series) {
  /* The first two digits make the colour transparent, so that no bar hides another. */
  qs_plot_series(plot, "lines lc rgb '#a0%s' lw 1.8", styles[style_of(legend, series)].colour + 1);
}

void qs_plot_legend_draw(const QsPlotLegend *legend, QsPlot *plot, guint series, guint points) {
  g_autofree char *style = style_text(style_of(legend, series), TRUE);
  if (!legend->has_lines || points == 1)
    qs_plot_legend_mark(legend, plot, series);
  else if (qs_plot_legend_names(legend, series))
    qs_plot_series(plot, "%s pi %u", style, MAX((points - 1) / MARKERS_ON_A_LINE + 1, 1));
  else
    qs_plot_series(plot, GREY_LINE);
}

static char *entry_style(const QsPlotLegend *legend, guint entry) {
  if (entry < legend->named)
    return style_text(entry, legend->has_lines);
  const guint grey_entries = grey_count(legend) > 0 ? 1 : 0;
  if (entry < legend->named + grey_entries)
    return g_strdup(legend->has_lines ? GREY_LINE : GREY_POINTS);
  return g_strdup(legend->extras[entry - legend->named - grey_entries].style);
}

static void explain_grey(const QsPlotLegend *legend, GString *caption) {
  if (grey_count(legend) == 0)
    return;
  g_string_append_printf(caption, " The first %u and the last are named; the other %u are grey",
                         legend->named - 1, grey_count(legend));
  if (grey_stride(legend) > 1)
    g_string_append_printf(caption, ", and one in %u of those is drawn", grey_stride(legend));
  g_string_append_c(caption, '.');
}

void qs_plot_legend_write(const QsPlotLegend *legend, QsPlot *plot) {
  g_autoptr(GPtrArray) texts = texts_of(legend);
  if (texts->len == 0)
    return;
  const guint lines = lines_for(texts);
  double x = (QS_PLOT_WIDTH - total_width(texts, lines)) / 2;
  plot->legend_height = lines * QS_PLOT_LINE + 2;
  if (legend->heading) {
    g_string_append(plot->settings, "set label ");
    qs_plot_quote(plot->settings, legend->heading, TEXT_EMS);
    g_string_append_printf(plot->settings,
                           " at screen 0.5, %.1f/H center font small tc '#555555'\n",
                           plot->legend_height + QS_PLOT_LINE / 2);
    plot->legend_height += QS_PLOT_LINE + 1;
  }
  for (guint i = 0; i < texts->len; i++) {
    if (i > 0 && i % lines == 0)
      x += column_width(texts, i - lines, lines);
    g_autofree char *style = entry_style(legend, i);
    g_string_append_printf(plot->series, ", \\\n  keyentry with %s title ", style);
    qs_plot_quote(plot->series, texts->pdata[i], TEXT_EMS);
    g_string_append_printf(plot->series, " at screen %.1f/W, %.1f/H", x + SAMPLE_WIDTH,
                           (lines - i % lines - 0.5) * QS_PLOT_LINE + 2);
  }
  explain_grey(legend, plot->caption);
}
