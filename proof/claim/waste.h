/* What a frame adds to the formula of its case. */
#ifndef QS_PROOF_CLAIM_WASTE_H
#define QS_PROOF_CLAIM_WASTE_H

#include "proof/claim/formula.h"

/* QS_ALWAYS or QS_NEVER where the case settles whether a line is held, and otherwise 0. */
void qs_frames_settle(const QsCase *self, QsLineLiterals lines);

/* Counts the lines and bounds the waste. `holds` says of each line that it is held, and `seconds`
 * that it has a second queen, or is QS_NEVER. */
void qs_frames_constrain(QsCaseFormula *formula, QsLineLiterals holds, QsLineLiterals seconds);

#endif
