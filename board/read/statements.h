/* An instance as ASP facts and as assignments, such as CSPLib's "letting blocks = [[1,2], [3,3]]"
 * and MiniZinc's "n = 8;". One file may have both. */
#ifndef QS_BOARD_READ_STATEMENTS_H
#define QS_BOARD_READ_STATEMENTS_H

#include "board/read/tokens.h"

gboolean qs_statements_read(QsTokens *tokens, QsEntries *entries);

/* The kind of entry or number that a parameter's name stands for. It is -1, and an error, for an
 * unknown name and for one that was given before. */
int qs_claim_parameter(const QsTokens *tokens, QsEntries *entries, const char *name);

#endif
