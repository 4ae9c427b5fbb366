/* Bit sets and a mixing function. Plain C: part of the one-file submission. */
#ifndef QS_BASE_BITS_H
#define QS_BASE_BITS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

static inline uint64_t *qs_bits_new(size_t count) {
  return calloc(count / 64 + 1, sizeof(uint64_t));
}

static inline uint64_t qs_bit(size_t index) {
  return UINT64_C(1) << (index % 64);
}

static inline bool qs_bits_test(const uint64_t *bits, size_t index) {
  return (bits[index / 64] >> (index % 64)) & 1;
}

static inline void qs_bits_set(uint64_t *bits, size_t index) {
  bits[index / 64] |= qs_bit(index);
}

static inline void qs_bits_flip(uint64_t *bits, size_t index) {
  bits[index / 64] ^= qs_bit(index);
}

/* On x86 the builtin is a library call, because a build must also run on the oldest processors. */
static inline uint32_t qs_bit_count(uint64_t word) {
#if defined(__x86_64__) && defined(__GNUC__) && defined(__linux__)
  if (__builtin_expect(__builtin_cpu_supports("popcnt") != 0, 1)) {
    __asm__ volatile("popcnt %0, %0" : "+r"(word) : : "cc");
    return (uint32_t)word;
  }
#elif defined(__aarch64__)
  return (uint32_t)__builtin_popcountll(word);
#endif
  word -= (word >> 1) & UINT64_C(0x5555555555555555);
  word = (word & UINT64_C(0x3333333333333333)) + ((word >> 2) & UINT64_C(0x3333333333333333));
  word = (word + (word >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
  return (uint32_t)((word * UINT64_C(0x0101010101010101)) >> 56);
}

static inline uint32_t qs_lowest_bit(uint64_t word) {
  return (uint32_t)__builtin_ctzll(word);
}

/* The `index`th random number for a seed, by SplitMix64's finaliser. It has no state, so a
 * backtracking search can ask again, and it is the same on every platform. */
static inline uint64_t qs_random_bits(uint64_t seed, uint64_t index) {
  uint64_t mixed = seed * UINT64_C(0xd1342543de82ef95) + (index + 1) * UINT64_C(0x9e3779b97f4a7c15);
  mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
  return (mixed ^ (mixed >> 27)) * UINT64_C(0x94d049bb133111eb);
}

static inline uint32_t qs_random_below(uint64_t seed, uint64_t index, uint32_t bound) {
  return (uint32_t)(((qs_random_bits(seed, index) >> 32) * bound) >> 32);
}

#endif
