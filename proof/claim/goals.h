/* The formula for a goal other than placing. Beside a variable for each piece that the case allows,
 * it has one for each colour and line that says "a queen of this colour stands on it". */
#ifndef QS_PROOF_CLAIM_GOALS_H
#define QS_PROOF_CLAIM_GOALS_H

#include "proof/claim/formula.h"

void qs_case_formula_for_goal(QsCaseFormula *formula);

#endif
