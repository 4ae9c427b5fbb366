/* The two halves of a route. A split divides a query into tasks, which are disjoint and together
 * miss no solution. A method does one task, a step at a time. */
#ifndef QS_SOLVE_TASK_H
#define QS_SOLVE_TASK_H

#include "solve/plan.h"
#include "solve/split/splitter.h"

#define QS_MAX_CLASS_SIZE 16

enum {
  QS_MAX_BATCH_SOLUTIONS = 1024,
  QS_SQUARES_PER_WORK = 24,
  QS_WORK_PER_ROW = 1 /* generously, what placing a cube's queens costs */
};

typedef enum {
  QS_BY_SAT,
  QS_BY_DFS, /* any direct search */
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
  double split_seconds, encode_seconds, solve_seconds, referee_seconds;
} QsEffort;

void qs_effort_add(QsEffort *sum, const QsEffort *effort);

typedef struct {
  const QsQuery *query;
  const QsSplit *split;
  const QsStop *stop;
  QsCube cube;       /* if solutions are given by rows and listed; otherwise all zeros */
  QsFrameCase frame; /* if the task is one; otherwise all zeros */
  QsGroup
      own_group; /* if the split has broken symmetry in its own way, what is left; otherwise 0 */
  guint64 unit;  /* if the split is numbered */
  gpointer splitter; /* and then what its units share */
  gpointer state;    /* belongs to the method, and starts as NULL */
} QsTask;

/* A class is taken by the member that is canonical under this group. */
static inline QsGroup qs_task_group(const QsTask *task) {
  return task->own_group ? task->own_group : task->query->plan->group;
}

/* What one step found and cost. */
typedef struct {
  GArray *squares; /* of uint32_t: each solution's; in a cube of queens, those of its open rows */
  guint solutions;
  guint64 classes[QS_MAX_CLASS_SIZE + 1]; /* counted without being listed, by their members */
  QsEffort effort;
  gboolean finished;
  GError *error;
} QsBatch;

void qs_batch_clear(QsBatch *batch);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsBatch, qs_batch_clear)

void qs_batch_add(QsBatch *batch, const QsTask *task, const uint32_t *squares);
gboolean qs_batch_is_full(const QsBatch *batch, const QsTask *task);

/* Writes out a batch's solutions. Call it for each index in turn, with the same `squares`. */
void qs_batch_get(const QsBatch *batch, const QsTask *task, guint index, uint32_t *squares);

/* How large a method likes its cubes of queens. */
typedef struct {
  uint32_t depth, squares_per_row, most_open_rows; /* see QsSplitPlan */
  /* Splitting by look-ahead ends, unless a depth is asked for: */
  uint32_t few_rows;         /* at so many open rows, */
  double candidates_per_row; /* or at so many candidates for each open row but the last four */
  gboolean probes;           /* a cube then loses each square on which a queen fails at once */
} QsCubeTarget;

struct QsMethod {
  QsFinder finder;
  gboolean only_counts; /* it adds to a batch's classes, and lists no solution */

  /* Where steps end depends on work alone, never on time, so that output is reproducible. */
  void (*step)(QsTask *task, QsBatch *batch);
  void (*free_state)(gpointer state);

  /* The rest is for cubes of queens. */
  QsCubeTarget (*cube_target)(const QsPlan *plan);
  /* A random prefix is a bad one if it needs more work than this to start, and for each board. */
  guint64 start_work, board_work;
};

typedef struct {
  QsSplitStatus status;
  QsCubeStatus made; /* with QS_SPLIT_CUBE: whether there was room for it */
  guint64 work;      /* squares looked at */
  double progress;   /* a rough share of the search, up to the end of this task */
  guint64 units;     /* of a numbered split: how many are done once this task is */
  uint32_t depth;    /* queens chosen; those that were forced do not count */
  gboolean is_deep;  /* the first choices will not be taken back in any reasonable time */
} QsSplitStep;

struct QsSplit {
  QsChoice choice;
  /* Its tasks are the units of split/units.h, which a checkpoint can count. Each may hold many
   * cubes, and its method hands over just one solution of each class. */
  gboolean is_numbered;

  /* Each `attempt` makes other random choices. Returns NULL with an error. */
  gpointer (*create)(const QsQuery *query, const QsMethod *method, guint attempt, GError **error);
  void (*destroy)(gpointer splitter);
  /* Makes the next task, or pauses after a millisecond or so. */
  QsSplitStep (*next)(gpointer splitter, QsTask *task);
};

#endif
