/* Refuses the rows of a study that queensat would refuse for their goal, before any has run. */
#ifndef QS_EXPERIMENTS_SPEC_GOALS_H
#define QS_EXPERIMENTS_SPEC_GOALS_H

#include "experiments/spec/loader.h"

gboolean qs_loader_names_goal(const QsLoader *loader);

/* Whether each goal of a complete section goes with its other options, the task and the problems.
 * Adds the line itself. */
gboolean qs_loader_check_goals(const QsLoader *loader, const char *group, const QsSection *section,
                               GError **error);

#endif
