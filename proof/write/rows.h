/* Chooses how many rows the cubes of a placing instance fix. */
#ifndef QS_PROOF_WRITE_ROWS_H
#define QS_PROOF_WRITE_ROWS_H

#include "proof/write/prover.h"

/* Lowers the statement's depth to the least at which a sample of the cubes is easy. */
gboolean qs_prover_lower_depth(const QsProver *prover, QsStatement *statement, GError **error);

#endif
