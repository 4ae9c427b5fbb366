#include "encode/squares.h"

QsSquares qs_squares_of_cube(const QsCube *cube) {
  return (QsSquares){.problem = cube->problem,
                     .colours = 1,
                     .columns = cube->problem->size,
                     .variable_count = cube->square_count,
                     .open = cube->squares,
                     .start = {0, cube->square_count},
                     .cube = cube};
}

QsSquares qs_squares_of_board(const QsProblem *problem, uint32_t colours, QsOpenTest *test,
                              gconstpointer data) {
  const size_t most = (size_t)colours * problem->size * problem->size;
  QsSquares self = {.problem = problem,
                    .colours = colours,
                    .columns = problem->size,
                    .open = g_new(QsSquare, most),
                    .table = g_new(int, most),
                    .variables = g_new(int, most)};
  int *literal = self.table;
  uint32_t count = 0;
  for (uint32_t colour = 0; colour < colours; self.start[++colour] = count)
    for (QsSquare square = {0, 0}; square.row < problem->size; square.row++)
      for (square.column = 0; square.column < problem->size; square.column++) {
        const gboolean is_open =
            !qs_problem_blocks(problem, square) && (!test || test(data, colour, square));
        self.variable_count += is_open || !test;
        *literal++ = is_open ? (int)self.variable_count : QS_FALSE;
        self.open[count] = square;
        self.variables[count] = (int)self.variable_count;
        count += is_open ? 1 : 0;
      }
  return self;
}

QsSquares qs_squares_of_system(const QsProblem *problem, const QsSystem *system) {
  const uint32_t count = qs_system_shown_count(system);
  const uint32_t colours = MAX(system->board.colours, 1);
  const QsSquares self = {.problem = problem,
                          .colours = colours,
                          .columns = count / colours / problem->size,
                          .variable_count = system->variables,
                          .start = {0, count / colours, count},
                          .table = g_new(int, count + 1),
                          .variables = g_new(int, count + 1)};
  for (uint32_t i = 0; i < count; i++)
    self.table[i] = self.variables[i] = qs_system_shown(system, i);
  return self;
}

void qs_squares_clear(QsSquares *squares) {
  if (!squares->cube)
    g_free(squares->open);
  g_free(squares->table);
  g_free(squares->variables);
}
