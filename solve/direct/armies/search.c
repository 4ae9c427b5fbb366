#include "solve/direct/armies/search.h"

#include "goal/goals.h"
#include "solve/direct/armies/branch.h"
#include "solve/split/line-walk.h"
#include "solve/split/lines.h"

enum {
  LEAST_STEP_WORK = 8000,
  MOST_STEP_WORK = 200000,
  BLOCK_WORK = 20,
  PAIRED_CUBES_PER_WORK = 128, /* before symmetry */
  SWEPT_SQUARES_PER_WORK = 480 /* where each cube is swept whole */
};

/* What is searched only once a cube has passed the sieve, as few do. */
typedef struct {
  QsBrancher brancher;
  QsChooser white, black;
  uint32_t squares[QS_MOST_CANDIDATES]; /* of two positions */
} Deep;

/* One unit. */
typedef struct {
  QsLineWalk walk;
  QsColourings block;
  gboolean has_block; /* that is the next to sieve */
  GArray *survivors;  /* the keys of the block before, from the last to be searched */
  Deep *deep;
  uint32_t unblocked[QS_MAX_CUBE_SIZE];
} Search;

gboolean qs_balancing_serves(const QsPlan *plan) {
  return plan->goal == &qs_goal_armies && !plan->problem->variant->knights &&
         !qs_lines_refusal(plan);
}

static Search *search_new(const QsTask *task) {
  const QsProblem *problem = task->query->plan->problem;
  Search *self = g_new(Search, 1); /* zeroing it would take longer than small units do */
  qs_line_walk_init(&self->walk, task);
  self->has_block = FALSE;
  self->survivors = g_array_new(FALSE, FALSE, sizeof(uint32_t));
  self->deep = NULL;
  for (uint32_t row = 0; problem->blocked && row < problem->size; row++)
    self->unblocked[row] = qs_unblocked_columns(problem, row);
  self->block =
      qs_colourings_new(problem->size, self->walk.rules.queens,
                        problem->blocked ? self->unblocked : NULL, problem->variant->wraps);
  return self;
}

static void search_free(gpointer state) {
  Search *self = state;
  g_array_unref(self->survivors);
  g_free(self->deep);
  g_free(self);
}

/* The walk has chosen the columns. Its rules say which rows need no look. */
static void start_columns(Search *self) {
  const QsLineRules *rules = &self->walk.rules;
  QsColourings *block = &self->block;
  block->columns = self->walk.cube.columns;
  block->first_key = 0;
  block->last_key = qs_group_has(rules->broken, QS_TRANSPOSE) ? self->walk.column_key : UINT32_MAX;
  block->is_flip_broken = qs_group_has(rules->broken, QS_FLIP);
  const uint32_t lines_left = qs_group_has(rules->broken, QS_SWAP_COLOURS)
                                  ? rules->size - qs_bit_count(block->columns)
                                  : rules->size;
  block->most_rows = MIN(lines_left, rules->queens);
  self->has_block = TRUE;
}

static int descending(gconstpointer left, gconstpointer right) {
  const uint32_t a = *(const uint32_t *)left;
  const uint32_t b = *(const uint32_t *)right;
  return (a < b) - (a > b);
}

static void sieve_block(Search *self, QsSieveFunc *sieve, QsEffort *effort) {
  QsColourings *block = &self->block;
  sieve(block, self->survivors);
  g_array_sort(self->survivors, descending); /* so that every kernel gives the same order */
  const guint64 cubes = qs_bit(block->outer + block->inner);
  const guint64 area = (guint64)self->walk.rules.size * self->walk.rules.size;
  self->walk.work +=
      BLOCK_WORK + (block->unblocked || block->wraps ? cubes * area / SWEPT_SQUARES_PER_WORK
                                                     : cubes / PAIRED_CUBES_PER_WORK);
  effort->cubes += self->survivors->len;
  const guint64 next_key = block->first_key + (cubes << (QS_MAX_CUBE_SIZE - block->size));
  self->has_block = next_key <= block->last_key;
  block->first_key = (uint32_t)next_key;
}

static void start_cube(Search *self, const QsProblem *problem) {
  QsLineWalk *walk = &self->walk;
  const guint last = self->survivors->len - 1;
  walk->cube.rows = qs_key_lines(problem->size, g_array_index(self->survivors, uint32_t, last));
  g_array_set_size(self->survivors, last);
  walk->work++;
  if (!qs_line_cube_is_wanted(&walk->rules, walk->cube))
    return;
  if (!self->deep) {
    self->deep = g_new(Deep, 1);
    self->deep->white.is_over = self->deep->black.is_over = TRUE;
  }
  qs_brancher_start(&self->deep->brancher, problem, walk->rules.queens, walk->cube);
}

/* No position is believed before the goal's checker has passed it. */
static void offer(Search *self, const QsTask *task, QsBatch *batch) {
  const QsPlan *plan = task->query->plan;
  const QsPosition position = qs_position_with(qs_query_position(task->query), self->deep->squares);
  const guint before = batch->solutions;
  qs_line_walk_hand_over(&self->walk, task, position.squares, batch);
  self->walk.work += 1 + position.queens / 4;
  if (batch->solutions > before &&
      !qs_goal_check(plan->goal, plan->problem, &position, &batch->error))
    batch->solutions = before;
}

/* Returns FALSE if the cube in hand is done. */
static gboolean search_cube(Search *self, const QsTask *task, QsBatch *batch, guint64 pause_at) {
  Deep *deep = self->deep;
  const uint32_t size = self->walk.rules.size;
  const uint32_t queens = self->walk.rules.queens;
  guint64 *work = &self->walk.work;
  if (!deep->black.is_over) {
    if (qs_chooser_next(&deep->black, size, deep->squares + queens, work, pause_at))
      offer(self, task, batch);
  } else if (!deep->white.is_over) {
    if (qs_chooser_next(&deep->white, size, deep->squares, work, pause_at))
      qs_chooser_start(&deep->black, &deep->brancher.armies[1], queens);
  } else if (!qs_brancher_is_busy(&deep->brancher)) {
    return FALSE;
  } else if (qs_brancher_step(&deep->brancher, work)) {
    qs_chooser_start(&deep->white, &deep->brancher.armies[0], queens);
  }
  return TRUE;
}

static void step(QsTask *task, QsBatch *batch) {
  const gint64 start = g_get_monotonic_time();
  const QsPlan *plan = task->query->plan;
  QsSieveFunc *sieve = plan->counter.kernel->find_sieve();
  if (!sieve) {
    qs_kernel_refuse(plan->counter.kernel, &batch->error);
    return;
  }
  Search *self = task->state = task->state ? task->state : search_new(task);
  QsLineWalk *walk = &self->walk;
  const guint64 before = walk->work;
  const guint64 pause_at = before + CLAMP(before / 4, LEAST_STEP_WORK, MOST_STEP_WORK);
  while (walk->work < pause_at && !batch->finished && !batch->error &&
         !qs_batch_is_full(batch, task)) {
    if (self->deep && search_cube(self, task, batch, pause_at))
      continue;
    if (self->survivors->len > 0)
      start_cube(self, plan->problem);
    else if (self->has_block)
      sieve_block(self, sieve, &batch->effort);
    else if (qs_line_walk_next_columns(walk))
      start_columns(self);
    else
      batch->finished = TRUE;
  }
  batch->effort.work = walk->work - before;
  batch->effort.solve_seconds = qs_seconds_since(start);
}

const QsMethod qs_method_balancing = {.finder = QS_BY_DFS, .step = step, .free_state = search_free};
