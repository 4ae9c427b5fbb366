#include "proof/claim/queue.h"

typedef struct {
  const QsRunOptions *options;
  const QsStatement *statement;
  const QsCaseWork *work;
  guint share;
  pthread_mutex_t lock; /* guards the rest */
  guint taken, done;
  GError *failure;
  guint failed_case;
} WorkQueue;

static void note_failure(WorkQueue *queue, guint number, GError *failure) {
  if (queue->failure && queue->failed_case <= number) {
    g_error_free(failure);
    return;
  }
  g_clear_error(&queue->failure);
  queue->failure = failure;
  queue->failed_case = number;
}

/* Called with the lock, which it gives up while it works. */
static gboolean do_case(WorkQueue *queue, const QsCase *self, GError **error) {
  const QsRunOptions *options = queue->options;
  const QsCaseWork *work = queue->work;
  gpointer prepared = NULL;
  gboolean is_done = qs_stop_check(options->stop, error) &&
                     (!work->prepare || work->prepare(self, &prepared, work->data, error));
  if (is_done && (self->number - 1) % options->shard.count == options->shard.index) {
    pthread_mutex_unlock(&queue->lock);
    is_done = work->work(self, prepared, work->data, error);
    pthread_mutex_lock(&queue->lock);
    if (options->progress && is_done)
      options->progress(++queue->done, queue->share, options->progress_data);
  }
  if (prepared)
    work->free_prepared(prepared);
  return is_done;
}

static gboolean offer_case(const QsCase *self, gpointer data, G_GNUC_UNUSED GError **error) {
  WorkQueue *queue = data;
  GError *failure = NULL;
  pthread_mutex_lock(&queue->lock);
  if (!queue->failure && self->number > queue->taken) {
    queue->taken = self->number;
    if (!do_case(queue, self, &failure))
      note_failure(queue, self->number, failure);
  }
  const gboolean goes_on = !queue->failure;
  pthread_mutex_unlock(&queue->lock);
  return goes_on;
}

static gpointer walk(gpointer data) {
  WorkQueue *queue = data;
  GError *failure = NULL;
  qs_cases_walk(queue->statement, queue->options->stop, offer_case, queue, &failure);
  pthread_mutex_lock(&queue->lock);
  if (failure)
    note_failure(queue, G_MAXUINT, failure);
  pthread_mutex_unlock(&queue->lock);
  return NULL;
}

gboolean qs_queue_run(const QsRunOptions *options, const QsStatement *statement, guint cases,
                      const QsCaseWork *work, GError **error) {
  WorkQueue queue = {.options = options,
                     .statement = statement,
                     .work = work,
                     .share = qs_shard_share(options->shard, cases),
                     .lock = PTHREAD_MUTEX_INITIALIZER};
  qs_run_on_threads(MIN(options->threads, queue.share), walk, &queue);
  pthread_mutex_destroy(&queue.lock);
  if (queue.failure)
    g_propagate_error(error, queue.failure);
  return queue.failure == NULL;
}
