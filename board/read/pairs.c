#include "board/read/pairs.h"

enum {
  UNKNOWN_LENGTH = -1
};

typedef struct {
  QsTokens *tokens;
  QsEntry entry; /* its kind and origin are those of each pair */
  QsEntries *entries;
} List;

/* "1,2", and the comma that may follow it. Only in a flat list may more numbers follow that. */
static gboolean read_pair(List list, gboolean is_flat) {
  QsTokens *tokens = list.tokens;
  if (!qs_tokens_number(tokens, &list.entry.first) || !qs_tokens_expect(tokens, ",") ||
      !qs_tokens_number(tokens, &list.entry.second))
    return FALSE;
  list.entry.line = tokens->line;
  qs_tokens_accept(tokens, ",");
  if (!is_flat && g_ascii_isdigit(qs_tokens_peek(tokens)))
    return qs_tokens_expected(tokens, "only two numbers for each entry");
  return qs_entries_add(list.entries, list.entry, tokens->error);
}

/* Essence may end a matrix with its indices, "; int(1..2)", which change none of its values. */
static gboolean read_closing(QsTokens *tokens, char opening) {
  if (opening == '[' && qs_tokens_accept(tokens, ";") && qs_tokens_accept(tokens, "int") &&
      qs_tokens_accept(tokens, "(")) {
    while (!strchr("()[]", qs_tokens_peek(tokens)))
      tokens->at++;
    qs_tokens_accept(tokens, ")");
  }
  return qs_tokens_expect(tokens, opening == '[' ? "]" : opening == '(' ? ")" : "}");
}

/* A pair stands in brackets, or between MiniZinc's bars, or else in a flat list. */
static gboolean read_list(List list, gboolean may_be_flat) {
  QsTokens *tokens = list.tokens;
  const char opening = qs_tokens_peek(tokens);
  if (!opening || !strchr("[({", opening))
    return qs_tokens_expected(tokens, "a list of pairs such as [[1,2], [4,4]]");
  tokens->at++;
  const gboolean has_bars = qs_tokens_accept(tokens, "|");
  while (!strchr("])};", qs_tokens_peek(tokens)) && !(has_bars && qs_tokens_accept(tokens, "|"))) {
    qs_tokens_accept(tokens, "tuple");
    const char bracket = qs_tokens_peek(tokens);
    const gboolean has_brackets = qs_tokens_accept(tokens, "[") || qs_tokens_accept(tokens, "(");
    if (!has_brackets && !has_bars && !may_be_flat)
      return qs_tokens_expected(tokens, "a pair such as [1,2] or (1,2)");
    if (!read_pair(list, !has_brackets && !has_bars) ||
        (has_brackets && !read_closing(tokens, bracket)) ||
        (has_bars && !qs_tokens_expect(tokens, "|")))
      return FALSE;
    qs_tokens_accept(tokens, ",");
  }
  return read_closing(tokens, opening);
}

/* How many indices "1..4," has. Where the model's names occur in it, that is not known. */
static gboolean read_index_set(QsTokens *tokens, gint64 *length) {
  uint32_t bounds[2] = {0, 0};
  gboolean has_names = FALSE;
  guint count = 0;
  do {
    QsName name;
    const gboolean is_name = g_ascii_isalpha(qs_tokens_peek(tokens));
    if (!(is_name ? qs_tokens_name(tokens, &name) : qs_tokens_number(tokens, &bounds[count])))
      return FALSE;
    has_names = has_names || is_name;
  } while (++count < 2 && qs_tokens_accept(tokens, ".."));
  *length = has_names || count < 2 ? UNKNOWN_LENGTH : MAX((gint64)bounds[1] - bounds[0] + 1, 0);
  return qs_tokens_expect(tokens, ",");
}

static gboolean read_array2d(List list) {
  QsTokens *tokens = list.tokens;
  gint64 rows = 0;
  gint64 columns = 0;
  if (!qs_tokens_expect(tokens, "(") || !read_index_set(tokens, &rows) ||
      !read_index_set(tokens, &columns))
    return FALSE;
  if (columns != 2)
    return qs_tokens_fail(
        tokens, "array2d needs a row for each pair, so its second index set must be 1..2");
  const guint before = list.entries->list->len;
  if (!read_list(list, TRUE))
    return FALSE;
  const guint listed = list.entries->list->len - before;
  if (rows != UNKNOWN_LENGTH && rows != listed)
    return qs_tokens_fail(tokens, "array2d announces %u pairs, but %u are listed", (guint)rows,
                          listed);
  return qs_tokens_expect(tokens, ")");
}

gboolean qs_pairs_read(QsTokens *tokens, QsEntry entry, QsEntries *entries) {
  const List list = {.tokens = tokens, .entry = entry, .entries = entries};
  if (qs_tokens_accept(tokens, "array2d"))
    return read_array2d(list);
  if (!qs_tokens_accept(tokens, "relation"))
    qs_tokens_accept(tokens, "sequence");
  return read_list(list, FALSE);
}
