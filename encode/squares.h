/* Which literal says that a queen stands on a square. The squares come first among a formula's
 * variables: colour by colour, and row by row. */
#ifndef QS_ENCODE_SQUARES_H
#define QS_ENCODE_SQUARES_H

#include "board/cube.h"
#include "encode/cnf.h"
#include "encode/system.h"

#define QS_MAX_COLOURS 2

typedef struct {
  const QsProblem *problem;
  uint32_t colours, columns; /* only a board from a file may have other than N columns */
  uint32_t variable_count;
  QsSquare *open;                     /* where a queen may stand, in the order of the variables */
  uint32_t start[QS_MAX_COLOURS + 1]; /* a colour's are those from its start up to the next one's */

  /* Literals come from a cube of placed queens, which may be huge, or else from a table. */
  const QsCube *cube;
  int *table;     /* by colour, row and column */
  int *variables; /* of the open squares */
} QsSquares;

/* The cube's square i is variable i + 1. Its queens, and all that they attack, are constants. */
QsSquares qs_squares_of_cube(const QsCube *cube);

typedef gboolean QsOpenTest(gconstpointer data, uint32_t colour, QsSquare square);

/* The squares that pass the test and are not blocked. Without a test every square is numbered, a
 * blocked one too, although its literal is false. */
QsSquares qs_squares_of_board(const QsProblem *problem, uint32_t colours, QsOpenTest *test,
                              gconstpointer data);

/* The variables that tell a file's solutions apart. Without a board they make one row. */
QsSquares qs_squares_of_system(const QsProblem *problem, const QsSystem *system);

void qs_squares_clear(QsSquares *squares);

static inline const char *qs_queen_name(const QsSquares *squares, uint32_t colour) {
  return squares->colours == 1 ? "queen" : colour == 0 ? "white queen" : "black queen";
}

/* The variable of open square i. */
static inline int qs_squares_variable(const QsSquares *squares, uint32_t i) {
  return squares->cube ? (int)i + 1 : squares->variables[i];
}

static inline int qs_square_literal(const QsSquares *squares, uint32_t colour, QsSquare square) {
  const QsCube *cube = squares->cube;
  const size_t size = squares->problem->size;
  if (!cube)
    return squares->table[(colour * size + square.row) * squares->columns + square.column];
  if (cube->square_count == size * size)
    return (int)(square.row * size + square.column) + 1;
  const uint32_t index = qs_cube_find(cube, square);
  if (index != QS_NO_SQUARE)
    return (int)index + 1;
  return cube->columns[square.row] == square.column ? QS_TRUE : QS_FALSE;
}

#endif
