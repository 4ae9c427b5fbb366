#include "goal/formula.h"

#include "encode/objective.h"
#include "encode/shuffle.h"
#include "goal/constraints.h"
#include "goal/file.h"
#include "goal/waste.h"

/* A queen of the first colour needs her row and her column in the cube. If the colours may not
 * attack each other, one of the second needs both outside it. */
static gboolean cube_allows(gconstpointer data, uint32_t colour, QsSquare square) {
  const QsFormula *formula = data;
  const QsLineCube *cube = formula->lines;
  const uint32_t held = (cube->rows >> square.row & 1) + (cube->columns >> square.column & 1);
  return colour == 0 ? held == 2 : held == 0 || !qs_goal_has(formula->goal, QS_NO_COLOURS_ATTACK);
}

static int *list_held(uint32_t size, uint64_t lines) {
  int *held = g_new(int, 2 * (size_t)size);
  for (uint32_t line = 0; line < 2 * size; line++)
    held[line] = lines >> line & 1 ? QS_TRUE : QS_FALSE;
  return held;
}

static QsSquares squares_of(const QsFormula *formula) {
  const QsProblem *problem = formula->problem;
  if (formula->cube)
    return qs_squares_of_cube(formula->cube);
  if (problem->file)
    return qs_squares_of_system(problem, qs_problem_system(problem));
  if (formula->frame)
    return qs_squares_of_board(problem, 1, qs_frame_case_allows, &formula->part);
  return qs_squares_of_board(problem, formula->goal->colours, formula->lines ? cube_allows : NULL,
                             formula);
}

void qs_formula_init(QsFormula *formula) {
  const QsProblem *problem = formula->problem;
  const QsLineCube *lines = formula->lines;
  formula->target.direction = formula->goal->direction;
  formula->part =
      (QsBoardPart){.problem = problem, .encoding = &formula->encoding, .frame = formula->frame};
  formula->part.squares = squares_of(formula);
  if (lines) {
    formula->part.held[QS_ROWS] = list_held(problem->size, lines->rows);
    formula->part.held[QS_COLUMNS] = list_held(problem->size, lines->columns);
  }
  for (QsFamily family = 0; formula->frame && family < QS_FAMILY_COUNT; family++)
    formula->part.held[family] = g_new0(int, 2 * (size_t)problem->size);
}

void qs_formula_clear(QsFormula *formula) {
  qs_squares_clear(&formula->part.squares);
  for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++)
    g_free(formula->part.held[family]);
}

/* NULL without a script. */
static const QsSystem *own_constraints(const QsFormula *formula, QsUserEncoding *user) {
  const QsRequest request = qs_goal_request(formula->goal, formula->problem, formula->target.least);
  return user ? qs_user_printed(user, request)->system : NULL;
}

uint32_t qs_formula_longest_line(const QsFormula *formula) {
  const QsSystem *const systems[] = {qs_problem_system(formula->problem),
                                     own_constraints(formula, formula->encoding.model->user),
                                     own_constraints(formula, formula->encoding.breaker->user)};
  size_t longest = formula->cube ? formula->cube->open_count
                   : systems[0]  ? 0
                                 : formula->problem->size;
  for (size_t i = 0; i < G_N_ELEMENTS(systems); i++)
    longest = MAX(longest, systems[i] ? systems[i]->longest_at_most_one : 0);
  return (uint32_t)longest;
}

/* Blocked squares and placed queens. A cube of queens has no variables for either. */
static void state_instance(const QsFormula *formula, QsCnf *cnf) {
  const QsSquares *squares = &formula->part.squares;
  QS_GROUP(cnf, "the squares that the instance settles");
  for (uint32_t i = 0; !formula->lines && !formula->frame && i < squares->variable_count; i++)
    if (squares->table[i] == QS_FALSE)
      QS_CLAUSE(cnf, -(int)i - 1);
  for (size_t i = 0; i < formula->problem->placed_count; i++)
    QS_CLAUSE(cnf, qs_square_literal(squares, 0, formula->problem->placed[i]));
}

