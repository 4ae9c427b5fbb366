#include "board/read/scanner.h"

#include "board/read/boards/drawn.h"
#include "board/read/boards/fen.h"
#include "board/read/boards/headings.h"
#include "board/read/boards/lists.h"
#include "board/read/boards/numbers.h"
#include "board/read/boards/squares.h"

/* In the order of QsBoardForm. */
static const QsInputFormat formats[] = {
    {.choice = {.name = "grid", .summary = "rows of two marks, such as Q and . or 1 and 0; FEN"}},
    {.choice = {.name = "perm", .summary = "each row's column, from 0 or 1"}},
    {.choice = {.name = "digits", .summary = "each row's column as one digit, from 0 or 1"}},
    {.choice = {.name = "judge", .summary = "each queen's row and column, or its chess square"}},
    {.choice = {.name = "leetcode", .summary = "an array of arrays of rows"}},
};
QS_DEFINE_CHOICES(qs_input_formats, formats)

typedef struct {
  QsTextPiece piece;
  QsRuledLines rules;  /* the latest run of equal ones */
  guint64 below_rules; /* the line after that run */
} Search;

static const QsInputFormat *format_of(QsBoardForm form) {
  return &formats[form - QS_FORM_GRID];
}

gboolean qs_scanner_check_rows(const QsScanner *scanner, GError **error) {
  if (!qs_form_is_drawn(scanner->form))
    return TRUE;
  const QsSquare *queens = (const QsSquare *)(const void *)scanner->queens->data;
  const guint count = scanner->queens->len;
  for (uint32_t row = 0; row < scanner->size; row++) {
    if (row == count || queens[row].row != row)
      return qs_fail(error, QS_ERROR_INPUT, "row %u has no queen", row + 1);
    if (row + 1 < count && queens[row + 1].row == row)
      return qs_fail(error, QS_ERROR_INPUT, "queens (%u,%u) and (%u,%u) attack each other", row + 1,
                     queens[row].column + 1, row + 1, queens[row + 1].column + 1);
  }
  return TRUE;
}

/* A rule is skipped like any heading, but "- - - -" may prove to be a position's empty row. */
static void remember_rule(const QsScanner *scanner, Search *search) {
  const guint64 line = qs_reader_line_number(scanner->reader);
  if (!qs_reads_positions(scanner) || !qs_is_rule(scanner))
    return;
  if (line != search->below_rules || !g_str_equal(search->rules.text->str, scanner->text))
    search->rules.count = 0;
  g_string_assign(search->rules.text, scanner->text);
  search->rules.count++;
  search->below_rules = line + 1;
}

/* Reads what starts at the scanner's text. That may prove to be no board, and leave `size` 0. */
static gboolean scan(QsScanner *scanner, Search *search, GError **error) {
  if (!scanner->sole_grid) {
    if (qs_is_fen(scanner->text))
      return qs_scan_fen(scanner, error);
    if (qs_is_named_square(scanner, scanner->text))
      return qs_scan_named_squares(scanner, error);
    if (qs_is_display(scanner))
      return qs_scan_display(scanner, error);
  }
  if (qs_reader_line_number(scanner->reader) != search->below_rules)
    search->rules.count = 0;
  qs_take_piece(scanner, &search->piece);
  return qs_is_row(scanner, search->piece.text->str)
             ? qs_scan_grid(scanner, search->rules, &search->piece, error)
             : qs_scan_numbers(scanner, &search->piece, error);
}

static gboolean step(QsScanner *scanner, Search *search, GError **error) {
  const char *start = scanner->text;
  remember_rule(scanner, search);
  if (!qs_skip_heading(scanner, error))
    return FALSE;
  if (scanner->text != start || qs_open_bracket(scanner))
    return TRUE;
  const gboolean had_lists = scanner->lists.style != QS_LIST_NONE;
  if (!had_lists)
    scanner->first_line = qs_reader_line_number(scanner->reader);
  if (!scan(scanner, search, error))
    return FALSE;
  if (scanner->size == 0)
    return qs_join_lists(scanner, FALSE, error);
  return !had_lists || qs_fail(error, QS_ERROR_INPUT, "expected the other army's list, not a grid");
}

static gboolean find_board(QsScanner *scanner, GError **error) {
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(GString) rule = g_string_new(NULL);
  Search search = {.piece.text = text, .rules.text = rule};
  scanner->size = 0;
  scanner->lists = (QsLists){0};
  while (scanner->size == 0 && qs_skip_punctuation(scanner, 0))
    if (!step(scanner, &search, error))
      return FALSE;
  return scanner->size > 0 || qs_join_lists(scanner, TRUE, error);
}

gboolean qs_scan_sole_grid(QsReader *reader, QsMarks *marks, GError **error) {
  QsScanner scanner = {
      .reader = reader, .position.colours = 1, .sole_grid = marks, .wanted = QS_FORM_GRID};
  if (!find_board(&scanner, error))
    return FALSE;
  if (scanner.size == 0)
    return qs_fail(error, QS_ERROR_INPUT,
                   "expected a board size, a grid, assignments, ASP facts or JSON, not %s",
                   scanner.title_line ? scanner.first_title.text : "only punctuation");
  while (qs_skip_punctuation(&scanner, 0))
    if (qs_find_row(&scanner, marks, 0))
      return qs_fail(error, QS_ERROR_INPUT, "more rows than the board's %u columns", marks->width);
  return TRUE;
}

static gboolean accept_board(QsScanner *scanner, GError **error) {
  const QsBoardForm form = scanner->form;
  const QsBoardForm wanted = scanner->wanted;
  if (wanted && wanted != form && !(qs_form_is_drawn(wanted) && qs_form_is_drawn(form)))
    return qs_fail(error, QS_ERROR_INPUT, "this board reads as %s, but --from says %s",
                   format_of(form)->choice.name, format_of(wanted)->choice.name);
  scanner->has_board = TRUE;
  if (!scanner->format)
    scanner->format = format_of(form);
  return TRUE;
}

/* Titles are skipped, but a file of nothing else is the wrong file. */
static gboolean accept_end(QsScanner *scanner, GError **error) {
  if (!scanner->has_board && scanner->title_line > 0 && !scanner->says_none)
    return qs_fail(error, QS_ERROR_INPUT,
                   "%s:%" G_GUINT64_FORMAT ": %s is not a board as grid, %sjudge or leetcode",
                   qs_reader_name(scanner->reader), scanner->title_line, scanner->first_title.text,
                   qs_reads_positions(scanner) ? "" : "perm, digits, ");
  if (!scanner->format && scanner->has_brackets)
    scanner->format = format_of(QS_FORM_LEETCODE);
  return TRUE;
}

gboolean qs_scanner_next(QsScanner *scanner, GError **error) {
  g_array_set_size(scanner->queens, 0);
  if (scanner->black)
    g_array_set_size(scanner->black, 0);
  if (scanner->format && !scanner->has_board)
    scanner->wanted = (QsBoardForm)(QS_FORM_GRID + (scanner->format - formats));

  g_autoptr(GError) failure = NULL;
  if (find_board(scanner, &failure) && scanner->size > 0)
    accept_board(scanner, &failure);
  if (!scanner->text && scanner->depth > 0) {
    g_clear_error(&failure);
    qs_fail(&failure, QS_ERROR_INPUT, "the input is cut off inside an array");
  }
  if (!qs_reader_finish(scanner->reader, error))
    return FALSE;
  if (!failure)
    return scanner->size > 0 || accept_end(scanner, error);
  g_propagate_error(error, g_steal_pointer(&failure));
  return qs_reader_locate(scanner->reader, error);
}
