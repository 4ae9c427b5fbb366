#include "solve/direct/count/border.h"

#include "goal/goals.h"
#include "solve/direct/count/completions.h"

enum {
  LEAST_OPEN_ROWS = 8,
  MOST_QUICK_ROWS = 18, /* a count of this size takes seconds */
  MOST_EXTRA_ROWS = 4,
  FRAMES_FOR_THREADS = 128,
  FRAMES_FOR_LONG_COUNT = 1024,
  MOST_FRAMES_WANTED = 32768
};

gboolean qs_border_serves(const QsPlan *plan) {
  const QsProblem *problem = plan->problem;
  return plan->goal == &qs_goal_place && !plan->listing && !problem->variant->wraps &&
         !problem->variant->knights && problem->size <= QS_MAX_COUNTED_SIZE &&
         qs_problem_open_rows(problem) >= LEAST_OPEN_ROWS;
}

static gboolean needs_small_units(const QsPlan *plan) {
  return qs_plan_is_divided(plan) || qs_problem_open_rows(plan->problem) > MOST_QUICK_ROWS;
}

/* Enough that a unit takes well under a second up to N=23, and that shards get many each. They are
 * the top rows, which the kernel would rather fill last. */
static uint32_t extra_rows(const QsPlan *plan) {
  const uint32_t size = plan->problem->size;
  const uint32_t shards = plan->search.shard.count;
  if (qs_problem_is_instance(plan->problem) || !needs_small_units(plan))
    return 0;
  const uint32_t for_time = size > 17 ? (size - 16) / 2 : 0;
  const uint32_t for_balance = (uint32_t)((shards > 1) + (shards > 32) + (shards > 512));
  return MIN(MIN(MAX(for_time, for_balance), MOST_EXTRA_ROWS), size - LEAST_OPEN_ROWS);
}

/* Extra rows would give an instance mostly empty units, so it gets more frames instead. */
static GArray *frames_new(const QsPlan *plan) {
  if (!qs_problem_is_instance(plan->problem))
    return qs_frames_new(plan->problem->size);
  const guint for_shards = MIN(plan->search.shard.count * FRAMES_FOR_THREADS, MOST_FRAMES_WANTED);
  return qs_instance_frames_new(plan->problem, plan->group,
                                needs_small_units(plan) ? MAX(for_shards, FRAMES_FOR_LONG_COUNT)
                                                        : FRAMES_FOR_THREADS);
}

gboolean qs_border_init(QsBorder *border, const QsQuery *query, GError **error) {
  const QsPlan *plan = query->plan;
  *border = (QsBorder){.plan = plan, .frames = frames_new(plan), .extra_rows = extra_rows(plan)};
  if (!border->frames)
    return qs_fail_memory(error);
  guint64 units = border->frames->len;
  for (uint32_t row = 0; row < border->extra_rows; row++)
    units *= plan->problem->size;
  qs_units_init(&border->units, query, units);
  if (qs_problem_is_instance(plan->problem))
    qs_checkpoint_name_task(&border->units.state, "boards", plan->problem);
  return TRUE;
}

void qs_border_clear(QsBorder *border) {
  g_array_unref(border->frames);
}

const QsFrame *qs_border_place(const QsBorder *border, guint64 unit, QsPlacement *placement) {
  const QsProblem *problem = placement->problem;
  const uint32_t size = problem->size;
  qs_placement_add_all(placement, problem->placed, problem->placed_count);
  const QsFrame *frame = &g_array_index(border->frames, QsFrame, unit % border->frames->len);
  if (qs_placement_add_all(placement, frame->queens, frame->queen_count) < frame->queen_count)
    return NULL;
  unit /= border->frames->len;
  for (uint32_t row = 0, placed = 0; placed < border->extra_rows; row++) {
    if (placement->columns[row] != QS_NO_QUEEN)
      continue;
    const QsSquare square = {row, (uint32_t)(unit % size)};
    if (!qs_frame_allows(frame, placement, square))
      return NULL;
    qs_placement_toggle(placement, square);
    unit /= size;
    placed++;
  }
  return frame;
}

static gpointer create(const QsQuery *query, G_GNUC_UNUSED const QsMethod *method,
                       G_GNUC_UNUSED guint attempt, GError **error) {
  g_autofree QsBorder *border = g_new(QsBorder, 1);
  return qs_border_init(border, query, error) ? g_steal_pointer(&border) : NULL;
}

static void destroy(gpointer border) {
  qs_border_clear(border);
  g_free(border);
}

static bool is_narrowed_away(const void *frame, QsSquare square) {
  return !qs_frame_leaves(frame, square);
}

static QsSplitStep next(gpointer splitter, QsTask *task) {
  QsBorder *border = splitter;
  QsSplitStep step = qs_units_next(&border->units, NULL, task);
  if (step.status == QS_SPLIT_END)
    return step;
  QsPlacement placement;
  const gboolean is_ready = qs_placement_init(&placement, border->plan->problem);
  const QsFrame *frame = is_ready ? qs_border_place(border, task->unit, &placement) : NULL;
  if (frame) {
    step.made = qs_cube_init(&task->cube, &placement, is_narrowed_away, frame);
    step.depth = frame->queen_count + border->extra_rows;
    task->own_group = frame->group;
  } else if (is_ready) {
    step.status = QS_SPLIT_PAUSED;
  } else {
    step.made = QS_CUBE_NO_MEMORY;
  }
  qs_placement_clear(&placement);
  return step;
}

const QsSplit qs_split_border_cubes = {
    .choice = {.name = "border"}, .create = create, .destroy = destroy, .next = next};
