/* A solver that writes proofs, and what it makes of one case. */
#ifndef QS_PROOF_WRITE_PROVER_H
#define QS_PROOF_WRITE_PROVER_H

#include "base/limits.h"
#include "proof/check/steps.h"
#include "proof/claim/formula.h"
#include "sat/solver.h"

typedef struct {
  const QsBackend *backend; /* NULL for a program */
  gpointer shared;
  char **program;
  QsMemoryLimit memory;
  const QsStop *stop;
} QsProver;

/* Refuses a solver that cannot write proofs. */
gboolean qs_prover_init(QsProver *prover, const QsSolverChoice *solver, QsMemoryLimit memory,
                        const QsStop *stop, GError **error);
void qs_prover_clear(QsProver *prover);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsProver, qs_prover_clear)

/* Starts as all zeros, but for the two paths, or `enough` and `credit`. */
typedef struct {
  char *formula_path, *proof_path;
  guint enough;   /* solutions, after which scouting stops; 0 for no limit */
  guint64 credit; /* propagations before which scouting does not lose patience */
  QsCaseFormula formula;
  guint built_literals;  /* those that it had before any solution was blocked */
  GPtrArray *solutions;  /* of QsSolution: whole classes */
  GHashTable *known;     /* the same as a set */
  gboolean is_exhausted; /* the solver has found that there is no other */
  const QsProofFormat *format;
  char *digest;
} QsRefutation;

/* Also removes the two files, if they are still there. */
void qs_refutation_clear(QsRefutation *refutation);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsRefutation, qs_refutation_clear)

#endif
