#include "solve/scheduler.h"

#include "encode/whole.h"

enum {
  JOBS_PER_THREAD = 8, /* how far threads may run ahead of the caller */
  BATCHES_PER_JOB = 64,
  MOST_WAITING_BOARDS = 65536,
  QUEENS_AFTER_STOP = 8192, /* how much of a batch is still delivered once the search must end */
  SOLO_WORK = 50000,        /* a search shorter than this is not worth starting threads for */
  SOLO_CUBES = 8,           /* nor one that still feeds on its first cubes, */
  MOST_SOLO_WORK = 1000000, /* unless it takes this long */
};

/* A cube, or a stretch of splitting that led to none yet. */
typedef struct {
  QsTask task;
  GQueue batches;
  QsSplitStep split;
  QsEffort split_effort; /* until a batch has reported it */
  GError *error;
  gboolean running, finished;
} Job;

struct QsScheduler {
  const QsPlan *plan;
  const QsMethod *method;
  const QsSplit *way;
  QsMethodRecord *record;
  QsStop stop;
  uint32_t *board;
  GPtrArray *workers;
  guint wanted_workers;

  pthread_mutex_t lock; /* guards what follows, and each job but for its task */
  pthread_cond_t batch_ready, room_ready;
  gpointer splitter;
  gboolean split_ended;
  GQueue jobs;
  guint64 waiting_boards;
};

static void batch_free(QsBatch *batch) {
  g_array_unref(batch->choices);
  g_clear_error(&batch->error);
  g_free(batch);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsBatch, batch_free)

static void drop_state(const QsScheduler *scheduler, Job *job) {
  if (job->task.state)
    scheduler->method->free_state(g_steal_pointer(&job->task.state));
}

static void job_free(const QsScheduler *scheduler, Job *job) {
  drop_state(scheduler, job);
  qs_cube_clear(&job->task.cube);
  while (job->batches.length > 0)
    batch_free(g_queue_pop_head(&job->batches));
  g_clear_error(&job->error);
  g_free(job);
}

static Job *add_job(QsScheduler *scheduler) {
  Job *job = g_new0(Job, 1);
  job->task = (QsTask){.plan = scheduler->plan, .stop = &scheduler->stop};
  const gint64 start = g_get_monotonic_time();
  job->split = scheduler->way->next(scheduler->splitter, &job->task.cube);
  job->split_effort = (QsEffort){.work = job->split.work / QS_SQUARES_PER_WORK,
                                 .split_seconds = qs_seconds_since(start)};
  qs_cube_check(job->split.made, &job->error);
  scheduler->split_ended = job->split.status == QS_SPLIT_END || job->error;
  g_queue_push_tail(&scheduler->jobs, job);
  return job;
}

/* The earliest job that can go on, or a new one. */
static Job *pick_job(QsScheduler *scheduler) {
  /* With a limit on boards, most that are found far ahead would be thrown away. */
  const guint64 enough = MIN(scheduler->plan->search.limit / 4 + 1, MOST_WAITING_BOARDS);
  for (const GList *link = scheduler->jobs.head; link; link = link->next) {
    Job *job = link->data;
    if (!job->running && !job->finished && job->batches.length < BATCHES_PER_JOB)
      return job;
    if (scheduler->waiting_boards >= enough)
      return NULL;
  }
  const gboolean has_room = scheduler->jobs.length < JOBS_PER_THREAD * scheduler->plan->threads;
  return has_room && !scheduler->split_ended ? add_job(scheduler) : NULL;
}

/* Called with the lock, which it gives up while it works. */
static void advance_job(QsScheduler *scheduler, Job *job) {
  job->running = TRUE;
  pthread_mutex_unlock(&scheduler->lock);

  QsBatch *batch = g_new0(QsBatch, 1);
  batch->choices = g_array_new(FALSE, FALSE, sizeof(uint32_t));
  batch->error = g_steal_pointer(&job->error);
  if (!job->task.cube.problem)
    batch->finished = TRUE;
  else if (!batch->error && qs_stop_check(&scheduler->stop, &batch->error)) {
    batch->effort.cubes = job->task.state == NULL;
    scheduler->method->step(&job->task, batch);
  }
  qs_effort_add(&batch->effort, &job->split_effort);
  job->split_effort = (QsEffort){0};
  batch->effort.work++;
  if (batch->finished || batch->error)
    drop_state(scheduler, job);

  pthread_mutex_lock(&scheduler->lock);
  job->running = FALSE;
  job->finished = batch->finished || batch->error;
  g_queue_push_tail(&job->batches, batch);
  scheduler->waiting_boards += batch->boards;
  if (job == g_queue_peek_head(&scheduler->jobs))
    pthread_cond_signal(&scheduler->batch_ready);
}

static gpointer work(gpointer data) {
  QsScheduler *scheduler = data;
  pthread_mutex_lock(&scheduler->lock);
  while (!scheduler->stop.requested) {
    Job *job = pick_job(scheduler);
    if (job)
      advance_job(scheduler, job);
    else
      pthread_cond_wait(&scheduler->room_ready, &scheduler->lock);
  }
  pthread_mutex_unlock(&scheduler->lock);
  return NULL;
}

/* If the system refuses a thread, the search goes on with those it has. */
static void start_workers(QsScheduler *scheduler) {
  for (; scheduler->wanted_workers > 0; scheduler->wanted_workers--) {
    GThread *thread = g_thread_try_new("cubes", work, scheduler, NULL);
    if (thread)
      g_ptr_array_add(scheduler->workers, thread);
  }
}

