/* An instance as {"n": 7, "blocks": [[0,1], [3,3]]}, with the names of CSPLib's parameters. */
#ifndef QS_BOARD_READ_JSON_H
#define QS_BOARD_READ_JSON_H

#include "board/read/tokens.h"

gboolean qs_json_read(QsTokens *tokens, QsEntries *entries);

#endif
