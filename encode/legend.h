/* Reads back what a formula's comments say about its variables and its cost. */
#ifndef QS_ENCODE_LEGEND_H
#define QS_ENCODE_LEGEND_H

#include "base/reader.h"
#include "board/problem.h"
#include "encode/sink.h"
#include "encode/write/format.h"

/* A formula has the lowest version that can describe it, so that older readers take all they can.
 */
enum {
  QS_LEGEND_OF_PLACING = 1,
  QS_LEGEND_WITH_GOAL = 2,
  QS_LEGEND_WITH_FORMAT = 3 /* any format but CNF, and any formula of a file */
};

typedef struct {
  guint64 version; /* 0 for another program's formula */
  const QsFormulaFormat *format;
  guint64 variables, constraints;
  char *first_line; /* the first that is no comment; NULL if there is none */

  QsDirection direction; /* of an objective that the solver is left to optimise */
  gboolean has_valuation;
  QsValuation valuation; /* without such an objective, `base` is the value that was asked for */

  /* For queens: */
  char *goal; /* its name; NULL if only the open squares of placing have variables */
  gboolean has_queens;
  guint64 queens;      /* how many of each colour */
  QsProblem problem;   /* size, variant and placed queens; with a goal, blocked squares too */
  GHashTable *squares; /* variable to square and colour; empty if they are numbered row by row */
  gboolean lists_squares;

  /* For a problem from a file: */
  QsSystem *source; /* its variables, names and board, but no constraints; otherwise NULL */
  GArray *places;   /* of int: what each of its variables has become; empty if they stayed */
} QsLegend;

/* Whether the text starts with comments of ours. */
gboolean qs_legend_is_next(QsReader *reader);

/* Reads up to the header. Clear the legend even on failure. With a `size` other than 0, the formula
 * may be another program's: its first variables are then the squares, row by row. */
gboolean qs_legend_read(QsLegend *legend, QsReader *reader, uint32_t size, GError **error);
void qs_legend_clear(QsLegend *legend);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsLegend, qs_legend_clear)

/* Turns the cost that a solver reports into the goal's K, or the value of the file's objective.
 * Returns FALSE if the legend does not say how, or that is too large for any problem. */
gboolean qs_legend_value(const QsLegend *legend, gint64 cost, gint64 *value);

/* The queens of one colour in a model, row by row, as a new array of QsSquare. Colour 1 is black.
 */
GArray *qs_legend_queens(const QsLegend *legend, const GArray *true_variables, uint32_t colour);

#endif
