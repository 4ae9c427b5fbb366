#include "experiments/run/runner.h"

#include "experiments/run/execute.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

/* Classic locks belong to a process, so two threaded runners would seem to be in deadlock. */
#ifdef F_OFD_SETLKW
#define LOCK_AND_WAIT F_OFD_SETLKW
#else
#define LOCK_AND_WAIT F_SETLKW
#endif

typedef struct {
  const QsRunnerOptions *options;
  const QsStudy *study;
  char *conditions;
  GHashTable *done;
  GPtrArray *stale;
} Survey;

/* The name of a tool or an output that is no longer what it was for a result, or NULL. */
static char *what_changed(const QsStudy *study, const QsResult *result) {
  char *tool = qs_tools_changed_since(study->tools, result);
  const char *script = tool ? NULL : qs_scripts_changed_since(study->scripts, result);
  return script ? g_strconcat("the output of ", script, NULL) : tool;
}

static gboolean judge_result(const Survey *survey, const QsResult *result, GError **error) {
  const QsRunnerOptions *options = survey->options;
  g_autofree char *changed = what_changed(survey->study, result);
  if (changed) {
    g_ptr_array_add(survey->stale, g_strdup(result->file));
    return options->reruns_changed ||
           qs_fail(error, QS_ERROR_INPUT,
                   "%s has changed since the results in %s were made. Choose another --out, or "
                   "redo the runs that used it with --rerun-changed",
                   changed, options->folder);
  }
  g_hash_table_add(survey->done, g_strdup(result->fields[QS_FIELD_RUN]));
  g_autofree char *conditions = qs_result_conditions(result);
  return options->may_mix || g_str_equal(conditions, survey->conditions) ||
         qs_fail(error, QS_ERROR_INPUT,
                 "%s holds results for %s; these runs would have %s. Choose another --out, or "
                 "accept the mix with --mix",
                 options->folder, conditions, survey->conditions);
}

static gboolean note_result(QsResult *result, gpointer survey, GError **error) {
  const gboolean is_acceptable =
      qs_result_was_killed(result) || judge_result(survey, result, error);
  g_string_chunk_clear(result->strings);
  qs_result_free(result);
  return is_acceptable;
}

GArray *qs_runner_pending(const QsStudy *study, const QsRunnerOptions *options, GPtrArray *stale,
                          GError **error) {
  g_auto(QsRun) first;
  qs_run_init(&first, study, 0);
  g_autofree char *conditions = qs_result_conditions(first.result);
  g_autoptr(GHashTable) done = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
  g_autoptr(GPtrArray) damaged = g_ptr_array_new_with_free_func(g_free);
  Survey survey = {
      .options = options, .study = study, .conditions = conditions, .done = done, .stale = stale};
  g_autofree char *runs = options->folder ? g_build_filename(options->folder, "runs", NULL) : NULL;
  if (runs && g_file_test(runs, G_FILE_TEST_EXISTS) &&
      !qs_results_read(options->folder, strings, note_result, &survey, damaged, error))
    return NULL;

  GArray *pending = g_array_new(FALSE, FALSE, sizeof(guint32));
  const guint64 total = qs_spec_runs(study->spec);
  for (guint32 index = options->shard.index; index < total; index += options->shard.count) {
    gboolean is_done = FALSE;
    if (g_hash_table_size(done) > 0) {
      g_auto(QsRun) run;
      qs_run_init(&run, study, index);
      is_done = g_hash_table_contains(done, run.result->fields[QS_FIELD_RUN]);
    }
    if (!is_done)
      g_array_append_val(pending, index);
  }
  return pending;
}

typedef struct {
  QsStudy *study;
  const QsRunnerOptions *options;
  const GArray *pending;
  int lock_file;
  QsPauses pauses;
  pthread_mutex_t lock; /* guards the rest */
  guint started, finished, stored;
  GError *failure;
  guint given_up;
  char *first_given_up; /* its command, and how it ended */
} Runner;

/* Keeps a second runner on the same folder off this run. The system lifts the lock if its holder
 * dies; on a file system without locks the run is merely done twice. */
static gboolean set_lock(const Runner *runner, const QsRun *run, short type) {
  char digits[8];
  g_strlcpy(digits, run->result->fields[QS_FIELD_RUN], sizeof digits);
  const struct flock range = {
      .l_type = type, .l_whence = SEEK_SET, .l_start = strtol(digits, NULL, 16), .l_len = 1};
  return fcntl(runner->lock_file, LOCK_AND_WAIT, &range) == 0 || errno != EINTR;
}

