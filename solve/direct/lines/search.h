/* The line search, for goals that cover the board. It chooses lines first, and queens last:
 *
 * 1. A cube gives the rows and columns (split/line-walk.h, with the bound of split/matching.h).
 * 2. Diagonals must cover the squares that those leave. The ways are listed for the light and for
 *    the dark squares apart (covers.h).
 * 3. Most pairs of such covers cannot belong to queens on these rows and columns (sums.h).
 * 4. For the rest, queens are put where four chosen lines meet (fill.h).
 *
 * That gives every dominating set. The goal's checker then says which are its solutions. */
#ifndef QS_SOLVE_DIRECT_LINES_SEARCH_H
#define QS_SOLVE_DIRECT_LINES_SEARCH_H

#include "solve/task.h"

extern const QsMethod qs_method_lines;

gboolean qs_line_search_serves(const QsPlan *plan);

#endif
