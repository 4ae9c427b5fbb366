#include "board/read/boards/numbers.h"

#include "board/read/boards/lists.h"
#include "board/read/boards/titles.h"

#define NUMBER_PUNCTUATION QS_SEPARATORS ":/&"

enum {
  MAX_DIGITS = 10
};

static uint32_t number_at(const GArray *numbers, guint index) {
  return g_array_index(numbers, uint32_t, index);
}

/* Moves past one number and the punctuation after it. A dash must stand between two numbers, so
 * that -1 is not read as 1, and a point may only add zeros, as in 2.0. */
static gboolean next_number(const char **cursor, guint64 *number) {
  const char *at = *cursor;
  if (!qs_scan_number(&at, number))
    return FALSE;
  if (*at == '.') {
    for (at++; *at == '0';)
      at++;
    if (*at == '.' || g_ascii_isdigit(*at))
      return FALSE;
  }
  const char *end = at;
  while (qs_is_one_of(*at, NUMBER_PUNCTUATION))
    at++;
  if (*at == '-' && (at == end || qs_is_one_of(at[1], " >")))
    at += 1 + strspn(at + 1, " >");
  *cursor = at;
  return TRUE;
}

guint qs_count_numbers(const char *text, guint most) {
  guint count = 0;
  text += strspn(text, QS_SEPARATORS);
  for (guint64 number; *text && count < most; count++)
    if (!next_number(&text, &number))
      return 0;
  return count;
}

gboolean qs_is_list(const char *text) {
  guint digits = 0;
  for (const char *at = text; *at; at++) {
    if (g_ascii_isdigit(*at))
      digits |= 1U << (*at - '0');
    if (__builtin_popcount(digits) > 2)
      return !strpbrk(text, "Qq");
  }
  /* With so few different digits, only a short list or a faulty one is not a row. */
  const guint count = qs_count_numbers(text, G_MAXUINT);
  const gboolean is_long = count > 2 || (count == 1 && strspn(text, G_CSET_DIGITS) > 3);
  return count > 0 && !(is_long && (digits & 1));
}

static gboolean append_numbers(GArray *numbers, const char *text, GError **error) {
  for (text += strspn(text, QS_SEPARATORS); *text;) {
    const char *start = text;
    guint64 number;
    if (!next_number(&text, &number) || number > QS_MAX_SIZE)
      return qs_fail(error, QS_ERROR_INPUT, "expected a whole number up to %u at %s", QS_MAX_SIZE,
                     qs_quote(start).text);
    g_array_append_vals(numbers, &(uint32_t){(uint32_t)number}, 1);
  }
  return TRUE;
}

/* What every `step`th number from `first` on counts from. Beside `size` itself, a 0 is a fault. */
static uint32_t base_of(const GArray *numbers, guint first, guint step, guint size) {
  gboolean has_zero = FALSE;
  gboolean has_size = FALSE;
  for (guint i = first; i < numbers->len; i += step) {
    has_zero |= number_at(numbers, i) == 0;
    has_size |= number_at(numbers, i) == size;
  }
  return has_zero && !has_size ? 0 : 1;
}

/* `bases` are those of rows and columns. With one number a queen, the rows come in order. */
static gboolean place(QsScanner *scanner, const GArray *numbers, guint per_queen,
                      const uint32_t bases[2], GError **error) {
  const guint size = numbers->len / per_queen;
  if (numbers->len % per_queen != 0)
    return qs_fail(error, QS_ERROR_INPUT, "a judge line needs an even count of numbers");
  if (size > QS_MAX_SIZE)
    return qs_fail(error, QS_ERROR_TOO_LARGE, "a board may have up to %u rows", QS_MAX_SIZE);
  g_array_set_size(scanner->queens, size);
  for (guint queen = 0, next = 0; queen < size; queen++) {
    uint32_t square[] = {queen, 0};
    for (guint axis = 2 - per_queen; axis < 2; axis++) {
      const uint32_t number = number_at(numbers, next++);
      if (number < bases[axis] || number - bases[axis] >= size)
        return qs_fail(error, QS_ERROR_INPUT, "expected a whole number from %u to %u, not '%u'",
                       bases[axis], size - 1 + bases[axis], number);
      square[axis] = number - bases[axis];
    }
    g_array_index(scanner->queens, QsSquare, queen) = (QsSquare){square[0], square[1]};
  }
  scanner->size = size;
  scanner->form = per_queen == 1 ? QS_FORM_PERM : QS_FORM_JUDGE;
  return TRUE;
}

static gboolean place_columns(QsScanner *scanner, const GArray *numbers, GError **error) {
  const uint32_t bases[] = {0, base_of(numbers, 0, 1, numbers->len)};
  return place(scanner, numbers, 1, bases, error);
}

gboolean qs_place_pairs(QsScanner *scanner, const GArray *numbers, GError **error) {
  const uint32_t base = base_of(numbers, 0, 1, numbers->len / 2);
  return place(scanner, numbers, 2, (const uint32_t[]){base, base}, error);
}

