#include "board/read/boards/headings.h"

#include "board/read/boards/fen.h"
#include "board/read/boards/lists.h"
#include "board/read/boards/numbers.h"
#include "board/read/boards/squares.h"

#define ROW_MARKS "QqXx._-#*, " G_CSET_DIGITS

enum {
  LEAST_SIZE = 4,   /* of a board with more than one queen */
  PROSE_BYTES = 256 /* words show this early, and one line may hold many boards */
};

/* Whether the text, up to any list, has words. A row has at most two letters besides the
 * queens'. */
static gboolean is_prose(const QsScanner *scanner, const char *text) {
  const char *queens = qs_reads_armies(scanner) ? "QqWwBb" : "Qq";
  guint32 letters = 0;
  gboolean has_digit = FALSE;
  for (const char *at = text; *at && *at != '[' && at - text < PROSE_BYTES; at++) {
    has_digit |= g_ascii_isdigit(*at);
    if (!g_ascii_isalpha(*at) || qs_is_one_of(*at, queens))
      continue;
    if (qs_truth_length(at) > 0)
      at += qs_truth_length(at) - 1;
    else
      letters |= 1U << (g_ascii_tolower(*at) - 'a');
  }
  return __builtin_popcount(letters) >= (has_digit && g_ascii_isalpha(*text) ? 2 : 3);
}

/* Whether the text is one word with each digit of a board once, from 0 or from 1. */
static gboolean is_board_of_digits(const char *text) {
  const size_t length = strspn(text, G_CSET_DIGITS);
  if (length < LEAST_SIZE || length > 10 || text[length])
    return FALSE;
  guint32 digits = 0;
  for (size_t i = 0; i < length; i++)
    digits |= 1U << (text[i] - '0');
  const guint32 from_zero = (1U << length) - 1;
  return digits == from_zero || digits == from_zero << 1;
}

/* Whether the punctuation from `mark` to `rest`, after a number, makes that a board's number. It
 * does not in the row "1...", nor where the next number has it too, as in "0: 1, 1: 3". */
static gboolean ends_numbering(const char *mark, const char *rest) {
  const size_t next_digits = strspn(rest, G_CSET_DIGITS);
  if (mark[1] == mark[0] || *rest == *mark || (next_digits > 0 && rest[next_digits] == *mark))
    return FALSE;
  if (*mark == '.')
    return !*rest || rest > mark + 1;
  return *mark != ':' || next_digits == 0 || !strchr(rest, ':');
}

/* The length of "(1.)", "1.", "1)", "1:", "#1" or "[1]" at the start of the text, or 0. */
static size_t numbering_length(const char *text) {
  const char *number = text + (*text == '#' ? 1 + (text[1] == ' ') : qs_is_one_of(*text, "(["));
  if (!g_ascii_isdigit(*number))
    return 0;
  const char *mark = number + strspn(number, G_CSET_DIGITS);
  const char *gap = mark + strspn(mark, ".:)]");
  const char *rest = gap + strspn(gap, QS_BLANKS);
  gboolean is_numbering;
  if (*text == '#') /* unless a row of those two marks */
    is_numbering = *number != '0' && (rest > gap || !*rest) && *rest != '#';
  else if (number > text) /* "[1]" alone is the board of size 1 */
    is_numbering = qs_is_one_of(gap[-1], ")]") && (*text == '(' || *rest) && *rest != ',';
  else if (gap == mark)
    is_numbering = qs_is_one_of(*rest, QS_OPENERS) || is_board_of_digits(rest);
  else
    is_numbering = ends_numbering(mark, rest);
  return is_numbering ? (size_t)(rest - text) : 0;
}

/* The most numbers that follow each other with only characters of `between` between them. */
static guint longest_list(const char *text, const char *end, const char *between) {
  guint longest = 0;
  for (guint length = 0; text < end;) {
    const size_t digits = strspn(text, G_CSET_DIGITS);
    length = digits > 0 ? length + 1 : qs_is_one_of(*text, between) ? length : 0;
    longest = MAX(longest, length);
    text += MAX(digits, 1);
  }
  return longest;
}

static gboolean mentions(const char *text, const char *end, const char *const *words) {
  g_autofree char *lower = g_ascii_strdown(text, end - text);
  for (; *words; words++)
    if (strstr(lower, *words))
      return TRUE;
  return FALSE;
}

/* Where the words at the start of a line end: at the last colon or equals sign before any list,
 * or else at a bracket, or else at the first character that is no letter. */
static char *end_of_label(char *text) {
  char *list = text + strcspn(text, "[{");
  char *end = list;
  while (end > text && !qs_is_one_of(end[-1], ":="))
    end--;
  if (end == text)
    end += strcspn(text, QS_OPENERS);
  if (end == list && !*end && !qs_is_one_of(end[-1], ":="))
    end = text + strspn(text, QS_LETTERS QS_BLANKS);
  end += strspn(end, QS_BLANKS);
  const size_t name = strspn(end, QS_LETTERS G_CSET_DIGITS "._");
  return *list == '[' && end[name] == '(' ? list : end; /* as in array1d(1..8, [...]) */
}

