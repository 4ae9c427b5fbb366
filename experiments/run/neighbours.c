#include "experiments/run/neighbours.h"

#include "experiments/spec/paths.h"

#include <glib/gstdio.h>

enum {
  DEPTH = 2,
  MOST_FILES = 5000
};

struct QsNeighbours {
  GHashTable *stamps; /* from a path to the gint64 time of its last change */
};

static gint64 stamp_of(const char *path) {
  GStatBuf status;
  return g_stat(path, &status) == 0 ? status.st_ctim.tv_sec * 1000000000LL + status.st_ctim.tv_nsec
                                    : 0;
}

static void add_folder(GHashTable *stamps, const char *folder, const char *results, int depth) {
  g_autoptr(GDir) listing = g_str_equal(folder, results) ? NULL : g_dir_open(folder, 0, NULL);
  for (const char *name;
       listing && g_hash_table_size(stamps) < MOST_FILES && (name = g_dir_read_name(listing));) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (!g_file_test(path, G_FILE_TEST_IS_DIR))
      g_hash_table_insert(stamps, g_strdup(path),
                          g_memdup2(&(gint64){stamp_of(path)}, sizeof(gint64)));
    else if (depth > 1 && *name != '.')
      add_folder(stamps, path, results, depth - 1);
  }
}

QsNeighbours *qs_neighbours_new(char *const *command, const char *results) {
  QsNeighbours *neighbours = g_new(QsNeighbours, 1);
  neighbours->stamps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  for (; *command; command++) {
    g_autofree char *path = g_canonicalize_filename(qs_word_path(*command), NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
      add_folder(neighbours->stamps, folder, results, DEPTH);
  }
  return neighbours;
}

void qs_neighbours_free(QsNeighbours *neighbours) {
  g_hash_table_unref(neighbours->stamps);
  g_free(neighbours);
}

gboolean qs_neighbours_changed(QsNeighbours *neighbours) {
  gboolean has_changed = g_hash_table_size(neighbours->stamps) == MOST_FILES;
  GHashTableIter each;
  g_hash_table_iter_init(&each, neighbours->stamps);
  for (gpointer path, stamp; g_hash_table_iter_next(&each, &path, &stamp);) {
    const gint64 now = stamp_of(path);
    has_changed |= now != *(gint64 *)stamp;
    *(gint64 *)stamp = now;
  }
  return has_changed;
}