static gboolean is_stored(const Runner *runner, const QsRun *run) {
  g_autofree char *path = qs_result_path(run->result, runner->options->folder);
  g_autofree char *text = NULL;
  gsize length;
  g_autoptr(QsResult) result = g_file_get_contents(path, &text, &length, NULL)
                                   ? qs_result_parse(text, length, run->strings, NULL)
                                   : NULL;
  return result && !qs_result_was_killed(result);
}

static void give_up(Runner *runner, const QsResult *result) {
  pthread_mutex_lock(&runner->lock);
  if (runner->given_up++ == 0)
    runner->first_given_up = g_strdup_printf("%s: %s", result->fields[QS_FIELD_COMMAND],
                                             result->fields[QS_FIELD_MESSAGE]);
  pthread_mutex_unlock(&runner->lock);
}

/* Both return whether they stored a result. */
static gboolean attempt_run(Runner *runner, guint32 index, const QsWatchdog *watchdog,
                            GError **error) {
  for (int attempt = 1; attempt <= QS_MAX_ATTEMPTS; attempt++) {
    g_auto(QsRun) run;
    qs_run_init(&run, runner->study, index);
    const QsRunEnd end = qs_run_execute(&run, runner->study, watchdog, &runner->pauses, error);
    if (end != QS_RUN_DISTURBED)
      return end == QS_RUN_FINISHED && qs_result_store(run.result, runner->options->folder, error);
    if (attempt == QS_MAX_ATTEMPTS)
      give_up(runner, run.result);
  }
  return FALSE;
}

static gboolean do_run(Runner *runner, guint32 index, const QsWatchdog *watchdog, GError **error) {
  g_auto(QsRun) run;
  qs_run_init(&run, runner->study, index);
  while (!set_lock(runner, &run, F_WRLCK))
    if (!qs_stop_check(runner->study->stop, error))
      return FALSE;
  const gboolean stored = !is_stored(runner, &run) && attempt_run(runner, index, watchdog, error);
  set_lock(runner, &run, F_UNLCK);
  return stored;
}

static gpointer work(gpointer data) {
  Runner *runner = data;
  const QsRunnerOptions *options = runner->options;
  g_autoptr(GError) no_watchdog = NULL;
  g_autoptr(QsWatchdog) watchdog = qs_watchdog_new(NULL, &no_watchdog);
  pthread_mutex_lock(&runner->lock);
  if (!runner->failure)
    runner->failure = g_steal_pointer(&no_watchdog);
  while (!runner->failure && runner->started < runner->pending->len) {
    const guint32 index = g_array_index(runner->pending, guint32, runner->started++);
    pthread_mutex_unlock(&runner->lock);
    g_autoptr(GError) failure = NULL;
    const gboolean stored = do_run(runner, index, watchdog, &failure);
    pthread_mutex_lock(&runner->lock);
    runner->stored += stored ? 1 : 0;
    if (!runner->failure)
      runner->failure = g_steal_pointer(&failure);
    if (options->progress)
      options->progress(++runner->finished, runner->pending->len, options->progress_data);
  }
  pthread_mutex_unlock(&runner->lock);
  return NULL;
}

gboolean qs_runner_run(QsStudy *study, const QsRunnerOptions *options, const GArray *pending,
                       guint *done, GError **error) {
  *done = 0;
  g_autofree char *runs = g_build_filename(options->folder, "runs", NULL);
  g_autofree char *lock_path = g_build_filename(runs, ".lock", NULL);
  Runner runner = {.study = study, .options = options, .pending = pending};
  if (g_mkdir_with_parents(runs, 0777) != 0 ||
      (runner.lock_file = open(lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0666)) < 0)
    return qs_fail_errno(error, "write to", runs);

  qs_scripts_drop_outdated(study->scripts, study->stop);
  pthread_mutex_init(&runner.lock, NULL);
  qs_pauses_init(&runner.pauses);
  qs_run_on_threads(MIN(options->jobs, pending->len), work, &runner);
  qs_pauses_clear(&runner.pauses);
  pthread_mutex_destroy(&runner.lock);
  close(runner.lock_file);
  *done = runner.stored;
  if (!runner.failure && runner.given_up > 0)
    qs_fail(&runner.failure, QS_ERROR_IO,
            "%u %s no result, being killed or suspended from outside in each of %d attempts. If "
            "memory ran short, lower --jobs or memory-limit. The first: %s",
            runner.given_up, runner.given_up == 1 ? "run has" : "runs have", QS_MAX_ATTEMPTS,
            runner.first_given_up);
  g_free(runner.first_given_up);
  if (runner.failure)
    g_propagate_error(error, runner.failure);
  return runner.failure == NULL;
}
