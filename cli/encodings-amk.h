/* The part of `encodings` that concerns at-most-k. */
#ifndef QS_CLI_ENCODINGS_AMK_H
#define QS_CLI_ENCODINGS_AMK_H

#include "cli/command.h"

/* --at-most and --inputs name a single constraint, apart from any board. */
static inline gboolean cli_names_constraint(const Invocation *call) {
  return call->at_most > 0 || call->inputs > 0;
}

/* Whether the options are about at-most-k rather than at-most-one. */
gboolean cli_asks_about_amk(const Invocation *call);

/* The audit, or the sizes for a single constraint. */
Status cli_show_amk_encodings(const Invocation *call, GError **error);

gboolean cli_measure_amk_encodings(const Invocation *call, const QsProblem *problem,
                                   GError **error);

#endif
