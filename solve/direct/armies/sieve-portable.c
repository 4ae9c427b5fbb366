/* The sieve on sixteen lanes, in plain C. A compiler makes one instruction of most of these loops,
 * such as NEON's or SSE2's. */
#include "solve/direct/armies/sieve.h"

#define TARGET
typedef uint8_t Bytes __attribute__((vector_size(16)));

#include "solve/direct/armies/stages.h"

INLINE Bytes lesser(Bytes a, Bytes b) {
  Bytes result;
  for (int lane = 0; lane < LANES; lane++)
    result[lane] = a[lane] < b[lane] ? a[lane] : b[lane];
  return result;
}

INLINE Bytes mean(Bytes a, Bytes b) {
  Bytes result;
  for (int lane = 0; lane < LANES; lane++)
    result[lane] = (uint8_t)((a[lane] + b[lane] + 1) >> 1);
  return result;
}

INLINE Bytes capped_sum(Bytes a, Bytes b) {
  return a + lesser(b, ~a);
}

INLINE Bytes excess(Bytes a, Bytes b) {
  return a - lesser(a, b);
}

/* Each lane keeps its own bit of a byte, and a multiplication adds up the eight of a word. */
INLINE uint64_t lanes_not_below(Bytes a, Bytes b) {
  const Bytes bits =
      (Bytes)(a >= b) & (Bytes){1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
  uint64_t words[2];
  memcpy(words, &bits, sizeof words);
  const uint64_t each_byte = UINT64_C(0x0101010101010101);
  return words[0] * each_byte >> 56 | words[1] * each_byte >> 56 << BYTE_BITS;
}

QsSieveFunc *qs_sieve_portable(void) {
  return sieve;
}
