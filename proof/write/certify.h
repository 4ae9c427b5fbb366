/* Writes a certificate: every solution of a problem, with proofs that there is no other, and for a
 * goal that there is no better. docs/certificates.md defines the format. */
#ifndef QS_PROOF_WRITE_CERTIFY_H
#define QS_PROOF_WRITE_CERTIFY_H

#include "base/limits.h"
#include "proof/claim/queue.h"
#include "sat/solver.h"

typedef struct {
  /* Its depth may be QS_CUBES_AUTO. With `is_optimum`, its number of queens, or its value, is yet
   * to be found. qs_certify settles both. */
  QsStatement statement;
  const char *folder; /* new, empty, or left by a run with the same statement */
  const QsSolverChoice *solver;
  QsMemoryLimit memory;
  QsRunOptions run_options;
  QsSolution *witness;     /* for an unlisted statement; if NULL, find_optimum is asked */
  gboolean wants_formulas; /* which such a certificate does not store otherwise */
  /* If there is a solution, sets the optimum in the statement, or for an unlisted one the witness,
   * which the caller frees. It need not be trusted: the certificate proves it. */
  gboolean (*find_optimum)(QsStatement *statement, QsSolution **witness, gpointer data,
                           GError **error);
  gpointer data;
} QsCertifyJob;

gboolean qs_certify(QsCertifyJob *job, QsCertified *result, GError **error);

#endif
