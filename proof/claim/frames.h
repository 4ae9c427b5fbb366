/* The cases and the arithmetic of domination by frames. docs/frames.md has the argument.
 *
 * Rows and columns are numbered from 0, and a square is light if its two numbers have an even sum.
 * A `family` is QS_PROOF_ROWS or QS_PROOF_COLUMNS here. Its *sides* are the two sides of the box
 * that its lines cross. */
#ifndef QS_PROOF_CLAIM_FRAMES_H
#define QS_PROOF_CLAIM_FRAMES_H

#include "proof/claim/lines.h"

/* A case's choices. Those that come in twos are for the rows and for the columns, and are 0 where
 * they do not apply. */
enum {
  QS_FRAME_MARGINS = 0,  /* the held lines above, below, left and right of the box */
  QS_FRAME_DEFICITS = 4, /* K less the held lines, if the family counts */
  QS_FRAME_LIGHT_QUEENS = 6,
  QS_FRAME_EVEN_EMPTY, /* the empty lines with even numbers, if the family counts by parity */
  QS_FRAME_CHOICES = QS_FRAME_EVEN_EMPTY + 2
};

enum {
  QS_LIGHT,
  QS_DARK,
  QS_SHADES
};

typedef struct {
  uint32_t size, queens; /* at most K, and no more than N - 2 */
  const uint32_t *choices;
} QsProofFrame;

/* With more queens, there are too many cases for `certify` to choose frames. */
static inline uint32_t qs_frames_most_queens(uint32_t size) {
  return (size + 3) / 2;
}

/* The first or the last of the family's empty lines. */
static inline uint32_t qs_frames_edge(QsProofFrame self, guint family, gboolean is_last) {
  const uint32_t *margins = self.choices + QS_FRAME_MARGINS + 2 * (size_t)family;
  return is_last ? self.size - 1 - margins[1] : margins[0];
}

static inline uint32_t qs_frames_deficit(QsProofFrame self, guint family) {
  return self.choices[QS_FRAME_DEFICITS + family];
}

/* The most queens on squares of a shade. */
static inline uint32_t qs_frames_queens(QsProofFrame self, guint shade) {
  const uint32_t light = self.choices[QS_FRAME_LIGHT_QUEENS];
  return shade == QS_LIGHT ? light : self.queens - light;
}

/* A family counts if its sides are at least as far apart as they are long. It counts by parity if
 * that distance is even, so that each line crosses both sides on the same shade. */
gboolean qs_frames_count(QsProofFrame self, guint family);
gboolean qs_frames_count_by_parity(QsProofFrame self, guint family);

/* For a family that counts by parity: its empty lines with even (0) or odd (1) numbers. */
int qs_frames_empty_lines(QsProofFrame self, guint family, guint parity);

/* The most that the diagonals of a shade can waste on the sides of a family that counts. */
int qs_frames_waste(QsProofFrame self, guint family, guint shade);

/* Given the choices before it, this one is below the number returned. */
uint32_t qs_frames_options(QsProofFrame self, guint level);

/* Whether dominating queens could make all these choices. */
gboolean qs_frames_allow(QsProofFrame self);

/* Compares the first `depth` choices of the case's image with its own: negative if the image's are
 * smaller, 0 if they are the same, else positive. `depth` is QS_FRAME_LIGHT_QUEENS, or all. */
int qs_frames_compare_image(QsProofFrame self, guint depth, QsMap map);

/* The choices that a solution of at most N - 2 queens makes. */
void qs_frames_choose(uint32_t size, const QsSolution *solution, uint32_t *choices);

#endif
