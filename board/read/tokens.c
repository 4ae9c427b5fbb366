#include "board/read/tokens.h"

#include "base/words.h"

char qs_tokens_peek(QsTokens *tokens) {
  for (; g_ascii_isspace(*tokens->at); tokens->at++)
    tokens->line += *tokens->at == '\n';
  return *tokens->at;
}

gboolean qs_tokens_accept(QsTokens *tokens, const char *text) {
  const size_t length = strlen(text);
  if (!qs_tokens_peek(tokens) || g_ascii_strncasecmp(tokens->at, text, length) != 0 ||
      (g_ascii_isalpha(*text) && g_ascii_isalpha(tokens->at[length])))
    return FALSE;
  tokens->at += length;
  return TRUE;
}

gboolean qs_tokens_expect(QsTokens *tokens, const char *text) {
  return qs_tokens_accept(tokens, text) || qs_tokens_expected(tokens, qs_quote(text).text);
}

gboolean qs_tokens_expected(QsTokens *tokens, const char *what) {
  if (!qs_tokens_peek(tokens))
    return qs_tokens_fail(tokens, "the file is cut off: expected %s", what);
  g_autofree char *rest = g_strchomp(g_strndup(tokens->at, strcspn(tokens->at, "\n")));
  return qs_tokens_fail(tokens, "expected %s at %s", what, qs_quote(rest).text);
}

gboolean qs_tokens_name(QsTokens *tokens, QsName *name) {
  if (!g_ascii_isalpha(qs_tokens_peek(tokens)))
    return qs_tokens_expected(tokens, "a name such as n, blocks, init or diags");
  size_t length = 0;
  for (; g_ascii_isalnum(*tokens->at) || *tokens->at == '_'; tokens->at++) {
    if (length == QS_MAX_NAME_BYTES)
      return qs_tokens_fail(tokens, "a name is longer than %d characters", QS_MAX_NAME_BYTES);
    name->text[length++] = g_ascii_tolower(*tokens->at);
  }
  name->text[length] = '\0';
  return TRUE;
}

gboolean qs_tokens_number(QsTokens *tokens, uint32_t *number) {
  guint64 value = tokens->entries->size.value;
  qs_tokens_peek(tokens);
  if (!(tokens->entries->size.line && qs_tokens_accept(tokens, "n")) &&
      !qs_scan_number(&tokens->at, &value))
    return qs_tokens_expected(tokens, "a whole number");
  *number = (uint32_t)value;
  return value <= QS_MAX_SIZE || qs_tokens_fail(tokens, "a number is larger than %u", QS_MAX_SIZE);
}

gboolean qs_tokens_given_number(QsTokens *tokens, QsGivenNumber *number) {
  const gboolean is_read = qs_tokens_number(tokens, &number->value);
  number->line = tokens->line;
  return is_read;
}

int qs_tokens_find_name(const QsTokens *tokens, const char *const *names, const char *name) {
  for (int i = 0; names[i]; i++)
    if (g_ascii_strcasecmp(names[i], name) == 0)
      return i;
  g_autofree char *all = g_strjoinv(", ", (char **)names);
  qs_tokens_fail(tokens, "unknown name %s%s (one of: %s)", qs_quote(name).text,
                 qs_suggestion(names, name).text, all);
  return -1;
}
