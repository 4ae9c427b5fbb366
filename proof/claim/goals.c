#include "proof/claim/goals.h"

#include "proof/claim/counter.h"

enum {
  ROWS,
  COLUMNS,
  FALLING_DIAGONALS,
  RISING_DIAGONALS,
  FAMILIES,
  LINES_PER_FAMILY = 2 * QS_MAX_SYMMETRIC_SIZE,
  KNIGHT_MOVES = 8
};

enum {
  WHITE,
  BLACK,
  COLOURS
};

typedef struct {
  QsCaseFormula *formula;
  const QsCase *of_case;
  const QsProblem *problem;
  const QsProofGoal *goal;
  uint32_t size;
  int holds[COLOURS][FAMILIES][LINES_PER_FAMILY];
} Builder;

static uint32_t line_through(const Builder *self, guint family, QsSquare square) {
  const uint32_t line = family == ROWS                ? square.row
                        : family == COLUMNS           ? square.column
                        : family == FALLING_DIAGONALS ? square.row + self->size - 1 - square.column
                                                      : square.row + square.column;
  return self->problem->variant->wraps ? line % self->size : line;
}

/* QS_ALWAYS or QS_NEVER if the case says whether the line holds this colour, and otherwise 0. */
static int chosen(const Builder *self, uint32_t colour, guint family, uint32_t line) {
  if (family > COLUMNS || line >= self->size)
    return 0;
  const uint32_t level = qs_choice_of_line(self->size, family == COLUMNS, line);
  if (level >= self->of_case->depth)
    return 0;
  if (colour == WHITE)
    return self->of_case->choices[level] ? QS_ALWAYS : QS_NEVER;
  return self->of_case->choices[level] ? QS_NEVER : 0;
}

static int queen_on(const Builder *self, uint32_t colour, QsSquare square) {
  return qs_case_formula_piece(self->formula, qs_proof_piece(self->size, colour, square));
}

static void add_pieces(const Builder *self) {
  for (QsProofPiece piece = 0; piece < self->goal->colours * self->size * self->size; piece++) {
    const uint32_t colour = qs_proof_piece_colour(self->size, piece);
    const QsSquare square = qs_proof_piece_square(self->size, piece);
    if (!qs_problem_blocks(self->problem, square) &&
        chosen(self, colour, ROWS, square.row) != QS_NEVER &&
        chosen(self, colour, COLUMNS, square.column) != QS_NEVER)
      g_array_append_val(self->formula->pieces, piece);
  }
  self->formula->variables = self->formula->pieces->len;
  for (size_t i = 0; i < self->problem->placed_count; i++)
    QS_CASE_CLAUSE(self->formula, queen_on(self, WHITE, self->problem->placed[i]));
}

/* A line's variable is true exactly if one of its queens is. */
static void add_lines(Builder *self, uint32_t colour, guint family) {
  int queens[LINES_PER_FAMILY][QS_MAX_SYMMETRIC_SIZE + 1];
  size_t counts[LINES_PER_FAMILY] = {0};
  for (guint i = 0; i < self->formula->pieces->len; i++) {
    const QsProofPiece piece = g_array_index(self->formula->pieces, QsProofPiece, i);
    const uint32_t line = line_through(self, family, qs_proof_piece_square(self->size, piece));
    if (qs_proof_piece_colour(self->size, piece) == colour)
      queens[line][counts[line]++] = (int)i + 1;
  }
  for (uint32_t line = 0; line < LINES_PER_FAMILY; line++) {
    int holds = chosen(self, colour, family, line);
    if (holds == 0)
      holds = counts[line] > 0 ? qs_case_formula_fresh(self->formula) : QS_NEVER;
    self->holds[colour][family][line] = holds;
    for (size_t i = 0; i < counts[line]; i++)
      QS_CASE_CLAUSE(self->formula, -queens[line][i], holds);
    queens[line][counts[line]] = -holds;
    qs_case_formula_add(self->formula, queens[line], counts[line] + 1);
  }
}

/* The queens of a colour that reach the square by a knight's move. Returns their number. */
static size_t find_knights(const Builder *self, uint32_t colour, QsSquare square, int *queens) {
  size_t count = 0;
  for (int down = -2; self->problem->variant->knights && down <= 2; down++)
    for (int across = -2; across <= 2; across++) {
      /* A move past the top or left edge wraps to a huge number, and so is off the board too. */
      const QsSquare from = {square.row + (uint32_t)down, square.column + (uint32_t)across};
      if (ABS(down * across) == 2 && from.row < self->size && from.column < self->size)
        queens[count++] = queen_on(self, colour, from);
    }
  return count;
}

/* Each square is reached. Also, K queens hold at most K lines of each family: that follows from
 * their number, but saying so makes the proofs far shorter. */
static void add_domination(const Builder *self) {
  for (QsProofPiece piece = 0; piece < self->size * self->size; piece++) {
    const QsSquare square = qs_proof_piece_square(self->size, piece);
    int clause[FAMILIES + KNIGHT_MOVES];
    for (guint family = 0; family < FAMILIES; family++)
      clause[family] = self->holds[WHITE][family][line_through(self, family, square)];
    qs_case_formula_add(self->formula, clause,
                        FAMILIES + find_knights(self, WHITE, square, clause + FAMILIES));
  }
  for (guint family = 0; family < FAMILIES; family++)
    qs_case_formula_count(self->formula, self->holds[WHITE][family], LINES_PER_FAMILY, 0,
                          self->of_case->at_most);
}