QsScheduler *qs_scheduler_new(const QsPlan *plan, const QsMethod *method, gint64 deadline,
                              QsMethodRecord *record, GError **error) {
  g_autoptr(QsScheduler) scheduler = g_new0(QsScheduler, 1);
  scheduler->plan = plan;
  scheduler->method = method;
  scheduler->record = record;
  scheduler->stop.parent = plan->stop;
  scheduler->stop.deadline = deadline;
  scheduler->workers = g_ptr_array_new();
  scheduler->wanted_workers = plan->threads > 1 ? plan->threads : 0;
  pthread_mutex_init(&scheduler->lock, NULL);
  pthread_cond_init(&scheduler->batch_ready, NULL);
  pthread_cond_init(&scheduler->room_ready, NULL);

  QsSplitPlan split = qs_plan_split(plan);
  split.seed += (guint64)record->restarts << 40;
  method->shape_cubes(plan, &split);
  if (record->unsplit)
    split.depth = 0;
  scheduler->way = record->unsplit ? &qs_split_rows : plan->split;
  scheduler->board = g_try_new(uint32_t, plan->problem->size);
  scheduler->splitter = scheduler->way->create(plan->problem, &split, method->target);
  if (!scheduler->splitter || !scheduler->board) {
    qs_fail_memory(error);
    return NULL;
  }
  return g_steal_pointer(&scheduler);
}

void qs_scheduler_free(QsScheduler *scheduler) {
  pthread_mutex_lock(&scheduler->lock);
  scheduler->stop.requested = TRUE;
  pthread_cond_broadcast(&scheduler->room_ready);
  pthread_mutex_unlock(&scheduler->lock);
  for (guint i = 0; i < scheduler->workers->len; i++)
    g_thread_join(scheduler->workers->pdata[i]);
  g_ptr_array_unref(scheduler->workers);

  while (scheduler->jobs.length > 0)
    job_free(scheduler, g_queue_pop_head(&scheduler->jobs));
  if (scheduler->splitter)
    scheduler->way->destroy(scheduler->splitter);
  pthread_mutex_destroy(&scheduler->lock);
  pthread_cond_destroy(&scheduler->batch_ready);
  pthread_cond_destroy(&scheduler->room_ready);
  g_free(scheduler->board);
  g_free(scheduler);
}

void qs_scheduler_lift_deadline(QsScheduler *scheduler) {
  scheduler->stop.deadline = 0;
}

/* Called with the lock. Waits for the first job's next batch. Returns NULL when there are no more
 * jobs. */
static QsBatch *take_batch(QsScheduler *scheduler, Job **owner) {
  if (scheduler->jobs.length == 0 && scheduler->split_ended)
    return NULL;
  Job *job = scheduler->jobs.length > 0 ? g_queue_peek_head(&scheduler->jobs) : add_job(scheduler);
  while (job->batches.length == 0) {
    if (scheduler->workers->len == 0) {
      advance_job(scheduler, job);
    } else {
      pthread_cond_signal(&scheduler->room_ready);
      pthread_cond_wait(&scheduler->batch_ready, &scheduler->lock);
    }
  }
  QsBatch *batch = g_queue_pop_head(&job->batches);
  scheduler->waiting_boards -= batch->boards;
  if (batch->finished)
    g_queue_pop_head(&scheduler->jobs);
  pthread_cond_broadcast(&scheduler->room_ready);
  *owner = job;
  return batch;
}

/* Returns FALSE if the sink has enough. A stop that cuts the batch short becomes its error. */
static gboolean deliver(QsScheduler *scheduler, const QsCube *cube, QsBatch *batch,
                        const QsSink *sink) {
  if (batch->boards > 0)
    memcpy(scheduler->board, cube->columns, cube->problem->size * sizeof *scheduler->board);
  const uint32_t *choices = (const uint32_t *)(const void *)batch->choices->data;
  for (guint i = 0; i < batch->boards; i++) {
    if ((size_t)i * cube->problem->size > QUEENS_AFTER_STOP &&
        !qs_stop_check(scheduler->plan->stop, NULL)) {
      g_clear_error(&batch->error);
      qs_stop_check(scheduler->plan->stop, &batch->error);
      return TRUE;
    }
    if (cube->open_count > 0)
      qs_cube_complete(cube, choices + (size_t)i * cube->open_count, scheduler->board);
    scheduler->record->boards++;
    if (!sink->board(scheduler->board, sink->data))
      return FALSE;
  }
  return !batch->finished || !cube->problem || sink->cube_done(cube, sink->data);
}

QsStepStatus qs_scheduler_step(QsScheduler *scheduler, const QsSink *sink, GError **error) {
  if (!qs_stop_check(&scheduler->stop, error))
    return QS_STEP_FAILED;
  const QsEffort *effort = &scheduler->record->effort;
  if (effort->cubes > 0 &&
      effort->work >= (effort->cubes < SOLO_CUBES ? MOST_SOLO_WORK : SOLO_WORK))
    start_workers(scheduler);

  Job *job = NULL;
  pthread_mutex_lock(&scheduler->lock);
  g_autoptr(QsBatch) batch = take_batch(scheduler, &job);
  pthread_mutex_unlock(&scheduler->lock);
  if (!batch)
    return QS_STEP_DONE;
  qs_effort_add(&scheduler->record->effort, &batch->effort);
  scheduler->record->progress = job->split.progress;
  scheduler->record->depth = job->split.depth;
  scheduler->record->is_deep = job->split.is_deep;
  const gboolean wants_more = deliver(scheduler, &job->task.cube, batch, sink);
  if (batch->finished)
    job_free(scheduler, job);
  if (!wants_more)
    return QS_STEP_DONE;
  if (!batch->error)
    return QS_STEP_RUNNING;
  g_propagate_error(error, g_steal_pointer(&batch->error));
  return QS_STEP_FAILED;
}
