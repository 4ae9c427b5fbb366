/* States constraints that somebody else wrote: a file's, or those of a user's script. */
#ifndef QS_GOAL_CONSTRAINTS_H
#define QS_GOAL_CONSTRAINTS_H

#include "encode/sink.h"

/* Without the objective. The variables must have been made. */
void qs_system_state(const QsSystem *system, QsSink *sink);

/* For a system whose first variables are a whole board's squares. Those become the literals of
 * `squares`, which may be constants, and its other variables become new ones. `owner` is for the
 * notes, such as "your model". */
void qs_system_state_on(const QsSystem *system, const QsSquares *squares, const char *owner,
                        QsSink *sink);

#endif
