/* From one row to the next, a linear board's column moves by the slope, and its two diagonals by
 * one less and one more. So it meets each column and diagonal once if none of those three numbers
 * shares a factor with N. A slope of 2 does whenever there is any solution. */
#include "solve/direct/shortcut/torus.h"

enum {
  MOST_WASTED_SQUARES = 2000000
};

static bool is_coprime(uint32_t a, uint32_t b) {
  while (b > 0) {
    const uint32_t rest = a % b;
    a = b;
    b = rest;
  }
  return a == 1;
}

static bool is_good_slope(uint32_t size, uint32_t slope) {
  return is_coprime(size, slope) && is_coprime(size, slope + 1) &&
         is_coprime(size, slope + size - 1);
}

static bool meets_placed(const QsProblem *problem, uint64_t slope, uint32_t start) {
  for (const QsSquare *queen = problem->placed; queen < problem->placed + problem->placed_count;
       queen++)
    if ((slope * queen->row + start) % problem->size != queen->column)
      return false;
  return true;
}

/* Returns the number of rows filled before a blocked square. */
static uint32_t fill(const QsProblem *problem, uint32_t slope, uint32_t start, uint32_t *columns) {
  QsSquare square = {0, start};
  for (; square.row < problem->size && !qs_problem_blocks(problem, square); square.row++) {
    columns[square.row] = square.column;
    square.column += slope;
    square.column -= square.column < problem->size ? 0 : problem->size;
  }
  return square.row;
}

bool qs_linear_boards_next(QsLinearBoards *boards, uint32_t *columns) {
  const QsProblem *problem = boards->problem;
  const uint32_t size = problem->size;
  uint64_t wasted = 0;
  for (; boards->slope < size; boards->slope++, boards->starts_tried = 0)
    while (boards->starts_tried < size && is_good_slope(size, boards->slope)) {
      const uint32_t start = qs_ring_next(&boards->starts);
      boards->starts_tried++;
      const uint32_t filled = meets_placed(problem, boards->slope, start)
                                  ? fill(problem, boards->slope, start, columns)
                                  : 0;
      wasted += filled + 1;
      if (filled == size || wasted > MOST_WASTED_SQUARES)
        return filled == size;
    }
  return false;
}
