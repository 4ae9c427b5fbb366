/* Placing: N queens, none attacking. Each row has one, and no line has two. */
#include "board/validity.h"
#include "goal/goals.h"

enum {
  MOST_PAIRED = 32
};

static void fill_rows(const QsCube *cube, const QsModel *model, QsCnf *cnf) {
  QS_GROUP(cnf, "%s queen in each row", model->needs_amo ? "at least one" : "exactly one");
  for (uint32_t i = 0; i < cube->open_count; i++) {
    const size_t n = cube->row_start[i + 1] - cube->row_start[i];
    g_autofree int *x = qs_literal_run((int)cube->row_start[i] + 1, n);
    if (n > 0)
      model->encode_row(cnf, cube->open_rows[i], x, n);
    else
      QS_CLAUSE(cnf, QS_FALSE);
  }
}

static void fill_columns(const QsSquares *squares, QsCnf *cnf) {
  g_auto(QsLines) lines = qs_lines_list(squares, 0, QS_COLUMNS);
  QS_GROUP(cnf, "at least one queen in each column");
  for (uint32_t i = 0; i < squares->cube->open_count; i++) {
    const uint32_t column = squares->cube->open_columns[i];
    qs_cnf_add(cnf, qs_lines_get(&lines, column), qs_lines_length(&lines, column));
  }
}

/* A user's model has all the rules of the classic board, but not the torus's longer diagonals. */
static gboolean needs_at_most_one(const QsBoardPart *part, QsFamily family) {
  const QsModel *model = part->encoding->model;
  if (qs_encoding_specific_amo(part->encoding, family).encoding)
    return TRUE;
  return model->user ? family > QS_COLUMNS && part->problem->variant->wraps
                     : family != QS_ROWS || model->needs_amo;
}

static void forbid_knight_moves(const QsSquares *squares, QsCnf *cnf) {
  QS_GROUP(cnf, "no two queens are a knight's move apart");
  for (uint32_t i = 0; i < squares->start[1]; i++) {
    QsSquare leaps[QS_KNIGHT_MOVES];
    const size_t count = qs_knight_targets(squares->problem, squares->open[i], leaps);
    for (size_t leap = 0; leap < count; leap++)
      if (leaps[leap].row > squares->open[i].row)
        QS_CLAUSE(cnf, -qs_squares_variable(squares, i),
                  -qs_square_literal(squares, 0, leaps[leap]));
  }
}

static void constrain(const QsBoardPart *part, QsSink *sink) {
  const QsModel *model = part->encoding->model;
  if (!model->user)
    fill_rows(part->squares.cube, model, sink->cnf);
  if (!model->user && part->encoding->column_alo)
    fill_columns(&part->squares, sink->cnf);
  for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++)
    if (needs_at_most_one(part, family))
      qs_sink_one_a_line(sink, &part->squares, family);
  if (part->problem->variant->knights)
    forbid_knight_moves(&part->squares, sink->cnf);
}

static gboolean check(const QsProblem *problem, const QsSquare *queens, uint32_t count,
                      GError **error) {
  /* A cube's few queens are quicker to compare in pairs than to put on a large board. */
  gboolean may_clash = count > MOST_PAIRED;
  for (uint32_t i = 0; i < count && !may_clash; i++) {
    may_clash = qs_problem_blocks(problem, queens[i]);
    for (uint32_t j = 0; j < i; j++)
      may_clash |= qs_problem_attacks(problem, queens[i], queens[j]);
  }
  return !may_clash || qs_queens_check(problem, queens, count, error);
}

const QsGoal qs_goal_place = {
    .choice = {.name = "place", .summary = "N queens, none attacking"},
    .colours = 1,
    .direction = QS_NO_OBJECTIVE,
    .facts = QS_ONE_QUEEN_A_ROW | QS_NO_QUEENS_ATTACK,
    .options = QS_ROW_OPTIONS | QS_SPLIT_OPTIONS | QS_AMO_OPTIONS | QS_VECTOR_OPTIONS,
    .constrain = constrain,
    .check = check,
};
