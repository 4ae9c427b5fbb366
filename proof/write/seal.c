#include "proof/write/seal.h"

#include "base/words.h"
#include "proof/check/checker.h"
#include "proof/write/old-lrat.h"

enum {
  HEAD_BYTES = 64 * 1024,
  STEPS_PER_STOP_CHECK = 4096
};

/* Each binary step ends with a zero byte, and no text has one. */
static gboolean is_binary(const char *path) {
  char head[HEAD_BYTES];
  FILE *file = fopen(path, "re");
  const size_t length = file ? fread(head, 1, sizeof head, file) : 0;
  if (file)
    (void)fclose(file);
  return memchr(head, 0, length) != NULL;
}

/* Reads the whole proof in the refutation's format, and sets its digest. */
static gboolean scan(const QsProver *prover, QsRefutation *refutation, gboolean *is_complete,
                     GError **error) {
  g_autoptr(QsSteps) steps =
      qs_steps_open(refutation->proof_path, refutation->format, refutation->formula.variables,
                    refutation->formula.clauses, error);
  guint64 count = 0;
  *is_complete = FALSE;
  for (const QsStep *step; steps && (step = qs_steps_next(steps));) {
    if (++count % STEPS_PER_STOP_CHECK == 0 && !qs_stop_check(prover->stop, error))
      return FALSE;
    *is_complete |= !step->is_deletion && step->literals->len == 0;
  }
  g_free(refutation->digest);
  refutation->digest = steps ? qs_steps_finish(steps, error) : NULL;
  return refutation->digest != NULL;
}

static const QsProofFormat *format_with(gboolean has_hints, gboolean binary) {
  const QsProofFormat *format;
  for (size_t i = 0; (format = (const QsProofFormat *)qs_proof_formats(i)); i++)
    if (format->has_hints == has_hints && format->is_binary == binary)
      break;
  return format;
}

static gboolean append_empty_clause(const QsRefutation *refutation, GError **error) {
  FILE *file = fopen(refutation->proof_path, "ae");
  if (!file)
    return qs_fail_errno(error, "write", refutation->proof_path);
  const gboolean is_written =
      fwrite(refutation->format->is_binary ? "a\0" : "0\n", 1, 2, file) == 2;
  return (fclose(file) == 0 && is_written) || qs_fail_errno(error, "write", refutation->proof_path);
}

static gboolean scan_as_lrat(const QsProver *prover, QsRefutation *refutation, gboolean binary,
                             GError **error) {
  gboolean is_complete;
  refutation->format = format_with(TRUE, binary);
  return scan(prover, refutation, &is_complete, error) &&
         (is_complete || qs_fail(error, QS_ERROR_INPUT, "it ends before the empty clause"));
}

/* The last try for a program's proof. Nothing shows which format was meant, so a failure gives the
 * reason for each. */
static gboolean seal_other_than_drat(const QsProver *prover, QsRefutation *refutation,
                                     const char *why_not_drat, GError **error) {
  const gboolean binary = refutation->format->is_binary;
  if ((!binary || qs_old_lrat_convert(refutation->proof_path, error)) &&
      scan_as_lrat(prover, refutation, binary, error))
    return TRUE;
  if (g_error_matches(*error, QS_ERROR, QS_ERROR_INPUT))
    g_prefix_error(error, "as DRAT, %s; as LRAT, ", why_not_drat);
  return FALSE;
}

/* LRAT is the stricter format: DRAT fails as LRAT within a few steps. */
static gboolean seal(const QsProver *prover, QsRefutation *refutation, GError **error) {
  const gboolean binary = is_binary(refutation->proof_path);
  if (prover->program && scan_as_lrat(prover, refutation, binary, NULL))
    return TRUE;
  refutation->format = format_with(FALSE, binary);
  gboolean is_complete = FALSE;
  if (!scan(prover, refutation, &is_complete, error)) {
    if (!prover->program || !g_error_matches(*error, QS_ERROR, QS_ERROR_INPUT))
      return FALSE;
    g_autoptr(GError) not_drat = g_steal_pointer(error);
    return seal_other_than_drat(prover, refutation, not_drat->message, error);
  }
  if (is_complete)
    return TRUE;
  /* Some solvers leave that last step to the checker, but a proof cut short looks the same. */
  g_clear_pointer(&refutation->digest, g_free);
  if (append_empty_clause(refutation, error))
    refutation->digest = qs_proof_check(refutation->proof_path, refutation->format,
                                        refutation->formula.literals, prover->stop, error);
  return refutation->digest != NULL;
}

gboolean qs_proof_seal(const QsProver *prover, QsRefutation *refutation, GError **error) {
  g_autoptr(GError) failure = NULL;
  if (seal(prover, refutation, &failure))
    return TRUE;
  if (!g_error_matches(failure, QS_ERROR, QS_ERROR_INPUT)) {
    g_propagate_error(error, g_steal_pointer(&failure));
    return FALSE;
  }
  g_autoptr(GString) reason = g_string_new(failure->message);
  g_string_replace(reason, refutation->proof_path, "{proof}", 0);
  return qs_fail(error, QS_ERROR_SOLVER, "the solver gave cube %u no whole DRAT or LRAT proof: %s",
                 refutation->formula.of_case->number, reason->str);
}
