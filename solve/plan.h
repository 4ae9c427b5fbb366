/* What the options mean for one problem. A plan is fixed before the search, and all its threads
 * read it. */
#ifndef QS_SOLVE_PLAN_H
#define QS_SOLVE_PLAN_H

#include "base/limits.h"
#include "base/threads.h"
#include "encode/encoding.h"
#include "sat/solver.h"
#include "solve/blocking.h"
#include "solve/direct/count/kernel.h"
#include "solve/split/split.h"

#define QS_MAX_ORDERED_SIZE 13 /* boards up to this size come in lexicographic order */

typedef struct QsEngine QsEngine;

typedef struct {
  const QsEngine *engine;
  guint64 seed, limit;
  QsShard shard;
  gboolean unique, any_order, stats;
} QsSearchOptions;

typedef struct {
  QsSolverChoice solver;
  const QsBlocking *blocking;
  const QsSplit *split;
  uint32_t cube_depth;
  guint64 budget; /* the work that the hybrid allows SAT at first */
} QsSatOptions;

typedef struct {
  const QsKernel *kernel;
  char *checkpoint;
} QsCounterOptions;

typedef struct {
  /* The caller sets these. */
  const QsProblem *problem;
  QsEncoding encoding;
  QsSearchOptions search;
  QsSatOptions sat;
  QsCounterOptions counter;
  QsMemoryLimit memory;
  guint threads;
  gboolean listing; /* boards are wanted, not only their number */
  const QsStop *stop;
  QsProgressFunc *progress; /* may be NULL */
  gpointer progress_data;

  /* qs_plan_complete works these out. */
  QsGroup group;     /* engines find classes under this group; if it is trivial, plain boards */
  QsLeaderRule rule; /* what the symmetry breaker enforces */
  gboolean ordered;
  const QsSplit *split;
  gpointer backend_state;
} QsPlan;

gboolean qs_plan_complete(QsPlan *plan, GError **error);
void qs_plan_clear(QsPlan *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsPlan, qs_plan_clear)

/* Whether engines look for one board of each class, and its images follow from that. */
gboolean qs_plan_is_by_class(const QsPlan *plan);

/* How to split for any method; each then sets the size of its cubes. */
QsSplitPlan qs_plan_split(const QsPlan *plan);

#endif
