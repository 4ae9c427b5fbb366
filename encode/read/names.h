/* Gives OPB's variables their numbers. In the competition they are x1 to xV, and keep those. Other
 * files start at x0, leave gaps or have names of their own, which is known only at the end. */
#ifndef QS_ENCODE_READ_NAMES_H
#define QS_ENCODE_READ_NAMES_H

#include "encode/system.h"

typedef struct QsVariableNames QsVariableNames;

QsVariableNames *qs_variable_names_new(void);
void qs_variable_names_free(QsVariableNames *names);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsVariableNames, qs_variable_names_free)

/* A name's number for the time being. Returns 0 with an error. */
int qs_variable_names_find(QsVariableNames *names, const char *name, size_t length, GError **error);

/* Numbers the system's variables for good: x0, x1 and so on, and then the other names as they came.
 * `declared` is the header's count, or 0. Without it, only variables that occur exist, and squares.
 */
gboolean qs_variable_names_settle(QsVariableNames *names, guint64 declared, QsSystem *system,
                                  GError **error);

#endif
