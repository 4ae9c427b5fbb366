#include "solve/direct/lines/search.h"

#include "solve/direct/lines/covers.h"
#include "solve/direct/lines/fill.h"
#include "solve/split/line-walk.h"
#include "solve/split/lines.h"

enum {
  LEAST_STEP_WORK = 8000,
  MOST_STEP_WORK = 200000,
  CUBE_WORK = 4,
  PAIRS_PER_WORK = 8
};

/* One unit. Its lists are made at the first cube, and most units have none. */
typedef struct {
  QsLineWalk walk;
  GArray *light, *dark; /* of QsCover: those of the cube in hand */
  guint64 pair, pairs;  /* how many pairs of them have been tried, and there are */
  QsDemand demand;
  QsDiagonals usable;
  QsTargets targets;
  QsFiller *filler;
  uint32_t *squares;
  uint32_t unblocked[QS_MAX_CUBE_SIZE];
} Search;

gboolean qs_line_search_serves(const QsPlan *plan) {
  return qs_goal_has(plan->goal, QS_COVERS_BOARD) && plan->goal->colours == 1 &&
         !qs_goal_has(plan->goal, QS_ONE_QUEEN_A_ROW) && !qs_lines_refusal(plan);
}

static Search *search_new(const QsTask *task) {
  Search *self = g_new(Search, 1); /* zeroing it would take longer than most units do */
  qs_line_walk_init(&self->walk, task);
  self->pair = self->pairs = 0;
  self->filler = NULL;
  return self;
}

static void make_lists(Search *self, const QsQuery *query) {
  const QsProblem *problem = query->plan->problem;
  self->light = g_array_new(FALSE, FALSE, sizeof(QsCover));
  self->dark = g_array_new(FALSE, FALSE, sizeof(QsCover));
  self->filler = qs_filler_new(problem, (uint32_t)query->queens,
                               qs_goal_has(query->plan->goal, QS_NO_QUEENS_ATTACK));
  self->squares = g_new0(uint32_t, 2 * (gsize)query->queens + 1);
  for (uint32_t row = 0; row < problem->size; row++)
    self->unblocked[row] = qs_unblocked_columns(problem, row);
}

static void search_free(gpointer state) {
  Search *self = state;
  if (self->filler) {
    g_array_unref(self->light);
    g_array_unref(self->dark);
    qs_filler_free(self->filler);
    g_free(self->squares);
  }
  g_free(self);
}

/* Fills in the rows, the columns and the squares, and finds the diagonals through those. */
static void demand_cube(Search *self, QsLineCube cube) {
  const uint32_t size = self->walk.rules.size;
  self->demand = (QsDemand){.needed = {[QS_ROWS] = cube.rows, [QS_COLUMNS] = cube.columns},
                            .spare = {[QS_ROWS] = cube.rows, [QS_COLUMNS] = cube.columns}};
  self->usable = (QsDiagonals){0};
  for (uint32_t rows = cube.rows; rows; rows &= rows - 1) {
    const uint32_t row = qs_lowest_bit(rows);
    const uint64_t open = self->demand.open[row] = self->unblocked[row] & cube.columns;
    self->usable.fallings |= open << (size - 1 - row);
    self->usable.risings |= open << row;
  }
}

static uint32_t fewest_queens(const GArray *covers) {
  uint32_t fewest = UINT32_MAX;
  for (guint i = 0; i < covers->len; i++)
    fewest = MIN(fewest, g_array_index(covers, QsCover, i).queens);
  return fewest;
}

static void start_cube(Search *self) {
  QsLineWalk *walk = &self->walk;
  const uint32_t queens = walk->rules.queens;
  const uint64_t light = walk->rules.size % 2 ? QS_EVEN_BITS : ~QS_EVEN_BITS;
  demand_cube(self, walk->cube);
  qs_covers_list(self->light, walk->matching, light, self->usable,
                 queens - qs_matching_need(walk->matching, ~light));
  walk->work += CUBE_WORK + self->light->len;
  self->pair = self->pairs = 0;
  if (self->light->len == 0)
    return;
  qs_covers_list(self->dark, walk->matching, ~light, self->usable,
                 queens - fewest_queens(self->light));
  walk->work += self->dark->len;
  self->pairs = (guint64)self->light->len * self->dark->len;
  if (self->pairs > 0)
    qs_targets_init(&self->targets, walk->rules.size, walk->cube, queens);
}

