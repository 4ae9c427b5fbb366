#include "solve/scheduler.h"

#include "encode/whole.h"
#include "solve/referee.h"
#include "solve/split/units.h"
#include "solve/split/whole.h"

enum {
  JOBS_PER_THREAD = 8, /* how far threads may run ahead of the caller */
  BATCHES_PER_JOB = 64,
  MOST_WAITING_BATCHES = 8192, /* units are uneven and take no memory, so they run further ahead */
  MOST_WAITING_SOLUTIONS = 65536,
  QUEENS_AFTER_STOP = 8192, /* how much of a batch is still delivered once the search must end */
  SOLO_WORK = 50000,        /* a search shorter than this is not worth starting threads for */
  SOLO_CUBES = 8,           /* nor one that still feeds on its first cubes, */
  MOST_SOLO_WORK = 1000000, /* unless it takes this long */
  SOLO_MICROSECONDS = 300,  /* the same for units */
  DOZE_NANOSECONDS = 20000000
};

/* A task, or a stretch of splitting that led to none yet. */
typedef struct {
  QsTask task;
  QsReferee *referee;
  GQueue batches;
  QsSplitStep split;
  QsEffort split_effort; /* until a batch has reported it */
  GError *error;
  gboolean running;
} Job;

struct QsScheduler {
  const QsQuery *query;
  QsRoute route;
  QsCollector *collector;
  QsRouteRecord *record;
  QsStop stop;
  uint32_t *squares;
  QsCheckpoint *checkpoint; /* NULL if none is kept */
  gint64 started;
  GPtrArray *workers;
  guint wanted_workers;

  pthread_mutex_t lock; /* guards what follows, and each job but for its task */
  pthread_cond_t batch_ready, room_ready;
  gpointer splitter;
  gboolean split_ended;
  GQueue jobs, unfinished;
  guint64 waiting_solutions, waiting_batches;
};

static void batch_free(QsBatch *batch) {
  qs_batch_clear(batch);
  g_free(batch);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsBatch, batch_free)

static void drop_state(const QsScheduler *scheduler, Job *job) {
  if (job->task.state)
    scheduler->route.method->free_state(g_steal_pointer(&job->task.state));
}

static void job_free(const QsScheduler *scheduler, Job *job) {
  drop_state(scheduler, job);
  g_clear_pointer(&job->referee, qs_referee_free);
  qs_cube_clear(&job->task.cube);
  while (job->batches.length > 0)
    batch_free(g_queue_pop_head(&job->batches));
  g_clear_error(&job->error);
  g_free(job);
}

static Job *add_job(QsScheduler *scheduler) {
  const QsRoute route = scheduler->route;
  Job *job = g_new0(Job, 1);
  job->task = (QsTask){.query = scheduler->query, .split = route.split, .stop = &scheduler->stop};
  const gint64 start = g_get_monotonic_time();
  job->split = route.split->next(scheduler->splitter, &job->task);
  job->split_effort = (QsEffort){.work = job->split.work / QS_SQUARES_PER_WORK,
                                 .split_seconds = qs_seconds_since(start)};
  if (qs_cube_check(job->split.made, &job->error) && job->split.status == QS_SPLIT_CUBE)
    job->referee = qs_referee_new(scheduler->query, route.method);
  scheduler->split_ended = job->split.status == QS_SPLIT_END || job->error;
  g_queue_push_tail(&scheduler->jobs, job);
  g_queue_push_tail(&scheduler->unfinished, job);
  return job;
}

/* The earliest job that can go on, or a new one. */
static Job *pick_job(QsScheduler *scheduler) {
  const gboolean runs_far =
      scheduler->route.split->is_numbered && scheduler->waiting_batches < MOST_WAITING_BATCHES;
  /* With a limit, most solutions that are found far ahead would be thrown away. */
  const guint64 room = scheduler->query->plan->memory.bytes / 16 / sizeof(uint32_t) /
                       (qs_position_length(&scheduler->collector->shape) + 1);
  const gboolean has_enough =
      scheduler->waiting_solutions >
      MIN(MIN(qs_query_limit(scheduler->query) / 4, MOST_WAITING_SOLUTIONS), room);
  for (const GList *link = scheduler->unfinished.head; link; link = link->next) {
    Job *job = link->data;
    const gboolean is_awaited = job == scheduler->jobs.head->data && job->batches.length == 0;
    if (has_enough && !is_awaited)
      return NULL;
    if (!job->running && (runs_far || job->batches.length < BATCHES_PER_JOB))
      return job;
  }
  const GQueue *counted = runs_far ? &scheduler->unfinished : &scheduler->jobs;
  const gboolean has_room = counted->length < JOBS_PER_THREAD * scheduler->query->plan->threads;
  return has_room && !has_enough && !scheduler->split_ended ? add_job(scheduler) : NULL;
}

