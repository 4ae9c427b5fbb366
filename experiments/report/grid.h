/* The configurations laid out along one or two factors, with a line for each setting of the rest.
 */
#ifndef QS_EXPERIMENTS_REPORT_GRID_H
#define QS_EXPERIMENTS_REPORT_GRID_H

#include "experiments/report/contrast.h"

typedef struct {
  guint width;      /* the number of values of the first factor */
  GPtrArray *lines; /* each an array of configurations, with NULL where the study has none */
  GArray *matches;
} QsGrid;

/* `second` may be NULL. */
void qs_grid_init(QsGrid *grid, const QsAnalysis *analysis, const QsFactor *first,
                  const QsFactor *second);
void qs_grid_clear(QsGrid *grid);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsGrid, qs_grid_clear)

/* A place on a line. `second` is NULL if the grid has no such factor. */
guint qs_grid_place(const QsGrid *grid, const QsLevel *first, const QsLevel *second);

/* The product of `terms` ratios, one or two, each of one place over another, on all lines. */
QsRatioSample qs_grid_sample(QsGrid *grid, const QsAnalysis *analysis, const guint *over,
                             const guint *under, guint terms);

#endif
