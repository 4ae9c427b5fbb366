#include "board/read/boards/drawn.h"

#include "board/read/boards/headings.h"
#include "board/read/boards/marks.h"
#include "board/read/boards/titles.h"

/* Cuts a row's number off its start, and off its end if it stands there too. */
static char *without_number(char *row) {
  char *number = row + strspn(row, "| ");
  const size_t digits = strspn(number, G_CSET_DIGITS);
  char *squares = number + digits;
  char *again = strpbrk(squares, G_CSET_DIGITS);
  if (digits > 0 && again && strncmp(again, number, digits) == 0 && !again[digits])
    *again = '\0';
  return digits == 0 ? row : squares + qs_is_one_of(*squares, ",;");
}

/* In "1 . Q . ." the 1 numbers the row, but in "1 . . ." and "0 Q 0 0" the digits are marks. */
static gboolean is_numbered(const char *row) {
  const char *number = row + strspn(row, "| ");
  const size_t digits = strspn(number, G_CSET_DIGITS);
  if (digits == 0 || (digits > 1 && !qs_is_one_of(number[digits], QS_SEPARATORS)))
    return FALSE;
  g_autofree char *copy = g_strdup(row);
  const char *squares = without_number(copy);
  if (strpbrk(squares, G_CSET_DIGITS))
    return FALSE;
  const char *first = squares + strspn(squares, QS_SEPARATORS);
  if (!*first || strpbrk(first, "Qq"))
    return *first != '\0';
  const gunichar mark = g_utf8_get_char_validated(first, -1);
  for (const char *at = first; *at; at++)
    if (((guchar)*at & 0xc0) != 0x80 && !qs_is_one_of(*at, QS_SEPARATORS) &&
        g_utf8_get_char_validated(at, -1) != mark)
      return TRUE;
  return FALSE;
}

/* A position's first row may be empty, so in "1 . . ." only the next row's 2 shows a number. */
static gboolean starts_numbering(QsScanner *scanner, const char *row) {
  g_autofree char *copy = g_strdup(row);
  const char *squares = without_number(copy);
  if (squares == copy || !qs_is_one_of(*squares, QS_SEPARATORS) || strpbrk(squares, G_CSET_DIGITS))
    return FALSE;
  while (qs_skip_punctuation(scanner, 0) && qs_is_rule(scanner->text) && strchr(scanner->text, '+'))
    scanner->text += strlen(scanner->text);
  const char *next = scanner->text ? scanner->text + strspn(scanner->text, "| ") : "";
  row += strspn(row, "| ");
  guint64 first, second;
  return qs_scan_number(&row, &first) && qs_scan_number(&next, &second) &&
         (first + 1 == second || second + 1 == first);
}

/* Moves to the next row, past rules and labels like "Row 2:". A title ends the grid. */
static gboolean find_row(QsScanner *scanner, const QsMarks *marks, guint64 list_depth) {
  while (qs_skip_punctuation(scanner, list_depth)) {
    if (scanner->depth == 0 && qs_is_rule(scanner->text)) {
      if (qs_marks_fit(marks, scanner->text))
        return TRUE;
      scanner->text += strlen(scanner->text);
      continue;
    }
    if (scanner->depth == 0 && (!qs_skip_heading(scanner, NULL) || !*scanner->text))
      return FALSE;
    if (!qs_open_bracket(scanner))
      return TRUE;
  }
  return FALSE;
}

/* Lines lose the blanks round them, so a grid of blanks and queens looks like a run of boards of
 * size 1. Real ones are not indented, and have an empty line between them. */
static gboolean looks_blank(QsScanner *scanner, const char *row) {
  if (scanner->depth > 0 || !scanner->text || *scanner->text)
    return FALSE;
  if (qs_reader_line_was_indented(scanner->reader))
    return TRUE;
  g_autofree char *marks = g_strconcat(row, "QqXx" QS_BLANKS, NULL);
  return qs_next_line(scanner) && *scanner->text && !scanner->text[strspn(scanner->text, marks)];
}

static gboolean check_not_blank(QsScanner *scanner, const char *row, GError **error) {
  return !looks_blank(scanner, row) ||
         qs_fail(error, QS_ERROR_INPUT,
                 "this grid has blanks for its empty squares; write a dot in each");
}

