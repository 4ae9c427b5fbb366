/* A sink that keeps constraints as they are, in a system, for a format that has more than clauses.
 */
#ifndef QS_ENCODE_RECORD_H
#define QS_ENCODE_RECORD_H

#include "encode/clauses.h"
#include "encode/sum.h"

typedef struct {
  QsClauseSink clauses;
  QsCnf cnf; /* its size counts each constraint as a clause */
  QsSystem *system;
  QsSum *sum;
  guint64 most_bytes;
  GError *failure;
} QsRecorder;

/* Returns the sink. Without `keeps_weights`, a constraint that has any becomes clauses. Do not move
 * the recorder after this. */
QsSink *qs_recorder_init(QsRecorder *recorder, const QsEncoding *encoding, QsTarget target,
                         gboolean keeps_weights, guint64 most_bytes);

/* Clears the recorder, and returns its system, or NULL with an error. */
QsSystem *qs_recorder_finish(QsRecorder *recorder, GError **error);

#endif
