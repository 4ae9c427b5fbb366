#include "board/read/boards/marks.h"

#define BETWEEN_MARKS QS_SEPARATORS "&"

void qs_marks_clear(QsMarks *marks) {
  g_clear_pointer(&marks->cells, g_byte_array_unref);
}

static const QsMark *find_mark(const QsMarks *marks, gunichar character) {
  for (guint i = 0; i < marks->kinds; i++)
    if (marks->marks[i].character == character)
      return &marks->marks[i];
  return NULL;
}

static gboolean add_mark(QsMarks *marks, gunichar character) {
  const QsMark *known = find_mark(marks, character);
  if (!known && marks->kinds == QS_MAX_MARKS - (marks->colours == 2 ? 0 : 1))
    return FALSE;
  const guint8 kind = (guint8)(known ? known - marks->marks : marks->kinds++);
  marks->marks[kind].character = character;
  marks->marks[kind].count++;
  g_byte_array_append(marks->cells, &kind, 1);
  return TRUE;
}

/* Moves past one mark and returns it, or returns 0 for what cannot be one. */
static gunichar next_mark(const QsMarks *marks, const char **cursor) {
  const char *at = *cursor;
  const size_t truth = qs_truth_length(at);
  if (truth > 0) {
    *cursor += truth;
    return g_ascii_tolower(*at) == 't' ? '1' : '0';
  }
  if (g_ascii_isgraph(*at)) {
    *cursor += 1;
    return (gunichar)(*at == 'Q' && marks->colours == 2 ? *at : g_ascii_tolower(*at));
  }
  const gunichar character = g_utf8_get_char_validated(at, -1);
  if (!g_unichar_validate(character) || !g_unichar_isgraph(character))
    return 0;
  *cursor = g_utf8_next_char(at);
  return character;
}

/* The bar, comma or semicolon that parts the squares of a row in which some are blank, or 0. */
static char blank_delimiter(const char *row) {
  const char *first = strchr(row, '|') ? strchr(row, '|') : strpbrk(row, ",;");
  for (const char *at = first; at; at = strchr(at + 1, *first))
    if (at[1 + strspn(at + 1, QS_BLANKS QS_QUOTES)] == *first)
      return *first;
  return '\0';
}

/* Numbers that a program printed as "1." or "0.0" are marks without their points. */
static gboolean has_points(const char *row) {
  row += strspn(row, BETWEEN_MARKS);
  if (!g_ascii_isdigit(row[0]) || row[1] != '.')
    return FALSE;
  row += 2 + strspn(row + 2, "0");
  return qs_is_one_of(*row, " ,") && g_ascii_isdigit(row[strspn(row, " ,")]);
}

static const char *usual_marks(const QsMarks *marks) {
  return marks->colours == 2 ? "W, B or a dot" : "Q or a dot";
}

gboolean qs_marks_add_row(QsMarks *marks, const char *row, gboolean counts_blanks, GError **error) {
  if (!marks->cells)
    marks->cells = g_byte_array_new();
  const char delimiter = blank_delimiter(row);
  const gboolean drops_points = has_points(row);
  const guint before = marks->cells->len;
  gboolean field_is_blank = delimiter != '|'; /* bars also stand at the edges, commas do not */
  for (const char *at = row, *start = row; *start;) {
    start = at;
    gboolean is_added = TRUE;
    if (!*at || qs_is_one_of(*at, BETWEEN_MARKS)) {
      const gboolean ends_field = delimiter && (*at == delimiter || (!*at && delimiter != '|'));
      if ((ends_field && field_is_blank) || (counts_blanks && *at == ' '))
        is_added = add_mark(marks, ' ');
      field_is_blank |= ends_field;
      at++;
    } else {
      const gunichar mark = next_mark(marks, &at);
      is_added = mark && add_mark(marks, mark);
      field_is_blank = FALSE;
      at += drops_points && *at == '.' ? 1 + strspn(at + 1, "0") : 0;
    }
    if (!is_added)
      return qs_fail(error, QS_ERROR_INPUT, "expected %s at %s", usual_marks(marks),
                     qs_quote(start).text);
  }
  const uint32_t width = marks->cells->len - before;
  if (marks->rows > 0 && MAX(marks->width, marks->rows + 1) > QS_MAX_INSTANCE_SIZE)
    return qs_fail(error, QS_ERROR_TOO_LARGE, "a grid may have up to %u rows and columns",
                   QS_MAX_INSTANCE_SIZE);
  if (width == 0)
    return qs_fail(error, QS_ERROR_INPUT, "row %u has no squares", marks->rows + 1);
  if (marks->rows++ == 0)
    marks->width = width;
  return width == marks->width ||
         qs_fail(error, QS_ERROR_INPUT, "row %u has %u squares, but the first has %u", marks->rows,
                 width, marks->width);
}

gboolean qs_marks_fit(const QsMarks *marks, const char *line) {
  /* Below rows in which all is blocked, the mark for open squares is not known yet. */
  const gboolean takes_dashes = marks->kinds == 1 && qs_mark_is_one_of(marks->marks, "x*#");
  uint32_t width = 0;
  for (; *line; line++)
    if (!qs_is_one_of(*line, BETWEEN_MARKS)) {
      if (!find_mark(marks, (gunichar)*line) && !(takes_dashes && *line == '-'))
        return FALSE;
      width++;
    }
  return width == marks->width;
}

static gunichar character_at(const QsMarks *marks, guint cell) {
  return marks->marks[marks->cells->data[cell]].character;
}

