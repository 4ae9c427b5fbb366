/* The counting kernel: a depth-first search without branches. Each depth keeps a batch of states;
 * one pass gives each state's next queen a child, and packs the survivors of both. */
#ifndef QS_SOLVE_DIRECT_COUNT_KERNEL_H
#define QS_SOLVE_DIRECT_COUNT_KERNEL_H

#include "base/stop.h"
#include "solve/direct/count/rows.h"

enum {
  QS_KERNEL_BATCH = 1024,
  QS_KERNEL_LANES = 16,
  QS_KERNEL_LOOK_AHEAD = 7 /* with more rows left, looking at them costs more than it saves */
};

/* The columns and diagonals that hold a queen, and the columns left to try in the next row. */
typedef struct {
  uint32_t taken[2 * QS_KERNEL_BATCH + QS_KERNEL_LANES];
  uint32_t falling[2 * QS_KERNEL_BATCH + QS_KERNEL_LANES];
  uint32_t rising[2 * QS_KERNEL_BATCH + QS_KERNEL_LANES];
  uint32_t untried[2 * QS_KERNEL_BATCH + QS_KERNEL_LANES];
  size_t count;
} QsStates;

/* For each set of eight lanes, their numbers, packed to the front. */
typedef struct {
  uint32_t lanes[256][8];
} QsPackTable;

/* Expands the parents from `first` on, once each. They are padded to a whole vector with states
 * that have no child. */
typedef struct {
  QsStates *parents, *children;
  size_t first;
  const QsKernelRow *row; /* the parents' row; the children's follows it */
  size_t rows_ahead;      /* all the rows after it, or 0 for no look-ahead */
  uint32_t columns;
  const QsPackTable *table;
} QsPass;

typedef void QsExpandFunc(const QsPass *pass);

/* Each returns NULL if this processor lacks the instructions. */
QsExpandFunc *qs_expand_portable(void);
QsExpandFunc *qs_expand_avx2(void);
QsExpandFunc *qs_expand_avx512(void);

typedef struct {
  QsExpandFunc *expand;
  const QsStop *stop;
  QsPackTable table;
  QsStates states[QS_KERNEL_MAX_ROWS];
} QsKernelRun;

QsKernelRun *qs_kernel_run_new(QsExpandFunc *expand, const QsStop *stop);

/* Counts the ways to fill the rows, at least two. Returns FALSE if told to stop. */
gboolean qs_kernel_count(QsKernelRun *run, const QsKernelRows *rows, guint64 *boards);

#endif
