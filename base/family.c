#include "base/family.h"

#include "base/watchdog.h"

#include <signal.h>
#include <unistd.h>

/* Fields of /proc/PID/stat, counted from the one after the name. */
enum {
  FIRST_CPU_TIME = 11, /* user and system, its own and then of the children that it waited for */
  LAST_CPU_TIME = 14
};

/* Empty if the process is gone. */
static char *read_proc(pid_t pid, const char *name) {
  g_autofree char *path = g_strdup_printf("/proc/%d/%s", pid, name);
  char *text = NULL;
  return g_file_get_contents(path, &text, NULL, NULL) ? text : g_strdup("");
}

static double cpu_seconds_of(pid_t pid) {
  g_autofree char *stat = read_proc(pid, "stat");
  const char *name_end = strrchr(stat, ')');
  g_auto(GStrv) fields = g_strsplit(name_end ? name_end + 2 : "", " ", -1);
  guint64 ticks = 0;
  for (guint i = FIRST_CPU_TIME; i <= LAST_CPU_TIME && i < g_strv_length(fields); i++)
    ticks += g_ascii_strtoull(fields[i], NULL, 10);
  return (double)ticks / (double)sysconf(_SC_CLK_TCK);
}

static void add_usage(QsUsage *usage, pid_t pid) {
  usage->cpu_seconds += cpu_seconds_of(pid);
  g_autofree char *status = read_proc(pid, "status");
  const char *peak = strstr(status, "VmHWM:");
  const guint64 kilobytes = peak ? g_ascii_strtoull(peak + strlen("VmHWM:"), NULL, 10) : 0;
  usage->peak_bytes = MAX(usage->peak_bytes, kilobytes * 1024);
}

/* Descendants are looked up by parent, because one may have started its own session, as under
 * queensat. Each is frozen first so that it cannot fork. */
static void freeze_tree(GHashTable *frozen, pid_t pid) {
  if (qs_is_watchdog(pid) || !g_hash_table_add(frozen, GINT_TO_POINTER(pid)))
    return;
  kill(pid, SIGSTOP);
  g_autofree char *tasks = g_strdup_printf("/proc/%d/task", pid);
  g_autoptr(GDir) threads = g_dir_open(tasks, 0, NULL);
  for (const char *thread; threads && (thread = g_dir_read_name(threads));) {
    g_autofree char *name = g_build_filename("task", thread, "children", NULL);
    g_autofree char *children = read_proc(pid, name);
    pid_t child;
    for (char *at = children; (child = (pid_t)strtol(at, &at, 10)) > 0;)
      freeze_tree(frozen, child);
  }
}

QsUsage qs_family_kill(pid_t leader) {
  g_autoptr(GHashTable) frozen = g_hash_table_new(NULL, NULL);
  kill(-leader, SIGSTOP);
  g_autoptr(GDir) processes = g_dir_open("/proc", 0, NULL);
  for (const char *name; processes && (name = g_dir_read_name(processes));) {
    const pid_t pid = (pid_t)strtol(name, NULL, 10);
    if (pid > 0 && getsid(pid) == leader)
      freeze_tree(frozen, pid);
  }
  QsUsage usage = {0};
  g_autoptr(GList) members = g_hash_table_get_keys(frozen);
  for (const GList *member = members; member; member = member->next)
    if (GPOINTER_TO_INT(member->data) != leader)
      add_usage(&usage, GPOINTER_TO_INT(member->data));
  for (const GList *member = members; member; member = member->next) {
    kill(-GPOINTER_TO_INT(member->data), SIGKILL);
    kill(GPOINTER_TO_INT(member->data), SIGKILL);
  }
  kill(-leader, SIGKILL);
  return usage;
}
