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

static inline uint32_t qs_frames_deficit(const QsCase *self, guint family) {
  return self->choices[QS_FRAME_MARGINS + family];
}

/* Why the argument does not hold for a statement, or NULL. */
const char *qs_frames_refusal(const QsStatement *statement);

/* Whether dominating queens could make the choices so far, when the rest are 0. Once the margins
 * are chosen, a larger choice than one that fails also fails. */
gboolean qs_frames_allow(const QsCase *self);

/* Negative if the map makes smaller choices of the case's, 0 if it keeps them, else positive. */
int qs_frames_compare_image(const QsCase *self, QsMap map);

/* QS_ALWAYS or QS_NEVER where the case settles whether a line is held, and otherwise 0. */
void qs_frames_settle(const QsCase *self, QsLineLiterals lines);

/* Bounds the waste, given the literal that says of each line whether it is held. */
void qs_frames_bound_waste(QsCaseFormula *formula, QsLineLiterals holds);

#endif
