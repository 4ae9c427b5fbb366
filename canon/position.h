/* The symmetries of a position: the eight of the square and, with two colours, each of those
 * followed by a swap of the colours. The canonical position of a class has the smallest list of
 * squares. */
#ifndef QS_CANON_POSITION_H
#define QS_CANON_POSITION_H

#include "board/position.h"
#include "canon/symmetry.h"

enum {
  QS_SWAP_COLOURS = QS_SYMMETRY_COUNT, /* one more step of a QsSymmetry */
  QS_POSITION_SYMMETRIES = 2 * QS_SYMMETRY_COUNT
};

/* The symmetries that keep a problem's blocked squares and placed queens. Returns 0 when memory
 * runs out. */
QsGroup qs_position_group(const QsProblem *problem, uint32_t colours, bool by_rows);

const char *qs_position_symmetry_name(QsSymmetry symmetry);

/* Where a symmetry takes a square of a rectangle. Squares are numbered colour by colour, and row by
 * row. */
static inline uint32_t qs_square_number_move(QsSymmetry symmetry, uint32_t rows, uint32_t columns,
                                             uint32_t number) {
  const uint32_t colour = number / (rows * columns) ^ (symmetry & QS_SWAP_COLOURS ? 1 : 0);
  QsSquare square = {number / columns % rows, number % columns};
  square = qs_symmetry_move_on(symmetry, rows, columns, square);
  return (colour * rows + square.row) * columns + square.column;
}

/* Writes the image's squares. */
void qs_position_apply(QsSymmetry symmetry, const QsPosition *position, uint32_t *image);

/* Returns the position's own squares if it is canonical, and otherwise squares within `scratch`,
 * which has room for two positions. */
const uint32_t *qs_position_canonical(QsGroup group, const QsPosition *position, uint32_t *scratch);

/* One symmetry for each distinct image, the identity among them. `scratch` has room for one. */
QsGroup qs_position_orbit(QsGroup group, const QsPosition *position, uint32_t *scratch);

#endif
