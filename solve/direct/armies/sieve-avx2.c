/* The sieve on 32 lanes. Only these functions use the wider instructions, and they are chosen at
 * run time, so one build runs on every x86 processor. */
#include "solve/direct/armies/sieve.h"

#if defined(__x86_64__)

#include <immintrin.h>

#define TARGET __attribute__((target("avx2,bmi,popcnt")))
typedef uint8_t Bytes __attribute__((vector_size(32)));

#include "solve/direct/armies/stages.h"

INLINE Bytes lesser(Bytes a, Bytes b) {
  return (Bytes)_mm256_min_epu8((__m256i)a, (__m256i)b);
}

INLINE Bytes mean(Bytes a, Bytes b) {
  return (Bytes)_mm256_avg_epu8((__m256i)a, (__m256i)b);
}

INLINE Bytes capped_sum(Bytes a, Bytes b) {
  return (Bytes)_mm256_adds_epu8((__m256i)a, (__m256i)b);
}

INLINE Bytes excess(Bytes a, Bytes b) {
  return (Bytes)_mm256_subs_epu8((__m256i)a, (__m256i)b);
}

INLINE uint64_t lanes_not_below(Bytes a, Bytes b) {
  return (uint32_t)_mm256_movemask_epi8((__m256i)(a >= b));
}

QsSieveFunc *qs_sieve_avx2(void) {
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") ? sieve : NULL;
}

#else

QsSieveFunc *qs_sieve_avx2(void) {
  return NULL;
}

#endif
