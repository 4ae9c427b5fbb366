/* A place in an instance's text, from which the comments are gone. Space and line ends may stand
 * between any two tokens. A function that fails sets the error, with the file and the line. */
#ifndef QS_BOARD_READ_TOKENS_H
#define QS_BOARD_READ_TOKENS_H

#include "board/read/entries.h"

#define QS_MAX_NAME_BYTES 32

typedef struct {
  const QsEntries *entries; /* for the file's name, and the size, for which n stands */
  const char *at;
  uint32_t line;
  GError **error;
} QsTokens;

typedef struct {
  char text[QS_MAX_NAME_BYTES + 1]; /* in lower case */
} QsName;

/* The next character that is not space, or '\0' at the end of the file. */
char qs_tokens_peek(QsTokens *tokens);

/* Both pass `text` if it is next: symbols, or a whole word in any letter case. Only the second
 * takes its absence for an error. */
gboolean qs_tokens_accept(QsTokens *tokens, const char *text);
gboolean qs_tokens_expect(QsTokens *tokens, const char *text);

/* Both return FALSE. The second says that `what` was expected here. */
#define qs_tokens_fail(tokens, ...) \
  qs_fail_at_line((tokens)->entries, (tokens)->error, (tokens)->line, __VA_ARGS__)
gboolean qs_tokens_expected(QsTokens *tokens, const char *what);

gboolean qs_tokens_name(QsTokens *tokens, QsName *name);
gboolean qs_tokens_number(QsTokens *tokens, uint32_t *number);
gboolean qs_tokens_given_number(QsTokens *tokens, QsGivenNumber *number);

/* The place of `name` in a NULL-terminated list. A miss is -1, and an error that suggests one. */
int qs_tokens_find_name(const QsTokens *tokens, const char *const *names, const char *name);

#endif
