#include "proof/claim/crew.h"

typedef struct {
  const QsCrew *crew;
  const QsStatement *statement;
  const QsCaseWork *work;
  guint share;
  pthread_mutex_t lock; /* guards the rest */
  guint taken, done;
  GError *failure;
  guint failed_case;
} Shift;

static void note_failure(Shift *shift, guint number, GError *failure) {
  if (shift->failure && shift->failed_case <= number) {
    g_error_free(failure);
    return;
  }
  g_clear_error(&shift->failure);
  shift->failure = failure;
  shift->failed_case = number;
}

/* Called with the lock, which it gives up while it works. */
static gboolean do_case(Shift *shift, const QsCase *self, GError **error) {
  const QsCrew *crew = shift->crew;
  const QsCaseWork *work = shift->work;
  gpointer prepared = NULL;
  gboolean is_done = qs_stop_check(crew->stop, error) &&
                     (!work->prepare || work->prepare(self, &prepared, work->data, error));
  if (is_done && (self->number - 1) % crew->shard.count == crew->shard.index) {
    pthread_mutex_unlock(&shift->lock);
    is_done = work->work(self, prepared, work->data, error);
    pthread_mutex_lock(&shift->lock);
    if (crew->progress && is_done)
      crew->progress(++shift->done, shift->share, crew->progress_data);
  }
  if (prepared)
    work->free_prepared(prepared);
  return is_done;
}

static gboolean offer_case(const QsCase *self, gpointer data, G_GNUC_UNUSED GError **error) {
  Shift *shift = data;
  GError *failure = NULL;
  pthread_mutex_lock(&shift->lock);
  if (!shift->failure && self->number > shift->taken) {
    shift->taken = self->number;
    if (!do_case(shift, self, &failure))
      note_failure(shift, self->number, failure);
  }
  const gboolean goes_on = !shift->failure;
  pthread_mutex_unlock(&shift->lock);
  return goes_on;
}

static gpointer walk(gpointer data) {
  Shift *shift = data;
  GError *failure = NULL;
  qs_cases_walk(shift->statement, shift->crew->stop, offer_case, shift, &failure);
  pthread_mutex_lock(&shift->lock);
  if (failure)
    note_failure(shift, G_MAXUINT, failure);
  pthread_mutex_unlock(&shift->lock);
  return NULL;
}

gboolean qs_crew_run(const QsCrew *crew, const QsStatement *statement, guint cases,
                     const QsCaseWork *work, GError **error) {
  Shift shift = {.crew = crew,
                 .statement = statement,
                 .work = work,
                 .share = qs_shard_share(crew->shard, cases),
                 .lock = PTHREAD_MUTEX_INITIALIZER};
  qs_run_on_threads(MIN(crew->threads, shift.share), walk, &shift);
  pthread_mutex_destroy(&shift.lock);
  if (shift.failure)
    g_propagate_error(error, shift.failure);
  return shift.failure == NULL;
}
