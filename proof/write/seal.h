/* Makes a solver's proof fit for a certificate. */
#ifndef QS_PROOF_WRITE_SEAL_H
#define QS_PROOF_WRITE_SEAL_H

#include "proof/write/prover.h"

/* Finds the proof's format and digest, and ends it with the empty clause if the solver has not. */
gboolean qs_proof_seal(const QsProver *prover, QsRefutation *refutation, GError **error);

#endif
