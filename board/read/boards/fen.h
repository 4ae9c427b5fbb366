/* FEN has rows between slashes, with a number for each run of empty squares: "1Q2/3Q/Q3/2Q1". */
#ifndef QS_BOARD_READ_BOARDS_FEN_H
#define QS_BOARD_READ_BOARDS_FEN_H

#include "board/read/boards/pieces.h"

gboolean qs_is_fen(const char *text);
gboolean qs_scan_fen(QsScanner *scanner, GError **error);

#endif
