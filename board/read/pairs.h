/* A list of pairs, as Essence and MiniZinc write one:
 *
 *     [[1,2], [4,4]]      [[1,2; int(1..2)], [4,4; int(1..2)]; int(1..2)]
 *     {(1,2), (4,4)}      relation((1,2), (4,4))
 *     [| 1,2 | 4,4 |]     array2d(1..2, 1..2, [1,2, 4,4])
 */
#ifndef QS_BOARD_READ_PAIRS_H
#define QS_BOARD_READ_PAIRS_H

#include "board/read/tokens.h"

/* Adds an entry like `entry` for each pair. */
gboolean qs_pairs_read(QsTokens *tokens, QsEntry entry, QsEntries *entries);

#endif
