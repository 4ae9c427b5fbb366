#include "encode/formula.h"

static void encode_at_most_one(QsCnf *cnf, const QsCube *cube, QsFamily family, QsAmo amo) {
  g_auto(QsLines) lines = qs_lines_list(cube, family);
  for (uint32_t line = 0; line < lines.count && cnf->state != QS_CNF_ABANDONED; line++)
    qs_amo_encode(amo, cnf, qs_lines_get(&lines, line), qs_lines_length(&lines, line));
}

static void encode_rows(QsCnf *cnf, const QsCube *cube, const QsModel *model) {
  for (uint32_t i = 0; i < cube->open_count; i++) {
    const size_t n = cube->row_start[i + 1] - cube->row_start[i];
    g_autofree int *x = qs_literal_run((int)cube->row_start[i] + 1, n);
    if (n > 0)
      model->encode_row(cnf, x, n);
    else
      QS_CLAUSE(cnf, QS_FALSE);
  }
}

static void encode_column_cover(QsCnf *cnf, const QsCube *cube) {
  g_auto(QsLines) lines = qs_lines_list(cube, QS_COLUMNS);
  for (uint32_t i = 0; i < cube->open_count; i++) {
    const uint32_t column = cube->open_columns[i];
    qs_cnf_add(cnf, qs_lines_get(&lines, column), qs_lines_length(&lines, column));
  }
}

static void encode_knight_moves(QsCnf *cnf, const QsCube *cube) {
  static const int moves[][2] = {{1, -2}, {1, 2}, {2, -1}, {2, 1}};
  const uint32_t size = cube->problem->size;
  for (uint32_t i = 0; i < cube->square_count; i++)
    for (size_t move = 0; move < G_N_ELEMENTS(moves); move++) {
      /* A move past the left edge wraps to a huge column, and so is off the board too. */
      const QsSquare to = {cube->squares[i].row + (uint32_t)moves[move][0],
                           cube->squares[i].column + (uint32_t)moves[move][1]};
      const uint32_t j = to.row < size && to.column < size ? qs_cube_find(cube, to) : QS_NO_SQUARE;
      if (j != QS_NO_SQUARE)
        QS_CLAUSE(cnf, -(int)(i + 1), -(int)(j + 1));
    }
}

/* The script's formula is for the empty board; the squares that the cube has settled are constants.
 */
static void encode_own_model(QsCnf *cnf, const QsCube *cube, QsUserEncoding *user) {
  const uint32_t size = cube->problem->size;
  g_autofree int *squares = g_new0(int, (size_t)size *size);
  for (uint32_t i = 0; i < size * size; i++)
    squares[i] = qs_square_literal(cube, (QsSquare){i / size, i % size});
  qs_template_apply(qs_user_printed(user, (QsRequest){.n = size}), cnf, squares);
}

static void encode_before_lines(QsCnf *cnf, const QsCube *cube, const QsEncoding *encoding) {
  qs_cnf_variables(cnf, cube->square_count);
  if (encoding->model->user) {
    encode_own_model(cnf, cube, encoding->model->user);
    return;
  }
  encode_rows(cnf, cube, encoding->model);
  if (encoding->column_alo)
    encode_column_cover(cnf, cube);
}

static void encode_after_lines(QsCnf *cnf, const QsCube *cube, const QsEncoding *encoding,
                               QsGroup group) {
  if (cube->problem->variant->knights)
    encode_knight_moves(cnf, cube);
  const QsLeaderRule rule = qs_encoding_rule(encoding, group);
  if (rule.group != QS_TRIVIAL_GROUP)
    encoding->breaker->encode(cnf, cube, rule, encoding->lex_form);
}

void qs_formula_encode(QsCnf *cnf, const QsCube *cube, const QsEncoding *encoding, QsGroup group) {
  encode_before_lines(cnf, cube, encoding);
  for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++) {
    const QsAmo amo = qs_encoding_amo(encoding, cube->problem, family);
    if (amo.encoding)
      encode_at_most_one(cnf, cube, family, amo);
  }
  encode_after_lines(cnf, cube, encoding, group);
}

void qs_formula_encode_rest(QsCnf *cnf, const QsCube *cube, const QsEncoding *encoding,
                            QsGroup group) {
  encode_before_lines(cnf, cube, encoding);
  encode_after_lines(cnf, cube, encoding, group);
}
