/* A lower bound on the queens that dominate a board with certain rows and columns empty.
 *
 * A square in an empty row and an empty column needs a queen on one of its two diagonals. Take such
 * a square as an edge between its falling and its rising diagonal. Edges that share no diagonal, a
 * matching, need a diagonal each, and a queen holds only two. A queen's diagonals both have the
 * colour of her square, so the light and the dark squares are counted apart: matchings of 5 light
 * and 3 dark squares need 3 + 2 queens. */
#ifndef QS_SOLVE_SPLIT_MATCHING_H
#define QS_SOLVE_SPLIT_MATCHING_H

#include "canon/line-cube.h"

#define QS_MAX_DIAGONALS 64U
#define QS_EVEN_BITS UINT64_C(0x5555555555555555)

/* In this folder square (r, c) lies on falling diagonal c - r + N - 1 and on rising diagonal c + r.
 * Shifting a row's columns to the left thus gives their diagonals. */
typedef struct {
  uint32_t size;
  uint32_t empty_columns;
  uint64_t crossings[QS_MAX_DIAGONALS]; /* for a falling, the risings that meet it in those */
} QsColumns;

typedef struct {
  const QsColumns *columns;
  uint64_t empty_rows; /* row r is bit 2r */
  uint64_t fallings;   /* those that have an edge */
  uint64_t matched_fallings, matched_risings;
  uint8_t mate[QS_MAX_DIAGONALS]; /* each matched rising's falling */
} QsMatching;

void qs_columns_init(QsColumns *columns, uint32_t size, uint32_t held);

/* The rising diagonals to which a falling one has an edge. */
static inline uint64_t qs_matching_edges(const QsMatching *matching, uint32_t falling) {
  const uint32_t turn = (falling + 1 - matching->columns->size) % 64;
  const uint64_t rows = matching->empty_rows;
  return matching->columns->crossings[falling] & (rows << turn | rows >> (-turn % 64));
}

/* The queens needed on one colour, which is given as QS_EVEN_BITS of the fallings, or the rest. */
static inline uint32_t qs_matching_need(const QsMatching *matching, uint64_t colour) {
  return (qs_bit_count(matching->matched_fallings & colour) + 1) / 2;
}

/* Adds an empty row, and makes the matching as large as can be. Returns false if it shows that
 * `queens` are too few. Otherwise it drops from `others` some rows that could not be added. */
bool qs_matching_add_row(QsMatching *matching, uint32_t row, uint32_t queens, uint32_t *others);

#endif
