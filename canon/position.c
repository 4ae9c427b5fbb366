#include "canon/position.h"

static bool is_placed(const QsProblem *problem, QsSquare square) {
  for (size_t i = 0; i < problem->placed_count; i++)
    if (qs_same_square(problem->placed[i], square))
      return true;
  return false;
}

QsGroup qs_position_group(const QsProblem *problem, uint32_t colours, bool by_rows) {
  if (by_rows)
    return qs_problem_group(problem);
  const QsProblem blocks_only = {
      .size = problem->size, .variant = problem->variant, .blocked = problem->blocked};
  QsGroup group = qs_problem_group(&blocks_only);
  for (QsSymmetry symmetry = 1; symmetry < QS_SYMMETRY_COUNT; symmetry++)
    for (size_t i = 0; qs_group_has(group, symmetry) && i < problem->placed_count; i++)
      if (!is_placed(problem, qs_symmetry_move(symmetry, problem->size, problem->placed[i])))
        group &= ~(1U << symmetry);
  return colours == 2 ? group | group << QS_SWAP_COLOURS : group;
}

const char *qs_position_symmetry_name(QsSymmetry symmetry) {
  static const char *const swapped[QS_SYMMETRY_COUNT] = {
      "swap",           "mirror-swap",    "flip-swap",       "rotate-180-swap",
      "transpose-swap", "rotate-90-swap", "rotate-270-swap", "anti-transpose-swap"};
  return symmetry & QS_SWAP_COLOURS ? swapped[symmetry - QS_SWAP_COLOURS]
                                    : qs_symmetry_name(symmetry);
}

static void apply_to_bits(QsSymmetry symmetry, const QsPosition *position,
                          const QsPosition *image) {
  qs_position_clear_bits(image);
  qs_position_set_cost(image, qs_position_cost(position));
  for (uint32_t i = 0; i < qs_position_bit_count(position); i++)
    if (qs_position_has_bit(position, i))
      qs_position_set_bit(image,
                          qs_square_number_move(symmetry, position->size, position->columns, i));
}

void qs_position_apply(QsSymmetry symmetry, const QsPosition *position, uint32_t *image) {
  if (position->by_bits) {
    const QsPosition moved = qs_position_with(*position, image);
    apply_to_bits(symmetry, position, &moved);
    return;
  }
  if (position->by_rows) {
    qs_symmetry_apply(symmetry, position->size, position->squares, image);
    return;
  }
  const uint32_t length = qs_position_length(position);
  const uint32_t shift = symmetry & QS_SWAP_COLOURS ? position->queens : 0;
  for (uint32_t i = 0; i < length; i++) {
    const QsSquare moved =
        qs_symmetry_move(symmetry, position->size, qs_position_square(position, i));
    image[i + shift < length ? i + shift : i - shift] = moved.row * position->size + moved.column;
  }
  const QsPosition sorted = qs_position_with(*position, image);
  qs_position_sort(&sorted);
}

const uint32_t *qs_position_canonical(QsGroup group, const QsPosition *position,
                                      uint32_t *scratch) {
  if (position->by_rows)
    return qs_board_canonical(group, position->size, position->squares, scratch);
  const uint32_t length = qs_position_length(position);
  const uint32_t *best = position->squares;
  for (QsSymmetry symmetry = 1; group >> symmetry; symmetry++) {
    if (!qs_group_has(group, symmetry))
      continue;
    uint32_t *image = best == scratch ? scratch + length : scratch;
    qs_position_apply(symmetry, position, image);
    if (qs_board_compare(length, image, best) < 0)
      best = image;
  }
  return best;
}

QsGroup qs_position_orbit(QsGroup group, const QsPosition *position, uint32_t *scratch) {
  if (position->by_rows)
    return qs_board_orbit(group, position->size, position->squares);
  QsGroup stabiliser = QS_TRIVIAL_GROUP;
  for (QsSymmetry symmetry = 1; group >> symmetry; symmetry++) {
    if (!qs_group_has(group, symmetry))
      continue;
    qs_position_apply(symmetry, position, scratch);
    if (qs_board_compare(qs_position_length(position), scratch, position->squares) == 0)
      stabiliser |= 1U << symmetry;
  }
  return qs_group_orbit(group, stabiliser);
}
