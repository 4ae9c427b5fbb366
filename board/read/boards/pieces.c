#include "board/read/boards/pieces.h"

enum {
  MOST_DIGITS_QUOTED = 3 /* "0100" in a list is a row, but "100" is a number */
};

/* Returns 0 for a character that stays as it is. */
static char ascii_for(gunichar character, gboolean has_colours) {
  static const struct {
    char ascii;
    const char *characters;
  } table[] = {
      {.ascii = 'Q', .characters = "♛♕👑👸"},
      {.ascii = '|', .characters = "│┃║┆┊"},
      {.ascii = '-', .characters = "─━═┄┈"},
      {.ascii = '"', .characters = "“”‘’"},
  };
  if (has_colours && character == g_utf8_get_char("♛"))
    return 'q';
  for (size_t i = 0; i < G_N_ELEMENTS(table); i++)
    if (g_utf8_strchr(table[i].characters, -1, character))
      return table[i].ascii;
  if (character >= 0x2500 && character <= 0x257f) /* the corners and joints of boxes */
    return '+';
  return g_unichar_isspace(character) ? ' ' : '\0';
}

static void simplify(char *line, gboolean has_colours) {
  while (*line && *line != '\033' && (guchar)*line < 0x80)
    line++;
  char *out = line;
  for (const char *at = line; *at;) {
    if (at[0] == '\033' && at[1] == '[') {
      at += 2 + strspn(at + 2, G_CSET_DIGITS ";:?");
      at += g_ascii_isalpha(*at);
      continue;
    }
    const gunichar character = (guchar)*at < 0x80 ? 0 : g_utf8_get_char_validated(at, -1);
    const gboolean is_wide = character != 0 && g_unichar_validate(character);
    const char ascii = (char)(is_wide ? ascii_for(character, has_colours) : 0);
    if (ascii || (is_wide && g_unichar_iszerowidth(character)))
      at = g_utf8_next_char(at);
    else
      *out++ = *at++;
    if (ascii)
      *out++ = ascii;
  }
  *out = '\0';
}

/* In "[ ][Q][ ]" the brackets draw squares, so they become the bars of "| |Q| |". */
static void redraw_bracketed_squares(char *line) {
  if (line[0] != '[' || !line[1] || line[2] != ']' || line[3 + (line[3] == ' ')] != '[')
    return;
  size_t squares = 0;
  for (const char *at = line; *at; at += 3 + (at[3] == ' '), squares++)
    if (at[0] != '[' || !at[1] || at[2] != ']')
      return;
  char *out = line;
  for (const char *at = line; squares > 0; squares--) {
    const char mark = at[1];
    at += 3 + (at[3] == ' ');
    *out++ = '|';
    *out++ = mark;
  }
  g_stpcpy(out, "|");
}

/* Solvers start lines with a tag such as "v" or "%e". In XCSP3's answers, <values> is a list. */
static char *without_tags(QsScanner *scanner, char *line) {
  if (line[0] == '%' && g_ascii_islower(line[1]) && line[2] == ' ' && !g_ascii_islower(line[3]))
    return line + 2;
  line += line[0] == 'v' && line[1] == ' ' && (scanner->depth > 0 || strchr(line, '<'));
  if (!scanner->is_in_names && !strchr(line, '<'))
    return line;
  const gboolean has_names = scanner->is_in_names || strstr(line, "<list>");
  scanner->is_in_names = has_names && !strstr(line, "</list>");
  char *opening = strstr(line, "<values>");
  char *closing = strstr(line, "</values>");
  if (closing)
    g_stpcpy(closing, "]");
  if (opening) {
    line = opening + strlen("<values");
    *line = '[';
  } else if (has_names) {
    *line = '\0';
  }
  return line;
}

gboolean qs_next_line(QsScanner *scanner) {
  char *line = scanner->text = qs_reader_next(scanner->reader);
  if (!line)
    return FALSE;
  simplify(line, qs_reads_armies(scanner));
  line = without_tags(scanner, g_strchomp(line));
  scanner->text = line + strspn(line, QS_BLANKS);
  redraw_bracketed_squares(scanner->text);
  return TRUE;
}

static void close_bracket(QsScanner *scanner) {
  scanner->depth -= scanner->depth > 0;
  scanner->text++;
  if (g_str_equal(scanner->text, "."))
    scanner->text++;
  scanner->text += strspn(scanner->text, QS_BLANKS ",;");
}

