/* What stands around boards: titles, numbering, names, comments, rules and solvers' chatter. */
#ifndef QS_BOARD_READ_BOARDS_HEADINGS_H
#define QS_BOARD_READ_BOARDS_HEADINGS_H

#include "board/read/boards/pieces.h"

/* Moves past one heading, if one is next. Fails rather than skip what may be a board. */
gboolean qs_skip_heading(QsScanner *scanner, GError **error);

#endif
