#include "canon/line-cube.h"

uint32_t qs_lines_key(uint32_t size, uint32_t lines) {
  uint32_t key = 0;
  for (uint32_t step = 0; step < size; step++)
    key |= (lines >> qs_line_at_step(size, step) & 1) << (QS_MAX_CUBE_SIZE - 1 - step);
  return key;
}

uint32_t qs_key_lines(uint32_t size, uint32_t key) {
  uint32_t lines = 0;
  for (uint32_t step = 0; step < size; step++)
    lines |= (key >> (QS_MAX_CUBE_SIZE - 1 - step) & 1) << qs_line_at_step(size, step);
  return lines;
}

uint32_t qs_unblocked_columns(const QsProblem *problem, uint32_t row) {
  uint32_t columns = qs_all_lines(problem->size);
  for (uint32_t column = 0; problem->blocked && column < problem->size; column++)
    columns ^= (uint32_t)qs_problem_blocks(problem, (QsSquare){row, column}) << column;
  return columns;
}

static QsLineCube keys_of(uint32_t size, QsLineCube cube) {
  return (QsLineCube){.rows = qs_lines_key(size, cube.rows),
                      .columns = qs_lines_key(size, cube.columns)};
}

static uint64_t rank_of_image(QsSymmetry symmetry, uint32_t size, QsLineCube keys) {
  if (symmetry & QS_TRANSPOSE)
    keys = (QsLineCube){.rows = keys.columns, .columns = keys.rows};
  if (symmetry & QS_MIRROR)
    keys.columns = qs_key_reflect(size, keys.columns);
  if (symmetry & QS_FLIP)
    keys.rows = qs_key_reflect(size, keys.rows);
  return (uint64_t)keys.rows << QS_MAX_CUBE_SIZE | keys.columns;
}

QsGroup qs_line_cube_stabiliser(QsGroup group, uint32_t size, QsLineCube cube) {
  const QsLineCube keys = keys_of(size, cube);
  const uint64_t rank = rank_of_image(QS_IDENTITY, size, keys);
  QsGroup stabiliser = QS_TRIVIAL_GROUP;
  for (QsSymmetry symmetry = 1; symmetry < QS_SYMMETRY_COUNT; symmetry++) {
    if (!qs_group_has(group, symmetry))
      continue;
    const uint64_t image = rank_of_image(symmetry, size, keys);
    if (image < rank)
      return 0;
    stabiliser |= (QsGroup)(image == rank) << symmetry;
  }
  return stabiliser;
}

static QsLineCube cube_of_colour(const QsPosition *position, uint32_t colour) {
  QsLineCube cube = {0};
  for (uint32_t i = 0; i < position->queens; i++) {
    const QsSquare queen = qs_position_square(position, colour * position->queens + i);
    cube.rows |= UINT32_C(1) << queen.row;
    cube.columns |= UINT32_C(1) << queen.column;
  }
  return cube;
}

bool qs_line_cube_elects(QsGroup group, QsLineCube cube, const QsPosition *position,
                         uint32_t *scratch) {
  const uint32_t size = position->size;
  const QsLineCube white = cube_of_colour(position, 0);
  if (white.rows != cube.rows || white.columns != cube.columns)
    return false;
  const QsLineCube keys[2] = {keys_of(size, cube), position->colours == 2
                                                       ? keys_of(size, cube_of_colour(position, 1))
                                                       : (QsLineCube){0}};
  const uint64_t rank = rank_of_image(QS_IDENTITY, size, keys[0]);
  for (QsSymmetry symmetry = 1; group >> symmetry; symmetry++) {
    if (!qs_group_has(group, symmetry))
      continue;
    const uint64_t other = rank_of_image(symmetry, size, keys[symmetry >= QS_SWAP_COLOURS]);
    if (qs_bit_count(other) != qs_bit_count(rank) ? qs_bit_count(other) < qs_bit_count(rank)
                                                  : other < rank)
      return false;
    if (other != rank)
      continue;
    qs_position_apply(symmetry, position, scratch);
    if (qs_board_compare(qs_position_length(position), scratch, position->squares) < 0)
      return false;
  }
  return true;
}
