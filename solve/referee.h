/* Catches an outside solver that says "unsatisfiable" too early. A trusted method searches again
 * for a short while: the direct search where one serves, and otherwise PicoSAT. What it does not
 * reach is taken on trust. */
#ifndef QS_SOLVE_REFEREE_H
#define QS_SOLVE_REFEREE_H

#include "solve/task.h"

/* For one task. */
typedef struct QsReferee QsReferee;

/* NULL if the method needs none. */
QsReferee *qs_referee_new(const QsQuery *query, const QsMethod *method);
void qs_referee_free(QsReferee *referee);

/* Notes the batch's solutions. If it finishes the task and one is missing, sets its error. */
void qs_referee_watch(QsReferee *referee, const QsTask *task, QsBatch *batch);

/* Checks "no solution at all", however large the tasks were. */
gboolean qs_referee_confirm_none(const QsQuery *query, QsEffort *effort, GError **error);

#endif
