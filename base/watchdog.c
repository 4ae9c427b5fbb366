/* The watchdog reads from a socket whose other end only this process holds, so its input ends when
 * this process does. It is a shell and not a fork, which would keep a copy of all our memory and
 * would die with us by `killall queensat`. */
#include "base/watchdog.h"

#include "base/scratch.h"

#include <errno.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define SHELL "/bin/sh"
#define FIRST_LINE "# qs-watchdog"

/* kill_tree is a simple twin of qs_family_kill. A program that is not yet dead may still write into
 * the folder, hence the second try. */
static const char script[] =
    FIRST_LINE "\n"
               "trap '' HUP INT TERM\n"
               "kill_tree() {\n"
               "  grep -qa '" FIRST_LINE "' /proc/$1/cmdline && return\n"
               "  kill -s STOP $1\n"
               "  for child in $(cat /proc/$1/task/*/children); do kill_tree $child; done\n"
               "  kill -s KILL -- -$1 $1\n"
               "}\n"
               "echo\n"
               "read -r nothing\n"
               "read -r guarded <&3\n"
               "[ ${guarded:-0} -le 1 ] || kill_tree $guarded\n"
               "[ -z \"$folder\" ] || rm -rf \"$folder\" ||\n"
               "  { sleep 1; chmod -R u+rwx \"$folder\"; rm -rf \"$folder\"; }\n";

struct QsWatchdog {
  pid_t pid;
  int socket;
  int note; /* a file with the number to kill; a message would wake it while a run is timed */
};

/* In a group of its own, what is sent to ours does not reach it. */
static void leave_group(G_GNUC_UNUSED gpointer data) {
  setpgid(0, 0);
}

/* GLib closes all other descriptors. If the shell kept a pipe through which another thread is just
 * starting a program, that thread would wait for ever. */
static gboolean spawn_shell(GPid *pid, int socket, int note, const char *folder, GError **error) {
  g_autofree char *folder_setting = g_strconcat("folder=", folder, NULL);
  g_autofree char *path_setting = g_strconcat("PATH=/usr/bin:/bin:", g_getenv("PATH"), NULL);
  const char *const environment[] = {folder_setting, path_setting, NULL};
  const char *const argv[] = {SHELL, "sh", "-c", script, NULL};
  const GSpawnFlags flags =
      G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL | G_SPAWN_FILE_AND_ARGV_ZERO;
  g_autoptr(GError) failure = NULL;
  return g_spawn_async_with_pipes_and_fds(NULL, argv, environment, flags, leave_group, NULL, socket,
                                          socket, -1, &note, &(const int){3}, 1, pid, NULL, NULL,
                                          NULL, &failure) ||
         qs_fail(error, QS_ERROR_IO, "%s", failure->message);
}

/* Waits for the script's echo, so that its start takes no time from a run that is being timed. */
static void await_ready(const QsWatchdog *watchdog) {
  char newline;
  while (read(watchdog->socket, &newline, 1) < 0 && errno == EINTR)
    continue;
}

QsWatchdog *qs_watchdog_new(const char *folder, GError **error) {
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
    qs_fail_errno(error, "start", SHELL);
    return NULL;
  }
  GPid pid = 0;
  const int note = qs_scratch_new("", error);
  const gboolean has_started = note >= 0 && spawn_shell(&pid, ends[1], note, folder, error);
  close(ends[1]);
  if (!has_started) {
    close(ends[0]);
    if (note >= 0)
      close(note);
    return NULL;
  }
  QsWatchdog *watchdog = g_new(QsWatchdog, 1);
  *watchdog = (QsWatchdog){.pid = pid, .socket = ends[0], .note = note};
  await_ready(watchdog);
  return watchdog;
}

void qs_watchdog_free(QsWatchdog *watchdog) {
  if (!watchdog)
    return;
  kill(watchdog->pid, SIGKILL);
  while (waitpid(watchdog->pid, NULL, 0) < 0 && errno == EINTR)
    continue;
  close(watchdog->socket);
  close(watchdog->note);
  g_free(watchdog);
}

/* The digits are made by hand because printf may allocate, which is not safe after fork. */
void qs_watchdog_guard(const QsWatchdog *watchdog, pid_t pid) {
  char line[24];
  size_t start = sizeof line;
  line[--start] = '\n';
  do {
    line[--start] = (char)('0' + pid % 10);
    pid /= 10;
  } while (pid > 0);
  const ssize_t ignored = pwrite(watchdog->note, line + start, sizeof line - start, 0);
  (void)ignored;
}

gboolean qs_is_watchdog(pid_t pid) {
  static const char start[] = "sh\0-c\0" FIRST_LINE;
  g_autofree char *path = g_strdup_printf("/proc/%d/cmdline", pid);
  g_autofree char *words = NULL;
  gsize length;
  return g_file_get_contents(path, &words, &length, NULL) && length >= sizeof start &&
         memcmp(words, start, sizeof start - 1) == 0;
}
