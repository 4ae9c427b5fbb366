/* Boards as numbers, whatever their punctuation: each row's column, or each queen's row and
 * column. They count from 0 if there is a 0 among them, and otherwise from 1. */
#ifndef QS_BOARD_READ_BOARDS_NUMBERS_H
#define QS_BOARD_READ_BOARDS_NUMBERS_H

#include "board/read/boards/pieces.h"

/* Tells the rows of grids, "0 1 0 0" and "1 . Q . ." among them, from lists like "2 4 1 3". */
gboolean qs_is_row(const QsScanner *scanner, const char *text);

/* Reads the board or the list that starts with this piece, unless it is a heading like a size. */
gboolean qs_scan_numbers(QsScanner *scanner, QsTextPiece *piece, GError **error);

/* How many numbers the text has, up to `most`; 0 if there is anything else among those. */
guint qs_count_numbers(const char *text, guint most);

#endif
