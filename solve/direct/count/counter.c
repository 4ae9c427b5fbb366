#include "solve/direct/count/counter.h"

#include "solve/direct/count/border.h"
#include "solve/direct/count/completions.h"

typedef struct {
  QsBorder border;
  QsExpandFunc *expand;
  gboolean is_sparse;
  GPtrArray *runs; /* of QsKernelRun: those that no thread is using */
  pthread_mutex_t runs_lock;
} Counter;

gboolean qs_counter_serves(const QsPlan *plan) {
  const QsProblem *problem = plan->problem;
  const gboolean breaks_all_symmetry =
      plan->search.shard.count > 1 ||
      (plan->encoding.breaker->group == QS_FULL_GROUP && plan->rule.depth == QS_WHOLE_BOARD);
  if (!qs_border_serves(plan) || !breaks_all_symmetry)
    return FALSE;
  if (qs_plan_is_divided(plan))
    return TRUE;
  /* On a small board the hybrid would rather keep what SAT has found. */
  return qs_problem_is_plain(problem)
             ? problem->size > QS_MAX_ORDERED_SIZE || !plan->search.engine->uses_sat
             : !qs_completions_are_sparse(problem);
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
      qs_placement_init(&placement, task->query->plan->problem) || qs_fail_memory(&batch->error);
  const QsFrame *frame =
      is_ready ? qs_border_place(&counter->border, task->unit, &placement) : NULL;
  if (frame) {
    QsKernelRun *run = borrow_run(counter, task->stop);
    const QsCompletions completions = {.run = run,
                                       .group = task->query->plan->group,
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

static void destroy(gpointer splitter) {
  Counter *counter = splitter;
  qs_border_clear(&counter->border);
  g_ptr_array_unref(counter->runs);
  pthread_mutex_destroy(&counter->runs_lock);
  g_free(counter);
}

static gpointer create(const QsQuery *query, G_GNUC_UNUSED const QsMethod *method,
                       G_GNUC_UNUSED guint attempt, GError **error) {
  const QsPlan *plan = query->plan;
  QsExpandFunc *expand = plan->counter.kernel->find_counter();
  if (!expand)
    qs_kernel_refuse(plan->counter.kernel, error);
  QsBorder border;
  if (!expand || !qs_border_init(&border, query, error))
    return NULL;
  Counter *counter = g_new(Counter, 1);
  *counter = (Counter){.border = border,
                       .expand = expand,
                       .is_sparse = qs_completions_are_sparse(plan->problem),
                       .runs = g_ptr_array_new_with_free_func(g_free),
                       .runs_lock = PTHREAD_MUTEX_INITIALIZER};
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
