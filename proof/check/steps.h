/* Reads a proof step by step, in DRAT or LRAT, as text or binary. A step adds a clause, which is
 * then called a lemma, or deletes some. In LRAT each clause has a number, and each lemma comes with
 * hints: the numbers of the clauses that imply it. */
#ifndef QS_PROOF_CHECK_STEPS_H
#define QS_PROOF_CHECK_STEPS_H

#include "base/choice.h"
#include "base/reader.h"

typedef struct {
  QsChoice choice;
  const char *extension;
  gboolean has_hints, is_binary;
  gboolean skips_deletions; /* as if they were comments */
} QsProofFormat;

QsChoices qs_proof_formats;

typedef struct {
  gboolean is_deletion;
  gint64 number;    /* of an LRAT lemma */
  GArray *literals; /* of int */
  GArray *hints;    /* of gint64; for an LRAT deletion, the clauses to delete */
} QsStep;

typedef struct QsSteps QsSteps;

/* `variables` and `clauses` are the formula's. */
QsSteps *qs_steps_open(const char *path, const QsProofFormat *format, guint variables,
                       guint clauses, GError **error);
void qs_steps_free(QsSteps *steps);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsSteps, qs_steps_free)

/* Valid until the next call. Returns NULL at the end or on failure, which qs_steps_finish tells
 * apart. */
const QsStep *qs_steps_next(QsSteps *steps);

/* Gives the proof's SHA-256, or NULL on failure. That of a text leaves out comments and blank
 * lines, and has one space between words. */
char *qs_steps_finish(QsSteps *steps, GError **error);

/* Puts the file and the line, or the step, before the message. Returns FALSE. */
gboolean qs_steps_fail(const QsSteps *steps, GError **error, const char *message);

/* Reads a line of literals and its closing 0 into an array of int. */
gboolean qs_clause_parse(char *line, guint variables, GArray *clause, GError **error);

/* A literal as an index: 2v for v, and 2v + 1 for its negation. */
static inline guint qs_literal_slot(int literal) {
  return literal > 0 ? 2 * (guint)literal : 2 * (guint)-literal + 1;
}

#endif