/* A queen makes the variables of its own lines true, so these clauses name the other queens. */
static void add_guards(const Builder *self) {
  const GArray *pieces = self->formula->pieces;
  g_autofree int *clause = g_new(int, pieces->len);
  for (guint i = 0; i < pieces->len; i++) {
    const QsSquare queen =
        qs_proof_piece_square(self->size, g_array_index(pieces, QsProofPiece, i));
    size_t count = 0;
    clause[count++] = -(int)(i + 1);
    for (guint j = 0; j < pieces->len; j++) {
      const QsSquare guard =
          qs_proof_piece_square(self->size, g_array_index(pieces, QsProofPiece, j));
      if (j != i && qs_rules_reach(self->problem, guard, queen))
        clause[count++] = (int)j + 1;
    }
    qs_case_formula_add(self->formula, clause, count);
  }
}

static void add_peace(const Builder *self) {
  for (guint family = 0; family < FAMILIES; family++)
    for (uint32_t line = 0; line < LINES_PER_FAMILY; line++)
      QS_CASE_CLAUSE(self->formula, -self->holds[WHITE][family][line],
                     -self->holds[BLACK][family][line]);
  for (QsProofPiece piece = 0; piece < self->size * self->size; piece++) {
    const QsSquare square = qs_proof_piece_square(self->size, piece);
    int enemies[KNIGHT_MOVES];
    for (size_t i = find_knights(self, BLACK, square, enemies); i-- > 0;)
      QS_CASE_CLAUSE(self->formula, -queen_on(self, WHITE, square), -enemies[i]);
  }
}

/* Lists a block's queens quarter by quarter, so that each part of a counter is a compact region. */
static void list_queens(const Builder *self, uint32_t colour, QsSquare corner, uint32_t width,
                        GArray *queens) {
  if (corner.row >= self->size || corner.column >= self->size)
    return;
  if (width == 1)
    g_array_append_vals(queens, &(int){queen_on(self, colour, corner)}, 1);
  for (uint32_t quarter = 0; width > 1 && quarter < 4; quarter++)
    list_queens(
        self, colour,
        (QsSquare){corner.row + quarter / 2 * width / 2, corner.column + quarter % 2 * width / 2},
        width / 2, queens);
}

static void count_queens(const Builder *self, uint32_t colour) {
  g_autoptr(GArray) queens = g_array_new(FALSE, FALSE, sizeof(int));
  list_queens(self, colour, (QsSquare){0, 0}, QS_MAX_SYMMETRIC_SIZE, queens);
  qs_case_formula_count(self->formula, &g_array_index(queens, int, 0), queens->len,
                        self->of_case->at_least, self->of_case->at_most);
}

static int choice_literal(const Builder *self, uint32_t colour, uint32_t level) {
  return self->holds[colour][level % 2 ? COLUMNS : ROWS][qs_choice_line_index(self->size, level)];
}

/* While all earlier choices are equal, the image's next one is at least ours. */
static void forbid_smaller_image(const Builder *self, QsMap map) {
  const uint32_t image_colour = map & QS_MAP_SWAP_COLOURS ? BLACK : WHITE;
  int equal = QS_ALWAYS;
  for (uint32_t level = 0; level < 2 * self->size; level++) {
    const int ours = choice_literal(self, WHITE, level);
    const int image = choice_literal(self, image_colour, qs_choice_image(map, self->size, level));
    if (ours == image)
      continue;
    if (ours == QS_NEVER && image == QS_ALWAYS)
      return;
    QS_CASE_CLAUSE(self->formula, -equal, -ours, image);
    if (ours == QS_ALWAYS || image == QS_NEVER)
      continue; /* that clause has made the two equal */
    const int still_equal = qs_case_formula_fresh(self->formula);
    QS_CASE_CLAUSE(self->formula, -equal, -ours, still_equal);
    QS_CASE_CLAUSE(self->formula, -equal, image, still_equal);
    equal = still_equal;
  }
}

void qs_case_formula_for_goal(QsCaseFormula *formula) {
  const QsStatement *statement = formula->of_case->statement;
  Builder self = {.formula = formula,
                  .of_case = formula->of_case,
                  .problem = statement->problem,
                  .goal = statement->goal,
                  .size = statement->problem->size};
  add_pieces(&self);
  for (uint32_t colour = 0; colour < self.goal->colours; colour++) {
    for (guint family = 0; family < FAMILIES; family++)
      add_lines(&self, colour, family);
    count_queens(&self, colour);
  }
  if (self.goal->reaches_every_square)
    add_domination(&self);
  if (self.goal->guards_every_queen)
    add_guards(&self);
  if (self.goal->keeps_peace)
    add_peace(&self);
  if (self.goal->forbids_attack)
    qs_case_formula_forbid_attacks(formula);
  for (guint i = 1; i < statement->map_count; i++)
    forbid_smaller_image(&self, statement->maps[i]);
}
