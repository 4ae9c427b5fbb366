/* The kernel on eight lanes. Only these functions use the wider instructions, and they are chosen
 * at run time, so one build runs on every x86 processor. */
#include "solve/direct/count/kernel.h"

#if defined(__x86_64__)

#include <immintrin.h>

#define TARGET __attribute__((target("avx2,popcnt")))
typedef uint32_t Vector __attribute__((vector_size(32), aligned(4), may_alias));
typedef Vector Shift;

#include "solve/direct/count/pass.h"

INLINE Vector zero_if_either(Vector a, Vector b) {
  return (Vector)_mm256_min_epu32((__m256i)a, (__m256i)b);
}

INLINE void store(uint32_t *to, Vector vector, __m256i order) {
  *(Vector *)to = (Vector)_mm256_permutevar8x32_epi32((__m256i)vector, order);
}

INLINE size_t pack(QsStates *to, size_t count, Lanes lanes, const QsPackTable *table) {
  /* No board uses the top bit, so it is set in the negative of any other mask than 0. */
  const unsigned alive = (unsigned)_mm256_movemask_ps((__m256)-lanes.untried);
  const __m256i order = _mm256_loadu_si256((const void *)table->lanes[alive]);
  store(&to->taken[count], lanes.taken, order);
  store(&to->falling[count], lanes.falling, order);
  store(&to->rising[count], lanes.rising, order);
  store(&to->untried[count], lanes.untried, order);
  return count + (size_t)__builtin_popcount(alive);
}

QsExpandFunc *qs_expand_avx2(void) {
  return __builtin_cpu_supports("avx2") ? expand : NULL;
}

#else

QsExpandFunc *qs_expand_avx2(void) {
  return NULL;
}

#endif
