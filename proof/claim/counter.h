/* The clauses that count, in a case's formula. */
#ifndef QS_PROOF_CLAIM_COUNTER_H
#define QS_PROOF_CLAIM_COUNTER_H

#include "proof/claim/formula.h"

/* At least and at most so many of the literals are true. */
void qs_case_formula_count(QsCaseFormula *formula, const int *literals, size_t count,
                           uint32_t at_least, uint32_t at_most);

/* The same, where each literal counts as often as its weight says. `weights` may be NULL for all 1.
 * No literal is a constant. */
void qs_case_formula_weigh(QsCaseFormula *formula, const int *literals, const gint64 *weights,
                           size_t count, uint32_t at_least, uint32_t at_most);

#endif
