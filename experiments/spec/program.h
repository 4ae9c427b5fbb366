/* A [program] section: another program, run as a row of the study. */
#ifndef QS_EXPERIMENTS_SPEC_PROGRAM_H
#define QS_EXPERIMENTS_SPEC_PROGRAM_H

#include "experiments/spec/placeholders.h"

typedef struct {
  char *command; /* as written */
  GStrv words;
  const QsFormulaKind *formula; /* the one that its command names, or NULL */
  GRegex *answer;               /* NULL for the competitions' forms */
  GStrv needs;                  /* further programs that it starts */
  char *missing;                /* the first program that is not installed, or NULL */
} QsProgram;

void qs_program_free(QsProgram *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsProgram, qs_program_free)

gboolean qs_program_takes(const QsProgram *program, QsPlaceholder placeholder);

#endif
