/* Levelling, with one colouring in each byte of a vector. A kernel's file includes this after it
 * has defined TARGET and Bytes, and then defines the operations below. */
#ifndef QS_SOLVE_DIRECT_ARMIES_LANES_H
#define QS_SOLVE_DIRECT_ARMIES_LANES_H

#include "solve/direct/armies/sieve.h"
#include "solve/direct/armies/weights.h"

#define INLINE static inline __attribute__((always_inline)) TARGET

enum {
  LANES = sizeof(Bytes),
  MOST_DIAGONALS = 4 * QS_MAX_CUBE_SIZE, /* 2N places for the falling ones, and then the rising */
  KEY_BYTES = 4,
  BYTE_BITS = 8
};

INLINE Bytes lesser(Bytes a, Bytes b);
INLINE Bytes mean(Bytes a, Bytes b);       /* rounded up */
INLINE Bytes capped_sum(Bytes a, Bytes b); /* at most 255 */
INLINE Bytes excess(Bytes a, Bytes b);     /* a - b, or else 0 */
INLINE uint64_t lanes_not_below(Bytes a, Bytes b);

INLINE Bytes all(uint8_t value) {
  return (Bytes){0} + value;
}

INLINE Bytes vector_of(const uint8_t *values) {
  Bytes vector;
  memcpy(&vector, values, sizeof vector);
  return vector;
}

INLINE uint64_t first_lanes(size_t count) {
  return count < 64 ? qs_bit(count) - 1 : UINT64_MAX;
}

/* The open columns of one colour in a row, as distances in bytes between vectors. */
typedef struct {
  uint32_t count;
  uint16_t offsets[QS_MAX_CUBE_SIZE];
} Columns;

/* A block, made ready for the lanes. */
typedef struct {
  const QsColourings *block;
  uint32_t size;
  const Columns *by_row[QS_MAX_CUBE_SIZE]; /* the black ones, and then the white */
  Columns lists[QS_MAX_CUBE_SIZE][2];
} Board;

INLINE void board_init(Board *board, const QsColourings *block) {
  board->block = block;
  board->size = block->size;
  for (uint32_t row = 0; row < block->size; row++) {
    Columns *lists = board->lists[block->unblocked ? row : 0];
    board->by_row[row] = lists;
    if (row > 0 && !block->unblocked)
      continue;
    lists[0].count = lists[1].count = 0;
    for (uint32_t left = block->unblocked ? block->unblocked[row] : qs_all_lines(block->size); left;
         left &= left - 1) {
      Columns *list = &lists[block->columns >> qs_lowest_bit(left) & 1];
      list->offsets[list->count++] = (uint16_t)(qs_lowest_bit(left) * LANES);
    }
  }
}

/* One row's squares of one colour. A lane in which the row has the other colour gives them no
 * weight. */
typedef struct {
  Bytes half; /* of the weight */
  const Columns *columns;
  uint32_t row;
  gboolean is_white;
} Squares;

/* Some rows, as a vector of keys colours them. */
typedef struct {
  uint32_t count;
  Squares squares[2 * QS_MAX_CUBE_SIZE];
} Rows;

/* The eight rows of each key from a step on. */
INLINE Bytes bytes_of_keys(const uint32_t *keys, uint32_t step) {
  uint8_t bytes[LANES];
  for (size_t lane = 0; lane < LANES; lane++)
    bytes[lane] = (uint8_t)(keys[lane] << step >> (KEY_BYTES - 1) * BYTE_BITS);
  return vector_of(bytes);
}

/* Field by field, which a compiler does not pass through memory. */
INLINE void set_squares(Squares *squares, Bytes half, const Columns *columns, uint32_t row,
                        gboolean is_white) {
  squares->half = half;
  squares->columns = columns;
  squares->row = row;
  squares->is_white = is_white;
}

/* Takes the rows from `first_step` up to `end_step`, in the order of qs_line_at_step: the short
 * diagonals have the least choice, and so come first. It reads a whole vector of keys. */
