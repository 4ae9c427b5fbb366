/* The values of the options, for their table and their parsers to fill in. */
#ifndef QS_LIBRARY_VALUES_H
#define QS_LIBRARY_VALUES_H

#include "base/option.h"
#include "board/read/instance.h"
#include "goal/goals.h"
#include "solve/export.h"
#include "solve/plan.h"

typedef struct {
  const QsChoice *claim;
  char *witness;
  gboolean formulas;
} QsProofOptions;

/* The values of --claim, by whether it is the optimum alone. */
QsChoices qs_claims;

/* Each layer is handed its own part. */
struct QsOptions {
  QsProblemOptions problem;
  const QsGoal *goal;
  guint64 queens;      /* or QS_AT_OPTIMUM */
  QsEncoding encoding; /* `breaker` is NULL until chosen */
  const QsFormulaFormat *format;
  const QsProjection *projection;
  gboolean explain;
  QsSearchOptions search;
  QsSatOptions sat;
  QsCounterOptions counter;
  QsProofOptions proof;
  QsLimits limits;
  GHashTable *chosen;  /* the rows of the options that are not at their defaults */
  QsWarningFunc *warn; /* may be NULL */
  gpointer warn_data;
  GPtrArray *user_encodings; /* see library/encodings.c */
};

#endif
