/* A [program] section: another program, run as a row of the study. */
#ifndef QS_EXPERIMENTS_SPEC_PROGRAM_H
#define QS_EXPERIMENTS_SPEC_PROGRAM_H

#include <glib.h>

typedef struct {
  char *command; /* as written */
  GStrv words;
  GRegex *answer; /* NULL for the competitions' forms */
  GStrv needs;    /* further programs that it starts */
  char *missing;  /* the first program that is not installed, or NULL */
} QsProgram;

void qs_program_free(QsProgram *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsProgram, qs_program_free)

/* What stands for {n}, {problem} and so on. NULL leaves a placeholder as it is. */
typedef struct {
  const char *n, *problem, *seed, *cnf, *dir, *goal, *queens;
} QsPlaceholders;

/* With their braces, in the same order, and then NULL. */
extern const char *const qs_placeholder_names[];

char *qs_placeholders_fill(const QsPlaceholders *values, const char *word);

/* Whether the command holds a placeholder, which is given with its braces. */
gboolean qs_program_takes(const QsProgram *program, const char *placeholder);

#endif
