/* The eight symmetries of the square, and canonical forms: the canonical board of a class is the
 * one whose list of columns is lexicographically smallest.
 * Plain C: part of the one-file submission. */
#ifndef QS_CANON_SYMMETRY_H
#define QS_CANON_SYMMETRY_H

#include "board/problem.h"

/* A symmetry is a sum of these steps. Transposition comes first. */
typedef unsigned QsSymmetry;
enum {
  QS_IDENTITY = 0,
  QS_MIRROR = 1, /* left and right change places */
  QS_FLIP = 2,   /* top and bottom change places */
  QS_TRANSPOSE = 4,
  QS_SYMMETRY_COUNT = 8,
};

/* A group of symmetries, a bit for each. */
typedef unsigned QsGroup;
enum {
  QS_TRIVIAL_GROUP = 1,
  QS_MIRROR_GROUP = 3,
  QS_FULL_GROUP = 255
};

static inline bool qs_group_has(QsGroup group, QsSymmetry symmetry) {
  return (group >> symmetry) & 1;
}

/* Only a square board can be transposed. */
static inline QsSquare qs_symmetry_move_on(QsSymmetry symmetry, uint32_t rows, uint32_t columns,
                                           QsSquare square) {
  if (symmetry & QS_TRANSPOSE)
    square = (QsSquare){square.column, square.row};
  if (symmetry & QS_MIRROR)
    square.column = columns - 1 - square.column;
  if (symmetry & QS_FLIP)
    square.row = rows - 1 - square.row;
  return square;
}

static inline QsSquare qs_symmetry_move(QsSymmetry symmetry, uint32_t size, QsSquare square) {
  return qs_symmetry_move_on(symmetry, size, size, square);
}

const char *qs_symmetry_name(QsSymmetry symmetry);
void qs_symmetry_apply(QsSymmetry symmetry, uint32_t size, const uint32_t *columns,
                       uint32_t *image);

/* The symmetries that map a problem's placed queens and blocked squares onto themselves.
 * Returns 0 when memory runs out. */
QsGroup qs_problem_group(const QsProblem *problem);

int qs_board_compare(uint32_t size, const uint32_t *a, const uint32_t *b);

/* The symmetries in `group` that leave a board as it is. */
QsGroup qs_board_stabiliser(QsGroup group, uint32_t size, const uint32_t *columns);

/* The first symmetry that turns `from` into `to`, which must be in one class. */
QsSymmetry qs_symmetry_between(uint32_t size, const uint32_t *from, const uint32_t *to);

/* One symmetry for each distinct image, the identity among them: of what `stabiliser` leaves as it
 * is, and of a board. */
QsGroup qs_group_orbit(QsGroup group, QsGroup stabiliser);
QsGroup qs_board_orbit(QsGroup group, uint32_t size, const uint32_t *columns);

/* Returns `columns` if that board is canonical, and otherwise a board within `scratch`, which has
 * room for two. */
const uint32_t *qs_board_canonical(QsGroup group, uint32_t size, const uint32_t *columns,
                                   uint32_t *scratch);

#endif
