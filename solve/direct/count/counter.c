/* A unit of work is a frame with queens in its first few open rows, if any. Units are numbered, so
 * threads, shards and checkpoints need to agree only on numbers. The numbering is part of the
 * checkpoint format. */
#include "solve/direct/count/counter.h"

#include "base/sweep.h"
#include "solve/checkpoint.h"
#include "solve/direct/count/completions.h"
#include "solve/engine.h"

enum {
  LEAST_OPEN_ROWS = 8,
  MOST_QUICK_ROWS = 18, /* a count of this size takes seconds */
  MOST_EXTRA_ROWS = 4,
  FRAMES_FOR_THREADS = 128,
  FRAMES_FOR_LONG_COUNT = 1024,
  MOST_FRAMES_WANTED = 32768
};

typedef struct {
  guint64 of_size[QS_MAX_CLASS_SIZE + 1];
} Classes;

typedef struct {
  const QsPlan *plan;
  QsExpandFunc *expand;
  GArray *frames;
  gboolean is_sparse;
  uint32_t extra_rows;
  guint64 all_units; /* in all shards */
  GPtrArray *runs;   /* of QsKernelRun: those that no thread is using */
  pthread_mutex_t runs_lock;
  QsCheckpoint state; /* belongs to the caller's thread */
} Counter;

static gboolean keeps_numbering(const QsPlan *plan) {
  return plan->search.shard.count > 1 || plan->counter.checkpoint;
}

gboolean qs_counter_applies(const QsPlan *plan) {
  const QsProblem *problem = plan->problem;
  const gboolean breaks_all_symmetry =
      plan->encoding.breaker->group == QS_FULL_GROUP && plan->rule.depth == QS_WHOLE_BOARD;
  if (plan->listing || !qs_engine_runs(plan->search.engine, QS_BY_DFS) || !breaks_all_symmetry)
    return FALSE;
  if (qs_problem_is_plain(problem))
    return problem->size >= LEAST_OPEN_ROWS;
  return !problem->variant->wraps && !problem->variant->knights &&
         problem->size <= QS_MAX_COUNTED_SIZE && qs_problem_open_rows(problem) >= LEAST_OPEN_ROWS &&
         (keeps_numbering(plan) || !qs_completions_are_sparse(problem));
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

static gpointer count_unit(guint64 position, const QsStop *stop, gpointer data, GError **error) {
  Counter *counter = data;
  const guint64 unit = qs_sweep_unit(position, counter->all_units, counter->plan->search.shard);
  Classes *classes = g_new0(Classes, 1);
  QsPlacement placement;
  const gboolean is_ready =
      qs_placement_init(&placement, counter->plan->problem) || qs_fail_memory(error);
  const QsFrame *frame =
      is_ready && unit < counter->all_units ? place_unit(counter, unit, &placement) : NULL;
  if (frame) {
    QsKernelRun *run = borrow_run(counter, stop);
    const QsCompletions completions = {.run = run,
                                       .group = counter->plan->group,
                                       .is_sparse = counter->is_sparse,
                                       .classes = classes->of_size};
    qs_completions_count(&completions, frame, &placement, error);
    pthread_mutex_lock(&counter->runs_lock);
    g_ptr_array_add(counter->runs, run);
    pthread_mutex_unlock(&counter->runs_lock);
  }
  qs_placement_clear(&placement);
  return classes;
}

static gboolean take_unit(gpointer result, gboolean is_whole, gpointer data, GError **error) {
  Counter *counter = data;
  const QsPlan *plan = counter->plan;
  if (plan->progress)
    plan->progress(counter->state.done, counter->state.units, plan->progress_data);
  return !is_whole || qs_checkpoint_add(&counter->state, ((const Classes *)result)->of_size,
                                        plan->counter.checkpoint, error);
}

static gboolean needs_small_units(const QsPlan *plan) {
  return keeps_numbering(plan) || qs_problem_open_rows(plan->problem) > MOST_QUICK_ROWS;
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

gboolean qs_counter_run(const QsPlan *plan, QsTally *tally, GError **error) {
  const QsProblem *problem = plan->problem;
  const uint32_t size = problem->size;
  const QsShard shard = plan->search.shard;
  g_autoptr(GArray) frames = frames_new(plan);
  if (!frames)
    return qs_fail_memory(error);
  g_autoptr(GPtrArray) runs = g_ptr_array_new_with_free_func(g_free);
  Counter counter = {.plan = plan,
                     .expand = plan->counter.kernel->find(),
                     .frames = frames,
                     .is_sparse = qs_completions_are_sparse(problem),
                     .extra_rows = extra_rows(plan),
                     .all_units = frames->len,
                     .runs = runs,
                     .runs_lock = PTHREAD_MUTEX_INITIALIZER};
  for (uint32_t row = 0; row < counter.extra_rows; row++)
    counter.all_units *= size;
  counter.state = (QsCheckpoint){.size = size,
                                 .shard = shard.index + 1,
                                 .shards = shard.count,
                                 .units = qs_sweep_positions(counter.all_units, shard)};
  if (qs_problem_is_instance(problem))
    qs_checkpoint_name_task(&counter.state, "boards", problem);
  if (!counter.expand)
    return qs_fail(error, QS_ERROR_INPUT, "this processor cannot run --kernel %s",
                   plan->counter.kernel->choice.name);
  if (!qs_checkpoint_resume(&counter.state, plan->counter.checkpoint, error))
    return FALSE;

  const QsSweep sweep = {.first = counter.state.done,
                         .end = counter.state.units,
                         .threads = size > 12 ? plan->threads : 1,
                         .stop = plan->stop,
                         .data = &counter,
                         .work = count_unit,
                         .take = take_unit,
                         .free_result = g_free};
  const gboolean done = qs_sweep_run(&sweep, error);
  *tally = (QsTally){0};
  qs_tally_add(tally, counter.state.classes, plan->search.unique, QS_BY_DFS);
  return qs_checkpoint_write(&counter.state, plan->counter.checkpoint, done ? error : NULL) && done;
}
