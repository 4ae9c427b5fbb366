#include "board/read/boards/positions.h"

#include "board/read/boards/drawn.h"
#include "board/read/boards/fen.h"
#include "board/read/boards/headings.h"
#include "board/read/boards/lists.h"
#include "board/read/boards/numbers.h"
#include "board/read/boards/squares.h"
#include "board/read/boards/titles.h"

typedef struct {
  QsTextPiece piece;
  QsRuledLines rules;  /* the latest run of equal ones */
  guint64 below_rules; /* the line after that run */
  guint64 first_line;
} Search;

/* How many squares the text has as a row of the marks 0 to `most`, with some 0; otherwise 0. */
static size_t width_in_digits(const char *text, char most, gboolean is_one_word) {
  size_t width = 0;
  gboolean has_empty = FALSE;
  for (const char *at = text; *at; at++) {
    if (!g_ascii_isdigit(*at) || (at > text && at[-1] == '.'))
      continue;
    if (*at > most || (!is_one_word && g_ascii_isdigit(at[1])))
      return 0;
    has_empty |= *at == '0';
    width++;
  }
  return has_empty ? width : 0;
}

/* "0 1 0 0" is a row, unless the board has another size: then it is two queens, from 0. */
static gboolean is_row(const QsScanner *scanner, const char *text) {
  if (scanner->wanted)
    return qs_form_is_drawn(scanner->wanted);
  const guint numbers = qs_count_numbers(text, G_MAXUINT);
  if (numbers == 0)
    return !qs_is_list(text);
  if (numbers == 1 && strchr(text, '|')) /* a row's number, and blank squares */
    return TRUE;
  const size_t width = width_in_digits(text, qs_reads_armies(scanner) ? '2' : '1', numbers == 1);
  if (width > 1 && width == scanner->position.size)
    return TRUE;
  if (numbers == 1) /* not a count, like 100 */
    return width > 3 || (width > 1 && *text == '0');
  return width > 2 && scanner->position.size == 0;
}

/* In "White: 1 1 Black: 2 3", the white queens' piece ends before the line does. */
static void end_piece_at_label(QsScanner *scanner, QsTextPiece *piece) {
  const size_t length = strcspn(piece->text->str, "WwBb");
  QsColour colour;
  if (scanner->colour && scanner->depth == 0 && !piece->is_string && length > 0 &&
      qs_colour_label(piece->text->str + length, &colour) > 0) {
    scanner->text -= piece->text->len - length;
    g_string_truncate(piece->text, length);
  }
}

static gboolean scan(QsScanner *scanner, Search *search, GError **error) {
  if (qs_is_fen(scanner->text))
    return qs_scan_fen(scanner, error);
  if (qs_is_named_square(scanner, scanner->text))
    return qs_scan_named_squares(scanner, error);
  if (scanner->depth == 0 && qs_is_display(scanner))
    return qs_scan_display(scanner, error);
  if (scanner->first_line != search->below_rules)
    search->rules.count = 0;
  qs_take_piece(scanner, &search->piece);
  end_piece_at_label(scanner, &search->piece);
  return is_row(scanner, search->piece.text->str)
             ? qs_scan_grid_below(scanner, search->rules, &search->piece, error)
             : qs_scan_listed_squares(scanner, &search->piece, error);
}

/* A rule is skipped like any heading, but "- - - -" may prove to be an empty row. */
static void remember_rule(const QsScanner *scanner, Search *search) {
  const guint64 line = qs_reader_line_number(scanner->reader);
  if (scanner->depth > 0 || !qs_is_rule(scanner->text))
    return;
  if (line != search->below_rules || !g_str_equal(search->rules.text->str, scanner->text))
    search->rules.count = 0;
  g_string_assign(search->rules.text, scanner->text);
  search->rules.count = MIN(search->rules.count + 1, scanner->position.max_size);
  search->below_rules = line + 1;
}

static gboolean skip_colour_label(QsScanner *scanner, GError **error) {
  QsColour colour;
  const size_t length = qs_reads_armies(scanner) ? qs_colour_label(scanner->text, &colour) : 0;
  if (length == 0)
    return TRUE;
  qs_note_title(scanner, scanner->text);
  scanner->text += length;
  scanner->colour = colour;
  return !scanner->has_listed[colour] || qs_fail_one_army(scanner, error);
}

static gboolean step(QsScanner *scanner, Search *search, GError **error) {
  const char *start = scanner->text;
  remember_rule(scanner, search);
  if (!skip_colour_label(scanner, error) ||
      (scanner->text == start && !qs_skip_heading(scanner, error)))
    return FALSE;
  if (scanner->text != start || qs_open_bracket(scanner))
    return TRUE;
  const gboolean has_one_army = qs_has_lists(scanner);
  scanner->first_line = qs_reader_line_number(scanner->reader);
  if (!has_one_army)
    search->first_line = scanner->first_line;
  if (!scan(scanner, search, error))
    return FALSE;
  if (scanner->size > 0) /* it was drawn */
    return !has_one_army || qs_fail_one_army(scanner, error);
  return qs_join_lists(scanner, error);
}

gboolean qs_find_position(QsScanner *scanner, GError **error) {
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(GString) rule = g_string_new(NULL);
  Search search = {.piece.text = text, .rules.text = rule};
  g_array_set_size(scanner->black, 0);
  scanner->colour = QS_UNCOLOURED;
  memset(scanner->has_listed, 0, sizeof scanner->has_listed);
  while (scanner->size == 0 && qs_skip_punctuation(scanner, 0))
    if (!step(scanner, &search, error))
      return FALSE;
  scanner->first_line = search.first_line;
  return scanner->size > 0 || !qs_has_lists(scanner) || qs_fail_one_army(scanner, error);
}
