/* Warnings of what does less than a user would think, and advice on what to try instead. */
#ifndef QS_LIBRARY_ADVICE_H
#define QS_LIBRARY_ADVICE_H

#include "library/options.h"
#include "solve/search.h"

/* Warns of a doubt about how an instance was read, and of placed queens that attack each other. */
void qs_warn_of_problem(const QsOptions *options, const QsProblem *problem);

/* Warns if --symmetry asks for symmetries of which the problem has none, or if a user's model or
 * predicate leaves an option nothing to do. */
void qs_warn_of_idle_options(const QsOptions *options, const QsProblem *problem);

/* Warns if options for SAT were chosen, but a direct search did most of the work. */
void qs_warn_of_idle_solver(const QsOptions *options, const QsStats *stats);

/* Adds to the error of a time limit what is known about its cause. */
void qs_explain_time_limit(const QsOptions *options, const QsProblem *problem, const QsStats *stats,
                           GError **error);

/* Says which symmetries a file was found to have, if the options ask for any. */
void qs_warn_of_symmetries(const QsOptions *options, const QsProblem *problem, QsGroup group);

/* Such as "identity, mirror". */
char *qs_group_names(QsGroup group);

#endif
