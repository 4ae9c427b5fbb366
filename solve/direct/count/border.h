/* The units of a count of placements. Each is a frame, with queens in its first few open rows, if
 * any. Their numbering fixes the shards' parts, and is part of the checkpoint format. */
#ifndef QS_SOLVE_DIRECT_COUNT_BORDER_H
#define QS_SOLVE_DIRECT_COUNT_BORDER_H

#include "solve/direct/count/frames.h"
#include "solve/split/units.h"

typedef struct {
  QsUnits units;
  const QsPlan *plan;
  GArray *frames;
  uint32_t extra_rows;
} QsBorder;

/* Whether the plan is a count that has such units. */
gboolean qs_border_serves(const QsPlan *plan);

/* After a failure there is nothing to clear. */
gboolean qs_border_init(QsBorder *border, const QsQuery *query, GError **error);
void qs_border_clear(QsBorder *border);

/* Adds the unit's queens. Returns NULL if they attack each other, as most do. */
const QsFrame *qs_border_place(const QsBorder *border, guint64 unit, QsPlacement *placement);

/* The same units as cubes, so that a SAT solver counts the same part of a sharded count. */
extern const QsSplit qs_split_border_cubes;

#endif