static void fill_held_lines(const QsBoardPart *part, QsFamily family, QsCnf *cnf) {
  g_auto(QsLines) lines = qs_lines_list(&part->squares, 0, family);
  for (uint32_t line = 0; line < lines.count; line++)
    if (part->held[family][line] == QS_TRUE)
      qs_cnf_add(cnf, qs_lines_get(&lines, line), qs_lines_length(&lines, line));
}

static void name_variables(const QsFormula *formula, QsCnf *cnf) {
  const QsSquares *squares = &formula->part.squares;
  const QsSystem *system = qs_problem_system(formula->problem);
  const uint32_t columns = squares->columns;
  const uint32_t rows = formula->problem->size;
  g_autoptr(GString) name = g_string_new(NULL);
  for (uint32_t i = 0; i < squares->variable_count; i++) {
    const int variable = (int)i + 1;
    if (system)
      qs_system_spell(system, variable, g_string_assign(name, "the file's "));
    if (system && i >= qs_board_shape_squares(system->board)) {
      QS_NAME(cnf, variable, "%s", name->str);
      continue;
    }
    const QsSquare square =
        formula->cube ? squares->open[i] : (QsSquare){i / columns % rows, i % columns};
    if (!system)
      g_string_printf(name, "a %s", qs_queen_name(squares, formula->cube ? 0 : i / columns / rows));
    QS_NAME(cnf, variable, "%s on (%u,%u)", name->str, square.row + 1, square.column + 1);
  }
}

static void state_goal(const QsFormula *formula, QsSink *sink) {
  const QsSystem *model = own_constraints(formula, formula->encoding.model->user);
  if (model)
    qs_system_state_on(model, &formula->part.squares, "your model", sink);
  /* Placing adds a variant's further rules to a user's model. */
  if (model && !formula->cube)
    return;
  QS_GROUP(sink->cnf, "the goal's constraints");
  if (!formula->objective) {
    formula->goal->constrain(&formula->part, sink);
    return;
  }
  QsObjectiveSink open = qs_objective_sink(sink, formula->goal->direction, formula->objective);
  formula->goal->constrain(&formula->part, &open.sink);
}

void qs_formula_state(const QsFormula *formula, QsSink *sink) {
  const QsBoardPart *part = &formula->part;
  QS_GROUP(sink->cnf, formula->problem->file ? "the file's variables" : "the squares");
  qs_cnf_variables(sink->cnf, part->squares.variable_count);
  if (sink->cnf->notes)
    name_variables(formula, sink->cnf);
  if (!formula->cube && !formula->problem->file)
    state_instance(formula, sink->cnf);
  for (QsFamily family = QS_ROWS; formula->lines && family <= QS_COLUMNS; family++)
    fill_held_lines(part, family, sink->cnf);
  if (formula->frame)
    qs_frame_case_state(
        part, qs_goal_has(formula->goal, QS_NO_QUEENS_ATTACK) && !part->encoding->model->user,
        sink);
  state_goal(formula, sink);
  const QsSystem *predicate = own_constraints(formula, part->encoding->breaker->user);
  if (predicate)
    qs_system_state_on(predicate, &part->squares, "your predicate", sink);
  const QsLeaderRule rule = qs_encoding_rule(part->encoding, formula->group);
  if (rule.group != QS_TRIVIAL_GROUP)
    part->encoding->breaker->encode(sink->cnf, &part->squares, rule, part->encoding->lex_form);
}

static void encode_in_order(QsCnf *cnf, gpointer data) {
  QsFormula *formula = data;
  QsClauseSink clauses = qs_clause_sink(cnf, &formula->encoding, formula->target);
  qs_formula_state(formula, &clauses.sink);
  formula->first_selector = clauses.first_selector;
}

int *qs_formula_encode(QsFormula *formula, QsCnf *cnf) {
  if (formula->encoding.shuffle != QS_NO_SHUFFLE)
    return qs_shuffle_encode(cnf, formula->encoding.shuffle, encode_in_order, formula,
                             formula->stop);
  encode_in_order(cnf, formula);
  return NULL;
}
