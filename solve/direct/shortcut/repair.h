/* A local search for one board of a large instance. It is quick wherever boards are plentiful, but
 * can never show that there is none. */
#ifndef QS_SOLVE_DIRECT_SHORTCUT_REPAIR_H
#define QS_SOLVE_DIRECT_SHORTCUT_REPAIR_H

#include "solve/split/survey.h"

#include <glib.h>

typedef struct QsRepair QsRepair;

/* The lines are borrowed until the end. Returns NULL if one of them has no open square. */
QsRepair *qs_repair_new(const QsOpenLines *open, uint64_t seed);
void qs_repair_free(QsRepair *self);

/* Goes on until it has looked at `squares` more squares. Returns a board, valid until the next
 * call, or NULL. Later boards usually differ, but need not. */
const uint32_t *qs_repair_next(QsRepair *self, uint64_t squares, uint64_t *looked_at);

#endif
