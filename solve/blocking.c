#include "solve/blocking.h"

#include "encode/shuffle.h"

static int queen_literal(const QsFind *find, uint32_t index) {
  const QsCube *cube = find->squares->cube;
  QsSquare queen = qs_position_square(&find->position, index);
  if (cube)
    queen.row = cube->open_rows[index];
  return qs_square_literal(find->squares, index >= find->position.queens, queen);
}

static void block_bits(QsCnf *cnf, const QsFind *find) {
  const uint32_t count = qs_position_bit_count(&find->position);
  g_autofree int *clause = g_new0(int, count + 1);
  for (uint32_t i = 0; i < count; i++)
    clause[i] = qs_shuffled(find->names, qs_squares_variable(find->squares, i)) *
                (qs_position_has_bit(&find->position, i) ? -1 : 1);
  qs_cnf_add(cnf, clause, count);
}

/* The number of queens is fixed, so one of them must move. That of a file's pieces is not. */
static void block_queens(QsCnf *cnf, const QsFind *find) {
  if (find->position.by_bits) {
    block_bits(cnf, find);
    return;
  }
  const uint32_t count = qs_position_length(&find->position);
  g_autofree int *clause = g_new0(int, count + 1);
  for (uint32_t i = 0; i < count; i++)
    clause[i] = -qs_shuffled(find->names, queen_literal(find, i));
  qs_cnf_add(cnf, clause, count);
}

/* Some square must change: the clause of a tool that does not know what the variables mean. */
static void block_full(QsCnf *cnf, const QsFind *find) {
  if (find->position.by_bits) {
    block_bits(cnf, find);
    return;
  }
  const uint32_t count = find->squares->variable_count;
  g_autofree int *clause = g_new0(int, count + 1);
  for (uint32_t i = 0; i < count; i++)
    clause[i] = qs_shuffled(find->names, (int)i + 1);
  for (uint32_t i = 0; i < qs_position_length(&find->position); i++)
    clause[queen_literal(find, i) - 1] *= -1;
  qs_cnf_add(cnf, clause, count);
}

/* Whether the formula allows all of an image's queens. If so, leaves it as a batch would hold it.
 */
static gboolean narrow_to_formula(const QsSquares *squares, const QsPosition *image) {
  for (uint32_t i = 0, kept = 0; !image->by_bits && i < qs_position_length(image); i++) {
    const int queen = qs_square_literal(squares, i >= image->queens, qs_position_square(image, i));
    if (queen == QS_FALSE)
      return FALSE;
    if (queen != QS_TRUE)
      image->squares[kept++] = image->squares[i];
  }
  return TRUE;
}

/* Also blocks the solution's images, as far as they lie in the same formula. */
static void block_orbit(QsCnf *cnf, const QsFind *find) {
  if (find->group == QS_TRIVIAL_GROUP) {
    block_queens(cnf, find);
    return;
  }
  const QsCube *cube = find->squares->cube;
  const uint32_t stored = qs_position_length(&find->position);
  const size_t length = cube ? cube->problem->size : stored;
  g_autofree uint32_t *buffer = g_new0(uint32_t, 2 * length + 1);
  QsPosition whole = qs_position_with(find->position, buffer);
  memcpy(buffer, cube ? cube->columns : find->position.squares, length * sizeof *buffer);
  if (cube) {
    whole.queens = whole.size;
    qs_cube_complete(cube, find->position.squares, buffer);
  }
  const QsPosition image = qs_position_with(whole, buffer + length);
  QsFind other = *find;
  other.position.squares = image.squares;
  const QsGroup orbit = qs_position_orbit(find->group, &whole, image.squares);
  for (QsSymmetry symmetry = 0; orbit >> symmetry; symmetry++) {
    qs_position_apply(qs_group_has(orbit, symmetry) ? symmetry : QS_IDENTITY, &whole,
                      image.squares);
    if (!qs_group_has(orbit, symmetry) || !narrow_to_formula(find->squares, &image))
      continue;
    block_queens(cnf, &other);
    if (qs_board_compare(stored, image.squares, find->position.squares) < 0)
      memcpy(find->position.squares, image.squares, stored * sizeof *buffer);
  }
}

static const QsBlocking blockings[] = {
    {.choice = {.name = "queens", .summary = "one literal for each queen"}, .block = block_queens},
    {.choice = {.name = "full", .summary = "one literal for each square"}, .block = block_full},
    {.choice = {.name = "orbit", .summary = "the queens of the board and of each of its images"},
     .blocks_images = TRUE,
     .block = block_orbit},
};
QS_DEFINE_CHOICES(qs_blockings, blockings)
