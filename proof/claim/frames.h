/* The cases and the arithmetic of domination by frames. docs/frames.md has the argument.
 *
 * A case's eight choices are the held lines outside the box (above, below, left, right), and for
 * each family how many fewer lines are held than the case allows queens. */
#ifndef QS_PROOF_CLAIM_FRAMES_H
#define QS_PROOF_CLAIM_FRAMES_H

#include "proof/claim/lines.h"

enum {
  QS_FRAME_MARGINS = 4,
  QS_FRAME_CHOICES = QS_FRAME_MARGINS + QS_PROOF_FAMILIES
};

/* The sides of the box over which an identity counts, a bit for each pair. */
enum {
  QS_UPRIGHT_SIDES = 1,
  QS_LEVEL_SIDES = 2,
  QS_ALL_SIDES = QS_UPRIGHT_SIDES | QS_LEVEL_SIDES
};

typedef struct {
  uint32_t size, queens; /* at most so many, and no more than N - 2 */
  const uint32_t *choices;
} QsProofFrame;

typedef struct {
  QsSquare first, last;
  uint32_t width, height;
} QsProofBox;

static inline uint32_t qs_frames_deficit(QsProofFrame self, guint family) {
  return self.choices[QS_FRAME_MARGINS + family];
}

QsProofBox qs_frames_box(QsProofFrame self);
gboolean qs_frames_identity_holds(QsProofBox box, guint sides);
int qs_frames_waste(QsProofFrame self, guint sides);

/* Whether dominating queens could make these choices. `has_box` says that the margins are final.
 * If a choice fails, so does any larger one in its place. */
gboolean qs_frames_allow(QsProofFrame self, gboolean has_box);

/* Negative if the map makes smaller choices of the case's, 0 if it keeps them, else positive. */
int qs_frames_compare_image(QsProofFrame self, QsMap map);

#endif
