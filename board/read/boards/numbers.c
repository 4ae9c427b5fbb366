#include "board/read/boards/numbers.h"

#include "board/read/boards/lists.h"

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

static gboolean is_list(const char *text) {
  /* "-2 0" is a faulty list, but "- 1 - -" and "-1--" are rows. */
  if (*text == '-' && g_ascii_isdigit(text[1]) && strpbrk(text, " ,"))
    return TRUE;
  guint digits = 0;
  for (const char *at = text; *at; at++) {
    if (*at >= '0' && *at <= '9')
      digits |= 1U << (*at - '0');
    if (__builtin_popcount(digits) > 2)
      return !strpbrk(text, "Qq");
  }
  /* With so few different digits, only a short list or a faulty one is not a row. */
  const guint count = qs_count_numbers(text, G_MAXUINT);
  const gboolean is_long = count > 2 || (count == 1 && strspn(text, G_CSET_DIGITS) > 3);
  return count > 0 && !(is_long && (digits & 1));
}

/* How many squares the text has as a row of the marks 0 to `most`, with some 0; otherwise 0. */
static guint64 width_in_digits(const char *text, char most, gboolean is_one_word) {
  guint64 width = 0;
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

/* In a position, "0 1 0 0" is a row unless the board has another size: then it is two queens. */
gboolean qs_is_row(const QsScanner *scanner, const char *text) {
  if (scanner->wanted)
    return qs_form_is_drawn(scanner->wanted);
  const guint numbers = qs_reads_positions(scanner) ? qs_count_numbers(text, G_MAXUINT) : 0;
  if (numbers == 0) /* in brackets, "NaN, 3" is a faulty pair */
    return !is_list(text) && !(scanner->depth > 0 && strpbrk(text, "3456789"));
  if (numbers == 1 && strchr(text, '|')) /* a row's number, and blank squares */
    return TRUE;
  const guint64 width = width_in_digits(text, qs_reads_armies(scanner) ? '2' : '1', numbers == 1);
  const guint64 size = scanner->position.size;
  if ((width > 1 && width == size) || (size > 2 && width == size * size))
    return TRUE;
  if (numbers == 1) /* not a count, like 100 */
    return width > 3 || (width > 1 && *text == '0');
  return width > 2 && size == 0;
}

static gboolean append_numbers(GArray *numbers, const char *text, GError **error) {
  for (text += strspn(text, QS_SEPARATORS); *text;) {
    const char *start = text;
    guint64 number;
    if (!next_number(&text, &number) || number > QS_MAX_SIZE)
      return qs_fail(error, QS_ERROR_INPUT, "expected a whole number from 0 to %u at %s",
                     QS_MAX_SIZE, qs_quote(start).text);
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

/* Each row's column. With a `step` of 2, its row stands before it, as in [0: 2, 1: 4, ...], and
 * need not count from what the columns do. */
static gboolean place_columns(QsScanner *scanner, const GArray *numbers, guint step,
                              GError **error) {
  const guint size = numbers->len / step;
  if (size > QS_MAX_SIZE)
    return qs_fail(error, QS_ERROR_TOO_LARGE, "a board may have up to %u rows", QS_MAX_SIZE);
  const uint32_t bases[] = {base_of(numbers, 0, step, size), base_of(numbers, 1, step, size)};
  g_array_set_size(scanner->queens, size);
  for (guint queen = 0; queen < size; queen++) {
    uint32_t square[] = {queen, 0};
    for (guint i = 0; i < step; i++) {
      const uint32_t number = number_at(numbers, queen * step + i);
      if (number - bases[i] >= size)
        return qs_fail(error, QS_ERROR_INPUT, "expected a whole number from %u to %u, not '%u'",
                       bases[i], size - 1 + bases[i], number);
      square[2 - step + i] = number - bases[i];
    }
    g_array_index(scanner->queens, QsSquare, queen) = (QsSquare){square[0], square[1]};
  }
  scanner->size = size;
  scanner->form = step == 2 && scanner->wanted == QS_FORM_JUDGE ? QS_FORM_JUDGE : QS_FORM_PERM;
  return TRUE;
}

static gboolean add_pairs(QsScanner *scanner, const GArray *numbers, GError **error) {
  return qs_add_list(scanner, numbers, QS_LIST_OTHER, scanner->lists.colour, error);
}

static gboolean place_digits(QsScanner *scanner, const char *text, GError **error) {
  text += strspn(text, QS_SEPARATORS);
  const size_t size = strspn(text, G_CSET_DIGITS);
  if (size == 0 || size > MAX_DIGITS || text[size + strspn(text + size, QS_SEPARATORS)])
    return qs_fail(error, QS_ERROR_INPUT,
                   "expected up to ten digits, or numbers with spaces between them, at %s",
                   qs_quote(text).text);
  g_autoptr(GArray) numbers = g_array_sized_new(FALSE, FALSE, sizeof(uint32_t), MAX_DIGITS);
  for (size_t row = 0; row < size; row++)
    g_array_append_vals(numbers, &(uint32_t){(uint32_t)(text[row] - '0')}, 1);
  if (!place_columns(scanner, numbers, 1, error))
    return FALSE;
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
    return place_columns(scanner, numbers, 1, error);
  const guint64 all_rows =
      (guint64)half * (half - 1) / 2 + (guint64)half * base_of(numbers, 0, 1, half);
  if (scanner->wanted || sums[0] == all_rows || sums[1] == all_rows ||
      scanner->form == QS_FORM_JUDGE)
    return add_pairs(scanner, numbers, error);
  if (scanner->form == QS_FORM_PERM) /* like the one before */
    return place_columns(scanner, numbers, 1, error);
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
  return text && *text && !is_list(text) && text[strcspn(text, ":=[(")] == '\0';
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
    return place_columns(scanner, numbers, 1, error);
  if (!may_be_board || (is_grid_next(scanner) && !qs_is_rule(scanner)))
    return TRUE;
  const gboolean is_perm = scanner->wanted ? scanner->wanted != QS_FORM_DIGITS : *first == '1';
  return is_perm ? place_columns(scanner, numbers, 1, error) : place_digits(scanner, first, error);
}

/* "1 2 3 4" is never a solution, and above or below a grid it numbers the columns. */
static gboolean numbers_columns(QsScanner *scanner, const GArray *numbers) {
  for (guint i = 0; i < numbers->len; i++)
    if (number_at(numbers, i) != number_at(numbers, 0) + i)
      return FALSE;
  return numbers->len > 2 && number_at(numbers, 0) <= 1 && scanner->depth == 0 &&
         (scanner->form == QS_FORM_GRID || (qs_next_line(scanner) && is_grid_next(scanner)));
}

/* A position's numbers are always rows and columns. */
static gboolean scan_position(QsScanner *scanner, QsTextPiece *piece, GError **error) {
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
  const guint first_length = numbers->len;
  const gboolean is_plain =
      scanner->depth == 0 && !scanner->lists.colour && !text[strspn(text, G_CSET_DIGITS QS_BLANKS)];
  if (first_length != 2)
    qs_end_list(scanner);
  else if (!collect_pairs(scanner, piece, numbers, error))
    return FALSE;
  return is_plain && numbers->len == first_length
             ? qs_add_list(scanner, numbers, QS_LIST_JUDGE, QS_UNCOLOURED, error)
             : add_pairs(scanner, numbers, error);
}

gboolean qs_scan_numbers(QsScanner *scanner, QsTextPiece *piece, GError **error) {
  if (qs_reads_positions(scanner))
    return scan_position(scanner, piece, error);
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
    return place_columns(scanner, numbers, 2, error);
  if (numbers->len == 2 && scanner->wanted != QS_FORM_PERM)
    return collect_pairs(scanner, piece, numbers, error) && add_pairs(scanner, numbers, error);
  if (numbers_columns(scanner, numbers)) {
    qs_note_title(scanner, text);
    return TRUE;
  }
  return place_list(scanner, numbers, error);
}
