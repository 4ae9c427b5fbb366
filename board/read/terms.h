/* The arguments of ASP facts. A term stands for any number of whole numbers: "n-1" for one, the
 * range "1..3" and the pool "(1;5;7)" for three. */
#ifndef QS_BOARD_READ_TERMS_H
#define QS_BOARD_READ_TERMS_H

#include "board/read/tokens.h"

typedef struct {
  gint64 first, last; /* never empty */
} QsRange;

typedef struct {
  GHashTable *constants; /* from a name to the QsTokens at which its term stands */
  guint64 work;          /* spent on values so far, which is limited for the whole file */
} QsTerms;

/* The values of the term at `tokens`, as an array of QsRange; NULL on failure. */
GArray *qs_term_read(QsTerms *terms, QsTokens *tokens);

/* Unlike other names, a constant's keeps its letter case: nA and na are two. */
gboolean qs_constant_name(QsTokens *tokens, QsName *name);

/* Says that the statement here is a rule rather than a fact, and returns FALSE. */
gboolean qs_refuse_rule(QsTokens *tokens);

#endif
