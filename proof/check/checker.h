/* Checks that a proof refutes a formula. It shares no code with any solver.
 *
 * A lemma is accepted on either of two grounds, and both keep a satisfiable formula satisfiable:
 * - RUP, reverse unit propagation: assuming its negation propagates to a conflict.
 * - RAT: the same holds for each of its resolvents on its first literal.
 * Deleting a clause needs no ground. The empty clause, once accepted, shows there is no model. */
#ifndef QS_PROOF_CHECK_CHECKER_H
#define QS_PROOF_CHECK_CHECKER_H

#include "base/stop.h"
#include "proof/check/steps.h"

/* The live clauses, as one format needs them kept. */
typedef struct {
  gpointer (*create)(void);
  GDestroyNotify destroy;
  /* Takes a clause of the formula, or a lemma, as it is. */
  void (*add)(gpointer clauses, const QsStep *step);
  void (*remove)(gpointer clauses, const QsStep *step);
  gboolean (*accepts)(gpointer clauses, const QsStep *lemma);
} QsChecker;

extern const QsChecker qs_drat_checker, qs_lrat_checker;

/* `formula` is an array of int: the clauses in the order of their file, each ending in 0. Returns
 * the proof's digest, or NULL with the first step that fails. */
char *qs_proof_check(const char *path, const QsProofFormat *format, const GArray *formula,
                     const QsStop *stop, GError **error);

#endif
