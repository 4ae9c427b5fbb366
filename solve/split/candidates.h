/* The candidates of a problem: the squares on which a queen may still stand, kept line by line.
 * Placing a queen strikes those that she attacks, and every change can be undone.
 *
 * Only the rows and columns that the problem's own queens leave open are kept, numbered from 0. */
#ifndef QS_SOLVE_SPLIT_CANDIDATES_H
#define QS_SOLVE_SPLIT_CANDIDATES_H

#include "board/cube.h"

#include <glib.h>

#define QS_MAX_CANDIDATE_ROWS 2048U
#define QS_FILLED (1U << 16) /* added to the count of a line that holds a queen */

/* A square by the numbers of its open row and column. */
typedef struct {
  uint16_t row, column;
} QsCandidate;

/* The numbers of the four sets that a square is in. */
typedef struct {
  uint32_t row, column, falling, rising;
} QsSets;

/* A moment to go back to. */
typedef struct {
  uint32_t struck, queens;
} QsMoment;

/* A line is a row, numbered below `size`, or a column, numbered from `size`. */
typedef struct {
  uint32_t size, words, board_size;
  uint32_t diagonals; /* in each direction; a torus has fewer */
  const QsProblem *problem;
  uint32_t *on_board;  /* each line's row or column on the board */
  uint32_t *number_of; /* the reverse: the board's rows, then its columns; QS_NO_QUEEN if taken */
  uint64_t *sets;      /* `words` for each line, then for each falling and rising diagonal */
  uint32_t *counts;    /* of each line's candidates */
  uint32_t total;      /* candidates at the start */
  QsCandidate *struck, *queens; /* in the order that it happened */
  QsMoment now;
  uint32_t *singles, single_count; /* lines that are down to one candidate */
  bool is_hopeless;                /* an open line has none */
  uint64_t work;                   /* squares looked at */
} QsCandidates;

/* For a placement that leaves at most QS_MAX_CANDIDATE_ROWS rows open. Returns false when memory
 * runs out; clear it either way. */
bool qs_candidates_init(QsCandidates *self, const QsPlacement *placement);
void qs_candidates_clear(QsCandidates *self);

void qs_candidates_strike(QsCandidates *self, QsCandidate cell);
void qs_candidates_place(QsCandidates *self, QsCandidate queen);

/* Places a queen wherever a line has one candidate left. Returns false if some line has none. */
bool qs_candidates_propagate(QsCandidates *self);

/* Only to a moment at which there was nothing to propagate. */
void qs_candidates_undo(QsCandidates *self, QsMoment moment);

/* A line's candidate that follows `skipped` others. */
QsCandidate qs_candidates_pick(const QsCandidates *self, uint32_t line, uint32_t skipped);

/* Whether a square of the board is a candidate, and if so which. */
bool qs_candidates_find(const QsCandidates *self, QsSquare square, QsCandidate *cell);

static inline uint64_t *qs_candidates_set(const QsCandidates *self, uint32_t line) {
  return self->sets + (size_t)line * self->words;
}

static inline bool qs_candidates_has(const QsCandidates *self, QsCandidate cell) {
  return qs_bits_test(qs_candidates_set(self, cell.row), cell.column);
}

static inline QsSquare qs_candidates_square(const QsCandidates *self, QsCandidate cell) {
  return (QsSquare){self->on_board[cell.row], self->on_board[self->size + cell.column]};
}

static inline QsSets qs_candidates_sets(const QsCandidates *self, QsCandidate cell) {
  const QsSquare square = qs_candidates_square(self, cell);
  const uint32_t falling = square.row + self->board_size - 1 - square.column;
  const uint32_t rising = square.row + square.column;
  const uint32_t ends = self->diagonals;
  const uint32_t lines = 2 * self->size;
  return (QsSets){.row = cell.row,
                  .column = self->size + cell.column,
                  .falling = lines + (falling < ends ? falling : falling - ends),
                  .rising = lines + ends + (rising < ends ? rising : rising - ends)};
}

static inline uint32_t qs_candidates_set_count(const QsCandidates *self) {
  return 2 * self->size + 2 * self->diagonals;
}

static inline uint32_t qs_candidates_left(const QsCandidates *self) {
  return self->total - self->now.struck;
}

static inline uint32_t qs_candidates_open_rows(const QsCandidates *self) {
  return self->size - self->now.queens;
}

#endif
