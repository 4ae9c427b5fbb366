/* The kernel on sixteen lanes. Only these functions use the wider instructions, and they are chosen
 * at run time, so one build runs on every x86 processor. */
#include "solve/direct/count/kernel.h"

#if defined(__x86_64__)

#include <immintrin.h>

#define TARGET __attribute__((target("avx512f,popcnt")))
typedef uint32_t Vector __attribute__((vector_size(64), aligned(4), may_alias));
typedef Vector Shift;

#include "solve/direct/count/pass.h"

INLINE Vector zero_if_either(Vector a, Vector b) {
  return (Vector)_mm512_min_epu32((__m512i)a, (__m512i)b);
}

/* Merging into the source avoids a false dependency that the zeroing form has on AMD's cores. */
INLINE void store(uint32_t *to, Vector vector, __mmask16 alive) {
  *(Vector *)to = (Vector)_mm512_mask_compress_epi32((__m512i)vector, alive, (__m512i)vector);
}

INLINE size_t pack(QsStates *to, size_t count, Lanes lanes,
                   G_GNUC_UNUSED const QsPackTable *table) {
  const __mmask16 alive = _mm512_test_epi32_mask((__m512i)lanes.untried, (__m512i)lanes.untried);
  store(&to->taken[count], lanes.taken, alive);
  store(&to->falling[count], lanes.falling, alive);
  store(&to->rising[count], lanes.rising, alive);
  store(&to->untried[count], lanes.untried, alive);
  return count + (size_t)__builtin_popcount(alive);
}

QsExpandFunc *qs_expand_avx512(void) {
  return __builtin_cpu_supports("avx512f") ? expand : NULL;
}

#else

QsExpandFunc *qs_expand_avx512(void) {
  return NULL;
}

#endif
