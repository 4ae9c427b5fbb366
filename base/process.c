#include "base/process.h"

#include "base/family.h"

#include <errno.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/syscall.h>
#endif

enum {
  POLL_MILLISECONDS = 20,
  FROZEN_SECONDS = 3 /* between two polls; a container or a virtual machine pauses with no signal */
};

/* Runs in the child. A session of its own marks all that it starts. */
static void confine(gpointer data) {
  const QsProcessSpec *spec = data;
  setsid();
  qs_watchdog_guard(spec->watchdog, getpid());
  if (spec->pauses)
    pthread_sigmask(SIG_SETMASK, &spec->pauses->former_mask, NULL);
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  if (spec->memory_limit != G_MAXUINT64)
    setrlimit(RLIMIT_AS, &(struct rlimit){spec->memory_limit, spec->memory_limit});
}

/* Does not reap, which would lose the child's use of time and memory. */
static gboolean has_ended(pid_t pid) {
  siginfo_t info = {0};
  return waitid(P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

static gboolean was_suspended(pid_t pid) {
  siginfo_t info = {0};
  return waitid(P_PID, (id_t)pid, &info, WSTOPPED | WCONTINUED | WNOHANG | WNOWAIT) == 0 &&
         info.si_pid != 0;
}

typedef struct {
  pid_t pid;
  gint64 start;
  guint pauses_at_start;
  double seconds; /* from the start to the latest look */
} Child;

/* Returns whether the run is over, and if so sets `end`. Pauses are counted after the clock is
 * read, so that none can slip into the time unseen. */
static gboolean is_over(const QsProcessSpec *spec, Child *child, QsProcessEnd *end) {
  const gboolean has_exited = has_ended(child->pid);
  const double previous_look = child->seconds;
  child->seconds = qs_seconds_since(child->start);
  if (spec->pauses &&
      (qs_pauses_count(spec->pauses) != child->pauses_at_start || was_suspended(child->pid) ||
       child->seconds - previous_look > FROZEN_SECONDS))
    *end = QS_PROCESS_PAUSED;
  else if (has_exited)
    *end = QS_PROCESS_EXITED;
  else if (!qs_stop_check(spec->stop, NULL))
    *end = QS_PROCESS_STOPPED;
  else if (spec->time_limit > 0 && child->seconds >= spec->time_limit)
    *end = QS_PROCESS_TIMED_OUT;
  else if (qs_scratch_size(spec->capture->output) + qs_scratch_size(spec->capture->errors) >
           spec->output_limit)
    *end = QS_PROCESS_FLOODED;
  else
    return FALSE;
  return TRUE;
}

static QsProcessEnd watch(const QsProcessSpec *spec, Child *child) {
  GPollFD exit_event = {.fd = -1, .events = G_IO_IN};
#ifdef SYS_pidfd_open
  exit_event.fd = (int)syscall(SYS_pidfd_open, child->pid, 0);
#endif
  QsProcessEnd end;
  while (!is_over(spec, child, &end))
    g_poll(&exit_event, 1, exit_event.fd < 0 ? 1 : POLL_MILLISECONDS);
  if (exit_event.fd >= 0)
    close(exit_event.fd);
  return end;
}

static double seconds_in(struct timeval time) {
  return (double)time.tv_sec + (double)time.tv_usec / G_USEC_PER_SEC;
}

static gboolean run_guarded(const QsProcessSpec *spec, QsProcessResult *result, GError **error) {
  Child child = {.pauses_at_start = qs_pauses_count(spec->pauses)};
  child.start = g_get_monotonic_time();
  g_autoptr(GError) failure = NULL;
  const GSpawnFlags flags = G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                            (spec->discards_output ? G_SPAWN_STDOUT_TO_DEV_NULL : 0);
  if (!g_spawn_async_with_fds(NULL, (char **)spec->argv, NULL, flags, confine, (gpointer)spec,
                              &child.pid, spec->capture->input,
                              spec->discards_output ? -1 : spec->capture->output,
                              spec->capture->errors, &failure)) {
    qs_watchdog_guard(spec->watchdog, 0);
    return qs_fail(error, QS_ERROR_IO, "%s", failure->message);
  }

  *result = (QsProcessResult){.end = watch(spec, &child)};
  result->wall_seconds = child.seconds;
  QsUsage family = result->end == QS_PROCESS_EXITED ? (QsUsage){0} : qs_family_kill(child.pid);
  int status = 0;
  struct rusage usage = {0};
  while (wait4(child.pid, &status, 0, &usage) < 0 && errno == EINTR)
    continue;
  /* While a group has members, its number is given to no other process. */
  if (result->end == QS_PROCESS_EXITED && kill(-child.pid, 0) == 0)
    family = qs_family_kill(child.pid);
  qs_watchdog_guard(spec->watchdog, 0);
  if (result->end == QS_PROCESS_EXITED && WIFSIGNALED(status))
    result->end = QS_PROCESS_SIGNALLED;
  result->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  result->cpu_seconds =
      seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime) + family.cpu_seconds;
  result->peak_bytes = MAX((guint64)usage.ru_maxrss * 1024, family.peak_bytes);
  return TRUE;
}

gboolean qs_process_run(const QsProcessSpec *spec, QsProcessResult *result, GError **error) {
  if (spec->watchdog)
    return run_guarded(spec, result, error);
  g_autoptr(QsWatchdog) watchdog = qs_watchdog_new(NULL, error);
  QsProcessSpec guarded = *spec;
  guarded.watchdog = watchdog;
  return watchdog && run_guarded(&guarded, result, error);
}

char *qs_process_describe(const QsProcessResult *result) {
  switch (result->end) {
  case QS_PROCESS_EXITED:
    return g_strdup_printf("exited with status %d", result->code);
  case QS_PROCESS_SIGNALLED:
    return g_strdup_printf("crashed (%s)", g_strsignal(result->code));
  case QS_PROCESS_FLOODED:
    return g_strdup("printed too much");
  case QS_PROCESS_PAUSED:
    return g_strdup("was suspended");
  default:
    return g_strdup("was stopped");
  }
}
