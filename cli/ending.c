#include "cli/ending.h"

#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

static atomic_bool wants_stats;

void cli_print_stopped_by(const GError *error) {
  static const char *const names[] = {[QS_ERROR_WRONG] = "wrong-answer",
                                      [QS_ERROR_TOO_LARGE] = "size",
                                      [QS_ERROR_MEMORY] = "memory",
                                      [QS_ERROR_TIME_LIMIT] = "time",
                                      [QS_ERROR_CANCELLED] = "interrupt"};
  const char *name = error->domain == QS_ERROR ? names[error->code] : NULL;
  (void)fprintf(stderr, "stopped-by: %s\n", name ? name : "error");
}

/* getrusage would count the size of whoever started this process. */
void cli_print_process_stats(const GError *error) {
  g_autofree char *status = NULL;
  struct rusage solvers = {0};
  getrusage(RUSAGE_CHILDREN, &solvers);
  const char *peak = g_file_get_contents("/proc/self/status", &status, NULL, NULL)
                         ? strstr(status, "VmHWM:")
                         : NULL;
  if (peak) {
    const long own = strtol(peak + strlen("VmHWM:"), NULL, 10);
    (void)fprintf(stderr, "peak-bytes: %lld\n", 1024LL * MAX(own, solvers.ru_maxrss));
  }
  if (error)
    cli_print_stopped_by(error);
}

void cli_ending_wants_stats(gboolean wanted) {
  wants_stats = wanted;
}

static void say(const char *text) {
  const ssize_t ignored = write(STDERR_FILENO, text, strlen(text));
  (void)ignored;
}

void cli_leave(const char *who, const char *what, Status status) {
  say("queensat: ");
  say(who);
  say(what);
  say("\n");
  _exit((int)status);
}

void cli_leave_out_of_memory(const char *who, const char *what) {
  if (wants_stats)
    say("stopped-by: memory\n");
  cli_leave(who, what, STATUS_PARTIAL);
}

void cli_note(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  (void)fprintf(stderr, "queensat: %s\n", text);
}
