#include "board/read/boards/drawn.h"

#include "board/read/boards/headings.h"
#include "board/read/boards/numbers.h"

#include <math.h>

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

/* In "1 . . ." the 1 may be a queen, so only the next row's 2 or 0 shows that it is a number. */
static gboolean starts_numbering(QsScanner *scanner, const char *row) {
  g_autofree char *copy = g_strdup(row);
  const char *squares = without_number(copy);
  if (squares == copy || strpbrk(squares, G_CSET_DIGITS))
    return FALSE;
  while (qs_skip_punctuation(scanner, 0) && qs_is_rule(scanner) &&
         (!qs_reads_positions(scanner) || strchr(scanner->text, '+')))
    scanner->text += strlen(scanner->text);
  const char *next = scanner->text ? scanner->text + strspn(scanner->text, "| ") : "";
  row += strspn(row, "| ");
  guint64 first, second;
  return qs_scan_number(&row, &first) && qs_scan_number(&next, &second) &&
         (first + 1 == second || second + 1 == first);
}

gboolean qs_find_row(QsScanner *scanner, const QsMarks *marks, guint64 list_depth) {
  while (qs_skip_punctuation(scanner, list_depth)) {
    if (qs_is_rule(scanner)) {
      if (qs_marks_fit(marks, scanner->text))
        return TRUE;
      scanner->text += strlen(scanner->text);
      continue;
    }
    if (scanner->depth == 0 && !qs_skip_heading(scanner, NULL))
      return TRUE; /* as a row, it gets a message */
    if (!*scanner->text)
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

/* Starts the marks with the rules above this row that have its width and one of its marks. */
static void add_rules_above(QsMarks *marks, QsRuledLines above, const char *row) {
  g_auto(QsMarks) alone = {.colours = marks->colours};
  if (above.count > 0 && qs_marks_add_row(&alone, row, FALSE, NULL) &&
      qs_marks_fit(&alone, above.text->str))
    for (uint32_t i = 0; i < MIN(above.count, alone.width - 1); i++)
      qs_marks_add_row(marks, above.text->str, FALSE, NULL);
}

/* The inside of a row like "| Q  Q|", in which blanks are the only empty squares; or NULL. */
static char *inside_frame(char *row) {
  row += strspn(row, " ");
  const size_t length = *row == '|' ? strspn(row + 1, " QqXxWwBb*#") : 0;
  return length > 0 && g_str_equal(row + 1 + length, "|") ? row + 1 : NULL;
}

/* In a board's "|Q # # #|", the blanks only part the squares. */
static gboolean has_blank_squares(const QsScanner *scanner, const char *inside) {
  return strstr(inside, scanner->sole_grid || !strpbrk(inside, "x*#") ? " " : "  ") != NULL;
}

/* As in " Q  ": a string with blanks for empty squares. */
static gboolean has_one_mark(const char *row) {
  row += strspn(row, " ");
  return !*row || !row[1 + strspn(row + 1, " ")];
}

/* A frame does not show how wide a square is, so its rows go on for as long as it does. */
static gboolean read_frame(QsScanner *scanner, QsMarks *marks, const char *row,
                           gboolean has_numbers, GError **error) {
  while (row) {
    if (!qs_marks_add_row(marks, row, TRUE, error))
      return FALSE;
    if (!scanner->text || (!*scanner->text && !qs_next_line(scanner)))
      break;
    row = inside_frame(has_numbers ? without_number(scanner->text) : scanner->text);
    scanner->text += row ? strlen(scanner->text) : 0;
  }
  if (marks->width >= 2 * marks->rows - 1 || (scanner->text && qs_is_rule(scanner)))
    qs_marks_drop_padding(marks);
  return TRUE;
}

/* Cuts the one row so far into those of a square, if it can be. */
static gboolean fold(QsMarks *marks) {
  const uint32_t side = (uint32_t)sqrt(marks->width);
  if (marks->rows > 1 || side <= 2 || side * side != marks->width)
    return FALSE;
  marks->rows = marks->width = side;
  return TRUE;
}

/* A first row is a whole matrix if it has the length for that, or a name, or all of a board's
 * queens. */
static gboolean is_whole_matrix(const QsScanner *scanner, const QsMarks *marks) {
  const guint64 size = scanner->position.size;
  const guint64 rarer = MIN(marks->marks[0].count, marks->marks[1].count);
  if (size > 0)
    return marks->width == size * size;
  return (scanner->depth > 0 && scanner->depth == scanner->lists.value_depth && scanner->text &&
          qs_is_one_of(*scanner->text, QS_CLOSERS)) ||
         (!qs_reads_positions(scanner) && rarer * rarer == marks->width);
}

static gboolean read_rows(QsScanner *scanner, QsMarks *marks, QsRuledLines above,
                          QsTextPiece *piece, GError **error) {
  const guint64 list_depth = piece->list_depth;
  const gboolean is_list =
      !piece->is_string && (scanner->depth > 0 || qs_count_numbers(piece->text->str, 2) == 2);
  const gboolean has_numbers = scanner->depth == 0 && starts_numbering(scanner, piece->text->str);
  for (;;) {
    char *row = has_numbers ? without_number(piece->text->str) : piece->text->str;
    const char *inside = inside_frame(row);
    if (inside && has_blank_squares(scanner, inside) &&
        (marks->rows == 0 || strlen(inside) == marks->width + 1))
      return read_frame(scanner, marks, inside, has_numbers, error);
    if (marks->rows == 0)
      add_rules_above(marks, above, row);
    if (!qs_marks_add_row(marks, row, piece->is_string && has_one_mark(row), error))
      return FALSE;
    if (marks->rows == 1 && is_whole_matrix(scanner, marks) && fold(marks))
      return TRUE;
    /* Brackets say where a board ends; without them, it ends when it is square. */
    if ((list_depth == 0 && marks->rows == marks->width) ||
        !qs_find_row(scanner, marks, list_depth))
      break;
    qs_take_piece(scanner, piece);
  }
  if (is_list)
    fold(marks);
  return TRUE;
}

gboolean qs_scan_grid(QsScanner *scanner, QsRuledLines above, QsTextPiece *piece, GError **error) {
  g_auto(QsMarks) own = {.colours = scanner->position.colours};
  QsMarks *marks = scanner->sole_grid ? scanner->sole_grid : &own;
  const gboolean is_array =
      scanner->depth > 0 && (piece->is_string || qs_is_one_of(*piece->text->str, QS_QUOTES));
  if (!read_rows(scanner, marks, above, piece, error) ||
      !qs_check_all_rows(marks->width, marks->rows, error))
    return FALSE;
  scanner->size = marks->width;
  scanner->form = is_array ? QS_FORM_LEETCODE : QS_FORM_GRID;
  if (marks->width == 1 && looks_blank(scanner, piece->text->str))
    return qs_fail(error, QS_ERROR_INPUT,
                   "this grid has blanks for its empty squares; write a dot in each");
  if (scanner->sole_grid)
    return TRUE;
  return qs_reads_armies(scanner)
             ? qs_marks_find_armies(marks, scanner->queens, scanner->black, error)
             : qs_marks_find_queens(marks, scanner->queens, error);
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
  return scanner->depth == 0 && display_squares(scanner, 0) &&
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
