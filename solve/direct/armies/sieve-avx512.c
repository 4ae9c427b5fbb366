/* The sieve on 64 lanes. Only these functions use the wider instructions, and they are chosen at
 * run time, so one build runs on every x86 processor. */
#include "solve/direct/armies/sieve.h"

#if defined(__x86_64__)

#include <immintrin.h>

#define TARGET __attribute__((target("avx512bw,bmi,popcnt")))
typedef uint8_t Bytes __attribute__((vector_size(64)));

#include "solve/direct/armies/stages.h"

INLINE Bytes lesser(Bytes a, Bytes b) {
  return (Bytes)_mm512_min_epu8((__m512i)a, (__m512i)b);
}

INLINE Bytes mean(Bytes a, Bytes b) {
  return (Bytes)_mm512_avg_epu8((__m512i)a, (__m512i)b);
}

INLINE Bytes capped_sum(Bytes a, Bytes b) {
  return (Bytes)_mm512_adds_epu8((__m512i)a, (__m512i)b);
}

INLINE Bytes excess(Bytes a, Bytes b) {
  return (Bytes)_mm512_subs_epu8((__m512i)a, (__m512i)b);
}

INLINE uint64_t lanes_not_below(Bytes a, Bytes b) {
  return _mm512_cmpge_epu8_mask((__m512i)a, (__m512i)b);
}

QsSieveFunc *qs_sieve_avx512(void) {
  return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("bmi") ? sieve : NULL;
}

#else

QsSieveFunc *qs_sieve_avx512(void) {
  return NULL;
}

#endif
