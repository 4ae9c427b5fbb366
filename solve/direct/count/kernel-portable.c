/* The kernel on four lanes, in the compiler's own vectors. They become NEON on ARM, SSE2 on x86,
 * and plain arithmetic on a processor without either. */
#include "solve/direct/count/kernel.h"

#define TARGET
typedef uint32_t Vector __attribute__((vector_size(16), aligned(4), may_alias));
typedef uint32_t Shift; /* SSE2 shifts all lanes alike */

#include "solve/direct/count/pass.h"

INLINE Vector zero_if_either(Vector a, Vector b) {
  return a & ~(Vector)(b == 0);
}

/* Every state is written, and the count moves on only past a survivor: no branch to mispredict. */
INLINE size_t pack(QsStates *to, size_t count, Lanes lanes,
                   G_GNUC_UNUSED const QsPackTable *table) {
#pragma GCC unroll 4
  for (int lane = 0; lane < 4; lane++) {
    to->taken[count] = lanes.taken[lane];
    to->falling[count] = lanes.falling[lane];
    to->rising[count] = lanes.rising[lane];
    to->untried[count] = lanes.untried[lane];
    count += lanes.untried[lane] != 0;
  }
  return count;
}

QsExpandFunc *qs_expand_portable(void) {
  return expand;
}
