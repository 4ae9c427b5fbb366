/* Boards as numbers, whatever their punctuation: each row's column, or each queen's row and
 * column. They count from 0 if there is a 0 among them, and otherwise from 1. */
#ifndef QS_BOARD_READ_BOARDS_NUMBERS_H
#define QS_BOARD_READ_BOARDS_NUMBERS_H

#include "board/read/boards/pieces.h"

/* Tells "2 4 1 3" from the rows of grids, "0 1 0 0" and "1 . Q . ." among them. */
gboolean qs_is_list(const char *text);

/* Reads the board that starts with this piece. A heading, like a board's size, leaves `size` 0. */
gboolean qs_scan_numbers(QsScanner *scanner, QsTextPiece *piece, GError **error);

/* The same for a position, whose numbers are always rows and columns. They go to qs_list_queens. */
gboolean qs_scan_listed_squares(QsScanner *scanner, QsTextPiece *piece, GError **error);

/* How many numbers the text has, up to `most`; 0 if there is anything else among those. */
guint qs_count_numbers(const char *text, guint most);

/* Makes a board of `numbers`, an array of uint32_t in which rows and columns alternate. */
gboolean qs_place_pairs(QsScanner *scanner, const GArray *numbers, GError **error);

#endif
