/* Lines that are no part of a board, as far as each reader of boards must know of them. */
#ifndef QS_BOARD_READ_BOARDS_TITLES_H
#define QS_BOARD_READ_BOARDS_TITLES_H

#include "board/read/boards/pieces.h"

/* Remembers the first text that was skipped, for the message if no board follows. */
void qs_note_title(QsScanner *scanner, const char *text);

/* A line like "+---+---+" or "=====". */
gboolean qs_is_rule(const char *text);

#endif
