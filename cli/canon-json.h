/* Reads back the lines of --format json. Unlike other lists of squares, they give the board's size
 * and are known to count from 0. */
#ifndef QS_CLI_CANON_JSON_H
#define QS_CLI_CANON_JSON_H

#include "board/read/scanner.h"

/* Reads the next board if it is such a line. Otherwise it is left to qs_scanner_next. */
gboolean cli_scan_json_line(QsScanner *scanner);

#endif