/* As in [0: 2, 1: 4, ...], where the indices need not count from what the values do. */
static gboolean place_indexed(QsScanner *scanner, const GArray *numbers, GError **error) {
  const guint size = numbers->len / 2;
  const uint32_t bases[] = {base_of(numbers, 0, 2, size), base_of(numbers, 1, 2, size)};
  if (!place(scanner, numbers, 2, bases, error))
    return FALSE;
  scanner->form = scanner->wanted == QS_FORM_JUDGE ? QS_FORM_JUDGE : QS_FORM_PERM;
  return TRUE;
}

static gboolean place_digits(QsScanner *scanner, const char *text, GError **error) {
  text += strspn(text, QS_SEPARATORS);
  const size_t size = strspn(text, G_CSET_DIGITS);
  if (size == 0 || size > MAX_DIGITS || text[size + strspn(text + size, QS_SEPARATORS)])
    return qs_fail(error, QS_ERROR_INPUT,
                   "expected up to ten digits, or numbers with spaces between them, at %s",
                   qs_quote(text).text);
  const uint32_t base = !strchr(text, '0') && strchr(text, (int)('0' + size));
  for (uint32_t row = 0; row < size; row++) {
    const uint32_t column = (uint32_t)(text[row] - '0');
    if (column - base >= size)
      return qs_fail(error, QS_ERROR_INPUT,
                     "column %u is off the board: digits count from %u to %zu", column, base,
                     size - 1 + base);
    qs_add_queen(scanner, row, column - base);
  }
  scanner->size = (uint32_t)size;
  scanner->form = QS_FORM_DIGITS;
  return TRUE;
}

/* A permutation reaches its own length; a judge line stays within half of it, and its rows or its
 * columns are all different. Only a line that is wrong either way can be in doubt. */
static gboolean place_list(QsScanner *scanner, const GArray *numbers, GError **error) {
  guint64 largest = 0;
  guint64 sums[2] = {0, 0};
  for (guint i = 0; i < numbers->len; i++) {
    largest = MAX(largest, number_at(numbers, i));
    sums[i % 2] += number_at(numbers, i);
  }
  const guint half = numbers->len / 2;
  const gboolean must_be_perm = numbers->len % 2 == 1 || largest > half;
  if (scanner->wanted ? scanner->wanted == QS_FORM_PERM : must_be_perm)
    return place_columns(scanner, numbers, error);
  const guint64 all_rows =
      (guint64)half * (half - 1) / 2 + (guint64)half * base_of(numbers, 0, 1, half);
  if (scanner->wanted || sums[0] == all_rows || sums[1] == all_rows)
    return qs_place_pairs(scanner, numbers, error);
  if (scanner->form == QS_FORM_PERM || scanner->form == QS_FORM_JUDGE) /* like the one before */
    return (scanner->form == QS_FORM_PERM ? place_columns : qs_place_pairs)(scanner, numbers,
                                                                            error);
  return qs_fail(
      error, QS_ERROR_INPUT,
      "this could be a perm of size %u or a judge line of size %u; say which with --from",
      numbers->len, half);
}

static gboolean is_two_ones(const char *pair) {
  guint64 row, column;
  return next_number(&pair, &row) && next_number(&pair, &column) && row == 1 && column == 1;
}

/* Moves to the next pair of this board, if it has another. Without brackets round them all, pairs
 * fill one line, or stand one on each line up to a blank one. */
static gboolean find_pair(QsScanner *scanner, const QsTextPiece *piece, guint count) {
  if (piece->list_depth > 0)
    return qs_skip_punctuation(scanner, piece->list_depth);
  if (!scanner->text)
    return FALSE;
  const gboolean has_brackets = scanner->depth > 0;
  if (has_brackets) {
    if (!qs_is_one_of(*scanner->text, QS_CLOSERS))
      return FALSE;
    scanner->depth--;
    scanner->text++;
  }
  const gboolean goes_on = *scanner->text == ',';
  scanner->text += strspn(scanner->text, QS_BLANKS ",;.");
  const guint64 lines = qs_reader_line_number(scanner->reader) - scanner->first_line + 1;
  const gboolean is_one_a_line = lines == count && !scanner->position.takes_lone_queens;
  if (!*scanner->text && !((goes_on || is_one_a_line) && qs_next_line(scanner)))
    return FALSE;
  if (has_brackets)
    return qs_is_one_of(scanner->text[0], QS_OPENERS) &&
           qs_count_numbers(scanner->text + 1, 2) == 2;
  /* "1 1" twice over is the board of size 1 twice over. */
  return qs_count_numbers(scanner->text, 3) == 2 &&
         !(count == 1 && is_two_ones(piece->text->str) && is_two_ones(scanner->text));
}

