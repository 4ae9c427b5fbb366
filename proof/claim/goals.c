#include "proof/claim/goals.h"

#include "proof/claim/counter.h"
#include "proof/claim/waste.h"

enum {
  GROUP = 3, /* of queens, in "at most one" */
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
  QsLineLiterals holds[COLOURS];
  QsLineLiterals seconds;  /* that a line has a second queen, where a frame counts that */
  QsLineLiterals of_frame; /* what a frame settles */
  gboolean is_absurd;      /* a line must be held, but has no open square */
} Builder;

/* QS_ALWAYS or QS_NEVER if the case says whether the line holds this colour, and otherwise 0. */
static int chosen(const Builder *self, uint32_t colour, guint family, uint32_t line) {
  if (self->of_case->statement->by_frames)
    return self->of_frame[family][line];
  if (family > QS_PROOF_COLUMNS || line >= self->size)
    return 0;
  const uint32_t level = qs_choice_of_line(self->size, family == QS_PROOF_COLUMNS, line);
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
    gboolean is_open = !qs_problem_blocks(self->problem, square);
    for (guint family = 0; family < QS_PROOF_FAMILIES; family++)
      is_open &=
          chosen(self, colour, family, qs_proof_line(self->problem, family, square)) != QS_NEVER;
    if (is_open)
      g_array_append_val(self->formula->pieces, piece);
  }
  self->formula->variables = self->formula->pieces->len;
  for (size_t i = 0; i < self->problem->placed_count; i++)
    QS_CASE_CLAUSE(self->formula, queen_on(self, WHITE, self->problem->placed[i]));
}

/* A few at a time. A new variable says that one of the later ones is true. */
static void add_at_most_one(QsCaseFormula *formula, const int *queens, size_t count, int unless) {
  int earlier = QS_NEVER;
  for (size_t start = 0; start < count; start += GROUP) {
    int group[GROUP + 2] = {earlier};
    size_t length = 1;
    for (size_t i = start; i < MIN(start + GROUP, count); i++)
      group[length++] = queens[i];
    const int later = start + GROUP < count ? qs_case_formula_fresh(formula) : QS_NEVER;
    group[length++] = later;
    for (size_t i = 0; i < length; i++)
      for (size_t j = 0; j < i; j++)
        QS_CASE_CLAUSE(formula, -group[j], -group[i], unless);
    earlier = -later;
  }
}

/* In a frame whose family has no deficit, each queen needs a line of her own. */
static gboolean has_one_a_line(const Builder *self, guint family) {
  if (!self->of_case->statement->by_frames)
    return FALSE;
  const QsProofFrame frame = qs_case_frame(self->of_case);
  return self->goal->forbids_attack ||
         (family <= QS_PROOF_COLUMNS && qs_frames_count(frame, family) &&
          qs_frames_deficit(frame, family) == 0);
}

/* Where all queens have one shade, placing them is the hard part of a frame. The proof is then far
 * shorter if a diagonal's second queen is counted too. */
static gboolean counts_second_queens(const Builder *self, guint family) {
  if (!self->of_case->statement->by_frames || family <= QS_PROOF_COLUMNS ||
      has_one_a_line(self, family))
    return FALSE;
  const QsProofFrame frame = qs_case_frame(self->of_case);
  return qs_frames_queens(frame, QS_LIGHT) == 0 || qs_frames_queens(frame, QS_DARK) == 0;
}