/* Starts the marks with the rules above this row that have its width and one of its marks. */
static void add_rules_above(QsMarks *marks, QsRuledLines above, const char *row) {
  g_auto(QsMarks) alone = {.colours = marks->colours};
  if (above.count > 0 && qs_marks_add_row(&alone, row, FALSE, NULL) &&
      qs_marks_fit(&alone, above.text->str))
    for (uint32_t i = 0; i < MIN(above.count, alone.width - 1); i++)
      qs_marks_add_row(marks, above.text->str, FALSE, NULL);
}

static gboolean find_queens(QsScanner *scanner, const QsMarks *marks, GError **error) {
  return qs_reads_armies(scanner)
             ? qs_marks_find_armies(marks, scanner->queens, scanner->black, error)
             : qs_marks_find_queens(marks, scanner->queens, error);
}

gboolean qs_scan_grid(QsScanner *scanner, QsTextPiece *piece, GError **error) {
  return qs_scan_grid_below(scanner, (QsRuledLines){0}, piece, error);
}

gboolean qs_scan_grid_below(QsScanner *scanner, QsRuledLines above, QsTextPiece *piece,
                            GError **error) {
  g_auto(QsMarks) marks = {.colours = scanner->position.colours};
  const guint64 list_depth = piece->list_depth;
  const gboolean is_array =
      scanner->depth > 0 && (piece->is_string || qs_is_one_of(*piece->text->str, QS_QUOTES));
  const gboolean has_numbers =
      scanner->depth == 0 &&
      (is_numbered(piece->text->str) ||
       (qs_reads_positions(scanner) && starts_numbering(scanner, piece->text->str)));
  add_rules_above(&marks, above, piece->text->str);
  for (;;) {
    const char *row = has_numbers ? without_number(piece->text->str) : piece->text->str;
    if (!qs_marks_add_row(&marks, row, piece->is_string, error))
      return FALSE;
    if (qs_reads_positions(scanner) && marks.width > scanner->position.max_size)
      return qs_fail(error, QS_ERROR_TOO_LARGE, "this goal takes boards up to N=%u, not %u",
                     scanner->position.max_size, marks.width);
    /* Brackets say where a board ends; without them, it ends when it is square. */
    if ((list_depth == 0 && marks.rows == marks.width) || !find_row(scanner, &marks, list_depth))
      break;
    qs_take_piece(scanner, piece);
  }
  if (!qs_check_all_rows(marks.width, marks.rows, error) || !find_queens(scanner, &marks, error))
    return FALSE;
  scanner->size = marks.width;
  scanner->form = is_array ? QS_FORM_LEETCODE : QS_FORM_GRID;
  return marks.width > 1 || check_not_blank(scanner, piece->text->str, error);
}

/* The squares of a line of the display, if it has this row's number; otherwise NULL. */
static const char *display_squares(const QsScanner *scanner, uint32_t row) {
  const char *text = scanner->text;
  const char *marks = qs_reads_armies(scanner) ? "QqWBx" : "Qqx";
  guint64 number;
  if (!qs_scan_number(&text, &number) || number != row + 1)
    return NULL;
  for (size_t i = 0; text[i]; i++)
    if (text[i] != ' ' && (i % 2 == 0 || !qs_is_one_of(text[i], marks)))
      return NULL;
  return text;
}

gboolean qs_is_display(const QsScanner *scanner) {
  return display_squares(scanner, 0) &&
         (qs_reads_positions(scanner) || strpbrk(scanner->text, "Qq"));
}

gboolean qs_scan_display(QsScanner *scanner, GError **error) {
  uint32_t rows = 0;
  size_t width = 0;
  const char *squares = display_squares(scanner, 0);
  do {
    const size_t length = strlen(squares) / 2;
    for (size_t column = 0; column < length; column++)
      if (!qs_is_one_of(squares[2 * column + 1], " x"))
        qs_add_lettered_queen(scanner, squares[2 * column + 1], (QsSquare){rows, (uint32_t)column});
    width = MAX(width, length);
    rows++;
  } while (qs_next_line(scanner) && (squares = display_squares(scanner, rows)));
  if (rows == 1 && width == 0)
    return TRUE;
  scanner->size = rows;
  scanner->form = QS_FORM_GRID;
  return qs_check_all_rows((uint32_t)MAX(width, rows), rows, error);
}
