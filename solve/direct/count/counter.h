/* Counts the classes of a classic board, empty or not, without listing them, on all threads. */
#ifndef QS_SOLVE_DIRECT_COUNT_COUNTER_H
#define QS_SOLVE_DIRECT_COUNT_COUNTER_H

#include "solve/direct/count/frames.h"
#include "solve/task.h"

/* The method works only with the split. */
extern const QsSplit qs_split_border;
extern const QsMethod qs_method_counter;

gboolean qs_counter_serves(const QsPlan *plan);

#endif
