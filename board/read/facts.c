#include "board/read/facts.h"

#include "board/read/comments.h"

QsFacts qs_facts_new(QsEntries *entries) {
  return (QsFacts){.terms.constants =
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                   .entries = entries,
                   .passed = g_array_new(FALSE, FALSE, sizeof(QsTokens))};
}

void qs_facts_clear(QsFacts *facts) {
  g_hash_table_unref(facts->terms.constants);
  g_array_unref(facts->passed);
}

/* Moves to a statement's dot, or to one of `stops` outside brackets. If the dot was forgotten, the
 * next fact must not be lost, so it also stops where one operand follows another. */
static void skip_statement(QsTokens *tokens, const char *stops) {
  gboolean after_operand = FALSE;
  int depth = 0;
  for (char next; (next = qs_tokens_peek(tokens));) {
    if (qs_tokens_accept(tokens, "..") || qs_tokens_accept(tokens, "not")) {
      after_operand = FALSE;
      continue;
    }
    size_t length = next == '"' ? qs_string_length(tokens->at) : 0;
    while (next != '"' && (g_ascii_isalnum(tokens->at[length]) || tokens->at[length] == '_'))
      length++;
    if (next == '.' || (depth == 0 && strchr(stops, next)) ||
        (after_operand && (length > 0 || next == '#')))
      return;
    depth += (next == '(') - (next == ')');
    after_operand = length > 0 || next == ')' || next == '}';
    tokens->at += MAX(length, 1);
  }
}

gboolean qs_facts_pass(QsFacts *facts, QsTokens *tokens) {
  if (facts->passed->len == QS_MAX_LISTED_SQUARES)
    return qs_tokens_fail(tokens, "more than %d facts", QS_MAX_LISTED_SQUARES);
  g_array_append_val(facts->passed, *tokens);
  skip_statement(tokens, ":");
  return qs_tokens_peek(tokens) == ':' ? qs_refuse_rule(tokens) : qs_tokens_expect(tokens, ".");
}

static gboolean read_const(QsFacts *facts, QsTokens *tokens) {
  QsName name;
  if (!qs_constant_name(tokens, &name) || !qs_tokens_expect(tokens, "="))
    return FALSE;
  if (!g_hash_table_insert(facts->terms.constants, g_strdup(name.text),
                           g_memdup2(tokens, sizeof *tokens)))
    return qs_tokens_fail(tokens, "%s is given twice", name.text);
  skip_statement(tokens, ";,:=[{)^?&~|<>!@");
  if (!qs_tokens_accept(tokens, "."))
    qs_tokens_accept(tokens, ";");
  /* These two matter only to a name that is given twice. */
  if (!qs_tokens_accept(tokens, "[default]"))
    qs_tokens_accept(tokens, "[override]");
  return TRUE;
}

gboolean qs_facts_read_directive(QsFacts *facts, QsTokens *tokens) {
  QsName name;
  if (!g_ascii_isalpha(*tokens->at))
    return qs_tokens_fail(tokens, "# starts a comment only at the start of a line; use %% here");
  if (!qs_tokens_name(tokens, &name))
    return FALSE;
  if (g_str_equal(name.text, "const"))
    return read_const(facts, tokens);
  if (g_str_equal(name.text, "show") || g_str_equal(name.text, "defined"))
    skip_statement(tokens, "");
  else if (!g_str_equal(name.text, "program") || !qs_tokens_accept(tokens, "base"))
    return qs_tokens_fail(tokens,
                          "#%s is not supported: an instance is one file of facts, #const, #show, "
                          "#defined and #program base, such as gringo --text writes",
                          name.text);
  return qs_tokens_expect(tokens, ".");
}

