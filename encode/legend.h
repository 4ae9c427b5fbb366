/* Reads back what a formula's comments say about its variables. */
#ifndef QS_ENCODE_LEGEND_H
#define QS_ENCODE_LEGEND_H

#include "base/reader.h"
#include "board/problem.h"

/* A formula has the lowest version that can describe it, so that older readers take all they can.
 */
enum {
  QS_LEGEND_OF_PLACING = 1,
  QS_LEGEND_WITH_GOAL = 2
};

typedef struct {
  guint64 version;   /* 0 for another program's formula */
  char *goal;        /* its name; NULL unless the version has goals */
  guint64 queens;    /* with a goal: how many of each colour */
  QsProblem problem; /* size, variant and placed queens; with a goal, blocked squares too */
  guint64 variables;
  GHashTable *squares; /* variable to square and colour; empty if they are numbered row by row */
  gboolean lists_squares;
} QsLegend;

/* Reads up to the header. Clear the legend even on failure. With a `size` other than 0, the formula
 * may be another program's: its first variables are then the squares, row by row. */
gboolean qs_legend_read(QsLegend *legend, QsReader *reader, uint32_t size, GError **error);
void qs_legend_clear(QsLegend *legend);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsLegend, qs_legend_clear)

/* The queens of one colour in a model, row by row, as a new array of QsSquare. Colour 1 is black.
 */
GArray *qs_legend_queens(const QsLegend *legend, const GArray *true_variables, uint32_t colour);

#endif
