#include "proof/claim/rules.h"

/* The open lines are measured: larger cubes take longer to verify, and smaller ones more disk. */
static const QsProofGoal goals[] = {
    {.choice = {.name = "place"}, .colours = 1, .is_placing = TRUE, .forbids_attack = TRUE},
    {.choice = {.name = "dominate"},
     .colours = 1,
     .optimum = QS_PROOF_FEWEST_QUEENS,
     .reaches_every_square = TRUE,
     .open_lines = 14},
    {.choice = {.name = "independent"},
     .colours = 1,
     .optimum = QS_PROOF_FEWEST_QUEENS,
     .reaches_every_square = TRUE,
     .forbids_attack = TRUE,
     .open_lines = 14},
    {.choice = {.name = "total"},
     .colours = 1,
     .optimum = QS_PROOF_FEWEST_QUEENS,
     .reaches_every_square = TRUE,
     .guards_every_queen = TRUE,
     .open_lines = 14},
    {.choice = {.name = "armies"},
     .colours = 2,
     .optimum = QS_PROOF_MOST_QUEENS,
     .keeps_peace = TRUE,
     .open_lines = 4},
};
QS_DEFINE_CHOICES(qs_proof_goals, goals)

gboolean qs_rules_reach(const QsProblem *problem, QsSquare a, QsSquare b) {
  const int n = (int)problem->size;
  const int rows = (int)a.row - (int)b.row;
  const int columns = (int)a.column - (int)b.column;
  if (rows == 0 || columns == 0 || rows == columns || rows == -columns)
    return TRUE;
  if (problem->variant->wraps && ((rows + columns) % n == 0 || (rows - columns) % n == 0))
    return TRUE;
  return problem->variant->knights && ABS(rows * columns) == 2;
}

int qs_proof_piece_compare(const void *a, const void *b) {
  const QsProofPiece left = *(const QsProofPiece *)a;
  const QsProofPiece right = *(const QsProofPiece *)b;
  return (left > right) - (left < right);
}

static gboolean is_placed(const QsProblem *problem, QsSquare square) {
  for (size_t i = 0; i < problem->placed_count; i++)
    if (problem->placed[i].row == square.row && problem->placed[i].column == square.column)
      return TRUE;
  return FALSE;
}

gboolean qs_map_is_symmetry(QsMap map, const QsProblem *problem) {
  const uint32_t size = problem->size;
  for (QsProofPiece i = 0; i < size * size; i++) {
    const QsSquare square = qs_proof_piece_square(size, i);
    const QsSquare image = qs_map_square(map, size, square);
    if (qs_problem_blocks(problem, square) != qs_problem_blocks(problem, image) ||
        is_placed(problem, square) != is_placed(problem, image))
      return FALSE;
    for (QsProofPiece j = 0; j < i; j++) {
      const QsSquare other = qs_proof_piece_square(size, j);
      if (qs_rules_reach(problem, square, other) !=
          qs_rules_reach(problem, image, qs_map_square(map, size, other)))
        return FALSE;
    }
  }
  return TRUE;
}

QsSolution *qs_solution_new(uint32_t length) {
  QsSolution *solution = g_malloc0(sizeof *solution + length * sizeof(QsProofPiece));
  solution->length = length;
  return solution;
}

QsSolution *qs_solution_image(const QsSolution *solution, QsMap map, uint32_t size) {
  QsSolution *image = qs_solution_new(solution->length);
  for (uint32_t i = 0; i < solution->length; i++) {
    const QsProofPiece piece = solution->pieces[i];
    image->pieces[i] =
        qs_proof_piece(size, qs_proof_piece_colour(size, piece) ^ (map >= QS_MAP_SWAP_COLOURS),
                       qs_map_square(map, size, qs_proof_piece_square(size, piece)));
  }
  qsort(image->pieces, image->length, sizeof(QsProofPiece), qs_proof_piece_compare);
  return image;
}

gboolean qs_solution_has(const QsSolution *solution, QsProofPiece piece) {
  return bsearch(&piece, solution->pieces, solution->length, sizeof piece,
                 qs_proof_piece_compare) != NULL;
}

guint qs_solution_hash(gconstpointer solution) {
  const QsSolution *self = solution;
  guint hash = 0;
  for (uint32_t i = 0; i < self->length; i++)
    hash = hash * 31 + self->pieces[i];
  return hash;
}

gboolean qs_solution_equal(gconstpointer a, gconstpointer b) {
  const QsSolution *left = a;
  const QsSolution *right = b;
  return left->length == right->length &&
         memcmp(left->pieces, right->pieces, left->length * sizeof(QsProofPiece)) == 0;
}

static gboolean refuse(GError **error, const char *before, QsSquare square, const char *after) {
  return qs_fail(error, QS_ERROR_WRONG, "not a solution: %s (%u,%u) %s", before, square.row + 1,
                 square.column + 1, after);
}

static gboolean is_reached(const QsProblem *problem, const QsSquare *queens, uint32_t count,
                           QsSquare square) {
  for (uint32_t i = 0; i < count; i++)
    if (qs_rules_reach(problem, queens[i], square))
      return TRUE;
  return FALSE;
}

gboolean qs_solution_check(const QsSolution *solution, const QsProofGoal *goal,
                           const QsProblem *problem, GError **error) {
  const uint32_t size = problem->size;
  const uint32_t white = solution->length / goal->colours;
  g_autofree QsSquare *queens = g_new0(QsSquare, solution->length);
  for (uint32_t i = 0; i < solution->length; i++) {
    queens[i] = qs_proof_piece_square(size, solution->pieces[i]);
    const uint32_t enemies = goal->forbids_attack ? i : goal->keeps_peace && i >= white ? white : 0;
    if (i > 0 && solution->pieces[i] == solution->pieces[i - 1])
      return refuse(error, "square", queens[i], "holds two queens");
    if (qs_problem_blocks(problem, queens[i]) || is_reached(problem, queens, enemies, queens[i]))
      return refuse(error, "queen", queens[i], "is attacked or on a blocked square");
  }
  for (size_t i = 0; i < problem->placed_count; i++) {
    if (!qs_solution_has(solution, qs_proof_piece(size, 0, problem->placed[i])))
      return refuse(error, "the placed queen", problem->placed[i], "is missing");
  }
  for (QsProofPiece i = 0; goal->reaches_every_square && i < size * size; i++)
    if (!is_reached(problem, queens, solution->length, qs_proof_piece_square(size, i)))
      return refuse(error, "square", qs_proof_piece_square(size, i), "is not dominated");
  for (uint32_t i = 0; goal->guards_every_queen && i < solution->length; i++)
    if (!is_reached(problem, queens, i, queens[i]) &&
        !is_reached(problem, queens + i + 1, solution->length - i - 1, queens[i]))
      return refuse(error, "queen", queens[i], "is attacked by no other");
  return TRUE;
}
