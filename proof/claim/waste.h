/* What a frame adds to the formula of its case. */
#ifndef QS_PROOF_CLAIM_WASTE_H
#define QS_PROOF_CLAIM_WASTE_H

#include "proof/claim/formula.h"

/* QS_ALWAYS or QS_NEVER where the case settles whether a line is held, and otherwise 0. */
void qs_frames_settle(const QsCase *self, QsLineLiterals lines);

/* Counts the lines and bounds the waste, given the literal that says of each line whether it is
 * held. */
void qs_frames_constrain(QsCaseFormula *formula, QsLineLiterals holds);

#endif
