/* A method searches one cube, a step at a time. SAT and DFS are the two methods. */
#ifndef QS_SOLVE_METHOD_H
#define QS_SOLVE_METHOD_H

#include "solve/plan.h"

typedef enum {
  QS_BY_SAT,
  QS_BY_DFS,
  QS_FINDER_COUNT
} QsFinder;

typedef struct {
  guint64 work; /* in units of about one of PicoSAT's propagations, whatever the method */
  guint64 cubes;
  QsCnfSize size;
  guint64 digest;        /* the sum of the formulas' digests */
  uint32_t largest_cube; /* the most open rows that a solver was given */
  QsCounters counters;
  QsUserCost user; /* of a user's encodings, which is no part of the other times */
  double split_seconds, encode_seconds, solve_seconds;
} QsEffort;

/* What one step found and cost. */
typedef struct {
  GArray *choices; /* of uint32_t: for each board, a column for each of the cube's open rows */
  guint boards;
  QsEffort effort;
  gboolean finished;
  GError *error;
} QsBatch;

/* One cube's search. `state` belongs to the method, and starts as NULL. */
typedef struct {
  const QsPlan *plan;
  const QsStop *stop;
  QsCube cube;
  gpointer state;
} QsTask;

typedef struct {
  QsFinder finder;
  void (*shape_cubes)(const QsPlan *plan, QsSplitPlan *split);
  QsCubeTarget target;
  /* Where steps end depends on work alone, never on time, so that output is reproducible. */
  void (*step)(QsTask *task, QsBatch *batch);
  void (*free_state)(gpointer state);
  /* A random prefix is a bad one if it needs more work than this to start, and for each board. */
  guint64 start_work, board_work;
} QsMethod;

extern const QsMethod qs_method_sat, qs_method_dfs;

enum {
  QS_MAX_BATCH_BOARDS = 1024,
  QS_SQUARES_PER_WORK = 24,
  QS_WORK_PER_ROW = 1 /* generously, what placing a cube's queens costs */
};

void qs_batch_add(QsBatch *batch, const QsCube *cube, const uint32_t *choices);
gboolean qs_batch_is_full(const QsBatch *batch, const QsPlan *plan);
void qs_effort_add(QsEffort *sum, const QsEffort *effort);

#endif
