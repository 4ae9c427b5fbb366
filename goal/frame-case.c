#include "goal/frame-case.h"

/* How far the last row of the box is from the first, or the last column. */
static int span(const QsFrameCase *self, QsFamily family) {
  return (int)qs_box_edge(self, family, TRUE) - (int)qs_box_edge(self, family, FALSE);
}

gboolean qs_box_part_counts(const QsFrameCase *self, QsBoxPart part) {
  const int wider_by = span(self, QS_COLUMNS) - span(self, QS_ROWS);
  return part == QS_WHOLE_BORDER || (part == QS_LEFT_AND_RIGHT ? wider_by >= 0 : wider_by <= 0);
}

uint32_t qs_box_part_hits(const QsFrameCase *self, QsBoxPart part, QsFamily family, uint32_t line) {
  const int top = (int)qs_box_edge(self, QS_ROWS, FALSE);
  const int bottom = (int)qs_box_edge(self, QS_ROWS, TRUE);
  /* The rows in which the diagonal crosses the box's first and last column. */
  int crossings[2];
  for (int is_last = 0; is_last < 2; is_last++) {
    const int column = (int)qs_box_edge(self, QS_COLUMNS, is_last);
    crossings[is_last] = family == QS_RISING_DIAGONALS ? (int)line - column
                                                       : (int)line + column + 1 - (int)self->size;
  }
  const int upper = MIN(crossings[0], crossings[1]);
  const int lower = MAX(crossings[0], crossings[1]);
  if (upper > bottom || lower < top)
    return 0;
  if (part == QS_WHOLE_BORDER)
    return upper == bottom || lower == top ? 1 : 2;
  return part == QS_LEFT_AND_RIGHT ? (uint32_t)(upper >= top) + (lower <= bottom)
                                   : (uint32_t)(upper <= top) + (lower >= bottom);
}

/* It is the hits that the held diagonals have to give, less the squares that need one. A square
 * box's two sides also count each main diagonal that is not held. */
int qs_frame_case_waste(const QsFrameCase *self, QsBoxPart part) {
  int held[QS_FAMILY_COUNT];
  for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++)
    held[family] = (int)self->queens - (int)self->deficits[family];
  const int diagonals = held[QS_FALLING_DIAGONALS] + held[QS_RISING_DIAGONALS];
  const int size = (int)self->size;
  if (part == QS_WHOLE_BORDER)
    return 2 * diagonals - (2 * (size - held[QS_ROWS]) + 2 * (size - held[QS_COLUMNS]) - 4);
  const gboolean is_square = span(self, QS_ROWS) == span(self, QS_COLUMNS);
  return diagonals + (is_square ? 2 : 0) - 2 * (size - held[part]);
}

gboolean qs_frame_case_is_possible(const QsFrameCase *self) {
  for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++) {
    const uint32_t outside =
        family <= QS_COLUMNS ? self->margins[family][0] + self->margins[family][1] : 0;
    if (outside + self->deficits[family] > self->queens)
      return FALSE;
  }
  for (QsBoxPart part = 0; part < QS_BOX_PART_COUNT; part++)
    if (qs_box_part_counts(self, part) && qs_frame_case_waste(self, part) < 0)
      return FALSE;
  return TRUE;
}

int qs_frame_case_settles(const QsFrameCase *self, QsFamily family, uint32_t line,
                          gboolean minds_waste) {
  if (family <= QS_COLUMNS) {
    const uint32_t first = qs_box_edge(self, family, FALSE);
    const uint32_t last = qs_box_edge(self, family, TRUE);
    if (line >= self->size || line == first || line == last)
      return QS_FALSE;
    return line < first || line > last ? QS_TRUE : 0;
  }
  for (QsBoxPart part = 0; minds_waste && part < QS_BOX_PART_COUNT; part++)
    if (qs_box_part_counts(self, part) &&
        (int)qs_usual_hits(part) - (int)qs_box_part_hits(self, part, family, line) >
            qs_frame_case_waste(self, part))
      return QS_FALSE;
  return 0;
}

static QsFrameCase image_of(const QsFrameCase *self, QsSymmetry symmetry) {
  QsFrameCase image = *self;
  const guint transposes = symmetry & QS_TRANSPOSE ? 1 : 0;
  const guint reverses[] = {
      [QS_ROWS] = symmetry & QS_FLIP ? 1 : 0, [QS_COLUMNS] = symmetry & QS_MIRROR ? 1 : 0};
  const guint swaps_diagonals = reverses[QS_ROWS] ^ reverses[QS_COLUMNS];
  for (guint i = 0; i < 2; i++) {
    for (guint end = 0; end < 2; end++)
      image.margins[i][end] = self->margins[i ^ transposes][end ^ reverses[i]];
    image.deficits[i] = self->deficits[i ^ transposes];
    image.deficits[QS_FALLING_DIAGONALS + i] =
        self->deficits[QS_FALLING_DIAGONALS + (i ^ swaps_diagonals)];
  }
  return image;
}

static int compare(const QsFrameCase *a, const QsFrameCase *b) {
  int order = 0;
  for (QsFamily family = QS_ROWS; order == 0 && family <= QS_COLUMNS; family++)
    order = qs_board_compare(2, a->margins[family], b->margins[family]);
  return order ? order : qs_board_compare(QS_FAMILY_COUNT, a->deficits, b->deficits);
}

QsGroup qs_frame_case_stabiliser(const QsFrameCase *self, QsGroup group) {
  QsGroup stabiliser = 0;
  for (QsSymmetry symmetry = 0; symmetry < QS_SYMMETRY_COUNT; symmetry++) {
    const QsFrameCase image = image_of(self, symmetry);
    const int order = qs_group_has(group, symmetry) ? compare(&image, self) : 1;
    if (order < 0)
      return 0;
    stabiliser |= order == 0 ? 1U << symmetry : 0;
  }
  return stabiliser;
}
