#include "solve/direct/armies/sieve.h"

enum {
  MOST_UNPAIRED_OUTER_ROWS = 6 /* such a block lists all its colourings, and must not take long */
};

/* Symmetry leaves a quarter of the outer colourings, and those fill vectors badly. */
QsColourings qs_colourings_new(uint32_t size, uint32_t queens, const uint32_t *unblocked,
                               gboolean wraps) {
  const uint32_t inner = MIN(size / 2, QS_MOST_INNER_ROWS);
  const uint32_t most_outer = unblocked || wraps ? MOST_UNPAIRED_OUTER_ROWS : QS_MOST_OUTER_ROWS;
  return (QsColourings){.size = size,
                        .queens = queens,
                        .unblocked = unblocked,
                        .wraps = wraps,
                        .outer = MIN(size - inner, most_outer),
                        .inner = inner,
                        .last_key = UINT32_MAX,
                        .most_rows = size};
}
