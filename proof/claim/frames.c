#include "proof/claim/frames.h"

enum {
  ABOVE = QS_FRAME_MARGINS,
  BELOW,
  LEFT,
  RIGHT
};

/* How far the family's last empty line is from its first. */
static uint32_t span(QsProofFrame self, guint family) {
  return qs_frames_edge(self, family, TRUE) - qs_frames_edge(self, family, FALSE);
}

static gboolean is_square(QsProofFrame self) {
  return span(self, QS_PROOF_ROWS) == span(self, QS_PROOF_COLUMNS);
}

gboolean qs_frames_count(QsProofFrame self, guint family) {
  return span(self, 1 - family) >= span(self, family);
}

gboolean qs_frames_count_by_parity(QsProofFrame self, guint family) {
  return qs_frames_count(self, family) && span(self, 1 - family) % 2 == 0;
}

static int all_empty_lines(QsProofFrame self, guint family) {
  return (int)(self.size - self.queens + qs_frames_deficit(self, family));
}

int qs_frames_empty_lines(QsProofFrame self, guint family, guint parity) {
  const int even = (int)self.choices[QS_FRAME_EVEN_EMPTY + family];
  return parity == 0 ? even : all_empty_lines(self, family) - even;
}

/* Each empty line crosses the sides in two needy squares. */
static int needy_squares(QsProofFrame self, guint family, guint shade) {
  if (!qs_frames_count_by_parity(self, family))
    return all_empty_lines(self, family);
  const uint32_t side = qs_frames_edge(self, 1 - family, FALSE);
  return 2 * qs_frames_empty_lines(self, family, (shade + side) % 2);
}

/* Those of a square box start at its two top corners. */
static int main_diagonals(QsProofFrame self, guint shade) {
  const uint32_t top = qs_frames_edge(self, QS_PROOF_ROWS, FALSE);
  int count = 0;
  for (int is_right = 0; is_square(self) && is_right < 2; is_right++)
    count += (top + qs_frames_edge(self, QS_PROOF_COLUMNS, is_right)) % 2 == shade;
  return count;
}

int qs_frames_waste(QsProofFrame self, guint family, guint shade) {
  return 2 * (int)qs_frames_queens(self, shade) + main_diagonals(self, shade) -
         needy_squares(self, family, shade);
}

/* Both shades together waste 4K - 2N, and 2 more in a square box, less twice the deficit. */
static uint32_t deficit_options(QsProofFrame self, guint family) {
  if (!qs_frames_count(self, family))
    return 1;
  const int outside = (int)(self.size - 1 - span(self, family));
  const int spare = 2 * (int)self.queens - (int)self.size + (is_square(self) ? 1 : 0);
  return (uint32_t)MAX(0, MIN((int)self.queens - outside, spare) + 1);
}

uint32_t qs_frames_options(QsProofFrame self, guint level) {
  if (level < QS_FRAME_DEFICITS)
    return self.queens + 1 - (level == BELOW || level == RIGHT ? self.choices[level - 1] : 0);
  if (level < QS_FRAME_SHAPE)
    return deficit_options(self, level - QS_FRAME_DEFICITS);
  if (level == QS_FRAME_LIGHT_QUEENS)
    return self.queens + 1;
  const guint family = level - QS_FRAME_EVEN_EMPTY;
  return qs_frames_count_by_parity(self, family) ? (uint32_t)all_empty_lines(self, family) + 1 : 1;
}

/* The box's two edges are empty, and so is no line outside it. */
static gboolean box_has_lines(QsProofFrame self, guint family, guint parity) {
  const uint32_t first = qs_frames_edge(self, family, FALSE);
  const uint32_t last = qs_frames_edge(self, family, TRUE);
  int least = 0;
  int most = 0;
  for (uint32_t line = first + (first + parity) % 2; line <= last; line += 2) {
    least += line == first || line == last;
    most++;
  }
  const int empty = qs_frames_empty_lines(self, family, parity);
  return least <= empty && empty <= most;
}

/* With one queen in each held row and column, the sum of those lines' numbers is that of the
 * queens' rows and columns. So it is odd just if the dark queens are. */
static gboolean has_right_parity(QsProofFrame self) {
  int sum = (int)qs_frames_queens(self, QS_DARK);
  for (guint family = QS_PROOF_ROWS; family <= QS_PROOF_COLUMNS; family++) {
    if (!qs_frames_count_by_parity(self, family) || qs_frames_deficit(self, family) > 0)
      return TRUE;
    sum += (int)self.size / 2 - qs_frames_empty_lines(self, family, 1);
  }
  return sum % 2 == 0;
}

gboolean qs_frames_allow(QsProofFrame self) {
  for (guint family = QS_PROOF_ROWS; family <= QS_PROOF_COLUMNS; family++) {
    if (qs_frames_count(self, family) &&
        MIN(qs_frames_waste(self, family, QS_LIGHT), qs_frames_waste(self, family, QS_DARK)) < 0)
      return FALSE;
    if (qs_frames_count_by_parity(self, family) &&
        !(box_has_lines(self, family, 0) && box_has_lines(self, family, 1)))
      return FALSE;
  }
  return has_right_parity(self);
}

static void swap(uint32_t *choices, guint a, guint b) {
  const uint32_t first = choices[a];
  choices[a] = choices[b];
  choices[b] = first;
}

int qs_frames_compare_image(QsProofFrame self, QsMap map) {
  uint32_t image[QS_FRAME_SHAPE];
  memcpy(image, self.choices, sizeof image);
  if (map & QS_MAP_TRANSPOSE) {
    swap(image, ABOVE, LEFT);
    swap(image, BELOW, RIGHT);
    swap(image + QS_FRAME_DEFICITS, QS_PROOF_ROWS, QS_PROOF_COLUMNS);
  }
  if (map & QS_MAP_MIRROR)
    swap(image, LEFT, RIGHT);
  if (map & QS_MAP_FLIP)
    swap(image, ABOVE, BELOW);
  for (guint i = 0; i < QS_FRAME_SHAPE; i++)
    if (image[i] != self.choices[i])
      return image[i] < self.choices[i] ? -1 : 1;
  return 0;
}
