#include "board/read/statements.h"

#include "board/read/facts.h"
#include "board/read/pairs.h"

static const char *const parameters[] = {[QS_ENTRY_BLOCK] = "blocks",
                                         [QS_ENTRY_QUEEN] = "init",
                                         [QS_ENTRY_DIAGONAL] = "diags",
                                         [QS_PARAMETER_SIZE] = "n",
                                         [QS_PARAMETER_DIAGONAL_COUNT] = "numdiags",
                                         NULL};

int qs_claim_parameter(const QsTokens *tokens, QsEntries *entries, const char *name) {
  const int parameter = qs_tokens_find_name(tokens, parameters, name);
  if (parameter < 0)
    return -1;
  if (entries->given & 1U << parameter) {
    qs_tokens_fail(tokens, "%s is given twice", name);
    return -1;
  }
  entries->given |= 1U << parameter;
  return parameter;
}

/* Passes a type such as "matrix indexed by [int(1..2), int(1..2)] of int(1..n)", up to whatever
 * cannot be part of one. The value itself is checked, so its type adds nothing. */
static void skip_type(QsTokens *tokens) {
  for (char next; (next = qs_tokens_peek(tokens));) {
    const size_t word = strspn(tokens->at, G_CSET_a_2_z G_CSET_A_2_Z "_");
    if (word == strlen("be") && g_ascii_strncasecmp(tokens->at, "be", word) == 0)
      return;
    if (word == 0 && !strchr(G_CSET_DIGITS "[]().,+-*", next))
      return;
    tokens->at += MAX(word, 1);
  }
}

static gboolean read_value(QsTokens *tokens, QsEntries *entries, const char *name,
                           gboolean has_letting) {
  /* A MiniZinc model needs the length of its array, and has no settled name for it. */
  if (!g_strv_contains(parameters, name) && !entries->length_name &&
      g_ascii_isdigit(qs_tokens_peek(tokens))) {
    entries->length_name = g_strdup(name);
    return qs_tokens_given_number(tokens, &entries->length);
  }
  const int parameter = qs_claim_parameter(tokens, entries, name);
  if (parameter == QS_PARAMETER_SIZE || parameter == QS_PARAMETER_DIAGONAL_COUNT)
    return qs_tokens_given_number(
        tokens, parameter == QS_PARAMETER_SIZE ? &entries->size : &entries->diagonal_count);
  /* Blocks count from 1 in CSPLib as in MiniZinc, but CSPLib's "letting init" counts from 0. */
  const QsOrigin of_queens = has_letting ? QS_FROM_0 : QS_ORIGIN_UNKNOWN;
  const QsEntry entry = {.kind = (QsEntryKind)parameter,
                         .origin = parameter == QS_ENTRY_QUEEN ? of_queens : QS_FROM_1};
  return parameter >= 0 && qs_pairs_read(tokens, entry, entries);
}

static gboolean read_statement(QsTokens *tokens, QsFacts *facts) {
  if (strchr(":{", qs_tokens_peek(tokens)))
    return qs_refuse_rule(tokens);
  if (qs_tokens_accept(tokens, "#"))
    return qs_facts_read_directive(facts, tokens);
  const gboolean has_letting = qs_tokens_accept(tokens, "letting");
  if (qs_tokens_accept(tokens, "int") || qs_tokens_accept(tokens, "array")) {
    skip_type(tokens);
    if (!qs_tokens_expect(tokens, ":"))
      return FALSE;
  }
  const QsTokens start = *tokens;
  QsName name;
  if (!qs_tokens_name(tokens, &name))
    return FALSE;
  if (qs_tokens_peek(tokens) == '(') {
    *tokens = start;
    return qs_facts_pass(facts, tokens);
  }
  if (qs_tokens_accept(tokens, ":"))
    skip_type(tokens);
  if (!qs_tokens_accept(tokens, "=") && !qs_tokens_accept(tokens, "be"))
    return qs_tokens_find_name(&start, parameters, name.text) >= 0 &&
           qs_tokens_expected(tokens, "'='");
  if (!read_value(tokens, facts->entries, name.text, has_letting))
    return FALSE;
  /* MiniZinc ends it with a semicolon, ASP with a dot, and Essence with nothing. */
  if (!qs_tokens_accept(tokens, ";"))
    qs_tokens_accept(tokens, ".");
  return TRUE;
}

gboolean qs_statements_read(QsTokens *tokens, QsEntries *entries) {
  g_auto(QsFacts) facts = qs_facts_new(entries);
  while (qs_tokens_peek(tokens))
    if (!read_statement(tokens, &facts))
      return FALSE;
  return qs_facts_finish(&facts);
}
