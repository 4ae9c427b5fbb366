/* What the options mean for one goal on one problem. A plan is fixed before the search, and all its
 * threads read it. planner.h completes it. */
#ifndef QS_SOLVE_PLAN_H
#define QS_SOLVE_PLAN_H

#include "base/limits.h"
#include "base/shard.h"
#include "base/threads.h"
#include "goal/file.h"
#include "sat/solver.h"
#include "solve/blocking.h"
#include "solve/direct/kernels.h"

#define QS_MAX_ORDERED_SIZE 13 /* boards up to this size come in lexicographic order */

typedef struct QsKeeping QsKeeping;
typedef struct QsMethod QsMethod;
typedef struct QsSplit QsSplit;

typedef struct {
  QsChoice choice;
  gboolean uses_sat, searches_directly;
} QsEngine;

typedef struct {
  const QsEngine *engine;
  guint64 seed, limit;
  QsShard shard;
  gboolean unique, any_order, best, stats;
} QsSearchOptions;

typedef struct {
  QsSolverChoice solver;
  const QsBlocking *blocking;
  const QsKeeping *keeping;
  const QsSplit *split;
  uint32_t cube_depth;
  guint64 budget; /* the work that the hybrid allows SAT at first */
} QsSatOptions;

typedef struct {
  const QsKernel *kernel;
  char *checkpoint;
  double checkpoint_seconds; /* between two saves */
} QsCounterOptions;

/* A complete way to search: a split makes tasks, and a method does each. */
typedef struct {
  const QsSplit *split;
  const QsMethod *method; /* NULL if there is no such route */
} QsRoute;

typedef struct {
  /* The caller sets these. */
  const QsGoal *goal;
  const QsProblem *problem;
  guint64 queens; /* for a problem from a file, the cost; or QS_AT_OPTIMUM */
  QsEncoding encoding;
  QsSearchOptions search;
  QsSatOptions sat;
  QsCounterOptions counter;
  QsMemoryLimit memory;
  guint threads;
  gboolean listing; /* solutions are wanted, not only their number */
  const QsStop *stop;
  QsProgressFunc *progress; /* may be NULL */
  gpointer progress_data;

  /* qs_plan_complete works these out. */
  QsGroup group;     /* classes are found under this group; if it is trivial, plain solutions */
  QsLeaderRule rule; /* what a split may assume: usually what the symmetry breaker enforces */
  gboolean ordered;
  QsRoute main;
  QsRoute first;          /* in a hybrid, SAT: it starts, and then takes turns with `main` */
  QsRoute second_opinion; /* for the referee: a direct search, or else SAT in cubes */
  gpointer backend_state;
} QsPlan;

/* Shards and checkpoints need the same division of work on every run. */
static inline gboolean qs_plan_is_divided(const QsPlan *plan) {
  return plan->search.shard.count > 1 || plan->counter.checkpoint;
}

/* A search among the solutions with one number of queens, or one cost. An optimum takes several. */
typedef struct {
  const QsPlan *plan;
  guint64 queens;
  gboolean is_optimum;    /* it is known that no better solution exists */
  gboolean wants_witness; /* any one solution will do, from any shard */
  gboolean must_pause;    /* a local search needs turns, even if the solver has no rival */
  guint64 least, most;    /* this query and those after it are within these numbers of queens */
  gpointer *kept_solver;  /* where a solver of the whole formula waits for the next; may be NULL */
} QsQuery;

static inline guint64 qs_query_limit(const QsQuery *query) {
  return query->wants_witness ? 1 : query->plan->search.limit;
}

static inline QsShard qs_query_shard(const QsQuery *query) {
  return query->wants_witness ? (QsShard){.count = 1} : query->plan->search.shard;
}

/* A solution, but for its squares. */
static inline QsPosition qs_query_position(const QsQuery *query) {
  const QsPlan *plan = query->plan;
  return plan->problem->file
             ? qs_system_position(qs_problem_system(plan->problem), plan->listing)
             : qs_goal_position(plan->goal, plan->problem->size, (uint32_t)query->queens);
}

#endif
