/* The clauses that add large weights, in a case's formula. */
#ifndef QS_PROOF_CLAIM_ADDER_H
#define QS_PROOF_CLAIM_ADDER_H

#include "proof/claim/formula.h"

/* The weights of the true literals add up to `sum.at_least` or more. */
void qs_case_formula_add_in_binary(QsCaseFormula *formula, QsConstraint sum);

#endif
