#include "canon/symmetry.h"

#include "board/placement.h"

const char *qs_symmetry_name(QsSymmetry symmetry) {
  static const char *const names[QS_SYMMETRY_COUNT] = {"identity",   "mirror",        "flip",
                                                       "rotate-180", "transpose",     "rotate-90",
                                                       "rotate-270", "anti-transpose"};
  return names[symmetry];
}

void qs_symmetry_apply(QsSymmetry symmetry, uint32_t size, const uint32_t *columns,
                       uint32_t *image) {
  for (uint32_t row = 0; row < size; row++) {
    const QsSquare moved = qs_symmetry_move(symmetry, size, (QsSquare){row, columns[row]});
    image[moved.row] = moved.column;
  }
}

static bool keeps_blocks(const QsProblem *problem, QsSymmetry symmetry) {
  const uint32_t size = problem->size;
  for (size_t word = 0; problem->blocked && word <= (size_t)size * size / 64; word++)
    for (uint64_t bits = problem->blocked[word]; bits; bits &= bits - 1) {
      const uint32_t index = (uint32_t)word * 64 + qs_lowest_bit(bits);
      const QsSquare square = {index / size, index % size};
      if (!qs_problem_blocks(problem, qs_symmetry_move(symmetry, size, square)))
        return false;
    }
  return true;
}

static bool keeps_queens(const QsProblem *problem, const uint32_t *columns, QsSymmetry symmetry) {
  for (size_t i = 0; i < problem->placed_count; i++) {
    const QsSquare moved = qs_symmetry_move(symmetry, problem->size, problem->placed[i]);
    if (columns[moved.row] != moved.column)
      return false;
  }
  return true;
}

QsGroup qs_problem_group(const QsProblem *problem) {
  QsPlacement given = {0};
  if (problem->placed_count > 0 && !qs_placement_init(&given, problem)) {
    qs_placement_clear(&given);
    return 0;
  }
  const bool peaceful =
      qs_placement_add_all(&given, problem->placed, problem->placed_count) == problem->placed_count;
  QsGroup group = QS_TRIVIAL_GROUP;
  for (QsSymmetry symmetry = 1; peaceful && symmetry < QS_SYMMETRY_COUNT; symmetry++)
    if (keeps_queens(problem, given.columns, symmetry) && keeps_blocks(problem, symmetry))
      group |= 1U << symmetry;
  qs_placement_clear(&given);
  return group;
}

int qs_board_compare(uint32_t size, const uint32_t *a, const uint32_t *b) {
  for (uint32_t row = 0; row < size; row++)
    if (a[row] != b[row])
      return a[row] < b[row] ? -1 : 1;
  return 0;
}

static bool turns_into(QsSymmetry symmetry, uint32_t size, const uint32_t *from,
                       const uint32_t *to) {
  for (uint32_t row = 0; row < size; row++) {
    const QsSquare moved = qs_symmetry_move(symmetry, size, (QsSquare){row, from[row]});
    if (to[moved.row] != moved.column)
      return false;
  }
  return true;
}

QsGroup qs_board_stabiliser(QsGroup group, uint32_t size, const uint32_t *columns) {
  QsGroup stabiliser = QS_TRIVIAL_GROUP;
  for (QsSymmetry symmetry = 1; symmetry < QS_SYMMETRY_COUNT; symmetry++)
    if (qs_group_has(group, symmetry) && turns_into(symmetry, size, columns, columns))
      stabiliser |= 1U << symmetry;
  return stabiliser;
}

QsSymmetry qs_symmetry_between(uint32_t size, const uint32_t *from, const uint32_t *to) {
  QsSymmetry symmetry = QS_IDENTITY;
  while (symmetry + 1 < QS_SYMMETRY_COUNT && !turns_into(symmetry, size, from, to))
    symmetry++;
  return symmetry;
}

/* `first`, then `second`. A transposition turns an earlier mirror into a flip, and the reverse. */
static QsSymmetry compose(QsSymmetry first, QsSymmetry second) {
  const bool one_of_the_two = ((first & QS_MIRROR) != 0) != ((first & QS_FLIP) != 0);
  return first ^ second ^ ((second & QS_TRANSPOSE) && one_of_the_two ? QS_MIRROR | QS_FLIP : 0U);
}

QsGroup qs_group_orbit(QsGroup group, QsGroup stabiliser) {
  for (QsSymmetry symmetry = 0; stabiliser != QS_TRIVIAL_GROUP && group >> symmetry; symmetry++)
    for (QsSymmetry still = 1; qs_group_has(group, symmetry) && stabiliser >> still; still++)
      if (qs_group_has(stabiliser, still))
        group &= ~(1U << compose(still, symmetry));
  return group;
}

QsGroup qs_board_orbit(QsGroup group, uint32_t size, const uint32_t *columns) {
  return qs_group_orbit(group, qs_board_stabiliser(group, size, columns));
}

/* The column in an image's `row`, or some larger number if that column is past `bound`. */
static uint32_t image_column(QsSymmetry symmetry, uint32_t size, const uint32_t *columns,
                             uint32_t row, uint32_t bound) {
  const uint32_t last = size - 1;
  const uint32_t source = symmetry & QS_FLIP ? last - row : row;
  if (!(symmetry & QS_TRANSPOSE))
    return symmetry & QS_MIRROR ? last - columns[source] : columns[source];
  uint32_t column = 0;
  while (column <= bound && columns[symmetry & QS_MIRROR ? last - column : column] != source)
    column++;
  return column;
}

/* Two rows nearly always show that an image is larger, which saves building it. */
static bool starts_larger(QsSymmetry symmetry, uint32_t size, const uint32_t *columns,
                          const uint32_t *best) {
  for (uint32_t row = 0; row < 2 && row < size; row++) {
    const uint32_t column = image_column(symmetry, size, columns, row, best[row]);
    if (column != best[row])
      return column > best[row];
  }
  return false;
}

const uint32_t *qs_board_canonical(QsGroup group, uint32_t size, const uint32_t *columns,
                                   uint32_t *scratch) {
  const uint32_t *best = columns;
  for (QsSymmetry symmetry = 1; symmetry < QS_SYMMETRY_COUNT; symmetry++) {
    if (!qs_group_has(group, symmetry) || starts_larger(symmetry, size, columns, best))
      continue;
    uint32_t *image = best == scratch ? scratch + size : scratch;
    qs_symmetry_apply(symmetry, size, columns, image);
    if (qs_board_compare(size, image, best) < 0)
      best = image;
  }
  return best;
}
