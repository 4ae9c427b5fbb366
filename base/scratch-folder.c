#include "base/scratch-folder.h"

#include <glib/gstdio.h>

struct QsScratchFolder {
  char *path;
  QsWatchdog *watchdog;
};

/* The name is chosen first, so that the folder never exists without its watchdog. */
QsScratchFolder *qs_scratch_folder_new(GError **error) {
  g_autofree char *unique = g_uuid_string_random();
  g_autofree char *name = g_strconcat(g_get_tmp_dir(), "/queensat-", unique, NULL);
  g_autofree char *path = g_canonicalize_filename(name, NULL);
  g_autoptr(QsWatchdog) watchdog = qs_watchdog_new(path, error);
  if (!watchdog)
    return NULL;
  if (g_mkdir(path, 0700) != 0) {
    qs_fail_errno(error, "create a folder in", g_get_tmp_dir());
    return NULL;
  }
  QsScratchFolder *folder = g_new(QsScratchFolder, 1);
  folder->path = g_steal_pointer(&path);
  folder->watchdog = g_steal_pointer(&watchdog);
  return folder;
}

const QsWatchdog *qs_scratch_folder_watchdog(const QsScratchFolder *folder) {
  return folder->watchdog;
}

const char *qs_scratch_folder_path(const QsScratchFolder *folder) {
  return folder->path;
}

/* A link is removed, never followed. */
static void remove_tree(const char *path) {
  if (g_remove(path) == 0 || g_file_test(path, G_FILE_TEST_IS_SYMLINK))
    return;
  g_chmod(path, 0700);
  g_autoptr(GDir) entries = g_dir_open(path, 0, NULL);
  for (const char *name; entries && (name = g_dir_read_name(entries));) {
    g_autofree char *entry = g_build_filename(path, name, NULL);
    remove_tree(entry);
  }
  g_rmdir(path);
}

void qs_scratch_folder_free(QsScratchFolder *folder) {
  if (!folder)
    return;
  remove_tree(folder->path);
  qs_watchdog_free(folder->watchdog);
  g_free(folder->path);
  g_free(folder);
}