/* Called with the lock, which it gives up while it works. */
static void advance_job(QsScheduler *scheduler, Job *job) {
  job->running = TRUE;
  pthread_mutex_unlock(&scheduler->lock);

  QsBatch *batch = g_new0(QsBatch, 1);
  batch->error = g_steal_pointer(&job->error);
  if (job->split.status != QS_SPLIT_CUBE)
    batch->finished = TRUE;
  else if (!batch->error && qs_stop_check(&scheduler->stop, &batch->error))
    scheduler->route.method->step(&job->task, batch);
  if (batch->finished || batch->error)
    drop_state(scheduler, job);
  if (job->referee)
    qs_referee_watch(job->referee, &job->task, batch);
  if (batch->finished)
    g_clear_pointer(&job->referee, qs_referee_free);
  qs_effort_add(&batch->effort, &job->split_effort);
  job->split_effort = (QsEffort){0};
  batch->effort.work++;

  pthread_mutex_lock(&scheduler->lock);
  job->running = FALSE;
  if (batch->finished || batch->error)
    g_queue_remove(&scheduler->unfinished, job);
  g_queue_push_tail(&job->batches, batch);
  scheduler->waiting_solutions += batch->solutions;
  scheduler->waiting_batches++;
  /* Waking the caller costs more than most units do, so it mostly looks for itself. */
  const gboolean is_news = batch->solutions > 0 || batch->error ||
                           !scheduler->route.split->is_numbered ||
                           scheduler->waiting_batches > MOST_WAITING_BATCHES / 2;
  if (is_news && ((const Job *)scheduler->jobs.head->data)->batches.length > 0)
    pthread_cond_signal(&scheduler->batch_ready);
}

static gpointer work(gpointer data) {
  QsScheduler *scheduler = data;
  pthread_mutex_lock(&scheduler->lock);
  while (!scheduler->stop.requested) {
    Job *job = pick_job(scheduler);
    if (job) {
      advance_job(scheduler, job);
      continue;
    }
    if (scheduler->jobs.head && ((const Job *)scheduler->jobs.head->data)->batches.length > 0)
      pthread_cond_signal(&scheduler->batch_ready);
    pthread_cond_wait(&scheduler->room_ready, &scheduler->lock);
  }
  pthread_mutex_unlock(&scheduler->lock);
  return NULL;
}

/* If the system refuses a thread, the search goes on with those it has. */
static void consider_workers(QsScheduler *scheduler) {
  const QsEffort *effort = &scheduler->record->effort;
  const gboolean is_long =
      scheduler->route.split->is_numbered
          ? g_get_monotonic_time() - scheduler->started > SOLO_MICROSECONDS
          : effort->cubes > 0 &&
                effort->work >= (effort->cubes < SOLO_CUBES ? MOST_SOLO_WORK : SOLO_WORK);
  for (; is_long && scheduler->wanted_workers > 0; scheduler->wanted_workers--) {
    GThread *thread = g_thread_try_new("tasks", work, scheduler, NULL);
    if (thread)
      g_ptr_array_add(scheduler->workers, thread);
  }
}

static gboolean resume(QsScheduler *scheduler, GError **error) {
  QsUnits *units = scheduler->splitter;
  if (!qs_checkpoint_resume(&units->state, &scheduler->query->plan->counter, error))
    return FALSE;
  scheduler->checkpoint = &units->state;
  units->next = units->state.done;
  qs_collector_count(scheduler->collector, units->state.classes);
  return TRUE;
}

QsScheduler *qs_scheduler_new(QsRoute route, QsCollector *collector, QsRouteRecord *record,
                              GError **error) {
  const QsQuery *query = collector->query;
  const QsPlan *plan = query->plan;
  if (record->unsplit)
    route.split = &qs_split_whole;
  g_autoptr(QsScheduler) scheduler = g_new(QsScheduler, 1);
  *scheduler = (QsScheduler){
      .query = query,
      .route = route,
      .collector = collector,
      .record = record,
      .stop.parent = plan->stop,
      .squares = g_try_new0(uint32_t, (gsize)qs_position_length(&collector->shape) + 1),
      .workers = g_ptr_array_new(),
      .wanted_workers = plan->threads > 1 && route.split != &qs_split_whole ? plan->threads : 0,
      .lock = PTHREAD_MUTEX_INITIALIZER,
      .batch_ready = PTHREAD_COND_INITIALIZER,
      .room_ready = PTHREAD_COND_INITIALIZER};
  if (!scheduler->squares && !qs_fail_memory(error))
    return NULL;
  scheduler->splitter = route.split->create(query, route.method, record->restarts, error);
  scheduler->started = g_get_monotonic_time();
  const gboolean has_checkpoint = plan->counter.checkpoint && !query->wants_witness;
  return scheduler->splitter && (!has_checkpoint || resume(scheduler, error))
             ? g_steal_pointer(&scheduler)
             : NULL;
}

