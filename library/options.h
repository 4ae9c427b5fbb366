/* Everything that can be chosen about a search. */
#ifndef QS_LIBRARY_OPTIONS_H
#define QS_LIBRARY_OPTIONS_H

#include "library/values.h"

typedef enum {
  QS_SCOPE_FORMULA = 1 << 0, /* shapes the formula */
  QS_SCOPE_SEARCH = 1 << 1,  /* steers the search */
  QS_SCOPE_MEMORY = 1 << 2,
  QS_SCOPE_UNIQUE = 1 << 3,
  QS_SCOPE_LIST = 1 << 4, /* says which boards are listed */
  QS_SCOPE_SHARD = 1 << 5,
  QS_SCOPE_STATS = 1 << 6,
  QS_SCOPE_SEED = 1 << 7,
  QS_SCOPE_TIME = 1 << 8,
  QS_SCOPE_THREADS = 1 << 9,
  QS_SCOPE_PROBLEM = 1 << 10, /* changes the question, not the method */
  QS_SCOPE_COUNT = 1 << 11,
  QS_SCOPE_CUBES = 1 << 12,
  QS_SCOPE_VARIANT = 1 << 13,
  QS_SCOPE_EXPORT = 1 << 14, /* concerns only a formula that is written out */
  QS_SCOPE_GOAL = 1 << 15,   /* changes the question to another than placing N queens */
  QS_SCOPE_BOUNDS = 1 << 16, /* shapes the formula of such a goal */
  QS_SCOPE_SPLIT = 1 << 17,  /* says which cubes are made, for a search or for iCNF */
  QS_SCOPE_FILE = 1 << 18,   /* says what kind of file a formula is written as */
  QS_SCOPE_FIRST_FREE = 1 << 19,
} QsScope;

/* An option's traits are these, and any QsOptionGroup that a goal must take for it to apply. */
enum {
  QS_ANY_GROUP = (1 << 16) - 1,
  QS_ONLY_FOR_SAT = 1 << 16,    /* a direct search ignores it */
  QS_LIMITS_ROUTES = 1 << 17,   /* some values leave a goal without a way to search */
  QS_ONLY_FOR_QUEENS = 1 << 18, /* a problem from a file has no use for it */
  QS_SERVES_SCRIPTS = 1 << 19,  /* it applies to any goal that has a user's model or predicate */
};

QsChoices qs_search_options;

/* By an option's name: its default as text, or NULL; and whether it changes the question. */
const char *qs_options_default(const char *name);
gboolean qs_options_shape_problem(const char *name);

/* Whether an option has been set to something other than its default. */
gboolean qs_options_chose(const QsOptions *options, const char *name);

/* Makes an option count as chosen even at its default. */
void qs_options_insist(QsOptions *options, const char *name);

/* Why an option means nothing for a goal; NULL if it does mean something. */
char *qs_option_why_idle(const QsOption *option, const QsGoal *goal);

/* Refuse such an option: this one, or any that is chosen. */
gboolean qs_option_suits_goal(const QsOption *option, const QsGoal *goal, GError **error);
gboolean qs_options_suit_goal(const QsOptions *options, const QsGoal *goal, GError **error);

/* Ready for qs_export_prepare, as CNF without notes. */
QsExport qs_options_export(const QsOptions *options, const QsProblem *problem);

/* Ready for planner.h, once it has a stop and knows whether it lists. */
QsPlan qs_options_plan(const QsOptions *options, const QsProblem *problem);

/* How large a formula may be that is written rather than solved. */
QsMemoryBudget qs_options_export_budget(const QsOptions *options);

#endif
