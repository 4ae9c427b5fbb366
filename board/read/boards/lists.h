/* Lists of squares. A board is one list, and so is a position, but armies may be two. */
#ifndef QS_BOARD_READ_BOARDS_LISTS_H
#define QS_BOARD_READ_BOARDS_LISTS_H

#include "board/read/boards/pieces.h"

/* Takes a list: `numbers` are of uint32_t, rows and columns in turn. */
gboolean qs_add_list(QsScanner *scanner, const GArray *numbers, QsListStyle style, QsColour colour,
                     GError **error);

/* Makes a board of the lists so far, and sets `size`, if they are a whole one. They must be if
 * `is_last`. */
gboolean qs_join_lists(QsScanner *scanner, gboolean is_last, GError **error);

/* The colour that a text mentions, unless it mentions both. The initial will do for a whole name,
 * as in "B" and "wq". */
QsColour qs_colour_named(const char *text, size_t length);

#endif
