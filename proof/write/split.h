/* Chooses the variables that the cubes of a file fix. Any choice is sound. */
#ifndef QS_PROOF_WRITE_SPLIT_H
#define QS_PROOF_WRITE_SPLIT_H

#include "proof/write/prover.h"

/* Sets the statement's split and its depth, which may be QS_CUBES_AUTO before. The same statement
 * always gives the same split, so shards agree. */
gboolean qs_prover_split(const QsProver *prover, QsStatement *statement, GError **error);

#endif
