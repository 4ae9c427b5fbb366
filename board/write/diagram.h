/* A position square by square, whichever way it is stored. All that draws a board starts here. */
#ifndef QS_BOARD_WRITE_DIAGRAM_H
#define QS_BOARD_WRITE_DIAGRAM_H

#include "board/position.h"

#include <glib.h>

enum {
  QS_EMPTY_SQUARE = '.',
  QS_QUEEN_LETTER = 'Q', /* where there is only one colour */
  QS_WHITE_LETTER = 'W',
  QS_BLACK_LETTER = 'B',
  QS_SHARED_SQUARE = '*' /* a file may let both colours stand on one */
};

typedef struct {
  uint32_t rows, columns;
  char *letters; /* one for each square, row by row */
} QsDiagram;

QsDiagram qs_diagram_of(const QsPosition *position);

static inline void qs_diagram_clear(QsDiagram *diagram) {
  g_free(diagram->letters);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsDiagram, qs_diagram_clear)

static inline char *qs_diagram_at(const QsDiagram *diagram, QsSquare square) {
  return diagram->letters + (size_t)square.row * diagram->columns + square.column;
}

#endif
