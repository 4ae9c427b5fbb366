/* The table of ways to split a problem into cubes. The cubes of each are disjoint, and together
 * miss no board. */
#ifndef QS_SOLVE_SPLIT_SPLIT_H
#define QS_SOLVE_SPLIT_SPLIT_H

#include "solve/split/splitter.h"

#include <glib.h>

/* Where splitting by look-ahead ends, unless a depth is asked for. */
typedef struct {
  uint32_t few_rows;      /* at so many open rows, */
  double squares_per_row; /* or at so many candidates for each open row but the last four */
  gboolean probes;        /* a cube then loses each square on which a queen fails at once */
} QsCubeTarget;

typedef struct {
  QsSplitStatus status;
  QsCubeStatus made; /* with QS_SPLIT_CUBE: whether there was room for it */
  guint64 work;      /* squares looked at */
  double progress;   /* a rough share of the search, up to the end of this cube */
  uint32_t depth;    /* queens chosen; those that were forced do not count */
  gboolean is_deep;  /* the first choices will not be taken back in any reasonable time */
} QsSplitStep;

typedef struct {
  QsChoice choice;
  /* Returns NULL when memory runs out. */
  gpointer (*create)(const QsProblem *problem, const QsSplitPlan *plan, QsCubeTarget target);
  void (*destroy)(gpointer splitter);
  /* Makes the next cube, or pauses after a millisecond or so. */
  QsSplitStep (*next)(gpointer splitter, QsCube *cube);
} QsSplit;

QsChoices qs_splits;

/* `auto` has no functions; qs_plan_complete turns it into one of the other two. */
extern const QsSplit qs_split_auto, qs_split_rows, qs_split_lookahead;

#endif
