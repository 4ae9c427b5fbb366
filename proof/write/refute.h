/* Finds the solutions of one case, and has a solver prove that it holds no other. */
#ifndef QS_PROOF_WRITE_REFUTE_H
#define QS_PROOF_WRITE_REFUTE_H

#include "proof/write/prover.h"

/* Writes the two files and fills in the rest. */
gboolean qs_prover_refute(const QsProver *prover, const QsCase *of_case, QsRefutation *refutation,
                          GError **error);

/* Only finds those solutions that come with little work, and writes no file. */
gboolean qs_prover_scout(const QsProver *prover, const QsCase *of_case, QsRefutation *refutation,
                         GError **error);

/* As DIMACS. */
gboolean qs_case_formula_save(const QsCaseFormula *formula, const char *path, GError **error);

#endif