gboolean qs_skip_punctuation(QsScanner *scanner, guint64 least_depth) {
  while (scanner->depth >= least_depth) {
    if ((!scanner->text || !*scanner->text) && !qs_next_line(scanner))
      return FALSE;
    /* Outside brackets, the commas of ",Q,," and the bars of "| |Q|" stand for squares. */
    char *after = scanner->text + strspn(scanner->text, QS_BLANKS ",;");
    if (scanner->depth > 0)
      scanner->text += strspn(scanner->text, QS_BLANKS ",;|");
    else if (!*after || qs_is_one_of(*after, QS_QUOTES))
      scanner->text = after;
    else
      scanner->text += strspn(scanner->text, QS_BLANKS);

    if (qs_is_one_of(*scanner->text, QS_CLOSERS))
      close_bracket(scanner);
    else if (*scanner->text)
      return TRUE;
  }
  return FALSE;
}

gboolean qs_open_bracket(QsScanner *scanner) {
  if (!qs_is_one_of(*scanner->text, QS_OPENERS))
    return FALSE;
  scanner->text++;
  scanner->depth++;
  scanner->has_brackets = TRUE;
  return TRUE;
}

size_t qs_truth_length(const char *text) {
  const char first = (char)(*text | 0x20);
  if (first == 't' && g_ascii_strncasecmp(text, "true", 4) == 0)
    return 4;
  return first == 'f' && g_ascii_strncasecmp(text, "false", 5) == 0 ? 5 : 0;
}

/* Takes a word that is a piece by itself, like ".Q..", rather than one item, like "Q" or 12. */
static gboolean take_string(QsScanner *scanner, QsTextPiece *piece) {
  const gboolean is_quoted = qs_is_one_of(*scanner->text, QS_QUOTES);
  if (!is_quoted && scanner->depth == 0)
    return FALSE;
  char *word = scanner->text + is_quoted;
  const size_t length = strcspn(word, is_quoted ? QS_QUOTES : QS_SEPARATORS QS_OPENERS QS_CLOSERS);
  const gboolean is_item =
      length < 2 || g_utf8_next_char(word) == word + length || qs_truth_length(word) == length ||
      (is_quoted
           ? length <= MOST_DIGITS_QUOTED && strspn(word, G_CSET_DIGITS) == length
           : g_ascii_isdigit(*word) || g_ascii_isdigit(word[length + strspn(word + length, ", ")]));
  if (is_item)
    return FALSE;
  g_string_append_len(piece->text, word, (gssize)length);
  scanner->text = word + length + (is_quoted && word[length]);
  return TRUE;
}

static gboolean has_two_items(const char *text) {
  text += strspn(text, QS_SEPARATORS);
  text += strcspn(text, QS_SEPARATORS);
  return text[strspn(text, QS_SEPARATORS)] != '\0';
}

/* Takes items, over any number of lines, up to a bracket, or to a bar or semicolon that ends a row
 * of a matrix. One after the first item is a mere separator, as in [2; 4; 1; 3]. */
static void take_items(QsScanner *scanner, GString *items) {
  const char *stops = QS_OPENERS QS_CLOSERS ";|";
  for (;;) {
    const size_t length = strcspn(scanner->text, stops);
    g_string_append_len(items, scanner->text, (gssize)length);
    scanner->text += length;
    if (qs_is_one_of(*scanner->text, ";|") && !has_two_items(items->str))
      stops = QS_OPENERS QS_CLOSERS;
    else if (*scanner->text || !qs_next_line(scanner))
      return;
    else
      g_string_append_c(items, ' ');
  }
}

void qs_take_piece(QsScanner *scanner, QsTextPiece *piece) {
  g_string_truncate(piece->text, 0);
  piece->list_depth = scanner->depth;
  piece->is_string = take_string(scanner, piece);
  if (piece->is_string)
    return;
  if (scanner->depth == 0) {
    /* In "White: 1 1 Black: 2 3", the white queens end before the line does. */
    const size_t numbers = strspn(scanner->text, G_CSET_DIGITS QS_SEPARATORS);
    const gboolean is_army = scanner->lists.colour && g_ascii_isdigit(*scanner->text) &&
                             numbers >= strlen("1 1 ") && g_ascii_isalpha(scanner->text[numbers]);
    const size_t length = is_army ? numbers : strlen(scanner->text);
    g_string_append_len(piece->text, scanner->text, (gssize)length);
    scanner->text += length;
    return;
  }
  take_items(scanner, piece->text);
  if (scanner->text && qs_is_one_of(*scanner->text, QS_CLOSERS))
    piece->list_depth--;
}

void qs_note_title(QsScanner *scanner, const char *text) {
  if (scanner->title_line > 0)
    return;
  scanner->title_line = qs_reader_line_number(scanner->reader);
  scanner->first_title = qs_quote(text);
}

gboolean qs_is_rule(const QsScanner *scanner) {
  const char *text = scanner->text;
  if (scanner->depth > 0)
    return FALSE;
  if (qs_is_one_of(*text, scanner->sole_grid ? "~`" : "*#%~_`")) /* an instance has such rows */
    return !text[strspn(text, (const char[]){*text, '\0'})];
  return !text[strspn(text, "-=+|: ")] && strpbrk(text, "-=");
}
