#include "solve/checkpoint.h"

#include "base/words.h"

enum {
  VERSION = 2, /* which has a task; a count without one is still written as version 1 */
  VERSION_1_FIELDS = 8,
  MAX_LINE_BYTES = 4096,
  DIGEST_CHARACTERS = 16
};

static const struct {
  const char *name;
  size_t offset;
} fields[] = {
    {"size", offsetof(QsCheckpoint, size)},
    {"shard", offsetof(QsCheckpoint, shard)},
    {"shards", offsetof(QsCheckpoint, shards)},
    {"units", offsetof(QsCheckpoint, units)},
    {"done", offsetof(QsCheckpoint, done)},
    {"classes-of-8", offsetof(QsCheckpoint, classes[8])},
    {"classes-of-4", offsetof(QsCheckpoint, classes[4])},
    {"classes-of-2", offsetof(QsCheckpoint, classes[2])},
    {"classes-of-1", offsetof(QsCheckpoint, classes[1])},
    {"classes-of-16", offsetof(QsCheckpoint, classes[16])},
};

static size_t field_count(const QsCheckpoint *checkpoint) {
  return *checkpoint->task ? G_N_ELEMENTS(fields) : VERSION_1_FIELDS;
}

static GString *describe(const QsCheckpoint *checkpoint) {
  GString *text = g_string_new(NULL);
  if (*checkpoint->task)
    g_string_printf(text, "queensat-checkpoint %d\ntask %s\n", VERSION, checkpoint->task);
  else
    g_string_assign(text, "queensat-checkpoint 1\n");
  for (size_t i = 0; i < field_count(checkpoint); i++)
    g_string_append_printf(text, "%s %" G_GUINT64_FORMAT "\n", fields[i].name,
                           G_STRUCT_MEMBER(const guint64, checkpoint, fields[i].offset));
  return text;
}

/* One changed digit would otherwise become a wrong count that nobody could notice. */
static char *digest_of(const QsCheckpoint *checkpoint) {
  g_autoptr(GString) text = describe(checkpoint);
  char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, -1);
  digest[DIGEST_CHARACTERS] = '\0';
  return digest;
}

gboolean qs_checkpoint_read(QsCheckpoint *checkpoint, QsReader *reader, GError **error) {
  qs_reader_limit_line(reader, MAX_LINE_BYTES);
  QsCheckpoint stored = {0};
  guint64 version = 0;
  if (!qs_reader_version(reader, "queensat-checkpoint", VERSION, &version, error))
    return FALSE;
  const char *task = version > 1 ? qs_reader_field(reader, "task", error) : "";
  if (!task)
    return FALSE;
  g_strlcpy(stored.task, task, sizeof stored.task);
  for (size_t i = 0; i < field_count(&stored); i++)
    if (!qs_reader_number(reader, fields[i].name, G_MAXUINT64,
                          G_STRUCT_MEMBER_P(&stored, fields[i].offset), error))
      return FALSE;
  const char *digest = qs_reader_field(reader, "digest", error);
  g_autofree char *expected = digest_of(&stored);
  if (!digest)
    return FALSE;
  if (g_ascii_strcasecmp(digest, expected) != 0 || stored.done > stored.units)
    return qs_reader_fail(reader, error, "the checkpoint is damaged: its digest does not match");
  if (stored.size != checkpoint->size || stored.shard != checkpoint->shard ||
      stored.shards != checkpoint->shards || stored.units != checkpoint->units ||
      !g_str_equal(stored.task, checkpoint->task))
    return qs_fail(error, QS_ERROR_INPUT, "%s belongs to another count: N=%u, shard %u/%u%s%s",
                   qs_reader_name(reader), (guint)stored.size, (guint)stored.shard,
                   (guint)stored.shards, *stored.task ? ", " : "", stored.task);
  *checkpoint = stored;
  return TRUE;
}

gboolean qs_checkpoint_write(QsCheckpoint *checkpoint, const char *path, GError **error) {
  checkpoint->saved_at = g_get_monotonic_time();
  g_autoptr(GString) text = describe(checkpoint);
  g_autofree char *digest = digest_of(checkpoint);
  g_string_append_printf(text, "digest %s\n", digest);
  return g_file_set_contents(path, text->str, -1, error);
}

gboolean qs_checkpoint_resume(QsCheckpoint *checkpoint, const QsCounterOptions *options,
                              GError **error) {
  if (g_file_test(options->checkpoint, G_FILE_TEST_EXISTS)) {
    g_autoptr(QsReader) reader = qs_reader_open(options->checkpoint, error);
    if (!reader || !qs_checkpoint_read(checkpoint, reader, error))
      return FALSE;
  }
  return qs_checkpoint_write(checkpoint, options->checkpoint, error);
}

gboolean qs_checkpoint_advance(QsCheckpoint *checkpoint, guint64 done, const guint64 *classes,
                               const QsCounterOptions *options, GError **error) {
  checkpoint->done = done;
  memcpy(checkpoint->classes, classes, sizeof checkpoint->classes);
  return qs_seconds_since(checkpoint->saved_at) < options->checkpoint_seconds ||
         qs_checkpoint_write(checkpoint, options->checkpoint, error);
}

/* Square by square, so that the digest does not depend on how the instance was written. */
static char *digest_of_instance(const QsProblem *problem) {
  const size_t size = problem->size;
  g_autofree guint8 *squares = g_malloc0(size * size);
  for (size_t i = 0; problem->blocked && i < size * size; i++)
    squares[i] = qs_bits_test(problem->blocked, i);
  for (size_t i = 0; i < problem->placed_count; i++)
    squares[problem->placed[i].row * size + problem->placed[i].column] |= 2;
  return g_compute_checksum_for_data(G_CHECKSUM_SHA256, squares, size * size);
}

void qs_checkpoint_name_task(QsCheckpoint *checkpoint, const char *what, const QsProblem *problem) {
  g_autofree char *digest = qs_problem_is_instance(problem) ? digest_of_instance(problem) : NULL;
  g_snprintf(checkpoint->task, sizeof checkpoint->task, "%s%s%.*s", what,
             digest ? " in the instance " : "", DIGEST_CHARACTERS, digest ? digest : "");
}