void qs_marks_drop_padding(QsMarks *marks) {
  const uint32_t size = marks->rows;
  const uint32_t pitch = MAX((marks->width + 1) / size, 1);
  if (marks->width <= size || size == 1)
    return;
  /* The margins are equal, or else the first mark shows on which side the odd blank is. */
  const uint32_t margins = marks->width - (pitch * (size - 1) + 1);
  guint first = 0;
  while (first + 1 < marks->cells->len && character_at(marks, first) == ' ')
    first++;
  const uint32_t left = margins % 2 == 0 ? margins / 2 : first % marks->width % pitch;
  if (margins % 2 == 1 && (pitch == 1 || left > margins))
    return;
  g_autoptr(GByteArray) kept = g_byte_array_new();
  for (guint cell = 0; cell < marks->cells->len; cell++) {
    const uint32_t column = cell % marks->width;
    if (column >= left && (column - left) % pitch == 0 && (column - left) / pitch < size)
      g_byte_array_append(kept, &marks->cells->data[cell], 1);
    else if (character_at(marks, cell) != ' ')
      return;
  }
  qs_marks_clear(marks);
  marks->cells = g_steal_pointer(&kept);
  marks->width = size;
}

gboolean qs_mark_is_one_of(const QsMark *mark, const char *characters) {
  return g_utf8_strchr(characters, -1, mark->character) != NULL;
}

static gboolean looks_empty(const QsMark *mark) {
  return qs_mark_is_one_of(mark, QS_EMPTY_MARKS);
}

void qs_marks_add_squares(const QsMarks *marks, const QsMark *mark, GArray *squares) {
  for (guint i = 0; mark && i < marks->cells->len; i++)
    if (marks->cells->data[i] == mark - marks->marks)
      g_array_append_vals(squares, &(QsSquare){i / marks->width, i % marks->width}, 1);
}

static QsQuoted quote_mark(const QsMark *mark) {
  char text[8] = {0};
  g_unichar_to_utf8(mark->character, text);
  return qs_quote(text);
}

gboolean qs_marks_refuse(const QsMarks *marks, const QsMark *mark, const char *expected,
                         GError **error) {
  guint cell = 0;
  while (character_at(marks, cell) != mark->character)
    cell++;
  return qs_fail(error, QS_ERROR_INPUT, "expected %s at (%u,%u), not %s", expected,
                 cell / marks->width + 1, cell % marks->width + 1, quote_mark(mark).text);
}

/* Two marks may be any two. Among more, a letter or digit is a slip or another piece, unless it is
 * the x of a blocked square. */
static gboolean check_other_marks(const QsMarks *marks, const QsMark *queen, GError **error) {
  const guint kinds = marks->kinds - (find_mark(marks, 'x') != NULL && queen->character != 'x');
  for (const QsMark *mark = marks->marks; kinds > 2 && mark < marks->marks + marks->kinds; mark++)
    if (mark != queen && mark->character != 'x' && g_unichar_isalnum(mark->character))
      return qs_marks_refuse(marks, mark, usual_marks(marks), error);
  return TRUE;
}

/* Fewer is better; on a tie, a mark that does not look empty. A position may have more queens than
 * empty squares, so there the look counts first. */
static guint64 commonness(const QsMarks *marks, const QsMark *mark) {
  if (marks->colours > 0 && looks_empty(mark))
    return G_MAXUINT64;
  return mark->character == 'q' ? 0 : 2 * (guint64)mark->count + (looks_empty(mark) ? 1 : 0);
}

gboolean qs_marks_find_queens(const QsMarks *marks, GArray *queens, GError **error) {
  const QsMark *queen = &marks->marks[0];
  for (guint i = 1; i < marks->kinds; i++)
    if (commonness(marks, &marks->marks[i]) < commonness(marks, queen))
      queen = &marks->marks[i];
  const gboolean fills_board = marks->kinds == 1 && queen->character != 'q' && marks->width > 1;
  if (marks->colours > 0 ? looks_empty(queen)
                         : fills_board || (marks->kinds == 1 && looks_empty(queen)))
    return TRUE;
  for (const QsMark *other = marks->marks; other < marks->marks + marks->kinds; other++)
    if (other != queen && commonness(marks, other) == commonness(marks, queen))
      return qs_fail(error, QS_ERROR_INPUT, "%s or %s could be the queens; write them as Q",
                     quote_mark(queen).text, quote_mark(other).text);
  /* Twice the queens of a solution, so that a faulty board still has its fault named. */
  if (marks->colours == 0 && queen->character != 'q' && queen->count > 2 * marks->width)
    return qs_fail(error, QS_ERROR_INPUT, "no mark is rare enough for the queens; write them as Q");
  qs_marks_add_squares(marks, queen, queens);
  return check_other_marks(marks, queen, error);
}

gboolean qs_marks_find_armies(const QsMarks *marks, GArray *white, GArray *black, GError **error) {
  static const gunichar pairs[][2] = {{'w', 'b'}, {'Q', 'q'}, {'1', '2'}, {U'○', U'●'}};
  const QsMark *whites = NULL;
  const QsMark *blacks = NULL;
  for (size_t i = 0; i < G_N_ELEMENTS(pairs) && !whites && !blacks; i++) {
    whites = find_mark(marks, pairs[i][0]);
    blacks = find_mark(marks, pairs[i][1]);
  }
  /* Beside known armies, other signs shade or block squares. Without them, they may be armies. */
  for (const QsMark *mark = marks->marks; mark < marks->marks + marks->kinds; mark++) {
    const gboolean is_empty = looks_empty(mark) || mark->character == 'x' ||
                              ((whites || blacks) && !g_unichar_isalnum(mark->character));
    if (!is_empty && mark != whites && mark != blacks)
      return qs_marks_refuse(marks, mark, usual_marks(marks), error);
  }
  qs_marks_add_squares(marks, whites, white);
  qs_marks_add_squares(marks, blacks, black);
  return TRUE;
}
