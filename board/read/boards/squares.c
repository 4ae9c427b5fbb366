#include "board/read/boards/squares.h"

#include "board/read/boards/lists.h"
#include "board/read/boards/numbers.h"
#include "board/read/boards/titles.h"

#define NAME_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_"
#define BETWEEN_TERMS QS_BLANKS QS_QUOTES ",;."

/* A chess square or an atom. */
typedef struct {
  const char *name; /* of an atom; a chess square's is empty */
  size_t name_length;
  gboolean is_square;
  QsColour colour;
  guint64 row, column; /* for chess, the rank and the file, from 1 */
} Term;

/* The squares that the board's predicate names. */
typedef struct {
  GString *name;
  GString *rival; /* another predicate with as good a claim, if there is one */
  GArray *numbers;
  GArray *white, *black; /* the numbers of terms that have a colour, whatever their names */
  gboolean has_atoms, has_chess_squares; /* among those */
} Squares;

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

static void append_pair(GArray *numbers, const Term *term) {
  const uint32_t pair[] = {(uint32_t)MIN(term->row, UINT32_MAX),
                           (uint32_t)MIN(term->column, UINT32_MAX)};
  g_array_append_vals(numbers, pair, 2);
}

/* Of several predicates with two numbers, like queen/2 and block/2, one with a q wins. */
static void add_square(Squares *squares, const Term *term) {
  const gboolean is_same = term->name_length == squares->name->len &&
                           memcmp(term->name, squares->name->str, term->name_length) == 0;
  const int claim = names_queens(term->name) - names_queens(squares->name->str);
  if (squares->numbers->len == 0 || claim > 0) {
    g_string_append_len(g_string_truncate(squares->name, 0), term->name, (gssize)term->name_length);
    g_string_truncate(squares->rival, 0);
    g_array_set_size(squares->numbers, 0);
  } else if (!is_same) {
    if (claim == 0 && squares->rival->len == 0)
      g_string_append_len(squares->rival, term->name, (gssize)term->name_length);
    return;
  }
  append_pair(squares->numbers, term);
}

static void add_coloured_square(Squares *squares, const Term *term) {
  append_pair(term->colour == QS_WHITE ? squares->white : squares->black, term);
  *(term->name_length > 0 ? &squares->has_atoms : &squares->has_chess_squares) = TRUE;
}

/* Terms fill one line or one pair of brackets, or stand one on each line. */
static void collect(QsScanner *scanner, Squares *squares) {
  Term term;
  guint64 on_line = 0;
  for (const char *end; (end = parse_term(scanner, scanner->text, &term));) {
    if (term.is_square)
      (term.colour ? add_coloured_square : add_square)(squares, &term);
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

static gboolean list_armies(QsScanner *scanner, const Squares *squares, GError **error) {
  if (squares->has_atoms && squares->has_chess_squares)
    return qs_fail(error, QS_ERROR_INPUT, "this list mixes atoms and chess squares");
  const gboolean is_chess = squares->has_chess_squares;
  if (!is_chess)
    qs_notice_zero(scanner, squares->black);
  return qs_list_queens(
             scanner, (QsList){.numbers = squares->white, .colour = QS_WHITE, .is_chess = is_chess},
             error) &&
         qs_list_queens(
             scanner, (QsList){.numbers = squares->black, .colour = QS_BLACK, .is_chess = is_chess},
             error);
}

gboolean qs_scan_named_squares(QsScanner *scanner, GError **error) {
  g_autoptr(GString) name = g_string_new(NULL);
  g_autoptr(GString) rival = g_string_new(NULL);
  g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(uint32_t));
  g_autoptr(GArray) white = g_array_new(FALSE, FALSE, sizeof(uint32_t));
  g_autoptr(GArray) black = g_array_new(FALSE, FALSE, sizeof(uint32_t));
  Squares squares = {
      .name = name, .rival = rival, .numbers = numbers, .white = white, .black = black};
  qs_note_title(scanner, scanner->text);
  collect(scanner, &squares);
  if (qs_reads_armies(scanner) && !list_armies(scanner, &squares, error))
    return FALSE;
  if (squares.has_atoms && name->len > 0) /* beside white/2 and black/2, others are no queens */
    return TRUE;
  if (rival->len > 0)
    return qs_fail(error, QS_ERROR_INPUT, "%s or %s could be the queens; show only one of them",
                   qs_quote(name->str).text, qs_quote(rival->str).text);
  if (numbers->len == 0)
    return TRUE;
  if (qs_reads_positions(scanner))
    return qs_list_queens(
        scanner,
        (QsList){.numbers = numbers, .colour = scanner->colour, .is_chess = name->len == 0}, error);
  if (!qs_place_pairs(scanner, numbers, error))
    return FALSE;
  for (guint i = 0; name->len == 0 && i < scanner->size; i++) { /* ranks count upwards */
    QsSquare *queen = &g_array_index(scanner->queens, QsSquare, i);
    queen->row = scanner->size - 1 - queen->row;
  }
  return TRUE;
}
