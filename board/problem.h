/* A problem: board size, rules of attack, queens given and squares forbidden. A board that solves
 * it is an array of `size` columns, one a row, counted from 0.
 * Plain C: part of the one-file submission. */
#ifndef QS_BOARD_PROBLEM_H
#define QS_BOARD_PROBLEM_H

#include "base/bits.h"
#include "base/choice.h"

#define QS_MAX_SIZE 10000000U
#define QS_MAX_INSTANCE_SIZE 10000U /* with placed queens or blocked squares */
#define QS_NO_QUEEN UINT32_MAX

typedef struct {
  uint32_t row, column;
} QsSquare;

typedef struct {
  QsChoice choice;
  bool wraps;   /* diagonals continue past the edges */
  bool knights; /* queens also move as knights */
} QsVariant;

QsChoices qs_variants;

typedef struct QsProblemFile QsProblemFile;

typedef struct QsProblem {
  uint32_t size;
  const QsVariant *variant;
  QsSquare *placed;
  size_t placed_count, placed_capacity;
  uint64_t *blocked;  /* row by row; NULL while there is none */
  const char *remark; /* a doubt about how its file was read, for the user; a constant, or NULL */

  /* Constraints from a file, in place of the rules of queens; otherwise NULL. See goal/file.h. */
  QsProblemFile *file;
  void (*free_file)(QsProblemFile *file);
} QsProblem;

/* The empty classic board. It owns no memory until something is added. */
QsProblem qs_problem_plain(uint32_t size);
void qs_problem_clear(QsProblem *problem);

/* Both return false when memory runs out. */
bool qs_problem_add_queen(QsProblem *problem, QsSquare square);
bool qs_problem_add_block(QsProblem *problem, QsSquare square);

/* Whether any queen is placed or any square blocked. */
bool qs_problem_is_instance(const QsProblem *problem);

bool qs_problem_is_plain(const QsProblem *problem);

/* The rows without a placed queen, if those do not attack each other. */
static inline uint32_t qs_problem_open_rows(const QsProblem *problem) {
  return problem->placed_count < problem->size ? problem->size - (uint32_t)problem->placed_count
                                               : 0;
}

static inline bool qs_problem_blocks(const QsProblem *problem, QsSquare square) {
  return problem->blocked &&
         qs_bits_test(problem->blocked, (size_t)square.row * problem->size + square.column);
}

/* Diagonals are numbered below 2 * size: falling ones go down to the right, rising ones up. */
static inline uint32_t qs_problem_wrap(const QsProblem *problem, uint32_t diagonal) {
  return problem->variant->wraps && diagonal >= problem->size ? diagonal - problem->size : diagonal;
}

static inline uint32_t qs_problem_falling(const QsProblem *problem, QsSquare square) {
  return qs_problem_wrap(problem, square.row + problem->size - 1 - square.column);
}

static inline uint32_t qs_problem_rising(const QsProblem *problem, QsSquare square) {
  return qs_problem_wrap(problem, square.row + square.column);
}

static inline uint32_t qs_distance(uint32_t a, uint32_t b) {
  return a > b ? a - b : b - a;
}

static inline bool qs_problem_attacks(const QsProblem *problem, QsSquare a, QsSquare b) {
  const uint32_t down = qs_distance(a.row, b.row);
  const uint32_t across = qs_distance(a.column, b.column);
  return (down == 0) | (across == 0) | (down == across) |
         (problem->variant->wraps & (down + across == problem->size)) |
         (problem->variant->knights & (down + across == 3));
}

static inline bool qs_same_square(QsSquare a, QsSquare b) {
  return a.row == b.row && a.column == b.column;
}

#define QS_KNIGHT_MOVES 8

/* The squares that a knight's move reaches, row by row, in a variant that has those. Returns their
 * number. */
size_t qs_knight_targets(const QsProblem *problem, QsSquare from, QsSquare *targets);

#endif
