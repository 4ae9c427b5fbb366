#include "board/problem.h"

static const QsVariant variants[] = {
    {.choice = {.name = "classic", .summary = "queens attack along rows, columns and diagonals"}},
    {.choice = {.name = "toroidal", .summary = "diagonals wrap around the edges"}, .wraps = true},
    {.choice = {.name = "superqueens", .summary = "queens also move as knights"}, .knights = true},
};
QS_DEFINE_CHOICES(qs_variants, variants)

QsProblem qs_problem_plain(uint32_t size) {
  return (QsProblem){.size = size, .variant = &variants[0]};
}

void qs_problem_clear(QsProblem *problem) {
  free(problem->placed);
  free(problem->blocked);
  if (problem->file)
    problem->free_file(problem->file);
  *problem = qs_problem_plain(problem->size);
}

bool qs_problem_add_queen(QsProblem *problem, QsSquare square) {
  if (problem->placed_count == problem->placed_capacity) {
    const size_t capacity = 2 * problem->placed_capacity + 16;
    QsSquare *placed = realloc(problem->placed, capacity * sizeof *placed);
    if (!placed)
      return false;
    problem->placed = placed;
    problem->placed_capacity = capacity;
  }
  problem->placed[problem->placed_count++] = square;
  return true;
}

bool qs_problem_add_block(QsProblem *problem, QsSquare square) {
  if (!problem->blocked)
    problem->blocked = qs_bits_new((size_t)problem->size * problem->size);
  if (!problem->blocked)
    return false;
  qs_bits_set(problem->blocked, (size_t)square.row * problem->size + square.column);
  return true;
}

bool qs_problem_is_instance(const QsProblem *problem) {
  return problem->blocked || problem->placed_count > 0;
}

bool qs_problem_is_plain(const QsProblem *problem) {
  return problem->variant == &variants[0] && !qs_problem_is_instance(problem);
}

size_t qs_knight_targets(const QsProblem *problem, QsSquare from, QsSquare *targets) {
  static const int moves[QS_KNIGHT_MOVES][2] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2},
                                                {1, -2},  {1, 2},  {2, -1},  {2, 1}};
  size_t count = 0;
  for (size_t i = 0; problem->variant->knights && i < QS_KNIGHT_MOVES; i++) {
    /* A move past the top or left edge wraps to a huge number, and so is off the board too. */
    const QsSquare to = {from.row + (uint32_t)moves[i][0], from.column + (uint32_t)moves[i][1]};
    if (to.row < problem->size && to.column < problem->size)
      targets[count++] = to;
  }
  return count;
}
