#include "proof/check/checker.h"

enum {
  STEPS_PER_STOP_CHECK = 256
};

static gboolean follow(const QsChecker *checker, gpointer clauses, QsSteps *steps,
                       const QsStop *stop, gboolean *is_refuted, GError **error) {
  guint64 count = 0;
  for (const QsStep *step; (step = qs_steps_next(steps));) {
    if (++count % STEPS_PER_STOP_CHECK == 0 && !qs_stop_check(stop, error))
      return FALSE;
    if (*is_refuted)
      continue; /* the rest counts only for the digest */
    if (step->is_deletion) {
      checker->remove(clauses, step);
    } else if (checker->accepts(clauses, step)) {
      checker->add(clauses, step);
      *is_refuted = step->literals->len == 0;
    } else {
      return qs_steps_fail(steps, error, "this lemma does not follow by unit propagation");
    }
  }
  return TRUE;
}

char *qs_proof_check(const char *path, const QsProofFormat *format, const GArray *formula,
                     const QsStop *stop, GError **error) {
  const QsChecker *checker = format->has_hints ? &qs_lrat_checker : &qs_drat_checker;
  gpointer clauses = checker->create();
  g_autoptr(GArray) literals = g_array_new(FALSE, FALSE, sizeof(int));
  QsStep given = {.literals = literals};
  guint variables = 0;
  for (guint start = 0, end = 0; end < formula->len; end++) {
    variables = MAX(variables, (guint)ABS(g_array_index(formula, int, end)));
    if (g_array_index(formula, int, end) != 0)
      continue;
    g_array_append_vals(g_array_set_size(literals, 0), &g_array_index(formula, int, start),
                        end - start);
    given.number++;
    checker->add(clauses, &given);
    start = end + 1;
  }

  g_autoptr(QsSteps) steps = qs_steps_open(path, format, variables, (guint)given.number, error);
  gboolean is_refuted = FALSE;
  char *digest = steps && follow(checker, clauses, steps, stop, &is_refuted, error)
                     ? qs_steps_finish(steps, error)
                     : NULL;
  checker->destroy(clauses);
  if (digest && !is_refuted) {
    qs_steps_fail(steps, error, "the proof ends before the empty clause");
    g_clear_pointer(&digest, g_free);
  }
  return digest;
}
