#include "experiments/spec/keyfile.h"

#include "base/words.h"

static char *plain_name(const char *text, gssize length, GError **error) {
  g_autofree char *name = g_strdelimit(g_strstrip(g_ascii_strdown(text, length)), "_", '-');
  if (*name && !name[strspn(name, G_CSET_a_2_z G_CSET_DIGITS "-")])
    return g_steal_pointer(&name);
  qs_fail(error, QS_ERROR_INPUT, "%s is not a name", qs_quote(name).text);
  return NULL;
}

const char *qs_group_name(const char *group) {
  const char *space = strchr(group, ' ');
  return space ? space + 1 : "";
}

/* From [kind], [kind Name] or, as Git has it, [kind "Name"]. */
static char *group_of(const char *heading, GError **error) {
  g_autofree char *inside = g_strndup(heading + 1, strlen(heading) - 2);
  char *name = inside;
  const char *word = qs_next_word(&name);
  g_autofree char *kind = plain_name(word ? word : "", -1, error);
  const size_t length = strlen(g_strstrip(name));
  if (!kind || length == 0)
    return g_steal_pointer(&kind);
  if (length > 2 && name[0] == '"' && name[length - 1] == '"') {
    name[length - 1] = '\0';
    name++;
  }
  gboolean is_plain = !strpbrk(name, "[]") && g_utf8_strlen(name, -1) <= QS_MAX_SECTION_NAME;
  for (const char *at = name; *at; at++)
    is_plain = is_plain && !g_ascii_iscntrl(*at);
  if (is_plain)
    return g_strconcat(kind, " ", name, NULL);
  qs_fail(error, QS_ERROR_INPUT,
          "a section's name has up to %d characters, and no brackets or tabs; not %s",
          QS_MAX_SECTION_NAME, qs_quote(name).text);
  return NULL;
}

/* Appends the line as GKeyFile wants it, and notes where it was. */
static gboolean take_line(QsKeyFile *file, const char *line, guint64 number, GString *group,
                          GString *clean, GError **error) {
  const gboolean is_heading = line[0] == '[' && g_str_has_suffix(line, "]");
  const char *equals = strchr(line, '=');
  if (!g_utf8_validate(line, -1, NULL))
    return qs_fail(error, QS_ERROR_INPUT, "this line is not UTF-8 text");
  if (!is_heading && !equals)
    return qs_fail(error, QS_ERROR_INPUT, "expected [section] or key=value, not %s",
                   qs_quote(line).text);
  g_autofree char *name =
      is_heading ? group_of(line, error) : plain_name(line, equals - line, error);
  if (!name)
    return FALSE;
  if (!is_heading && group->len == 0)
    return qs_fail(error, QS_ERROR_INPUT, "%s comes before any [section]", name);

  if (is_heading)
    g_string_append_printf(clean, "[%s]\n", g_string_assign(group, name)->str);
  else
    g_string_append_printf(clean, "%s%s\n", name, equals);
  char *place = g_strconcat(group->str, "/", is_heading ? "" : name, NULL);
  const gboolean may_repeat = is_heading && !*qs_group_name(name);
  return g_hash_table_insert(file->lines, place, GSIZE_TO_POINTER(number)) || may_repeat ||
         qs_fail(error, QS_ERROR_INPUT, "%s is given twice", name);
}

gboolean qs_key_file_read(QsKeyFile *file, QsReader *reader, GError **error) {
  *file = (QsKeyFile){.keys = g_key_file_new(),
                      .lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                      .name = qs_reader_name(reader)};
  g_autoptr(GString) group = g_string_new(NULL);
  g_autoptr(GString) clean = g_string_new(NULL);
  qs_reader_limit_line(reader, QS_MAX_SPEC_BYTES);
  for (const char *line; (line = qs_reader_next(reader));) {
    if (qs_reader_bytes(reader) > QS_MAX_SPEC_BYTES)
      return qs_reader_fail(reader, error, "the file is longer than %d bytes", QS_MAX_SPEC_BYTES);
    if (*line && !strchr("#;", *line) &&
        !take_line(file, line, qs_reader_line_number(reader), group, clean, error))
      return qs_reader_locate(reader, error);
  }
  return qs_reader_finish(reader, error) &&
         (g_key_file_load_from_data(file->keys, clean->str, clean->len, G_KEY_FILE_NONE, error) ||
          qs_reader_locate(reader, error));
}

void qs_key_file_clear(QsKeyFile *file) {
  g_clear_pointer(&file->keys, g_key_file_unref);
  g_clear_pointer(&file->lines, g_hash_table_unref);
}

/* GLib 2.74 prints a warning of its own if a value has this fault after another. */
static gboolean ends_within_escape(const QsKeyFile *file, const char *group, const char *key) {
  g_autofree char *value = g_key_file_get_value(file->keys, group, key, NULL);
  return value && strspn(g_strreverse(value), "\\") % 2 == 1;
}

GStrv qs_key_file_list(const QsKeyFile *file, const char *group, const char *key, GError **error) {
  g_autoptr(GError) failure = NULL;
  g_auto(GStrv) parts = NULL;
  if (ends_within_escape(file, group, key))
    qs_fail(&failure, QS_ERROR_INPUT, "a lone backslash");
  else
    parts = g_key_file_get_string_list(file->keys, group, key, NULL, &failure);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  gboolean is_empty = TRUE;
  for (char **part = parts; part && *part; part++)
    if (*g_strstrip(*part)) {
      g_strv_builder_add(builder, *part);
      is_empty = FALSE;
    }
  if (failure || is_empty) {
    qs_fail(error, QS_ERROR_INPUT, failure ? "write a backslash as \\\\" : "the value is empty");
    return NULL;
  }
  return g_strv_builder_end(builder);
}

gboolean qs_key_file_locate(const QsKeyFile *file, const char *group, const char *key,
                            GError **error) {
  g_autofree char *place = g_strconcat(group, "/", key, NULL);
  const gsize line = GPOINTER_TO_SIZE(g_hash_table_lookup(file->lines, place));
  g_prefix_error(error, "%s:%" G_GSIZE_FORMAT ": ", file->name, MAX(line, 1));
  return FALSE;
}
