/* Domination by frames (Rostami; the proofs are in Davies's queen-domination). docs/frames.md has
 * the argument. This is its arithmetic, and waste.h has its constraints.
 *
 * The outermost empty rows and columns enclose a box. A case says where that is, and how many lines
 * of each family hold a queen. */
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

typedef struct {
  uint32_t size, queens;  /* at most N - 2 queens, so that there is a box */
  uint32_t margins[2][2]; /* the held rows above and below the box, and the columns beside it */
  uint32_t deficits[QS_FAMILY_COUNT]; /* the queens, less the family's held lines */
} QsFrameCase;

/* The first or the last row, or column, of the box. */
static inline uint32_t qs_box_edge(const QsFrameCase *self, QsFamily family, gboolean is_last) {
  return is_last ? self->size - 1 - self->margins[family][1] : self->margins[family][0];
}

/* A diagonal meets the whole border at most twice, and two sides that count at most once. Only the
 * main diagonals of a square box meet two sides twice. */
static inline uint32_t qs_usual_hits(QsBoxPart part) {
  return part == QS_WHOLE_BORDER ? 2 : 1;
}

/* Two sides count only if they are at least as far apart as they are long. */
gboolean qs_box_part_counts(const QsFrameCase *self, QsBoxPart part);

/* The squares of the part that lie on a diagonal. */
uint32_t qs_box_part_hits(const QsFrameCase *self, QsBoxPart part, QsFamily family, uint32_t line);

/* What dominating queens waste on a part that counts. Negative if there are no such queens. */
int qs_frame_case_waste(const QsFrameCase *self, QsBoxPart part);

/* Whether the margins have few enough lines, and no waste is negative. */
gboolean qs_frame_case_is_possible(const QsFrameCase *self);

/* QS_TRUE or QS_FALSE if the case says whether the line is held, and otherwise 0. With
 * `minds_waste` a diagonal is also empty if by itself it would waste too much. */
int qs_frame_case_settles(const QsFrameCase *self, QsFamily family, uint32_t line,
                          gboolean minds_waste);

/* The symmetries that keep a case as it is; 0 if one of them makes a smaller case of it. */
QsGroup qs_frame_case_stabiliser(const QsFrameCase *self, QsGroup group);

/* If a family has no deficit, its held lines have one queen each, and that counts the queens. */
static inline gboolean qs_frame_case_counts_queens(const QsFrameCase *self) {
  return !self->deficits[0] || !self->deficits[1] || !self->deficits[2] || !self->deficits[3];
}

#endif
