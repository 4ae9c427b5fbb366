#include "encode/read/file.h"

#include "encode/read/syntaxes.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
  const char *ending, *program;
} Compression;

static const Compression compressions[] = {
    {".xz", "xz"}, {".lzma", "xz"}, {".gz", "gzip"}, {".bz2", "bzip2"}, {".zst", "zstd"}};

/* NULL if the name shows none. */
static const Compression *compression_of(const char *path) {
  g_autofree char *name = g_ascii_strdown(path, -1);
  for (size_t i = 0; i < G_N_ELEMENTS(compressions); i++)
    if (g_str_has_suffix(name, compressions[i].ending))
      return &compressions[i];
  return NULL;
}

static gboolean has_ending(const char *path, const char *ending) {
  const Compression *compression = compression_of(path);
  const size_t length = strlen(path) - (compression ? strlen(compression->ending) : 0);
  g_autofree char *name = g_ascii_strdown(path, (gssize)length);
  return g_str_has_suffix(name, ending);
}

gboolean qs_system_is_named(const char *path) {
  return has_ending(path, ".cnf") || has_ending(path, ".knf") || has_ending(path, ".opb") ||
         has_ending(path, ".dimacs") || has_ending(path, ".wcnf") || has_ending(path, ".wbo");
}

static gboolean has_line(QsReader *reader, const char *pattern) {
  return g_regex_match_simple(pattern, qs_reader_peek(reader), G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

static gboolean shows_opb(QsReader *reader) {
  return has_line(reader, "^(\\* *(#variable=|board +\\d)|m(in|ax):|[+-]?\\d+ +~?x\\d)");
}

gboolean qs_system_is_next(QsReader *reader) {
  return has_line(reader, "^(p +(cnf|knf|wcnf) |c queensat formula )") || shows_opb(reader);
}

QsSystem *qs_system_read(QsReader *reader, GError **error) {
  const char *name = qs_reader_name(reader);
  const char *start = qs_reader_peek(reader);
  if (g_str_has_prefix(start, "\x1f\x8b") || g_str_has_prefix(start, "\xfd"
                                                                     "7zXZ")) {
    qs_fail(error, QS_ERROR_INPUT, "%s is compressed; end its name in %s", name,
            *start == '\x1f' ? ".gz" : ".xz");
    return NULL;
  }
  g_autoptr(QsSystem) system = qs_system_new();
  const gboolean is_opb = has_ending(name, ".opb") || has_ending(name, ".wbo") || shows_opb(reader);
  return (is_opb ? qs_read_opb : qs_read_dimacs)(reader, system, error) ? g_steal_pointer(&system)
                                                                        : NULL;
}

/* An archive that was cut short may end between two constraints, so the program has the last word.
 * If it was still writing, the fault is the reader's to name. */
static QsSystem *read_unpacked(const char *path, int packed, const char *program, GError **error) {
  const char *const argv[] = {program, "-dc", NULL};
  const GSpawnFlags flags =
      G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL;
  GPid child;
  int text;
  g_autoptr(GError) failure = NULL;
  if (!g_spawn_async_with_pipes_and_fds(NULL, argv, NULL, flags, NULL, NULL, packed, -1, -1, NULL,
                                        NULL, 0, &child, NULL, &text, NULL, &failure)) {
    qs_fail(error, QS_ERROR_IO, "%s: install %s to read this: %s", path, program, failure->message);
    return NULL;
  }
  g_autoptr(QsReader) reader = qs_reader_new_for_fd(text, path);
  g_autoptr(QsSystem) system = qs_system_read(reader, &failure);
  char unread[BUFSIZ];
  const gboolean was_cut_off = !system && read(text, unread, 1) > 0;
  while (system && read(text, unread, sizeof unread) > 0)
    continue;
  close(text);
  int status = 0;
  waitpid(child, &status, 0);
  if (status != 0 && !was_cut_off)
    qs_fail(error, QS_ERROR_INPUT,
            "%s: %s cannot unpack this: it is damaged, cut short, or not compressed so", path,
            program);
  else if (failure)
    g_propagate_error(error, g_steal_pointer(&failure));
  return status == 0 ? g_steal_pointer(&system) : NULL;
}

QsSystem *qs_system_load(const char *path, GError **error) {
  const Compression *compression = compression_of(path);
  if (!compression) {
    g_autoptr(QsReader) reader = qs_reader_open(path, error);
    return reader ? qs_system_read(reader, error) : NULL;
  }
  const int packed = open(path, O_RDONLY | O_CLOEXEC);
  if (packed < 0) {
    qs_fail_errno(error, "open", path);
    return NULL;
  }
  QsSystem *system = read_unpacked(path, packed, compression->program, error);
  close(packed);
  return system;
}
