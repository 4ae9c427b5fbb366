#include "experiments/report/plot/axis.h"

#include <math.h>

/* As shares of the span of the values. */
#define PADDING 0.05
#define BAND 0.14

/* Small differences should look small, so an axis spans at least this many decades. */
#define LEAST_SPAN 0.3

void qs_plot_axis_take(QsPlotAxis *axis, double value) {
  axis->has_zero |= value <= 0;
  axis->has_unsolved |= isinf(value) != 0;
  if (value > 0 && isfinite(value)) {
    axis->least = axis->least > 0 ? MIN(axis->least, value) : value;
    axis->most = MAX(axis->most, value);
  }
}

/* Places along the axis, as logarithms, in rising order. */
typedef struct {
  double start, zero, low, high, end;
} Marks;

static Marks marks_of(const QsPlotAxis *axis) {
  const double least = axis->least > 0 ? log10(axis->least) : 0;
  const double most = axis->most > 0 ? log10(axis->most) : 0;
  const double span = MAX(most - least, LEAST_SPAN);
  const double low = (least + most - span) / 2 - PADDING * span;
  const double high = (least + most + span) / 2 + PADDING * span;
  return (Marks){.start = axis->has_zero ? low - BAND * span : low,
                 .zero = low - (BAND - PADDING) * span,
                 .low = low,
                 .high = high,
                 .end = axis->has_unsolved ? high + BAND * span : high};
}

double qs_plot_axis_place(const QsPlotAxis *axis, double value, double lane) {
  if (isnan(value) || (value > 0 && isfinite(value)))
    return value;
  const Marks marks = marks_of(axis);
  return pow(10, isinf(value) ? marks.high + (0.2 + 0.6 * lane) * (marks.end - marks.high)
                              : marks.zero);
}

static void put_tic(GString *tics, double value) {
  g_string_append(tics, tics->len > 0 ? ", " : "");
  if (value >= 1e9)
    g_string_append_printf(tics, "'%gG'", value / 1e9);
  else if (value >= 1e6)
    g_string_append_printf(tics, "'%gM'", value / 1e6);
  else if (value >= 1e4)
    g_string_append_printf(tics, "'%gk'", value / 1e3);
  else if (value < 0.00099)
    g_string_append_printf(tics, "'%gµ'", value * 1e6);
  else
    g_string_append_printf(tics, "'%g'", value);
  g_string_append_printf(tics, " %g", value);
}

/* Ways to label a decade, from the densest; each list ends in 0. */
static const double *const tic_steps[] = {
    (const double[]){1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 0},
    (const double[]){1, 1.5, 2, 3, 5, 7, 0},
    (const double[]){1, 2, 5, 0},
    (const double[]){1, 3, 0},
    (const double[]){1, 0},
};

static guint put_tics(GString *tics, const Marks *marks, const double *steps, int decades) {
  guint count = 0;
  g_string_truncate(tics, 0);
  for (int decade = (int)floor(marks->low); decade <= (int)floor(marks->high); decade++)
    for (const double *step = steps; decade % decades == 0 && *step > 0; step++) {
      const double place = decade + log10(*step);
      if (place >= marks->low && place <= marks->high) {
        put_tic(tics, *step * pow(10, decade));
        count++;
      }
    }
  return count;
}

void qs_plot_axis_set(const QsPlotAxis *axis, QsPlot *plot, char name) {
  const Marks marks = marks_of(axis);
  const double room = name == 'x' ? (QS_PLOT_WIDTH - plot->left) / 30 : MIN(plot->height / 20, 6.5);
  const guint most = MAX((guint)room, 3);
  g_autoptr(GString) tics = g_string_new(NULL);
  size_t way = 0;
  for (int decades = 1; put_tics(tics, &marks, tic_steps[way], decades) > most;)
    if (way + 1 < G_N_ELEMENTS(tic_steps))
      way++;
    else
      decades++;
  if (axis->least == 0)
    g_string_assign(tics, "'' 1"); /* there is nothing to measure */
  if (axis->has_zero)
    g_string_append_printf(tics, ", '0' %g", pow(10, marks.zero));
  g_string_append_printf(plot->settings, "set logscale %c\nset %crange [%g:%g]\nset %ctics (%s)\n",
                         name, name, pow(10, marks.start), pow(10, marks.end), name, tics->str);
  if (axis->has_unsolved)
    g_string_append_printf(plot->settings,
                           "set object rectangle from %s %g%s to graph 1, graph 1 behind "
                           "fc rgb '" QS_UNSOLVED_COLOUR "' fs solid noborder\n",
                           name == 'x' ? "first" : "graph 0, first", pow(10, marks.high),
                           name == 'x' ? ", graph 0" : "");
}

void qs_plot_axis_set_linear(QsPlot *plot, double least, double most) {
  const double margin = MAX((most - least) / 25, 0.2);
  const double tics = most < 1000 ? 8 : 4; /* longer numbers need more room */
  const double rough = MAX((most - least) / tics, 1);
  const double decade = pow(10, floor(log10(rough)));
  const double digit = rough / decade;
  const double step = decade * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
  g_string_append_printf(plot->settings,
                         "set xrange [%.10g:%.10g]\nset xtics %.0f\nset format x '%%.0f'\n",
                         least - margin, most + margin, step);
}
