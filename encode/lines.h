/* A formula's squares, grouped by the row, column or diagonal that they are on. */
#ifndef QS_ENCODE_LINES_H
#define QS_ENCODE_LINES_H

#include "encode/squares.h"

typedef enum {
  QS_ROWS,
  QS_COLUMNS,
  QS_FALLING_DIAGONALS,
  QS_RISING_DIAGONALS,
  QS_FAMILY_COUNT
} QsFamily;

static inline uint32_t qs_line_of(const QsProblem *problem, QsFamily family, QsSquare square) {
  switch (family) {
  case QS_ROWS:
    return square.row;
  case QS_COLUMNS:
    return square.column;
  case QS_FALLING_DIAGONALS:
    return qs_problem_falling(problem, square);
  default:
    return qs_problem_rising(problem, square);
  }
}

/* Such as "rising diagonal". */
const char *qs_family_name(QsFamily family);

/* Such as "row 3" or "diagonal r+c=5", with rows and columns counted from 1. */
typedef struct {
  char text[48];
} QsLineName;
QsLineName qs_line_name(const QsProblem *problem, QsFamily family, uint32_t line);

typedef struct {
  uint32_t count;  /* 2N, of which some lines have no square */
  uint32_t *start; /* line i has the variables from start[i] up to start[i + 1] */
  int *variables;  /* each line's in reading order */
} QsLines;

/* Leaves `variables` NULL, which is much quicker where only the lengths matter. */
QsLines qs_lines_count(const QsSquares *squares, uint32_t colour, QsFamily family);
QsLines qs_lines_list(const QsSquares *squares, uint32_t colour, QsFamily family);
void qs_lines_clear(QsLines *lines);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsLines, qs_lines_clear)

static inline size_t qs_lines_length(const QsLines *lines, uint32_t line) {
  return lines->start[line + 1] - lines->start[line];
}

static inline const int *qs_lines_get(const QsLines *lines, uint32_t line) {
  return lines->variables ? lines->variables + lines->start[line] : NULL;
}

#endif
