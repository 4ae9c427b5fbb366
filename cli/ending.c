#include "cli/ending.h"

#include "board/write/json.h"
#include "library/statistics.h"

#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

static atomic_bool wants_stats, wants_object;
static GString *members; /* the figures that are not yet printed */

gboolean cli_wants_json(const Invocation *call) {
  return call->format->write == qs_json_write_solution;
}

void cli_ending_init(const Invocation *call) {
  members = g_string_new(NULL);
  wants_stats = call->options->search.stats;
  wants_object = wants_stats && cli_wants_json(call);
  if (wants_object)
    cli_keep_notes();
}

static QsFigures figures(void) {
  return (QsFigures){.text = members, .is_json = wants_object};
}

/* Lines need not wait for the end. */
static void flush_lines(void) {
  if (wants_object)
    return;
  (void)fputs(members->str, stderr);
  g_string_truncate(members, 0);
}

void cli_print_search_stats(const QsSearch *search) {
  if (!wants_stats)
    return;
  qs_figures_add_search(figures(), search);
  flush_lines();
}

static const char *cause_of(const GError *error) {
  static const char *const names[] = {[QS_ERROR_WRONG] = "wrong-answer",
                                      [QS_ERROR_TOO_LARGE] = "size",
                                      [QS_ERROR_MEMORY] = "memory",
                                      [QS_ERROR_TIME_LIMIT] = "time",
                                      [QS_ERROR_CANCELLED] = "interrupt"};
  const char *name = error->domain == QS_ERROR ? names[error->code] : NULL;
  return name ? name : "error";
}

void cli_print_stopped_by(const GError *error) {
  if (!wants_stats)
    return;
  qs_figures_add_words(figures(), "stopped-by", error ? cause_of(error) : NULL);
  flush_lines();
}

/* getrusage would count the size of whoever started this process. */
static void add_peak_bytes(void) {
  g_autofree char *status = NULL;
  struct rusage solvers = {0};
  getrusage(RUSAGE_CHILDREN, &solvers);
  const char *peak = g_file_get_contents("/proc/self/status", &status, NULL, NULL)
                         ? strstr(status, "VmHWM:")
                         : NULL;
  if (peak) {
    const long own = strtol(peak + strlen("VmHWM:"), NULL, 10);
    qs_figures_add_signed(figures(), "peak-bytes", (gint64)1024 * MAX(own, solvers.ru_maxrss));
  }
}

void cli_ending_finish(const GError *error) {
  if (wants_stats)
    add_peak_bytes();
  cli_print_stopped_by(error);
  if (error)
    cli_note("%s", error->message);
  if (wants_object)
    (void)fprintf(stderr, "{%s,\"messages\":[%s]}\n", members->str, cli_kept_notes());
}

static void say(const char *text) {
  const ssize_t ignored = write(STDERR_FILENO, text, strlen(text));
  (void)ignored;
}

G_GNUC_NORETURN static void leave(const char *cause, const char *who, const char *what,
                                  Status status) {
  if (wants_object) {
    say("{\"stopped-by\":\"");
    say(cause);
  }
  say(wants_object ? "\",\"messages\":[\"" : "queensat: ");
  say(who);
  say(what);
  say(wants_object ? "\"]}\n" : "\n");
  _exit((int)status);
}

void cli_leave(const char *who, const char *what, Status status) {
  leave(status == STATUS_PARTIAL ? "unresponsive" : "error", who, what, status);
}

void cli_leave_out_of_memory(const char *who, const char *what) {
  if (wants_stats && !wants_object)
    say("stopped-by: memory\n");
  leave("memory", who, what, STATUS_PARTIAL);
}
