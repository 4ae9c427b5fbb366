/* Boards that show every square. Each function reads one that starts here. */
#ifndef QS_BOARD_READ_BOARDS_DRAWN_H
#define QS_BOARD_READ_BOARDS_DRAWN_H

#include "board/read/boards/marks.h"

/* So many lines like "- - - -", which are a grid's first rows if they fit it. */
typedef struct {
  GString *text;
  uint32_t count;
} QsRuledLines;

/* `piece` is the first row below those, or a whole matrix in one list. */
gboolean qs_scan_grid(QsScanner *scanner, QsRuledLines above, QsTextPiece *piece, GError **error);

/* Moves to the next row, past rules and labels like "Row 2:". A title ends the grid. */
gboolean qs_find_row(QsScanner *scanner, const QsMarks *marks, guint64 list_depth);

/* In colour, queensat's display has blanks for empty squares, two characters each after a row's
 * number. A lone 1 may start a position's; if it does not, `size` stays 0. */
gboolean qs_is_display(const QsScanner *scanner);
gboolean qs_scan_display(QsScanner *scanner, GError **error);

#endif
