/* Queens on a board, in one colour or two: the form of every goal's solutions. */
#ifndef QS_BOARD_POSITION_H
#define QS_BOARD_POSITION_H

#include "board/problem.h"

#include <string.h>

typedef struct {
  uint32_t size;
  uint32_t queens;  /* of each colour */
  uint32_t colours; /* 1, or 2 for white and black */
  /* Queen i stands in row i, and her square is given by its column alone. That suits any size. */
  bool by_rows;
  uint32_t *squares; /* each as row * size + column: the white ones ascending, then the black */

  /* A solution of a problem from a file may have any number of pieces, on `size` rows and so many
   * `columns`; without a board, its variables make one row. `squares` then holds a bit for each
   * square of each colour, the cost, and a bit for each of `model_variables`. */
  bool by_bits;
  uint32_t columns, model_variables;
} QsPosition;

enum {
  QS_WORD_BITS = 32,
  QS_COST_WORDS = 2
};

static inline uint32_t qs_position_bit_count(const QsPosition *position) {
  return position->size * position->columns * position->colours;
}

/* How many of the numbers in `squares` tell solutions apart, and how many there are. */
static inline uint32_t qs_position_key_length(const QsPosition *position) {
  return position->by_bits ? qs_position_bit_count(position) / QS_WORD_BITS + 1
                           : position->queens * position->colours;
}

static inline uint32_t qs_position_length(const QsPosition *position) {
  return qs_position_key_length(position) +
         (position->by_bits ? QS_COST_WORDS + position->model_variables / QS_WORD_BITS + 1 : 0);
}

/* A piece is a 0, and an earlier square a higher bit. So, as with lists of squares, the position
 * whose pieces come earlier is the smaller. */
static inline bool qs_position_has_bit(const QsPosition *position, uint32_t index) {
  return !(position->squares[index / QS_WORD_BITS] << index % QS_WORD_BITS >> (QS_WORD_BITS - 1));
}

static inline void qs_position_set_bit(const QsPosition *position, uint32_t index) {
  position->squares[index / QS_WORD_BITS] &=
      ~(UINT32_C(1) << (QS_WORD_BITS - 1 - index % QS_WORD_BITS));
}

static inline void qs_position_clear_bits(const QsPosition *position) {
  memset(position->squares, 0xff, qs_position_length(position) * sizeof(uint32_t));
}

/* The index of a variable's bit in the model. */
static inline uint32_t qs_position_variable_bit(const QsPosition *position, uint32_t variable) {
  return (qs_position_key_length(position) + QS_COST_WORDS) * QS_WORD_BITS + variable;
}

static inline bool qs_position_is_true(const QsPosition *position, uint32_t variable) {
  return qs_position_has_bit(position, qs_position_variable_bit(position, variable));
}

static inline uint64_t qs_position_cost(const QsPosition *position) {
  uint64_t cost;
  memcpy(&cost, position->squares + qs_position_key_length(position), sizeof cost);
  return cost;
}

static inline void qs_position_set_cost(const QsPosition *position, uint64_t cost) {
  memcpy(position->squares + qs_position_key_length(position), &cost, sizeof cost);
}

static inline QsSquare qs_position_square(const QsPosition *position, uint32_t index) {
  if (position->by_rows)
    return (QsSquare){index, position->squares[index]};
  return (QsSquare){position->squares[index] / position->size,
                    position->squares[index] % position->size};
}

static inline uint32_t qs_position_columns(const QsPosition *position) {
  return position->by_bits ? position->columns : position->size;
}

/* Start from all zeros. */
typedef struct {
  QsSquare square;
  uint32_t colour; /* 0 for white, or the only one */
  uint32_t next;
} QsPieceCursor;

/* Walks the pieces of any kind of position, colour by colour and row by row. Returns false after
 * the last. */
static inline bool qs_position_next_piece(const QsPosition *position, QsPieceCursor *piece) {
  const uint32_t end =
      position->by_bits ? qs_position_bit_count(position) : qs_position_length(position);
  uint32_t at = piece->next;
  while (position->by_bits && at < end && !qs_position_has_bit(position, at))
    at++;
  if (at >= end)
    return false;
  piece->next = at + 1;
  if (position->by_bits) {
    piece->square = (QsSquare){at / position->columns % position->size, at % position->columns};
    piece->colour = at / position->columns / position->size;
  } else {
    piece->square = qs_position_square(position, at);
    piece->colour = at < position->queens ? 0 : 1;
  }
  return true;
}

static inline uint32_t qs_position_count_pieces(const QsPosition *position, uint32_t colour) {
  uint32_t count = 0;
  for (QsPieceCursor piece = {0}; qs_position_next_piece(position, &piece);)
    count += piece.colour == colour;
  return count;
}

/* The same kind of position with other squares, which it borrows. */
static inline QsPosition qs_position_with(QsPosition position, const uint32_t *squares) {
  position.squares = (uint32_t *)squares;
  return position;
}

/* Puts each colour's squares in order. There are few, so by insertion. */
static inline void qs_position_sort(const QsPosition *position) {
  for (uint32_t colour = 0; colour < position->colours; colour++) {
    uint32_t *squares = position->squares + (size_t)colour * position->queens;
    for (uint32_t i = 1; i < position->queens; i++) {
      const uint32_t square = squares[i];
      uint32_t at = i;
      for (; at > 0 && squares[at - 1] > square; at--)
        squares[at] = squares[at - 1];
      squares[at] = square;
    }
  }
}

#endif
