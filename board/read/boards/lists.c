#include "board/read/boards/lists.h"

gboolean qs_add_list(QsScanner *scanner, const GArray *numbers, QsListStyle style, QsColour colour,
                     GError **error) {
  QsLists *lists = &scanner->lists;
  if (numbers->len == 0)
    return TRUE;
  if (qs_reads_positions(scanner) && scanner->position.size == 0)
    return qs_fail(error, QS_ERROR_INPUT,
                   "a list of squares does not show the board's size; give --problem N");
  if (numbers->len % 2 != 0)
    return qs_fail(error, QS_ERROR_INPUT,
                   "expected a row and a column for each queen, but this list has %u number%s",
                   numbers->len, numbers->len == 1 ? "" : "s");
  if (lists->style && (lists->style == QS_LIST_CHESS) != (style == QS_LIST_CHESS))
    return qs_fail(error, QS_ERROR_INPUT, "these lists mix numbers and chess squares");
  lists->style = style;
  lists->may_go_on = numbers->len == 2 && scanner->position.queens != 1;
  const gboolean is_second = !colour && lists->count[QS_UNCOLOURED] > 0;
  lists->count[colour]++;
  g_array_append_vals(colour == QS_BLACK || is_second ? scanner->black : scanner->queens,
                      numbers->data, numbers->len / 2);
  return TRUE;
}

static QsOrigin origin_shown(const GArray *listed, uint32_t size) {
  QsOrigin origin = QS_ORIGIN_UNKNOWN;
  for (guint i = 0; listed && !origin && i < listed->len; i++)
    origin = qs_origin_shown(g_array_index(listed, QsSquare, i), size);
  return origin;
}

/* A board shows what it counts from. A position need not, so the first speaks for the input. */
static QsOrigin find_origin(QsScanner *scanner, uint32_t size) {
  const QsListStyle style = scanner->lists.style;
  if (style == QS_LIST_CHESS)
    return QS_FROM_1;
  QsOrigin origin = scanner->position.origin;
  origin = origin ? origin : origin_shown(scanner->queens, size);
  origin = origin ? origin : origin_shown(scanner->black, size);
  if (!origin && (style != QS_LIST_OTHER || !qs_reads_positions(scanner)))
    origin = QS_FROM_1;
  if (qs_reads_positions(scanner))
    scanner->position.origin = origin;
  return origin;
}

/* Turns squares as they were listed into squares from 0. */
static gboolean put_on_board(GArray *queens, uint32_t size, QsOrigin origin, gboolean is_chess,
                             GError **error) {
  const uint32_t first = origin == QS_FROM_1;
  for (guint i = 0; queens && i < queens->len; i++) {
    QsSquare *queen = &g_array_index(queens, QsSquare, i);
    if (queen->row - first < size && queen->column - first < size)
      *queen = (QsSquare){is_chess ? size - queen->row : queen->row - first, queen->column - first};
    else if (is_chess)
      return qs_fail(error, QS_ERROR_INPUT, "square %c%u is off the board of size %u",
                     (char)('a' + queen->column - 1), queen->row, size);
    else
      return qs_fail(error, QS_ERROR_INPUT,
                     "square (%u,%u) is off the board: rows and columns count from %u to %u here",
                     queen->row, queen->column, first, size - 1 + first);
  }
  return TRUE;
}

static gboolean make_board(QsScanner *scanner, GError **error) {
  const uint32_t size = qs_reads_positions(scanner) ? scanner->position.size : scanner->queens->len;
  if (size > QS_MAX_SIZE)
    return qs_fail(error, QS_ERROR_TOO_LARGE, "a board may have up to %u rows", QS_MAX_SIZE);
  const QsOrigin origin = find_origin(scanner, size);
  if (!origin)
    return qs_fail(error, QS_ERROR_INPUT, QS_ORIGIN_IN_DOUBT, size);
  const gboolean is_chess = scanner->lists.style == QS_LIST_CHESS;
  scanner->size = size;
  scanner->form = QS_FORM_JUDGE;
  return put_on_board(scanner->queens, size, origin, is_chess, error) &&
         put_on_board(scanner->black, size, origin, is_chess, error);
}

static gboolean cut_in_half(QsScanner *scanner, GError **error) {
  GArray *queens = scanner->queens;
  const guint half = queens->len / 2;
  if (queens->len % 2 != 0)
    return qs_fail(error, QS_ERROR_INPUT,
                   "expected white queens and then as many black ones, but this list has %u in all",
                   queens->len);
  g_array_append_vals(scanner->black, &g_array_index(queens, QsSquare, half), half);
  g_array_set_size(queens, half);
  return make_board(scanner, error);
}

/* A list without a colour may be one army, or both. It is both if it is a judge line, has the
 * length for that, or is the only one. Two that are alone in their brackets are one each. */
static gboolean join_uncoloured(QsScanner *scanner, gboolean is_last, GError **error) {
  QsLists *lists = &scanner->lists;
  const guint64 wanted = scanner->position.queens;
  const gboolean is_first = lists->count[QS_UNCOLOURED] == 1;
  if (is_first && (is_last || (lists->style == QS_LIST_JUDGE && !lists->is_named) ||
                   scanner->queens->len == 2 * wanted))
    return cut_in_half(scanner, error);
  const gboolean was_nested = lists->is_nested;
  lists->is_nested = scanner->depth > 0 && qs_skip_punctuation(scanner, scanner->depth);
  if (is_first)
    return TRUE;
  return (was_nested && !lists->is_nested) || scanner->queens->len == wanted
             ? make_board(scanner, error)
             : qs_fail(error, QS_ERROR_INPUT,
                       "lists without a colour may hold one army each, or both; write white and "
                       "black before them, or give --queens K");
}

gboolean qs_join_lists(QsScanner *scanner, gboolean is_last, GError **error) {
  const guint *count = scanner->lists.count;
  if (!scanner->lists.style)
    return TRUE;
  if (!qs_reads_armies(scanner))
    return make_board(scanner, error);
  if (count[QS_UNCOLOURED] > 0)
    return count[QS_WHITE] + count[QS_BLACK] == 0
               ? join_uncoloured(scanner, is_last, error)
               : qs_fail(error, QS_ERROR_INPUT,
                         "some of these queens have a colour, and some have none");
  if (count[QS_WHITE] == 0 || count[QS_BLACK] == 0)
    return !is_last ||
           qs_fail(error, QS_ERROR_INPUT, "the %s queens are listed, but no %s ones",
                   count[QS_WHITE] ? "white" : "black", count[QS_WHITE] ? "black" : "white");
  return (scanner->lists.may_go_on && !is_last) || make_board(scanner, error);
}

QsColour qs_colour_named(const char *text, size_t length) {
  g_autofree char *name = g_strstrip(g_ascii_strdown(text, (gssize)length));
  char *word = name + (g_str_has_prefix(name, "letting ") ? strlen("letting ") : 0);
  if (g_str_has_suffix(word, " be"))
    word[strlen(word) - strlen(" be")] = '\0';
  const gboolean is_initial =
      *word && g_strv_contains((const char *const[]){"", "s", "q", "queen", "queens", "army", NULL},
                               word + 1 + qs_is_one_of(word[1], "_ "));
  const gboolean is_white = strstr(name, "white") || (is_initial && *word == 'w');
  const gboolean is_black = strstr(name, "black") || (is_initial && *word == 'b');
  return is_white == is_black ? QS_UNCOLOURED : is_white ? QS_WHITE : QS_BLACK;
}