/* One number after a label is mostly a count, as in "Answer: 1" and "Total: 14200". */
static gboolean is_labelled_digits(const QsScanner *scanner, const char *label, const char *rest) {
  static const char *const counts[] = {"total", "count", "solutions", "models", "size", NULL};
  const size_t name = strspn(label, G_CSET_a_2_z G_CSET_DIGITS "-");
  const gboolean is_plain_name = g_ascii_islower(*label) && label[name] == ':'; /* "flip:" */
  if (strlen(rest) < LEAST_SIZE)
    return is_plain_name && (g_str_equal(rest, "0") || g_str_equal(rest, "1"));
  const char *number = strpbrk(label, G_CSET_DIGITS);
  const gboolean is_numbered = number[strspn(number, G_CSET_DIGITS)] == ':'; /* "Board 2:" */
  if ((scanner->has_board && scanner->form != QS_FORM_DIGITS) || mentions(label, rest, counts))
    return (is_plain_name || is_numbered) && is_board_of_digits(rest);
  return strpbrk(label, ":=") || is_board_of_digits(rest);
}

static gboolean follows_label(const QsScanner *scanner, const char *label, const char *rest) {
  if (qs_is_one_of(*rest, "[{") || qs_is_fen(rest) || qs_is_named_square(scanner, rest))
    return TRUE;
  if (!*rest)
    return FALSE;
  if (!rest[strspn(rest, G_CSET_DIGITS)])
    return !qs_reads_positions(scanner) && is_labelled_digits(scanner, label, rest);
  const char *end = rest + strlen(rest);
  const gboolean is_named = strpbrk(label, ":=") != NULL;
  if (is_named && g_ascii_isdigit(*rest) &&
      longest_list(rest, end, QS_SEPARATORS QS_LETTERS "?") > 2)
    return TRUE; /* even with a slip in it, which is then reported */
  if (is_prose(scanner, rest))
    return FALSE;
  const guint numbers = longest_list(rest, end, QS_SEPARATORS "()");
  if (*rest == '(')
    return numbers >= 2 || g_str_equal(rest, "(");
  const gboolean is_row = strpbrk(rest, "Qq") || (is_named && qs_is_one_of(*rest, ".xX_|"));
  const gboolean is_pair = numbers == 2 && !rest[strspn(rest, G_CSET_DIGITS QS_SEPARATORS)];
  return is_row || (is_named && is_pair) ||
         longest_list(rest, end, QS_SEPARATORS "-/") >= LEAST_SIZE;
}

static gboolean skip_label(QsScanner *scanner, GError **error) {
  static const char *const verdicts[] = {"unsat", "no solution", NULL};
  static const char *const whole_boards[] = {"solution",  "position", "board", "answer",
                                             "identity",  "mirror",   "flip",  "rotate",
                                             "transpose", "swap",     NULL};
  char *label = scanner->text;
  char *rest = end_of_label(label);
  const gboolean has_board = rest > label && follows_label(scanner, label, rest);
  char *end = has_board ? rest : label + strlen(label);
  if (longest_list(label, end, QS_SEPARATORS) >= LEAST_SIZE)
    return qs_fail(error, QS_ERROR_INPUT,
                   "%s mixes words and numbers; put a title on its own line or before a colon",
                   qs_quote(label).text);
  if (!scanner->has_board) {
    qs_note_title(scanner, label);
    scanner->says_none |= mentions(label, end, verdicts);
  }
  scanner->lists.value_depth = has_board && memchr(label, '=', (size_t)(end - label));
  scanner->lists.is_named = has_board && !mentions(label, end, whole_boards);
  scanner->text = end;
  return TRUE;
}

/* MiniZinc's stream has a solution in a string, "q = [2, 4, 1, 3];\n", and may repeat it in others.
 * Blanks all of the first such string but its list, and returns whether this is it. */
static gboolean unquote_list(QsScanner *scanner, const char *end) {
  char *text = scanner->text;
  const size_t length = (size_t)(end - text);
  const char *opening = memchr(text, '[', length);
  char *closing = opening ? memchr(opening, ']', (size_t)(end - opening)) : NULL;
  if (!closing || !memchr(text, '=', (size_t)(opening - text)) || scanner->has_quoted_list)
    return FALSE;
  memset(closing + 1, ' ', (size_t)(end - closing - 1));
  for (char *at = text; (at = memchr(at, '\\', (size_t)(closing - at)));)
    memset(at, ' ', at + 1 < closing ? 2 : 1);
  scanner->text += opening - text;
  return scanner->has_quoted_list = TRUE;
}

/* In a JSON object, skips a key, with its value if that is a number or a word, or skips a string
 * of words. */
