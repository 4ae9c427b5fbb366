#include "proof/write/prover.h"

#include "base/words.h"

#include <glib/gstdio.h>

gboolean qs_prover_init(QsProver *prover, const QsSolverChoice *solver, QsMemoryLimit memory,
                        const QsStop *stop, GError **error) {
  const QsBackend *backend = solver->backend;
  *prover = (QsProver){.memory = memory, .stop = stop};
  if (backend == &qs_backend_exec) {
    prover->program = qs_command_parse(solver->parameter, "solver", QS_ERROR_SOLVER, error);
    return prover->program != NULL;
  }
  if (!backend->write_proof)
    return qs_fail(error, QS_ERROR_INPUT,
                   "--solver %s cannot write proofs; use picosat, cadical or exec:COMMAND",
                   backend->choice.name);
  prover->backend = backend;
  prover->shared = backend->load ? backend->load(solver->parameter, error) : NULL;
  return !backend->load || prover->shared;
}

void qs_prover_clear(QsProver *prover) {
  if (prover->shared)
    prover->backend->unload(prover->shared);
  g_strfreev(prover->program);
}

void qs_refutation_clear(QsRefutation *refutation) {
  if (refutation->formula_path) {
    g_unlink(refutation->formula_path);
    g_unlink(refutation->proof_path);
  }
  g_free(refutation->formula_path);
  g_free(refutation->proof_path);
  qs_case_formula_clear(&refutation->formula);
  g_clear_pointer(&refutation->known, g_hash_table_unref);
  g_clear_pointer(&refutation->solutions, g_ptr_array_unref);
  g_free(refutation->digest);
}
