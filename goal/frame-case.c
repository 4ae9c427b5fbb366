#include "goal/frame-case.h"

/* How far the last row of the box is from the first, or the last column. */
static int span(const QsFrameCase *self, QsFamily family) {
  return (int)qs_box_edge(self, family, TRUE) - (int)qs_box_edge(self, family, FALSE);
}

static QsFamily crossing(QsFamily family) {
  return family == QS_ROWS ? QS_COLUMNS : QS_ROWS;
}

static gboolean is_square(const QsFrameCase *self) {
  return span(self, QS_ROWS) == span(self, QS_COLUMNS);
}

gboolean qs_frame_case_counts(const QsFrameCase *self, QsFamily family) {
  return family <= QS_COLUMNS && span(self, crossing(family)) >= span(self, family);
}

gboolean qs_frame_case_counts_by_parity(const QsFrameCase *self, QsFamily family) {
  return qs_frame_case_counts(self, family) && span(self, crossing(family)) % 2 == 0;
}

gboolean qs_frame_case_has_one_a_line(const QsFrameCase *self, QsFamily family) {
  return qs_frame_case_counts(self, family) && self->deficits[family] == 0;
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

/* Each empty line has a needy square on both sides. */
static int needy_squares(const QsFrameCase *self, QsFamily family, QsShade shade) {
  const int empty = (int)qs_frame_case_empty_lines(self, family);
  const int even = (int)self->even_empty[family];
  if (!qs_frame_case_counts_by_parity(self, family))
    return empty;
  return 2 * (qs_box_edge(self, crossing(family), FALSE) % 2 == shade ? even : empty - even);
}

/* It is the hits that the diagonals have to give, less the squares that need one. */
int qs_frame_case_side_waste(const QsFrameCase *self, QsFamily family, QsShade shade) {
  int hits = 2 * (int)qs_frame_case_queens(self, shade);
  for (int is_right = 0; is_square(self) && is_right < 2; is_right++)
    hits += qs_square_shade((QsSquare){qs_box_edge(self, QS_ROWS, FALSE),
                                       qs_box_edge(self, QS_COLUMNS, is_right)}) == shade;
  return hits - needy_squares(self, family, shade);
}

int qs_frame_case_border_waste(const QsFrameCase *self) {
  const uint32_t empty =
      qs_frame_case_empty_lines(self, QS_ROWS) + qs_frame_case_empty_lines(self, QS_COLUMNS);
  return 4 * (int)self->queens - (2 * (int)empty - 4);
}

gboolean qs_frame_case_has_room(const QsFrameCase *self) {
  for (QsFamily family = QS_ROWS; family <= QS_COLUMNS; family++)
    if (self->margins[family][0] + self->margins[family][1] + self->deficits[family] > self->queens)
      return FALSE;
  for (QsFamily family = QS_ROWS; family <= QS_COLUMNS; family++)
    if (qs_frame_case_counts(self, family)
            ? qs_frame_case_empty_lines(self, family) > self->queens + (is_square(self) ? 1 : 0)
            : self->deficits[family] > 0)
      return FALSE;
  return TRUE;
}

/* The box's edges are empty, and no line outside it is. */
static gboolean fits_empty_lines(const QsFrameCase *self, QsFamily family) {
  const uint32_t first = qs_box_edge(self, family, FALSE);
  const uint32_t last = qs_box_edge(self, family, TRUE);
  const uint32_t odd_edges = first % 2 + last % 2;
  const uint32_t odd_lines = (last + 1) / 2 - first / 2;
  const uint32_t even = self->even_empty[family];
  const uint32_t odd = qs_frame_case_empty_lines(self, family) - even;
  return odd >= odd_edges && odd <= odd_lines && even >= 2 - odd_edges &&
         even <= last - first + 1 - odd_lines;
}

/* If each held row and column has one queen, the odd ones among them and the dark queens are both
 * even in number, or both odd. So are the even empty lines, as rows and columns are equally many.
 */
static gboolean has_wrong_parity(const QsFrameCase *self) {
  const uint32_t even = self->even_empty[QS_ROWS] + self->even_empty[QS_COLUMNS];
  return is_square(self) && qs_frame_case_counts_by_parity(self, QS_ROWS) &&
         self->deficits[QS_ROWS] + self->deficits[QS_COLUMNS] == 0 &&
         even % 2 != qs_frame_case_queens(self, QS_DARK_SHADE) % 2;
}

gboolean qs_frame_case_is_possible(const QsFrameCase *self) {
  for (QsFamily family = QS_ROWS; family <= QS_COLUMNS; family++) {
    for (QsShade shade = 0; qs_frame_case_counts(self, family) && shade < QS_SHADE_COUNT; shade++)
      if (qs_frame_case_side_waste(self, family, shade) < 0)
        return FALSE;
    if (qs_frame_case_counts_by_parity(self, family) && !fits_empty_lines(self, family))
      return FALSE;
  }
  return qs_frame_case_has_room(self) && !has_wrong_parity(self);
}

gboolean qs_frame_case_owns(const QsFrameCase *self, const uint32_t *squares) {
  uint32_t light = 0;
  for (uint32_t i = 0; i < self->queens; i++)
    light += qs_square_shade((QsSquare){squares[i] / self->size, squares[i] % self->size}) ==
             QS_LIGHT_SHADE;
  return light == self->light_queens;
}

/* Of the margins and the deficits only. */
static QsFrameCase image_of(const QsFrameCase *self, QsSymmetry symmetry) {
  QsFrameCase image = *self;
  const guint transposes = symmetry & QS_TRANSPOSE ? 1 : 0;
  const guint reverses[] = {
      [QS_ROWS] = symmetry & QS_FLIP ? 1 : 0, [QS_COLUMNS] = symmetry & QS_MIRROR ? 1 : 0};
  for (guint i = 0; i < 2; i++) {
    for (guint end = 0; end < 2; end++)
      image.margins[i][end] = self->margins[i ^ transposes][end ^ reverses[i]];
    image.deficits[i] = self->deficits[i ^ transposes];
  }
  return image;
}

static int compare(const QsFrameCase *a, const QsFrameCase *b) {
  int order = 0;
  for (QsFamily family = QS_ROWS; order == 0 && family <= QS_COLUMNS; family++)
    order = qs_board_compare(2, a->margins[family], b->margins[family]);
  return order ? order : qs_board_compare(2, a->deficits, b->deficits);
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