void qs_scheduler_free(QsScheduler *scheduler) {
  pthread_mutex_lock(&scheduler->lock);
  scheduler->stop.requested = TRUE;
  pthread_cond_broadcast(&scheduler->room_ready);
  pthread_mutex_unlock(&scheduler->lock);
  for (guint i = 0; i < scheduler->workers->len; i++)
    g_thread_join(scheduler->workers->pdata[i]);
  g_ptr_array_unref(scheduler->workers);

  g_queue_clear(&scheduler->unfinished);
  while (scheduler->jobs.length > 0)
    job_free(scheduler, g_queue_pop_head(&scheduler->jobs));
  if (scheduler->splitter)
    scheduler->route.split->destroy(scheduler->splitter);
  pthread_mutex_destroy(&scheduler->lock);
  pthread_cond_destroy(&scheduler->batch_ready);
  pthread_cond_destroy(&scheduler->room_ready);
  g_free(scheduler->squares);
  g_free(scheduler);
}

void qs_scheduler_set_deadline(QsScheduler *scheduler, gint64 deadline) {
  scheduler->stop.deadline = deadline;
}

static void doze(QsScheduler *scheduler) {
  const gint64 until = g_get_real_time() * 1000 + DOZE_NANOSECONDS;
  pthread_cond_signal(&scheduler->room_ready);
  pthread_cond_timedwait(&scheduler->batch_ready, &scheduler->lock,
                         &(struct timespec){until / 1000000000, until % 1000000000});
}

/* Called with the lock. Waits for the first job's next batch. Returns NULL when there are no more
 * jobs. */
static QsBatch *take_batch(QsScheduler *scheduler, Job **owner) {
  if (scheduler->jobs.length == 0 && scheduler->split_ended)
    return NULL;
  Job *job = scheduler->jobs.length > 0 ? g_queue_peek_head(&scheduler->jobs) : add_job(scheduler);
  while (job->batches.length == 0)
    if (scheduler->workers->len == 0)
      advance_job(scheduler, job);
    else
      doze(scheduler);
  QsBatch *batch = g_queue_pop_head(&job->batches);
  scheduler->waiting_solutions -= batch->solutions;
  scheduler->waiting_batches--;
  if (batch->finished)
    g_queue_pop_head(&scheduler->jobs);
  pthread_cond_broadcast(&scheduler->room_ready);
  *owner = job;
  return batch;
}

/* Returns FALSE if the collector has enough. A stop that cuts the batch short becomes its error. */
static gboolean deliver(QsScheduler *scheduler, const Job *job, QsBatch *batch) {
  QsCollector *collector = scheduler->collector;
  const QsPlan *plan = scheduler->query->plan;
  for (guint i = 0; i < batch->solutions; i++) {
    if ((size_t)i * qs_position_length(&collector->shape) > QUEENS_AFTER_STOP &&
        !qs_stop_check(plan->stop, NULL)) {
      g_clear_error(&batch->error);
      qs_stop_check(plan->stop, &batch->error);
      return TRUE;
    }
    qs_batch_get(batch, &job->task, i, scheduler->squares);
    scheduler->record->boards++;
    if (!qs_collector_take(collector, &job->task, scheduler->squares))
      return FALSE;
  }
  if (!batch->finished || batch->error)
    return TRUE;
  qs_collector_count(collector, batch->classes);
  if (scheduler->checkpoint)
    qs_checkpoint_advance(scheduler->checkpoint, job->split.units, collector->tally->classes,
                          &plan->counter, &batch->error);
  return job->split.status != QS_SPLIT_CUBE || qs_collector_end_task(collector, &job->task);
}

static QsStepStatus step(QsScheduler *scheduler, GError **error) {
  if (!qs_stop_check(&scheduler->stop, error))
    return QS_STEP_FAILED;
  if (scheduler->wanted_workers > 0)
    consider_workers(scheduler);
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
  const gboolean wants_more = deliver(scheduler, job, batch);
  const gboolean is_last = batch->finished && scheduler->route.split == &qs_split_whole;
  if (batch->finished)
    job_free(scheduler, job);
  if (wants_more && batch->error) {
    g_propagate_error(error, g_steal_pointer(&batch->error));
    return QS_STEP_FAILED;
  }
  return wants_more && !is_last ? QS_STEP_RUNNING : QS_STEP_DONE;
}

QsStepStatus qs_scheduler_step(QsScheduler *scheduler, GError **error) {
  const QsStepStatus status = step(scheduler, error);
  if (status == QS_STEP_RUNNING || !scheduler->checkpoint)
    return status;
  return qs_checkpoint_write(scheduler->checkpoint, scheduler->query->plan->counter.checkpoint,
                             status == QS_STEP_DONE ? error : NULL)
             ? status
             : QS_STEP_FAILED;
}
