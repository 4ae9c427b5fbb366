/* Queens on a board, in one colour or two: the form of every goal's solutions. */
#ifndef QS_BOARD_POSITION_H
#define QS_BOARD_POSITION_H

#include "board/problem.h"

typedef struct {
  uint32_t size;
  uint32_t queens;  /* of each colour */
  uint32_t colours; /* 1, or 2 for white and black */
  /* Queen i stands in row i, and her square is given by its column alone. That suits any size. */
  bool by_rows;
  uint32_t *squares; /* each as row * size + column: the white ones ascending, then the black */
} QsPosition;

static inline uint32_t qs_position_length(const QsPosition *position) {
  return position->queens * position->colours;
}

static inline QsSquare qs_position_square(const QsPosition *position, uint32_t index) {
  if (position->by_rows)
    return (QsSquare){index, position->squares[index]};
  return (QsSquare){position->squares[index] / position->size,
                    position->squares[index] % position->size};
}

/* The same kind of position with other squares, which it borrows. */
static inline QsPosition qs_position_with(QsPosition position, const uint32_t *squares) {
  position.squares = (uint32_t *)squares;
  return position;
}

/* A board of columns with its squares spelt out, which it keeps in `squares`. */
static inline QsPosition qs_position_of_board(uint32_t size, const uint32_t *columns,
                                              uint32_t *squares) {
  for (uint32_t row = 0; row < size; row++)
    squares[row] = row * size + columns[row];
  return (QsPosition){.size = size, .queens = size, .colours = 1, .squares = squares};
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
