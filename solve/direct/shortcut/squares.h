/* A sum that every board shares. It refutes instances that exclude many diagonals: on a large
 * board, from about three in ten. */
#ifndef QS_SOLVE_DIRECT_SHORTCUT_SQUARES_H
#define QS_SOLVE_DIRECT_SHORTCUT_SQUARES_H

#include "solve/split/survey.h"

/* Returns true only if the open diagonals cannot make that sum. */
bool qs_sum_of_squares_refutes(const QsOpenLines *open);

#endif
