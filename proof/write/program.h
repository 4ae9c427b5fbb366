/* Runs an exec: solver on a cube's formula, and has it write a proof. */
#ifndef QS_PROOF_WRITE_PROGRAM_H
#define QS_PROOF_WRITE_PROGRAM_H

#include "proof/write/prover.h"

/* After QS_ANSWER_SAT, `model` has the true variables, as uint32_t. Never QS_ANSWER_UNDECIDED. */
QsAnswer qs_program_decide(const QsProver *prover, const QsRefutation *refutation, GArray *model,
                           GError **error);

#endif
