/* The names in braces that a program's command may hold. */
#ifndef QS_EXPERIMENTS_SPEC_PLACEHOLDERS_H
#define QS_EXPERIMENTS_SPEC_PLACEHOLDERS_H

#include "encode/write/format.h"

typedef enum {
  QS_FOR_N,
  QS_FOR_PROBLEM,
  QS_FOR_SEED,
  QS_FOR_DIR,
  QS_FOR_GOAL,
  QS_FOR_QUEENS,
  QS_FOR_FORMULA, /* has a name for each kind of formula */
  QS_FOR_SOLUTION,
  QS_PLACEHOLDER_COUNT
} QsPlaceholder;

typedef struct {
  const QsFormulaFormat *format;
  const char *ending; /* z3 and the MIP solvers tell a file's format by this alone */
} QsFormulaKind;

/* What stands for each. NULL leaves a placeholder as it is. */
typedef struct {
  const char *of[QS_PLACEHOLDER_COUNT];
} QsPlaceholders;

char *qs_placeholders_fill(const QsPlaceholders *values, const char *word);

gboolean qs_word_takes(const char *word, QsPlaceholder placeholder);

/* Notes in `*kind` the formula that a word names, if any. Fails if that makes two kinds. */
gboolean qs_word_find_formula(const char *word, const QsFormulaKind **kind, GError **error);

/* Refuses a name in braces that seems to be a slip for a placeholder. */
gboolean qs_placeholder_check(const char *name, GError **error);

#endif
