/* The last step of the line search: puts queens on the board so that given lines all get one. */
#ifndef QS_SOLVE_DIRECT_LINES_FILL_H
#define QS_SOLVE_DIRECT_LINES_FILL_H

#include "canon/line-cube.h"
#include "encode/lines.h"

typedef struct {
  uint64_t needed[QS_FAMILY_COUNT]; /* each of these lines must get a queen */
  uint64_t spare[QS_FAMILY_COUNT];  /* any queen beyond those must stand on one of these */
  uint32_t open[QS_MAX_CUBE_SIZE];  /* each row's squares that may get a queen */
} QsDemand;

typedef struct QsFiller QsFiller;

/* For so many queens, the problem's placed ones included. */
QsFiller *qs_filler_new(const QsProblem *problem, uint32_t queens, bool is_independent);
void qs_filler_free(QsFiller *self);

void qs_filler_start(QsFiller *self, const QsDemand *demand);

/* Whether the demand may have more ways to be met. */
bool qs_filler_is_busy(const QsFiller *self);

/* Returns the queens of the next way. Returns NULL at the end, and once `*work` has reached
 * `pause_at`. */
const QsSquare *qs_filler_next(QsFiller *self, guint64 *work, guint64 pause_at);

#endif