/* Returns whether the filler has been given the pair. */
static gboolean try_pair(Search *self, const QsCover *light, const QsCover *dark) {
  const QsDiagonals held = {.fallings = light->held.fallings | dark->held.fallings,
                            .risings = light->held.risings | dark->held.risings};
  QsDiagonals spare = self->usable;
  spare.fallings &= ~(light->empty_fallings | dark->empty_fallings);
  if (self->walk.rules.facts & QS_NO_QUEENS_ATTACK)
    spare = (QsDiagonals){spare.fallings & ~held.fallings, spare.risings & ~held.risings};
  self->walk.work += 1 + self->targets.count / PAIRS_PER_WORK;
  if (!qs_targets_narrow(&self->targets, qs_sums_add(light->sums, dark->sums), &spare))
    return FALSE;
  self->demand.needed[QS_FALLING_DIAGONALS] = held.fallings;
  self->demand.needed[QS_RISING_DIAGONALS] = held.risings;
  self->demand.spare[QS_FALLING_DIAGONALS] = spare.fallings;
  self->demand.spare[QS_RISING_DIAGONALS] = spare.risings;
  qs_filler_start(self->filler, &self->demand);
  return TRUE;
}

/* Goes on through the dark covers for one light cover, until a pair is worth filling. */
static void try_pairs(Search *self, guint64 pause_at) {
  const guint darks = self->dark->len;
  const QsCover *light = &g_array_index(self->light, QsCover, self->pair / darks);
  const guint first = (guint)(self->pair % darks);
  guint next = first;
  for (gboolean is_started = FALSE; next < darks && !is_started && self->walk.work < pause_at;) {
    const QsCover *dark = &g_array_index(self->dark, QsCover, next++);
    is_started =
        light->queens + dark->queens <= self->walk.rules.queens && try_pair(self, light, dark);
  }
  self->pair += next - first;
  self->walk.work += (next - first) / PAIRS_PER_WORK;
}

static void offer(Search *self, const QsTask *task, const QsSquare *queens, QsBatch *batch) {
  const QsPlan *plan = task->query->plan;
  const QsPosition position = qs_position_with(qs_query_position(task->query), self->squares);
  if (!qs_goal_check_queens(plan->goal, plan->problem, queens, position.queens, NULL))
    return;
  for (uint32_t i = 0; i < position.queens; i++)
    self->squares[i] = queens[i].row * position.size + queens[i].column;
  qs_position_sort(&position);
  qs_line_walk_hand_over(&self->walk, task, self->squares, batch);
  self->walk.work += position.size;
}

static void step(QsTask *task, QsBatch *batch) {
  const gint64 start = g_get_monotonic_time();
  Search *self = task->state = task->state ? task->state : search_new(task);
  QsLineWalk *walk = &self->walk;
  const guint64 before = walk->work;
  const guint64 pause_at = before + CLAMP(before / 4, LEAST_STEP_WORK, MOST_STEP_WORK);
  while (walk->work < pause_at && !batch->finished && !qs_batch_is_full(batch, task)) {
    if (self->filler && qs_filler_is_busy(self->filler)) {
      const QsSquare *queens = qs_filler_next(self->filler, &walk->work, pause_at);
      if (queens)
        offer(self, task, queens, batch);
    } else if (self->pair < self->pairs) {
      try_pairs(self, pause_at);
    } else {
      const QsSplitStatus status = qs_line_walk_next(walk, pause_at);
      batch->finished = status == QS_SPLIT_END;
      if (status != QS_SPLIT_CUBE)
        continue;
      if (!self->filler)
        make_lists(self, task->query);
      start_cube(self);
      batch->effort.cubes++;
    }
  }
  batch->effort.work = walk->work - before;
  batch->effort.solve_seconds = qs_seconds_since(start);
}

const QsMethod qs_method_lines = {.finder = QS_BY_DFS, .step = step, .free_state = search_free};
