#include "board/write/diagram.h"

QsDiagram qs_diagram_of(const QsPosition *position) {
  QsDiagram diagram = {.rows = position->size, .columns = qs_position_columns(position)};
  diagram.letters = g_strnfill((gsize)diagram.rows * diagram.columns, QS_EMPTY_SQUARE);
  for (QsPieceCursor piece = {0}; qs_position_next_piece(position, &piece);) {
    char *letter = qs_diagram_at(&diagram, piece.square);
    *letter = (char)(*letter != QS_EMPTY_SQUARE ? QS_SHARED_SQUARE
                     : position->colours == 1   ? QS_QUEEN_LETTER
                     : piece.colour == 0        ? QS_WHITE_LETTER
                                                : QS_BLACK_LETTER);
  }
  return diagram;
}
