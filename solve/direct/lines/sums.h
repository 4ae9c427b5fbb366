/* Three identities tie the diagonals of any queens to their rows and columns.
 *
 * Measure from the centre of the board. A queen in column x and row y stands on the falling
 * diagonal x - y and the rising diagonal x + y, and (x - y)^2 + (x + y)^2 = 2x^2 + 2y^2. So the
 * rows and columns alone give the sum of all the queens' fallings, the sum of their risings, and
 * the sum of the squares of both. Once most diagonals are chosen, those leave little or no choice
 * for the rest. */
#ifndef QS_SOLVE_DIRECT_LINES_SUMS_H
#define QS_SOLVE_DIRECT_LINES_SUMS_H

#include "canon/line-cube.h"

typedef struct {
  uint64_t fallings, risings; /* a bit for each */
} QsDiagonals;

typedef struct {
  int32_t falling_count, rising_count;
  int32_t fallings, risings, squares;
} QsSums;

enum {
  QS_MAX_TARGETS = 256
};

/* What the diagonals of all the queens may add up to. A cube with fewer rows or columns than queens
 * has a target for each way to use some twice. */
typedef struct {
  uint32_t size;
  uint32_t count; /* 0 if there are too many ways, so that nothing is known */
  QsSums sums[QS_MAX_TARGETS];
} QsTargets;

void qs_targets_init(QsTargets *targets, uint32_t size, QsLineCube cube, uint32_t queens);

QsSums qs_sums_of(uint32_t size, QsDiagonals diagonals);

static inline QsSums qs_sums_add(QsSums a, QsSums b) {
  return (QsSums){.falling_count = a.falling_count + b.falling_count,
                  .rising_count = a.rising_count + b.rising_count,
                  .fallings = a.fallings + b.fallings,
                  .risings = a.risings + b.risings,
                  .squares = a.squares + b.squares};
}

/* Whether more diagonals could bring `chosen` to a target. If so, `more` keeps only those that
 * could be among them. */
bool qs_targets_narrow(const QsTargets *targets, QsSums chosen, QsDiagonals *more);

#endif
