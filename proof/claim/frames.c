#include "proof/claim/frames.h"

enum {
  ABOVE,
  BELOW,
  LEFT,
  RIGHT
};

QsProofBox qs_frames_box(QsProofFrame self) {
  const uint32_t end = self.size - 1;
  const QsSquare first = {self.choices[ABOVE], self.choices[LEFT]};
  const QsSquare last = {end - self.choices[BELOW], end - self.choices[RIGHT]};
  return (QsProofBox){first, last, last.column - first.column, last.row - first.row};
}

gboolean qs_frames_identity_holds(QsProofBox box, guint sides) {
  return sides == QS_ALL_SIDES ||
         (sides == QS_UPRIGHT_SIDES ? box.width >= box.height : box.height >= box.width);
}

int qs_frames_waste(QsProofFrame self, guint sides) {
  const int n = (int)self.size;
  const int k = (int)self.queens;
  const int rows = (int)qs_frames_deficit(self, QS_PROOF_ROWS);
  const int columns = (int)qs_frames_deficit(self, QS_PROOF_COLUMNS);
  const int diagonals =
      (int)(qs_frames_deficit(self, QS_PROOF_FALLING) + qs_frames_deficit(self, QS_PROOF_RISING));
  if (sides == QS_ALL_SIDES)
    return 8 * k - 4 * n + 4 - 2 * (rows + columns + diagonals);
  const QsProofBox box = qs_frames_box(self);
  return 4 * k - 2 * n - diagonals - 2 * (sides == QS_UPRIGHT_SIDES ? rows : columns) +
         (box.width == box.height ? 2 : 0);
}

gboolean qs_frames_allow(QsProofFrame self, gboolean has_box) {
  const uint32_t *margins = self.choices;
  const uint32_t outside[QS_PROOF_FAMILIES] = {margins[ABOVE] + margins[BELOW],
                                               margins[LEFT] + margins[RIGHT]};
  for (guint family = 0; family < QS_PROOF_FAMILIES; family++)
    if (outside[family] + qs_frames_deficit(self, family) > self.queens)
      return FALSE;
  for (guint sides = QS_UPRIGHT_SIDES; has_box && sides <= QS_ALL_SIDES; sides++)
    if (qs_frames_identity_holds(qs_frames_box(self), sides) && qs_frames_waste(self, sides) < 0)
      return FALSE;
  return TRUE;
}

static void swap(uint32_t *choices, guint a, guint b) {
  const uint32_t first = choices[a];
  choices[a] = choices[b];
  choices[b] = first;
}

int qs_frames_compare_image(QsProofFrame self, QsMap map) {
  uint32_t image[QS_FRAME_CHOICES];
  uint32_t *deficits = image + QS_FRAME_MARGINS;
  memcpy(image, self.choices, sizeof image);
  if (map & QS_MAP_TRANSPOSE) {
    swap(image, ABOVE, LEFT);
    swap(image, BELOW, RIGHT);
    swap(deficits, QS_PROOF_ROWS, QS_PROOF_COLUMNS);
  }
  if (map & QS_MAP_MIRROR) {
    swap(image, LEFT, RIGHT);
    swap(deficits, QS_PROOF_FALLING, QS_PROOF_RISING);
  }
  if (map & QS_MAP_FLIP) {
    swap(image, ABOVE, BELOW);
    swap(deficits, QS_PROOF_FALLING, QS_PROOF_RISING);
  }
  for (guint i = 0; i < QS_FRAME_CHOICES; i++)
    if (image[i] != self.choices[i])
      return image[i] < self.choices[i] ? -1 : 1;
  return 0;
}
