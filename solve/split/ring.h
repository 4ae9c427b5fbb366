/* Visits the numbers below a length in a random order, without a list of them. They stand in a
 * ring, and it goes round in equal strides from a random start. With a length of 7, a start of 2
 * and a stride of 5, the offsets are
 *
 *     2, 0, 5, 3, 1, 6, 4
 *
 * so the number of visits so far says which comes next. A stride visits every offset if it shares
 * no factor with the length, and the remainder of a larger prime never does. A stride of 1 would do
 * too, but queens that are placed by it cluster, and leave a rest with no solution.
 * Plain C: part of the one-file submission. */
#ifndef QS_SOLVE_SPLIT_RING_H
#define QS_SOLVE_SPLIT_RING_H

#include "base/bits.h"

#define QS_LARGE_PRIME 2654435761U /* above any board size */

typedef struct {
  uint32_t offset, stride, length;
} QsRing;

/* The `index`th ring of a seed. */
static inline QsRing qs_ring_new(uint64_t seed, uint64_t index, uint32_t length) {
  return (QsRing){.offset = qs_random_below(seed, index, length),
                  .stride = QS_LARGE_PRIME % length,
                  .length = length};
}

static inline uint32_t qs_ring_next(QsRing *ring) {
  const uint32_t offset = ring->offset;
  ring->offset += ring->stride;
  ring->offset -= ring->offset < ring->length ? 0 : ring->length;
  return offset;
}

#endif