INLINE void rows_init(Rows *rows, const Board *board, uint32_t first_step, uint32_t end_step,
                      const uint32_t *keys, Bytes white, Bytes black) {
  const uint32_t size = board->size;
  Squares *next = rows->squares;
  Bytes key = {0};
  for (uint32_t step = first_step; step < end_step; step++, key += key) {
    if ((step - first_step) % BYTE_BITS == 0)
      key = bytes_of_keys(keys, step);
    const uint32_t row = qs_line_at_step(size, step);
    const Columns *columns = board->by_row[row];
    const Bytes is_white = (Bytes)(key >= 0x80);
    const uint64_t white_lanes = lanes_not_below(key, all(0x80));
    set_squares(next, ~is_white & black, columns, row, FALSE);
    next += white_lanes != first_lanes(LANES);
    set_squares(next, is_white & white, columns + 1, row, TRUE);
    next += white_lanes != 0;
  }
  rows->count = (uint32_t)(next - rows->squares);
}

INLINE Bytes *at(Bytes *vectors, size_t offset) {
  return (Bytes *)(void *)((char *)vectors + offset);
}

/* Each diagonal of a square gets half of its weight. */
INLINE void add_halves(uint32_t size, const Rows *rows, Bytes *sums) {
  for (const Squares *squares = rows->squares, *end = squares + rows->count; squares < end;
       squares++) {
    const Bytes half = squares->is_white ? squares->half : -squares->half;
    Bytes *falling = sums + (size - 1 - squares->row);
    Bytes *rising = sums + (2 * size + squares->row);
    for (const uint16_t *column = squares->columns->offsets,
                        *last = column + squares->columns->count;
         column < last; column++) {
      const size_t offset = *column;
      *at(falling, offset) += half;
      *at(rising, offset) += half;
    }
  }
}

/* For each square in turn: how much its falling diagonal could still give to the rising one. */
typedef Bytes Shares[QS_MAX_CUBE_SIZE * QS_MAX_CUBE_SIZE];

/* Each square moves weight until its diagonals are level, or it has no more to move. */
INLINE void sweep(uint32_t size, const Rows *rows, Bytes *sums, Bytes *shares, gboolean is_first,
                  gboolean is_last) {
  for (const Squares *squares = rows->squares, *end = squares + rows->count; squares < end;
       squares++) {
    const Bytes half = squares->half;
    const Bytes weight = half + half;
    Bytes *fallings = sums + (size - 1 - squares->row);
    Bytes *risings = sums + (2 * size + squares->row);
    for (const uint16_t *column = squares->columns->offsets,
                        *last = column + squares->columns->count;
         column < last; column++, shares++) {
      const size_t offset = *column;
      const Bytes falling = *at(fallings, offset);
      const Bytes rising = *at(risings, offset);
      const Bytes old_share = is_first ? half : *shares;
      const Bytes without = falling - old_share;
      const Bytes share = lesser(excess(mean(falling, rising), without), weight);
      *at(fallings, offset) = without + share;
      *at(risings, offset) = rising + old_share - share;
      if (!is_last)
        *shares = share;
    }
  }
}

/* Four sums that may each have been capped, as a quarter of their total, or else as 255. */
INLINE Bytes quarter_of(const Bytes *parts) {
  const Bytes least_room = lesser(lesser(~parts[0], ~parts[1]), lesser(~parts[2], ~parts[3]));
  return mean(mean(parts[0], parts[1]), mean(parts[2], parts[3])) | (Bytes)(least_room == 0);
}

/* A quarter of the positive sums. */
INLINE Bytes gain_of(uint32_t size, const Bytes *sums) {
  Bytes parts[4] = {{0}};
  for (const Bytes *sum = sums; sum < sums + 4 * (size_t)size; sum += 4)
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
      parts[i] = capped_sum(parts[i], excess(sum[i], all(QS_LEVEL)));
  return quarter_of(parts);
}

/* Fills the last vector up with copies of the last key. */
INLINE void pad_keys(uint32_t *keys, size_t count) {
  const uint32_t last = count > 0 ? keys[count - 1] : 0;
  for (size_t lane = 0; lane < LANES; lane++)
    keys[count + lane] = last;
}

#endif