static gboolean collect_pairs(QsScanner *scanner, QsTextPiece *piece, GArray *numbers,
                              GError **error) {
  const guint64 list_depth = piece->list_depth;
  while (find_pair(scanner, piece, numbers->len / 2)) {
    if (qs_open_bracket(scanner) && !qs_skip_punctuation(scanner, scanner->depth))
      return qs_fail(error, QS_ERROR_INPUT, "expected a row and a column in these brackets");
    qs_take_piece(scanner, piece);
    piece->list_depth = list_depth;
    if (qs_count_numbers(piece->text->str, 3) != 2)
      return qs_fail(error, QS_ERROR_INPUT, "expected a row and a column at %s",
                     qs_quote(piece->text->str).text);
    if (!append_numbers(numbers, piece->text->str, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean is_grid_next(const QsScanner *scanner) {
  const char *text = scanner->text;
  return text && *text && !qs_is_list(text) && text[strcspn(text, ":=[(")] == '\0';
}

/* A short number alone on a line. Several are a perm written downwards. One is a size, a count or
 * a board's number, except that 0 and 1 are the board of size 1 unless they head a grid. */
static gboolean scan_lone_numbers(QsScanner *scanner, const char *first, GArray *numbers,
                                  GError **error) {
  const gboolean may_be_board = g_str_equal(first, "0") || g_str_equal(first, "1");
  if (!may_be_board)
    qs_note_title(scanner, first);
  while (qs_next_line(scanner) && qs_count_numbers(scanner->text, 2) == 1) {
    const gboolean is_digits = strspn(scanner->text, G_CSET_DIGITS) > 3;
    if (numbers->len == 1 && (is_digits || (may_be_board && g_str_equal(scanner->text, first))))
      break;
    if (!append_numbers(numbers, scanner->text, error))
      return FALSE;
  }
  if (numbers->len > 1)
    return place_columns(scanner, numbers, error);
  if (!may_be_board || (is_grid_next(scanner) && !qs_is_rule(scanner->text)))
    return TRUE;
  const gboolean is_perm = scanner->wanted ? scanner->wanted != QS_FORM_DIGITS : *first == '1';
  return is_perm ? place_columns(scanner, numbers, error) : place_digits(scanner, first, error);
}

/* "1 2 3 4" is never a solution, and above or below a grid it numbers the columns. */
static gboolean numbers_columns(QsScanner *scanner, const GArray *numbers) {
  for (guint i = 0; i < numbers->len; i++)
    if (number_at(numbers, i) != number_at(numbers, 0) + i)
      return FALSE;
  return numbers->len > 2 && number_at(numbers, 0) <= 1 && scanner->depth == 0 &&
         (scanner->form == QS_FORM_GRID || (qs_next_line(scanner) && is_grid_next(scanner)));
}

gboolean qs_scan_numbers(QsScanner *scanner, QsTextPiece *piece, GError **error) {
  const char *text = piece->text->str;
  const size_t digits = strspn(text, G_CSET_DIGITS);
  const gboolean is_one_word = qs_count_numbers(text, 2) == 1;
  const gboolean is_short = is_one_word && digits <= 3 && (digits == 1 || *text != '0');
  const gboolean is_lone = is_short && scanner->depth == 0;
  const gboolean is_digits =
      scanner->wanted ? scanner->wanted == QS_FORM_DIGITS : is_one_word && digits > 1;
  if (is_digits && !is_lone)
    return place_digits(scanner, text, error);

  g_autoptr(GArray) numbers = g_array_sized_new(FALSE, FALSE, sizeof(uint32_t), 32);
  if (!append_numbers(numbers, text, error))
    return FALSE;
  if (numbers->len == 0)
    return qs_fail(error, QS_ERROR_INPUT, "expected numbers at %s", qs_quote(text).text);
  if (is_lone)
    return scan_lone_numbers(scanner, text, numbers, error);
  if (numbers->len % 2 == 0 && strchr(text, ':') && strpbrk(text, QS_BLANKS ","))
    return place_indexed(scanner, numbers, error);
  if (numbers->len == 2 && scanner->wanted != QS_FORM_PERM)
    return collect_pairs(scanner, piece, numbers, error) && qs_place_pairs(scanner, numbers, error);
  if (numbers_columns(scanner, numbers)) {
    qs_note_title(scanner, text);
    return TRUE;
  }
  return place_list(scanner, numbers, error);
}

gboolean qs_scan_listed_squares(QsScanner *scanner, QsTextPiece *piece, GError **error) {
  const char *text = piece->text->str;
  g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(uint32_t));
  if (!append_numbers(numbers, text, error))
    return FALSE;
  const uint32_t size = scanner->position.size;
  const gboolean is_count =
      numbers->len == 1 && scanner->depth == 0 && strspn(text, G_CSET_DIGITS) <= 3;
  if (is_count || ((size == 0 || size == numbers->len) && numbers_columns(scanner, numbers))) {
    qs_note_title(scanner, text);
    return TRUE;
  }
  return (numbers->len != 2 || collect_pairs(scanner, piece, numbers, error)) &&
         qs_list_queens(scanner, (QsList){.numbers = numbers, .colour = scanner->colour}, error);
}
