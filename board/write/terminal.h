/* A chessboard on a terminal. */
#ifndef QS_BOARD_WRITE_TERMINAL_H
#define QS_BOARD_WRITE_TERMINAL_H

#include "board/write/diagram.h"
#include "board/write/writer.h"

static inline gboolean qs_terminal_fits(QsTerminal terminal, uint32_t columns) {
  return 2 * columns + 4 <= terminal.width;
}

void qs_terminal_draw(const QsWriter *writer, const QsDiagram *diagram);

#endif