/* A term's values, which all fit an entry; NULL on failure. */
static GArray *read_argument(QsFacts *facts, QsTokens *tokens) {
  g_autoptr(GArray) values = qs_term_read(&facts->terms, tokens);
  for (guint i = 0; values && i < values->len; i++) {
    const QsRange range = g_array_index(values, QsRange, i);
    if (range.first < 0 || range.last > QS_MAX_SIZE) {
      qs_tokens_fail(tokens, "%" G_GINT64_FORMAT " is off the board",
                     range.first < 0 ? range.first : range.last);
      return NULL;
    }
  }
  return g_steal_pointer(&values);
}

static gboolean add_rectangle(QsEntries *entries, QsEntry entry, QsRange rows, QsRange columns,
                              GError **error) {
  for (entry.first = (uint32_t)rows.first; entry.first <= rows.last; entry.first++)
    for (entry.second = (uint32_t)columns.first; entry.second <= columns.last; entry.second++)
      if (!qs_entries_add(entries, entry, error))
        return FALSE;
  return TRUE;
}

static gboolean read_arguments(QsFacts *facts, QsTokens *tokens, QsEntryKind kind) {
  g_autoptr(GArray) rows = read_argument(facts, tokens);
  g_autoptr(GArray) columns = NULL;
  if (!rows)
    return FALSE;
  if (kind != QS_ENTRY_NUMBER_RANGE) {
    if (qs_tokens_peek(tokens) == ';') /* to gringo, block(1;2,3) is block(1) and block(2,3) */
      return qs_tokens_expected(tokens, "',' (a pool of rows needs brackets: block((1;2),3))");
    if (!qs_tokens_expect(tokens, ",") || !(columns = read_argument(facts, tokens)))
      return FALSE;
  }
  gboolean added = TRUE;
  for (guint i = 0; added && i < rows->len; i++) {
    const QsRange range = g_array_index(rows, QsRange, i);
    const QsEntry entry = {(uint32_t)range.first, (uint32_t)range.last, tokens->line, kind,
                           QS_FROM_1};
    added = columns || qs_entries_add(facts->entries, entry, tokens->error);
    for (guint j = 0; added && columns && j < columns->len; j++)
      added = add_rectangle(facts->entries, entry, range, g_array_index(columns, QsRange, j),
                            tokens->error);
  }
  return added;
}

static gboolean read_fact(QsFacts *facts, QsTokens tokens) {
  static const char *const names[] = {"block", "queen", "num", NULL};
  static const QsEntryKind kinds[] = {QS_ENTRY_BLOCK, QS_ENTRY_QUEEN, QS_ENTRY_NUMBER_RANGE};
  QsName name;
  if (!qs_tokens_name(&tokens, &name) || !qs_tokens_expect(&tokens, "("))
    return FALSE;
  const int predicate = qs_tokens_find_name(&tokens, names, name.text);
  do {
    if (predicate < 0 || !read_arguments(facts, &tokens, kinds[predicate]))
      return FALSE;
  } while (qs_tokens_accept(&tokens, ";"));
  return qs_tokens_expect(&tokens, ")") && qs_tokens_expect(&tokens, ".");
}

static gboolean read_size(QsFacts *facts, QsTokens tokens) {
  QsGivenNumber *size = &facts->entries->size;
  if (size->line)
    return qs_fail_at_line(facts->entries, tokens.error, MAX(tokens.line, size->line),
                           "n is given twice");
  g_autoptr(GArray) values = read_argument(facts, &tokens);
  if (!values)
    return FALSE;
  const QsRange *range = (const QsRange *)(gpointer)values->data;
  if (values->len != 1 || range->first != range->last)
    return qs_tokens_fail(&tokens, "n must be one number");
  *size = (QsGivenNumber){.value = (uint32_t)range->first, .line = tokens.line};
  return TRUE;
}

gboolean qs_facts_finish(QsFacts *facts) {
  const QsTokens *size = g_hash_table_lookup(facts->terms.constants, "n");
  gboolean is_read = !size || read_size(facts, *size);
  for (guint i = 0; is_read && i < facts->passed->len; i++)
    is_read = read_fact(facts, g_array_index(facts->passed, QsTokens, i));
  return is_read;
}
