/* A sink for a formula that leaves K to an optimiser. It keeps the first objective that it gets,
 * and passes all else on to another sink, with that objective's sum in the place of K. So a second
 * army is made as large as the first. */
#ifndef QS_ENCODE_OBJECTIVE_H
#define QS_ENCODE_OBJECTIVE_H

#include "encode/sink.h"

typedef struct {
  QsSink sink;
  QsSink *next;
  QsDirection direction;
  QsObjective *objective; /* its value is K, and it always has weights */
} QsObjectiveSink;

/* Clears `kept`, to fill it in. */
QsObjectiveSink qs_objective_sink(QsSink *next, QsDirection direction, QsObjective *kept);

void qs_objective_clear(QsObjective *kept);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsObjective, qs_objective_clear)

#endif
