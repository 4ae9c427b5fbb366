/* Boards that show every square: grids, and queensat's own terminal display. */
#ifndef QS_BOARD_READ_BOARDS_DRAWN_H
#define QS_BOARD_READ_BOARDS_DRAWN_H

#include "board/read/boards/pieces.h"

/* Reads the grid whose first row is this piece. */
gboolean qs_scan_grid(QsScanner *scanner, QsTextPiece *piece, GError **error);

/* The same below so many lines like "- - - -", which are its first rows if they fit it. */
typedef struct {
  GString *text;
  uint32_t count;
} QsRuledLines;
gboolean qs_scan_grid_below(QsScanner *scanner, QsRuledLines above, QsTextPiece *piece,
                            GError **error);

/* In colour, the display has blanks for empty squares, two characters each after a row's number.
 * A lone 1 may start a position's; if it does not, `size` stays 0. */
gboolean qs_is_display(const QsScanner *scanner);
gboolean qs_scan_display(QsScanner *scanner, GError **error);

#endif
