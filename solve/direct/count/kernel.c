#include "solve/direct/count/kernel.h"

enum {
  DEPTHS_BELOW_STOP_CHECKS = 11 /* a batch this near the bottom ends within milliseconds */
};

QsKernelRun *qs_kernel_run_new(QsExpandFunc *expand, const QsStop *stop) {
  QsKernelRun *run = g_new0(QsKernelRun, 1);
  run->expand = expand;
  run->stop = stop;
  for (unsigned set = 0; set < 256; set++)
    for (uint32_t lane = 0, packed = 0; lane < 8; lane++)
      if (set >> lane & 1)
        run->table.lanes[set][packed++] = lane;
  return run;
}

typedef struct {
  QsKernelRun *run;
  const QsKernelRows *rows;
  guint64 boards;
} Search;

/* Expands a depth while it has at least `least` states. Deeper ones wait for a full batch. */
static gboolean drain(Search *search, size_t depth, size_t least) {
  QsKernelRun *run = search->run;
  const QsKernelRows *rows = search->rows;
  QsStates *states = &run->states[depth];
  const size_t rows_left = rows->count - 1 - depth;
  const gboolean looks_ahead = rows_left <= QS_KERNEL_LOOK_AHEAD && depth >= rows->last_slide;
  QsPass pass = {.parents = states,
                 .children = states + 1,
                 .row = &rows->row[depth],
                 .rows_ahead = looks_ahead ? rows_left : 0,
                 .columns = rows->columns,
                 .table = &run->table};
  while (states->count >= least) {
    for (size_t i = states->count; states->count < QS_KERNEL_BATCH && i % QS_KERNEL_LANES; i++) {
      states->taken[i] = UINT32_MAX;
      states->untried[i] = 0;
    }
    pass.first = states->count - MIN(states->count, QS_KERNEL_BATCH);
    run->expand(&pass);
    if (rows_left == 1) {
      /* One column is left, so a state that has a square is a board. */
      search->boards += pass.children->count;
      pass.children->count = 0;
    } else if ((rows_left > DEPTHS_BELOW_STOP_CHECKS && !qs_stop_check(run->stop, NULL)) ||
               !drain(search, depth + 1, QS_KERNEL_BATCH)) {
      return FALSE;
    }
  }
  return TRUE;
}

gboolean qs_kernel_count(QsKernelRun *run, const QsKernelRows *rows, guint64 *boards) {
  Search search = {.run = run, .rows = rows};
  for (size_t depth = 0; depth < rows->count; depth++)
    run->states[depth].count = 0;
  QsStates *top = run->states;
  top->taken[0] = top->falling[0] = top->rising[0] = 0;
  top->untried[0] = rows->row[0].open;
  top->count = 1;
  for (size_t depth = 0; depth + 1 < rows->count; depth++)
    if (!drain(&search, depth, 1))
      return FALSE;
  *boards = search.boards;
  return TRUE;
}