static void skip_json(QsScanner *scanner) {
  char *text = scanner->text;
  if (!qs_is_one_of(*text, QS_QUOTES) || !(g_ascii_isalpha(text[1]) || scanner->has_keys))
    return;
  const size_t length = strcspn(text + 1, (const char[]){*text, '\0'});
  char *after = text + 1 + length + (text[1 + length] != '\0');
  after += strspn(after, QS_BLANKS);
  if (*after == ':' && !g_ascii_isdigit(text[1])) {
    qs_note_title(scanner, text);
    scanner->has_keys = TRUE;
    scanner->lists.value_depth = scanner->depth + 1;
    scanner->lists.colour =
        qs_reads_armies(scanner) ? qs_colour_named(text + 1, length) : QS_UNCOLOURED;
    after += 1 + strspn(after + 1, QS_BLANKS);
    scanner->text = after + strspn(after, QS_LETTERS G_CSET_DIGITS ".+-");
  } else if (scanner->has_keys && !qs_is_named_square(scanner, text) && !qs_is_fen(text) &&
             strspn(text + 1, qs_reads_armies(scanner) ? ROW_MARKS "WwBb" : ROW_MARKS) < length) {
    scanner->says_none |= g_str_has_prefix(text + 1, "UNSAT");
    if (!unquote_list(scanner, after))
      scanner->text = after;
  }
}

static gboolean starts_with_name(const char *text) {
  const char *after = text + strspn(text, QS_LETTERS G_CSET_DIGITS "-_");
  after += strspn(after, QS_BLANKS);
  return g_ascii_isalpha(*text) && qs_is_one_of(*after, ":=") &&
         after[1 + (after[1] == ' ')] != *after;
}

/* The words before a list: up to a colon or an equals sign, or else to the list's first sign. */
static size_t length_of_words(const QsScanner *scanner, const char *text) {
  size_t length = 0;
  while (text[length] && length < PROSE_BYTES && !qs_is_one_of(text[length], ":=[{"))
    length++;
  if (qs_is_one_of(text[length], ":=") && qs_colour_named(text, length))
    return length;
  for (length = 0; text[length] && !qs_is_one_of(text[length], QS_OPENERS G_CSET_DIGITS) &&
                   !qs_is_named_square(scanner, text + length);)
    length += MAX(strspn(text + length, QS_LETTERS "_"), 1);
  return length;
}

/* A colour's name before a list colours it: "letting black be", "White queens at", "w =". Moves
 * to the list if it is on this line. */
static gboolean skip_colour(QsScanner *scanner) {
  char *text = scanner->text;
  const size_t length = length_of_words(scanner, text);
  const gboolean has_sign = qs_is_one_of(text[length], ":=");
  const QsColour colour = qs_colour_named(text, length);
  /* Without a sign, "W" is a row. */
  if (!colour || (!has_sign && length < strlen("white")))
    return FALSE;
  scanner->lists.colour = colour;
  char *list = text + length + has_sign;
  list += strspn(list, QS_BLANKS);
  if (!qs_is_one_of(*list, QS_OPENERS) && !qs_is_named_square(scanner, list) &&
      qs_count_numbers(list, 2) < 2)
    return FALSE;
  qs_note_title(scanner, text);
  scanner->lists.value_depth = text[length] == '=';
  scanner->text = list;
  return TRUE;
}

gboolean qs_skip_heading(QsScanner *scanner, GError **error) {
  char *text = scanner->text;
  if (scanner->depth > 0) {
    skip_json(scanner);
    return TRUE;
  }
  scanner->has_keys = scanner->has_quoted_list = FALSE;
  /* Conjure draws its solution once more in comments, below one with words. */
  scanner->is_in_remarks = *text == '$' && (scanner->is_in_remarks || is_prose(scanner, text));
  if (scanner->is_in_remarks) {
    scanner->text += strlen(text);
    return TRUE;
  }
  if (scanner->lists.colour && qs_count_numbers(text, 2) == 2)
    return TRUE;
  const gboolean starts_board =
      qs_is_one_of(*text, QS_OPENERS) || qs_is_fen(text) || qs_is_named_square(scanner, text);
  if (!starts_board && qs_reads_armies(scanner) && skip_colour(scanner))
    return TRUE;
  scanner->text += numbering_length(text);
  if (scanner->text != text) {
    qs_note_title(scanner, text);
    return TRUE;
  }
  if (starts_board)
    return TRUE;
  const gboolean has_words = is_prose(scanner, text);
  const gboolean is_comment = has_words && (qs_is_one_of(*text, "#%") || *text == '/');
  /* No row of an instance is all numbers, so those give its size or name its columns. */
  const gboolean is_numbers = scanner->sole_grid && qs_count_numbers(text, G_MAXUINT) > 0;
  if (is_comment || is_numbers || qs_is_rule(scanner)) {
    qs_note_title(scanner, text);
    scanner->text += strlen(text);
    return TRUE;
  }
  return !(has_words || starts_with_name(text)) || skip_label(scanner, error);
}
