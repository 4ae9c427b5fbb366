/* Hall's condition: any k open rows need k different columns among their open squares, and k
 * different diagonals in each direction. Where it fails, as when a large rectangle is blocked,
 * there is no board, yet SAT and DFS would both take exponential time to see that. */
#ifndef QS_SOLVE_DIRECT_SHORTCUT_HALL_H
#define QS_SOLVE_DIRECT_SHORTCUT_HALL_H

#include "solve/split/survey.h"

/* Returns true only if the condition fails. It gives up after a few looks at each square. */
bool qs_hall_refutes(const QsOpenLines *open);

#endif
