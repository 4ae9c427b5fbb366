/* Domination by frames (Rostami; the proofs are in Davies's queen-domination). docs/frames.md has
 * the argument. This is its arithmetic, and waste.h has its constraints.
 *
 * The outermost empty rows and columns enclose a box. A case says where that is, how many lines
 * hold a queen, and how the queens are shared between light and dark squares. */
#ifndef QS_GOAL_FRAME_CASE_H
#define QS_GOAL_FRAME_CASE_H

#include "canon/symmetry.h"
#include "encode/lines.h"

/* The squares of the box over which waste is counted. */
typedef enum {
  QS_LEFT_AND_RIGHT = QS_ROWS, /* each row of the box crosses both */
  QS_TOP_AND_BOTTOM = QS_COLUMNS,
  QS_WHOLE_BORDER,
  QS_BOX_PART_COUNT
} QsBoxPart;

/* A square is light if its row and column, counted from 0, have an even sum. */
typedef enum {
  QS_LIGHT_SHADE,
  QS_DARK_SHADE,
  QS_SHADE_COUNT
} QsShade;

/* What comes in twos is for the rows and for the columns. */
typedef struct {
  uint32_t size, queens;  /* at most N - 2 queens, so that there is a box */
  uint32_t margins[2][2]; /* the held rows above and below the box, and the columns beside it */
  uint32_t deficits[2];   /* the queens less the held lines, if the family counts; else 0 */
  uint32_t light_queens;
  uint32_t even_empty[2]; /* the empty lines with even numbers, if it counts by parity; else 0 */
} QsFrameCase;

/* The first or the last row, or column, of the box. */
static inline uint32_t qs_box_edge(const QsFrameCase *self, QsFamily family, gboolean is_last) {
  return is_last ? self->size - 1 - self->margins[family][1] : self->margins[family][0];
}

static inline QsShade qs_square_shade(QsSquare square) {
  return (square.row + square.column) % 2;
}

static inline QsShade qs_diagonal_shade(uint32_t size, QsFamily family, uint32_t line) {
  return (family == QS_FALLING_DIAGONALS ? line + size - 1 : line) % 2;
}

static inline uint32_t qs_frame_case_queens(const QsFrameCase *self, QsShade shade) {
  return shade == QS_LIGHT_SHADE ? self->light_queens : self->queens - self->light_queens;
}

static inline uint32_t qs_frame_case_empty_lines(const QsFrameCase *self, QsFamily family) {
  return self->size - self->queens + self->deficits[family];
}

/* A diagonal meets the whole border at most twice, and two sides that count at most once. Only the
 * main diagonals of a square box meet two sides twice. */
static inline uint32_t qs_usual_hits(QsBoxPart part) {
  return part == QS_WHOLE_BORDER ? 2 : 1;
}

/* The squares of the part that lie on a diagonal. */
uint32_t qs_box_part_hits(const QsFrameCase *self, QsBoxPart part, QsFamily family, uint32_t line);

/* The rows, or the columns, count if the two sides that they cross are at least as far apart as
 * they are long. They count by parity if that distance is even. */
gboolean qs_frame_case_counts(const QsFrameCase *self, QsFamily family);
gboolean qs_frame_case_counts_by_parity(const QsFrameCase *self, QsFamily family);

/* Without a deficit, a family's held lines have one queen each, and that counts the queens. */
gboolean qs_frame_case_has_one_a_line(const QsFrameCase *self, QsFamily family);

/* The most that dominating queens waste: on one shade of the sides of a family that counts, and on
 * the whole border. Each diagonal that two queens share makes it less. */
int qs_frame_case_side_waste(const QsFrameCase *self, QsFamily family, QsShade shade);
int qs_frame_case_border_waste(const QsFrameCase *self);

/* Whether dominating queens could have its margins and deficits, and whether its shades too. */
gboolean qs_frame_case_has_room(const QsFrameCase *self);
gboolean qs_frame_case_is_possible(const QsFrameCase *self);

/* The symmetries that keep its margins and deficits; 0 if one of them makes those smaller. */
QsGroup qs_frame_case_stabiliser(const QsFrameCase *self, QsGroup group);

/* Its formula counts each shade's diagonals and not its queens, so a model may belong to another
 * case. `squares` are numbered row by row. */
gboolean qs_frame_case_owns(const QsFrameCase *self, const uint32_t *squares);

#endif
