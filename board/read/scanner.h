/* Reads boards as people and programs write them; docs/boards.md gives the rules. The parts are
 * in boards/. A scanner owns no memory: set `reader` and `queens`, and leave the rest zero. */
#ifndef QS_BOARD_READ_SCANNER_H
#define QS_BOARD_READ_SCANNER_H

#include "board/read/boards/marks.h"

QsChoices qs_input_formats;

/* Reads the next board. Its queens are on the board, but may attack each other. */
gboolean qs_scanner_next(QsScanner *scanner, GError **error);

/* Reads an input that has one grid, and leaves its marks to the caller. An error has no line yet.
 */
gboolean qs_scan_sole_grid(QsReader *reader, QsMarks *marks, GError **error);

/* Names the first row of a grid that has no queen, or several. */
gboolean qs_scanner_check_rows(const QsScanner *scanner, GError **error);

#endif