/* A line's variable is true exactly if one of its queens is. */
static void add_lines(Builder *self, uint32_t colour, guint family) {
  int queens[QS_PROOF_LINES][QS_MAX_FRAMED_SIZE + 1];
  size_t counts[QS_PROOF_LINES] = {0};
  for (guint i = 0; i < self->formula->pieces->len; i++) {
    const QsProofPiece piece = g_array_index(self->formula->pieces, QsProofPiece, i);
    const uint32_t line =
        qs_proof_line(self->problem, family, qs_proof_piece_square(self->size, piece));
    if (qs_proof_piece_colour(self->size, piece) == colour)
      queens[line][counts[line]++] = (int)i + 1;
  }
  for (uint32_t line = 0; line < QS_PROOF_LINES; line++) {
    int holds = chosen(self, colour, family, line);
    if (holds == 0)
      holds = counts[line] > 0 ? qs_case_formula_fresh(self->formula) : QS_NEVER;
    self->holds[colour][family][line] = holds;
    for (size_t i = 0; i < counts[line]; i++)
      QS_CASE_CLAUSE(self->formula, -queens[line][i], holds);
    queens[line][counts[line]] = -holds;
    qs_case_formula_add(self->formula, queens[line], counts[line] + 1);
    self->is_absurd |= holds == QS_ALWAYS && counts[line] == 0;
    const gboolean has_second = counts[line] > 1 && counts_second_queens(self, family);
    self->seconds[family][line] = has_second ? qs_case_formula_fresh(self->formula) : QS_NEVER;
    if (has_second || has_one_a_line(self, family))
      add_at_most_one(self->formula, queens[line], counts[line], self->seconds[family][line]);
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

/* Each square is reached. */
static void add_domination(const Builder *self) {
  for (QsProofPiece piece = 0; piece < self->size * self->size; piece++) {
    const QsSquare square = qs_proof_piece_square(self->size, piece);
    int clause[QS_PROOF_FAMILIES + KNIGHT_MOVES];
    for (guint family = 0; family < QS_PROOF_FAMILIES; family++)
      clause[family] = self->holds[WHITE][family][qs_proof_line(self->problem, family, square)];
    qs_case_formula_add(self->formula, clause,
                        QS_PROOF_FAMILIES +
                            find_knights(self, WHITE, square, clause + QS_PROOF_FAMILIES));
  }
}

/* K queens hold at most K lines of each family. That follows from their number, but saying so makes
 * the proofs far shorter. */
static void count_lines(const Builder *self) {
  for (guint family = 0; family < QS_PROOF_FAMILIES; family++)
    qs_case_formula_count(self->formula, self->holds[WHITE][family], QS_PROOF_LINES, 0,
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
  for (guint family = 0; family < QS_PROOF_FAMILIES; family++)
    for (uint32_t line = 0; line < QS_PROOF_LINES; line++)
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
  list_queens(self, colour, (QsSquare){0, 0}, QS_MAX_FRAMED_SIZE, queens);
  qs_case_formula_count(self->formula, &g_array_index(queens, int, 0), queens->len,
                        self->of_case->at_least, self->of_case->at_most);
}

static guint shade_of(const Builder *self, int queen) {
  const QsSquare square = qs_proof_piece_square(
      self->size, g_array_index(self->formula->pieces, QsProofPiece, queen - 1));
  return (square.row + square.column) % 2;
}

/* In a frame, so many queens are light, and so many dark. */
static void count_shades(const Builder *self) {
  g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(int));
  list_queens(self, WHITE, (QsSquare){0, 0}, QS_MAX_FRAMED_SIZE, all);
  for (guint shade = 0; shade < QS_SHADES; shade++) {
    g_autoptr(GArray) queens = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 0; i < all->len; i++) {
      const int queen = g_array_index(all, int, i);
      if (queen != QS_NEVER && shade_of(self, queen) == shade)
        g_array_append_val(queens, queen);
    }
    const uint32_t most = qs_frames_queens(qs_case_frame(self->of_case), shade);
    qs_case_formula_count(self->formula, (const int *)(void *)queens->data, queens->len,
                          self->of_case->at_least > 0 ? most : 0, most);
  }
}

static int choice_literal(const Builder *self, uint32_t colour, uint32_t level) {
  return self->holds[colour][level % 2 ? QS_PROOF_COLUMNS : QS_PROOF_ROWS]
                    [qs_choice_line_index(self->size, level)];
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

static void build_frame(Builder *self) {
  const QsStatement *statement = self->of_case->statement;
  qs_frames_settle(self->of_case, self->of_frame);
  add_pieces(self);
  gboolean lines_count_queens = FALSE;
  for (guint family = 0; family < QS_PROOF_FAMILIES; family++) {
    add_lines(self, WHITE, family);
    lines_count_queens |= has_one_a_line(self, family);
    if (self->is_absurd)
      return; /* the formula has the empty clause */
  }
  if (!lines_count_queens || self->of_case->is_of_list)
    count_shades(self);
  add_domination(self);
  qs_frames_constrain(self->formula, self->holds[WHITE], self->seconds);
  if (self->goal->guards_every_queen)
    add_guards(self);
  for (guint i = 1; i < statement->map_count; i++)
    if (qs_frames_compare_image(qs_case_frame(self->of_case), QS_FRAME_CHOICES,
                                statement->maps[i]) == 0)
      forbid_smaller_image(self, statement->maps[i]);
}

void qs_case_formula_for_goal(QsCaseFormula *formula) {
  const QsStatement *statement = formula->of_case->statement;
  Builder self = {.formula = formula,
                  .of_case = formula->of_case,
                  .problem = statement->problem,
                  .goal = statement->goal,
                  .size = statement->problem->size};
  if (statement->by_frames) {
    build_frame(&self);
    return;
  }
  add_pieces(&self);
  for (uint32_t colour = 0; colour < self.goal->colours; colour++) {
    for (guint family = 0; family < QS_PROOF_FAMILIES; family++)
      add_lines(&self, colour, family);
    count_queens(&self, colour);
  }
  if (self.goal->reaches_every_square) {
    add_domination(&self);
    count_lines(&self);
  }
  if (self.goal->guards_every_queen)
    add_guards(&self);
  if (self.goal->keeps_peace)
    add_peace(&self);
  if (self.goal->forbids_attack)
    qs_case_formula_forbid_attacks(formula);
  for (guint i = 1; i < statement->map_count; i++)
    forbid_smaller_image(&self, statement->maps[i]);
}
