#include "board/read/instance.h"

#include "base/words.h"
#include "board/read/comments.h"
#include "board/read/grid.h"
#include "board/read/json.h"
#include "board/read/statements.h"

enum {
  MAX_LINE_BYTES = 64 << 20,
  MAX_FILE_BYTES = 256 << 20 /* the largest grid, with a space after each square */
};

gboolean qs_is_size(const char *name) {
  return name[strspn(name, "0123456789+- \t\r\n")] == '\0' && strpbrk(name, "0123456789");
}

gboolean qs_parse_size(const char *text, uint32_t least, uint32_t most, uint32_t *size,
                       GError **error) {
  g_autofree char *trimmed = g_strstrip(g_strdup(text));
  guint64 number;
  if (!qs_parse_number(trimmed, least, most, &number, error)) {
    g_prefix_error(error, "board size: ");
    return FALSE;
  }
  *size = (uint32_t)number;
  return TRUE;
}

static gboolean has_no_diagonals(const char *name, QsProblemOptions options, GError **error) {
  return options.first_diagonals == QS_ALL_DIAGONALS ||
         qs_fail(error, QS_ERROR_INPUT, "--first-diagonals: %s lists no excluded diagonals", name);
}

static gboolean read_uncommented(QsReader *reader, GString *text, GError **error) {
  qs_reader_limit_line(reader, MAX_LINE_BYTES);
  for (const char *line; (line = qs_reader_next(reader));) {
    if (qs_reader_bytes(reader) > MAX_FILE_BYTES)
      return qs_reader_fail(reader, error, "an instance may have up to %d MiB",
                            MAX_FILE_BYTES >> 20);
    g_string_append(text, qs_reader_line_number(reader) > 1 ? "\n" : "");
    g_string_append(text, line);
  }
  if (!qs_reader_finish(reader, error))
    return FALSE;
  const guint open_line = qs_blank_comments(text);
  return open_line == 0 ||
         qs_reader_fail(reader, error, "the file is cut off within the comment from line %u",
                        open_line);
}

/* Whether there is more than a size and banners. */
static gboolean has_marks(const char *text) {
  guint numbers = 0;
  const gboolean has_banners = strchr(text, '#') != NULL;
  while (*(text += strspn(text, " \t\n"))) {
    const size_t length = *text == '#' ? strcspn(text, "\n") : strspn(text, G_CSET_DIGITS "+-");
    if (length == 0 || (*text != '#' && ++numbers > 1))
      return TRUE;
    text += length;
  }
  return numbers == 0 && has_banners; /* each row may start with a # */
}

/* As it does below a title such as "N = 8". */
static gboolean ends_with_row(const GString *file) {
  const char *end = file->str + file->len;
  while (end > file->str && g_ascii_isspace(end[-1]))
    end--;
  const char *line = g_strrstr_len(file->str, end - file->str, "\n");
  return line && end - line > 3 && line[1] != '#' && !line[strspn(line, "QqXx._ \t\n")];
}

static gboolean read_size(QsTokens *tokens, QsEntries *entries) {
  return qs_tokens_given_number(tokens, &entries->size) &&
         (!qs_tokens_peek(tokens) || qs_tokens_expected(tokens, "nothing after a board size"));
}

gboolean qs_problem_read(QsProblem *problem, QsReader *reader, QsProblemOptions options,
                         GError **error) {
  *problem = (QsProblem){.variant = options.variant};
  g_autoptr(GString) file = g_string_new(NULL);
  if (!read_uncommented(reader, file, error))
    return FALSE;
  const char *name = qs_reader_name(reader);
  const gboolean has_names = strpbrk(file->str, "=({") || strcasestr(file->str, "letting");
  const gboolean is_grid = has_names ? ends_with_row(file) : has_marks(file->str);
  qs_blank_banners(file->str, is_grid);
  if (is_grid)
    return has_no_diagonals(name, options, error) && qs_grid_read(problem, file->str, name, error);

  g_auto(QsEntries) entries = qs_entries_new(name);
  QsTokens tokens = {.entries = &entries, .at = file->str, .line = 1, .error = error};
  const char first = qs_tokens_peek(&tokens);
  if (!first)
    return qs_reader_fail(reader, error, "no instance: the file is empty");
  /* An ASP choice rule starts with a brace too, but has a name after it. */
  const gboolean is_json =
      first == '{' && !g_ascii_isalpha(tokens.at[1 + strspn(tokens.at + 1, " \t")]);
  return (is_json     ? qs_json_read
          : has_names ? qs_statements_read
                      : read_size)(&tokens, &entries) &&
         qs_entries_apply(&entries, problem, options, error);
}

gboolean qs_problem_load(QsProblem *problem, const char *name, QsProblemOptions options,
                         GError **error) {
  *problem = (QsProblem){.variant = options.variant};
  if (qs_is_size(name))
    return qs_parse_size(name, 1, QS_MAX_SIZE, &problem->size, error) &&
           has_no_diagonals("a plain board", options, error);
  g_autoptr(QsReader) reader = qs_reader_open(name, error);
  if (!reader)
    qs_error_append(error, " (a problem is a board size or an instance file)");
  return reader && qs_problem_read(problem, reader, options, error);
}
