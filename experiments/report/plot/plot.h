/* One plot, as a gnuplot script and a data file, which are kept for users to restyle. It is as wide
 * as a column of a paper. Lengths are in points; the margins are fixed here and not by gnuplot,
 * which only guesses at a text's width, so the SVG and the PDF come out alike. */
#ifndef QS_EXPERIMENTS_REPORT_PLOT_PLOT_H
#define QS_EXPERIMENTS_REPORT_PLOT_PLOT_H

#include <glib.h>

#define QS_PLOT_WIDTH 220.0 /* a column of LaTeX's two-column article, on A4 paper too */
#define QS_PLOT_RIGHT_MARGIN 9.0
#define QS_PLOT_FONT 8.0
#define QS_PLOT_SMALL_FONT 7.0
#define QS_PLOT_LINE 9.0 /* the height of a line in the small font */

typedef struct {
  char *name; /* of NAME.gp, NAME.dat, NAME.svg and NAME.pdf */
  GString *caption;
  GString *settings, *series, *data;
  guint blocks;
  double left, top, height; /* of the frame: the margins beside and above it, and its own height */
  double legend_height;
  char *svg; /* once drawn */
  gboolean has_pdf;
} QsPlot;

/* Of QsPlot. */
GPtrArray *qs_plots_new(void);
QsPlot *qs_plots_add(GPtrArray *plots, const char *name);

/* Appends a text to a part of a script, in quotes, and shortened to `ems`. */
void qs_plot_quote(GString *script, const char *text, double ems);

/* `axis` is 'x' or 'y'. */
void qs_plot_name_axis(QsPlot *plot, char axis, const char *text);

void qs_plot_point(QsPlot *plot, double x, double y);

/* No line joins the points on either side of this. */
void qs_plot_gap(QsPlot *plot);

/* Draws the points given since the last call, in a style such as "points pt 7". */
void qs_plot_series(QsPlot *plot, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Writes the scripts and data into `folder`, and draws them. If gnuplot is missing or fails, that
 * is a sentence in `notes`, not an error. */
gboolean qs_plots_draw(GPtrArray *plots, const char *folder, GPtrArray *notes, GError **error);

#endif
