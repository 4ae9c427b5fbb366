/* A unit of work is a frame with queens in its first few open rows, if any. Their numbering is part
 * of the checkpoint format. */
#include "solve/direct/count/counter.h"

#include "goal/goals.h"
#include "solve/direct/count/completions.h"
#include "solve/split/units.h"

enum {
  LEAST_OPEN_ROWS = 8,
  MOST_QUICK_ROWS = 18, /* a count of this size takes seconds */
  MOST_EXTRA_ROWS = 4,
  FRAMES_FOR_THREADS = 128,
  FRAMES_FOR_LONG_COUNT = 1024,
  MOST_FRAMES_WANTED = 32768
};

typedef struct {
  QsUnits units;
  const QsPlan *plan;
  QsExpandFunc *expand;
  GArray *frames;
  gboolean is_sparse;
  uint32_t extra_rows;
  GPtrArray *runs; /* of QsKernelRun: those that no thread is using */
  pthread_mutex_t runs_lock;
} Counter;

gboolean qs_counter_serves(const QsPlan *plan) {
  const QsProblem *problem = plan->problem;
  const gboolean breaks_all_symmetry =
      plan->encoding.breaker->group == QS_FULL_GROUP && plan->rule.depth == QS_WHOLE_BOARD;
  if (plan->goal != &qs_goal_place || plan->listing || !breaks_all_symmetry)
    return FALSE;
  /* On a small board the hybrid would rather keep what SAT has found. */
  if (qs_problem_is_plain(problem))
    return problem->size >= LEAST_OPEN_ROWS &&
           (problem->size > QS_MAX_ORDERED_SIZE || !plan->search.engine->uses_sat ||
            qs_plan_is_divided(plan));
  return !problem->variant->wraps && !problem->variant->knights &&
         problem->size <= QS_MAX_COUNTED_SIZE && qs_problem_open_rows(problem) >= LEAST_OPEN_ROWS &&
         (qs_plan_is_divided(plan) || !qs_completions_are_sparse(problem));
}

/* Returns NULL if the unit's queens attack each other, as most do. */
static const QsFrame *place_unit(const Counter *counter, guint64 unit, QsPlacement *placement) {
  const QsProblem *problem = placement->problem;
  const uint32_t size = problem->size;
  qs_placement_add_all(placement, problem->placed, problem->placed_count);
  const QsFrame *frame = &g_array_index(counter->frames, QsFrame, unit % counter->frames->len);
  if (qs_placement_add_all(placement, frame->queens, frame->queen_count) < frame->queen_count)
    return NULL;
  unit /= counter->frames->len;
  for (uint32_t row = 0, placed = 0; placed < counter->extra_rows; row++) {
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

static QsKernelRun *borrow_run(Counter *counter, const QsStop *stop) {
  pthread_mutex_lock(&counter->runs_lock);
  GPtrArray *runs = counter->runs;
  QsKernelRun *run = runs->len > 0 ? g_ptr_array_steal_index(runs, runs->len - 1) : NULL;
  pthread_mutex_unlock(&counter->runs_lock);
  return run ? run : qs_kernel_run_new(counter->expand, stop);
}

static void count_unit(QsTask *task, QsBatch *batch) {
  Counter *counter = task->splitter;
  QsPlacement placement;
  const gboolean is_ready =
      qs_placement_init(&placement, counter->plan->problem) || qs_fail_memory(&batch->error);
  const QsFrame *frame = is_ready ? place_unit(counter, task->unit, &placement) : NULL;
  if (frame) {
    QsKernelRun *run = borrow_run(counter, task->stop);
    const QsCompletions completions = {.run = run,
                                       .group = counter->plan->group,
                                       .is_sparse = counter->is_sparse,
                                       .classes = batch->classes};
    qs_completions_count(&completions, frame, &placement, &batch->error);
    pthread_mutex_lock(&counter->runs_lock);
    g_ptr_array_add(counter->runs, run);
    pthread_mutex_unlock(&counter->runs_lock);
  }
  qs_placement_clear(&placement);
  batch->finished = TRUE;
}

const QsMethod qs_method_counter = {.finder = QS_BY_DFS, .only_counts = TRUE, .step = count_unit};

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

static void destroy(gpointer splitter) {
  Counter *counter = splitter;
  g_array_unref(counter->frames);
  g_ptr_array_unref(counter->runs);
  pthread_mutex_destroy(&counter->runs_lock);
  g_free(counter);
}

static gpointer create(const QsQuery *query, G_GNUC_UNUSED const QsMethod *method,
                       G_GNUC_UNUSED guint attempt, GError **error) {
  const QsPlan *plan = query->plan;
  QsExpandFunc *expand = plan->counter.kernel->find();
  GArray *frames = expand ? frames_new(plan) : NULL;
  if (!expand)
    qs_fail(error, QS_ERROR_INPUT, "this processor cannot run --kernel %s",
            plan->counter.kernel->choice.name);
  else if (!frames)
    qs_fail_memory(error);
  if (!frames)
    return NULL;
  Counter *counter = g_new(Counter, 1);
  *counter = (Counter){.plan = plan,
                       .expand = expand,
                       .frames = frames,
                       .is_sparse = qs_completions_are_sparse(plan->problem),
                       .extra_rows = extra_rows(plan),
                       .runs = g_ptr_array_new_with_free_func(g_free),
                       .runs_lock = PTHREAD_MUTEX_INITIALIZER};
  guint64 units = frames->len;
  for (uint32_t row = 0; row < counter->extra_rows; row++)
    units *= plan->problem->size;
  qs_units_init(&counter->units, query, units);
  if (qs_problem_is_instance(plan->problem))
    qs_checkpoint_name_task(&counter->units.state, "boards", plan->problem);
  return counter;
}

static QsSplitStep next(gpointer splitter, QsTask *task) {
  return qs_units_next(splitter, NULL, task);
}

const QsSplit qs_split_border = {.choice = {.name = "border"},
                                 .is_numbered = TRUE,
                                 .create = create,
                                 .destroy = destroy,
                                 .next = next};
