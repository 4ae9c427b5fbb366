/* The constraints of a frame's case: its lines, counted exactly, and a bound on its waste. */
#ifndef QS_GOAL_WASTE_H
#define QS_GOAL_WASTE_H

#include "goal/goal.h"

/* Whether the case of `data`, a QsBoardPart, lets a queen stand on the square. */
gboolean qs_frame_case_allows(gconstpointer data, uint32_t colour, QsSquare square);

/* Also fills in the part's `held`. `has_one_a_line` says that the goal allows no more anyway. */
void qs_frame_case_state(const QsBoardPart *part, gboolean has_one_a_line, QsSink *sink);

#endif
