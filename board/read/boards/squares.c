#include "board/read/boards/squares.h"

#include "board/read/boards/lists.h"

#define NAME_CHARACTERS QS_LETTERS G_CSET_DIGITS "_"
#define BETWEEN_TERMS QS_BLANKS QS_QUOTES ",;."

/* A chess square or an atom. */
typedef struct {
  const char *name; /* of an atom; a chess square's is empty */
  size_t name_length;
  gboolean is_square;
  QsColour colour;
  guint64 row, column; /* for chess, the rank and the file, from 1 */
} Term;

typedef struct {
  GString *name;  /* of the predicate that names the queens without a colour */
  GString *rival; /* another predicate with as good a claim, if there is one */
  GArray *numbers[QS_COLOUR_COUNT];
  QsListStyle styles[QS_COLOUR_COUNT];
} Squares;

static void squares_clear(Squares *squares) {
  g_string_free(squares->name, TRUE);
  g_string_free(squares->rival, TRUE);
  for (QsColour colour = 0; colour < QS_COLOUR_COUNT; colour++)
    g_array_unref(squares->numbers[colour]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Squares, squares_clear)

/* Of armies, the queen's letter gives her colour: Qa1 and Wa1 are white, qa1 and Ba1 black. */
static const char *parse_chess_square(const char *text, gboolean has_colours, Term *term) {
  const char letter = *text;
  const gboolean has_letter = has_colours
                                  ? qs_is_one_of(letter, "QqWwBb") && g_ascii_isalpha(text[1])
                                  : letter == 'Q' && g_ascii_islower(text[1]);
  text += has_letter;
  if (!g_ascii_isalpha(text[0]) || !g_ascii_isdigit(text[1]) || text[1] == '0')
    return NULL;
  *term = (Term){.name = "", .is_square = TRUE};
  if (has_colours && has_letter)
    term->colour = qs_is_one_of(letter, "QWw") ? QS_WHITE : QS_BLACK;
  term->column = (guint64)(g_ascii_tolower(*text++) - 'a') + 1;
  qs_scan_number(&text, &term->row);
  return !*text || qs_is_one_of(*text, BETWEEN_TERMS QS_CLOSERS) ? text : NULL;
}

static const char *parse_atom(const char *text, gboolean has_colours, Term *term) {
  if (!g_ascii_isalpha(*text))
    return NULL;
  *term = (Term){.name = text, .name_length = strspn(text, NAME_CHARACTERS)};
  const char *at = text + term->name_length;
  if (*at++ != '(')
    return NULL;
  if (has_colours)
    term->colour = qs_colour_named(text, term->name_length);
  const char *end = at + strspn(at, NAME_CHARACTERS ",.-\" ");
  if (qs_scan_number(&at, &term->row) && *at == ',') {
    at += 1 + strspn(at + 1, QS_BLANKS);
    term->is_square = qs_scan_number(&at, &term->column) && at == end;
  }
  return *end == ')' && end[1] != ':' ? end + 1 : NULL;
}

/* Returns the end of the term, or NULL if the text does not start with one. */
static const char *parse_term(const QsScanner *scanner, const char *text, Term *term) {
  text += qs_is_one_of(*text, QS_QUOTES);
  const char *end = parse_chess_square(text, qs_reads_armies(scanner), term);
  return end ? end : parse_atom(text, qs_reads_armies(scanner), term);
}

gboolean qs_is_named_square(const QsScanner *scanner, const char *text) {
  Term term;
  return parse_term(scanner, text, &term) != NULL;
}

static gboolean names_queens(const char *name) {
  return g_ascii_tolower(*name) == 'q';
}

/* Of several predicates with two numbers, like queen/2 and block/2, one with a q wins. */
static gboolean wins(Squares *squares, const Term *term) {
  GArray *numbers = squares->numbers[QS_UNCOLOURED];
  const int claim = names_queens(term->name) - names_queens(squares->name->str);
  if (numbers->len == 0 || claim > 0) {
    g_string_append_len(g_string_truncate(squares->name, 0), term->name, (gssize)term->name_length);
    g_string_truncate(squares->rival, 0);
    g_array_set_size(numbers, 0);
  }
  const gboolean is_same = term->name_length == squares->name->len &&
                           memcmp(term->name, squares->name->str, term->name_length) == 0;
  if (!is_same && claim == 0 && squares->rival->len == 0)
    g_string_append_len(squares->rival, term->name, (gssize)term->name_length);
  return is_same;
}

static void add_square(Squares *squares, const Term *term) {
  const uint32_t pair[] = {(uint32_t)MIN(term->row, UINT32_MAX),
                           (uint32_t)MIN(term->column, UINT32_MAX)};
  g_array_append_vals(squares->numbers[term->colour], pair, 2);
  squares->styles[term->colour] = term->name_length > 0 ? QS_LIST_ATOMS : QS_LIST_CHESS;
}

/* Terms fill one line or one pair of brackets, or stand one on each line. */
static void collect(QsScanner *scanner, Squares *squares) {
  Term term;
  guint64 on_line = 0;
  for (const char *end; (end = parse_term(scanner, scanner->text, &term));) {
    if (term.is_square && (term.colour || wins(squares, &term)))
      add_square(squares, &term);
    on_line++;
    scanner->text += end - scanner->text;
    scanner->text += strspn(scanner->text, BETWEEN_TERMS);
    if (*scanner->text)
      continue;
    const gboolean fills_line = on_line > 1 || scanner->position.takes_lone_queens;
    if ((scanner->depth == 0 && fills_line) || !qs_next_line(scanner))
      return;
    on_line = 0;
  }
}

gboolean qs_scan_named_squares(QsScanner *scanner, GError **error) {
  g_auto(Squares) squares = {.name = g_string_new(NULL), .rival = g_string_new(NULL)};
  for (QsColour colour = 0; colour < QS_COLOUR_COUNT; colour++)
    squares.numbers[colour] = g_array_new(FALSE, FALSE, sizeof(uint32_t));
  qs_note_title(scanner, scanner->text);
  collect(scanner, &squares);
  qs_end_list(scanner);
  /* Beside white/2 and black/2, other atoms are no queens. */
  const gboolean has_armies = squares.styles[QS_WHITE] || squares.styles[QS_BLACK];
  if (has_armies && squares.name->len > 0)
    g_array_set_size(squares.numbers[QS_UNCOLOURED], 0);
  else if (squares.rival->len > 0)
    return qs_fail(error, QS_ERROR_INPUT, "%s or %s could be the queens; show only one of them",
                   qs_quote(squares.name->str).text, qs_quote(squares.rival->str).text);
  for (QsColour colour = 0; colour < QS_COLOUR_COUNT; colour++)
    if (!qs_add_list(scanner, squares.numbers[colour], squares.styles[colour],
                     colour ? colour : scanner->lists.colour, error))
      return FALSE;
  scanner->lists.may_go_on &= !squares.styles[QS_WHITE] || !squares.styles[QS_BLACK];
  return TRUE;
}
