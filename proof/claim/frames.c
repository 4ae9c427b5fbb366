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
  if (level < QS_FRAME_LIGHT_QUEENS)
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

/* On a board of even size, that also turns even lines into odd ones, and light squares dark. */
static void reverse(QsProofFrame self, guint family, uint32_t *choices) {
  swap(choices, QS_FRAME_MARGINS + 2 * family, QS_FRAME_MARGINS + 2 * family + 1);
  if (self.size % 2 == 1)
    return;
  choices[QS_FRAME_LIGHT_QUEENS] = qs_frames_queens(self, QS_DARK);
  if (qs_frames_count_by_parity(self, family))
    choices[QS_FRAME_EVEN_EMPTY + family] = (uint32_t)qs_frames_empty_lines(self, family, 1);
}

int qs_frames_compare_image(QsProofFrame self, guint depth, QsMap map) {
  uint32_t choices[QS_FRAME_CHOICES] = {0};
  memcpy(choices, self.choices, depth * sizeof *choices);
  const QsProofFrame image = {self.size, self.queens, choices};
  if (map & QS_MAP_TRANSPOSE) {
    swap(choices, ABOVE, LEFT);
    swap(choices, BELOW, RIGHT);
    swap(choices + QS_FRAME_DEFICITS, QS_PROOF_ROWS, QS_PROOF_COLUMNS);
    swap(choices + QS_FRAME_EVEN_EMPTY, QS_PROOF_ROWS, QS_PROOF_COLUMNS);
  }
  if (map & QS_MAP_MIRROR)
    reverse(image, QS_PROOF_COLUMNS, choices);
  if (map & QS_MAP_FLIP)
    reverse(image, QS_PROOF_ROWS, choices);
  for (guint i = 0; i < depth; i++)
    if (choices[i] != self.choices[i])
      return choices[i] < self.choices[i] ? -1 : 1;
  return 0;
}

void qs_frames_choose(uint32_t size, const QsSolution *solution, uint32_t *choices) {
  gboolean is_held[2][QS_MAX_FRAMED_SIZE] = {0};
  memset(choices, 0, QS_FRAME_CHOICES * sizeof *choices);
  for (uint32_t i = 0; i < solution->length; i++) {
    const QsSquare queen = qs_proof_piece_square(size, solution->pieces[i]);
    is_held[QS_PROOF_ROWS][queen.row] = is_held[QS_PROOF_COLUMNS][queen.column] = TRUE;
    choices[QS_FRAME_LIGHT_QUEENS] += (queen.row + queen.column) % 2 == QS_LIGHT;
  }
  for (guint side = ABOVE; side <= RIGHT; side++)
    while (is_held[side / 2][side % 2 ? size - 1 - choices[side] : choices[side]])
      choices[side]++;
  const QsProofFrame frame = {size, solution->length, choices};
  for (guint family = QS_PROOF_ROWS; family <= QS_PROOF_COLUMNS; family++) {
    uint32_t empty[2] = {0};
    for (uint32_t line = 0; line < size; line++)
      empty[line % 2] += !is_held[family][line];
    if (qs_frames_count(frame, family))
      choices[QS_FRAME_DEFICITS + family] = solution->length - (size - empty[0] - empty[1]);
    if (qs_frames_count_by_parity(frame, family))
      choices[QS_FRAME_EVEN_EMPTY + family] = empty[0];
  }
}
