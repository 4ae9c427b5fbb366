/* A search of one problem: it hands each part of the options to the layer that needs it. */
#ifndef QS_LIBRARY_SEARCH_H
#define QS_LIBRARY_SEARCH_H

#include "library/options.h"
#include "solve/search.h"

struct QsSearch {
  const QsProblem *problem;
  const QsOptions *options;
  QsStop stop;
  QsProgressFunc *progress; /* may be NULL */
  gpointer progress_data;
  QsStats stats; /* of the last run, also if it failed */
  QsGroup group; /* whose classes that run found; 0 if it did not start */
};

/* Lists the solutions of any goal. */
gboolean qs_search_enumerate_positions(QsSearch *search, QsPositionFunc *callback, gpointer data,
                                       GError **error);

gboolean qs_search_may_count(const QsProblem *problem, GError **error);

/* What the last run knows of the optimum, in the problem's own terms. */
void qs_search_bounds(const QsSearch *search, gint64 *least, gint64 *most);

/* Boards listed or counted so far. */
guint64 qs_search_found(const QsSearch *search);

/* The statistics of the last run, as lines of "name: value". */
char *qs_search_describe(const QsSearch *search);

/* The same for a formula that took so long to write, scripts and audits included. */
void qs_describe_formula(GString *text, const QsCnf *cnf, double seconds, const QsUserCost *cost);

/* A caller's function. QsBoardFunc and QsSquaresFunc are one type. */
typedef struct {
  QsSquaresFunc *callback;
  gpointer data;
} QsListener;

/* Hands a position to `data`, a QsListener, in the form that queensat.h describes. */
gboolean qs_pass_squares(const QsPosition *position, gpointer data);

#endif
