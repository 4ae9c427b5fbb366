#include "board/read/comments.h"

#define LETTERS G_CSET_a_2_z G_CSET_A_2_Z
#define ROW_CHARACTERS "#QqXx*._-, \t"

/* The words that start a statement in gringo, and a few from its older versions. */
static const char *const directives[] = {"base",     "const",    "count",    "defined",   "domain",
                                         "edge",     "external", "false",    "heuristic", "hide",
                                         "include",  "max",      "maximise", "maximize",  "min",
                                         "minimise", "minimize", "program",  "project",   "script",
                                         "show",     "sum",      "theory",   "true",      NULL};

size_t qs_string_length(const char *text) {
  size_t length = 1;
  while (!strchr("\"\n", text[length]))
    length += text[length] == '\\' && !strchr("\n", text[length + 1]) ? 2 : 1;
  return length + (text[length] == '"');
}

/* "#show the board" and "#count: 7" are comments, unless there is a fact to lose on their line. */
static gboolean is_directive(const char *line) {
  const size_t length = strspn(line + 1, LETTERS G_CSET_DIGITS "_");
  g_autofree char *name = g_ascii_strdown(line + 1, (gssize)length);
  if (!g_strv_contains(directives, name))
    return FALSE;
  const char *rest = line + 1 + length + strspn(line + 1 + length, " \t");
  const char *gap = rest + strspn(rest, LETTERS);
  const gboolean is_prose = (rest[0] == ':' && rest[1] != '-') ||
                            (*gap == ' ' && g_ascii_isalnum(gap[strspn(gap, " \t")]));
  return !is_prose || g_strstr_len(line, (gssize)strcspn(line, "\n"), ").");
}

static gboolean has_only_marks(const char *line) {
  return strchr("\n%$", line[strspn(line, ROW_CHARACTERS)]) != NULL;
}

static gboolean is_comment_line(const char *line) {
  return *line == '#' ? !has_only_marks(line) && !is_directive(line)
                      : g_str_has_prefix(line, "```") ||
                            g_ascii_strncasecmp(line, "language ", strlen("language ")) == 0;
}

/* As gringo reads a block, "%*" opens an inner one, and any other "%" hides the rest of the line.
 * A percentage does not, so that "%* 5% blocked *%" is one comment. NULL if it is not closed. */
static const char *end_of_asp_block(const char *at) {
  for (guint depth = 0; *at;) {
    if (at[0] == '%' && at[1] == '*') {
      depth++;
      at += 2;
    } else if (at[0] == '*' && at[1] == '%') {
      at += 2;
      if (--depth == 0)
        return at;
    } else {
      at += *at == '%' && !g_ascii_isdigit(at[-1]) ? strcspn(at, "\n") : 1;
    }
  }
  return NULL;
}

/* `at` itself if no comment starts there, and NULL if the comment is not closed. */
static const char *end_of_comment(const char *at, gboolean starts_line, gboolean is_asp) {
  if (is_asp && at[0] == '%' && at[1] == '*')
    return end_of_asp_block(at);
  if (at[0] == '/' && at[1] == '*') {
    const char *closing = strstr(at + 2, "*/");
    return closing ? closing + 2 : NULL;
  }
  const gboolean hides_line = *at == '%' || *at == '$' || (at[0] == '/' && at[1] == '/') ||
                              (starts_line && is_comment_line(at));
  return hides_line ? at + strcspn(at, "\n") : at;
}

/* Returns the number of line ends, which stay. */
static guint blank(char *at, const char *end) {
  guint line_ends = 0;
  for (; at < end; at++)
    if (*at == '\n')
      line_ends++;
    else
      *at = ' ';
  return line_ends;
}

static guint blank_comments(char *text, gboolean is_asp) {
  guint line = 1;
  for (char *at = text; *at;) {
    const char *end = end_of_comment(at, at == text || at[-1] == '\n', is_asp);
    if (!end) {
      *at = '\0';
      return line;
    }
    if (end == at) {
      line += *at == '\n';
      at += *at == '"' ? qs_string_length(at) : *at == '\n' ? 1 : 1 + strcspn(at + 1, "\n\"%$/");
    }
    line += blank(at, end);
    at += MAX(end - at, 0);
  }
  return 0;
}

/* Whether a statement ends with a dot, as in "num(1)." and "n = 7.". */
static gboolean shows_asp(const char *text, gboolean is_asp) {
  g_autofree char *bare = g_strdup(text);
  blank_comments(bare, is_asp);
  return g_regex_match_simple("[)0-9]\\s*\\.(?![.0-9])", bare, G_REGEX_RAW, 0);
}

/* Whatever follows, a block at the top is one if it is closed, and gives no parameter. */
static void blank_opening_block(char *text) {
  text += strspn(text, "\n");
  const char *end = g_str_has_prefix(text, "%*") ? end_of_asp_block(text) : NULL;
  if (end && !memchr(text, '=', (size_t)(end - text)))
    blank(text, end);
}

/* "%*" opens a block in ASP. Elsewhere it starts a line comment, such as the banner "%*****". */
guint qs_blank_comments(GString *text) {
  blank_opening_block(text->str);
  const gboolean has_asp_blocks =
      strstr(text->str, "%*") && (shows_asp(text->str, TRUE) || shows_asp(text->str, FALSE));
  return blank_comments(text->str, has_asp_blocks);
}

static size_t count_marks(const char *line) {
  size_t count = 0;
  for (; !strchr("\n", *line); line++)
    count += !strchr(", \t", *line);
  return count;
}

static char *next_line(char *line) {
  line += strcspn(line, "\n");
  return line + (*line == '\n');
}

/* A row has a dot, or is as wide as the last line that cannot be a comment. */
void qs_blank_banners(char *text, gboolean is_grid) {
  const char *row = "#";
  for (char *line = text; *line; line = next_line(line))
    if (line[strspn(line, " ")] != '\n' && (*line != '#' || *row == '#'))
      row = line;
  const size_t width = count_marks(row);
  for (char *line = text; *line; line = next_line(line)) {
    const size_t length = strcspn(line, "\n");
    if (*line == '#' && has_only_marks(line) &&
        !(is_grid && (memchr(line, '.', length) || count_marks(line) == width)))
      memset(line, ' ', length);
  }
}
