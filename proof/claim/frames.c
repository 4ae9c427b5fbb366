#include "proof/claim/frames.h"

#include "proof/claim/counter.h"

enum {
  ABOVE,
  BELOW,
  LEFT,
  RIGHT
};

/* The sides of the box over which an identity counts, a bit for each pair. */
enum {
  UPRIGHT = 1,
  LEVEL = 2,
  BORDER = UPRIGHT | LEVEL
};

typedef struct {
  QsSquare first, last;
  uint32_t width, height;
} Box;

static Box box_of(const QsCase *self) {
  const uint32_t end = self->statement->problem->size - 1;
  const QsSquare first = {self->choices[ABOVE], self->choices[LEFT]};
  const QsSquare last = {end - self->choices[BELOW], end - self->choices[RIGHT]};
  return (Box){first, last, last.column - first.column, last.row - first.row};
}

const char *qs_frames_refusal(const QsStatement *statement) {
  const QsProblem *problem = statement->problem;
  if (!statement->goal->reaches_every_square || statement->goal->is_placing ||
      problem->variant->wraps || problem->variant->knights)
    return "frames are for domination under the classic rules";
  return statement->queens == 0 || statement->queens >= problem->size
             ? "frames need an optimum from 1 to N - 1"
             : NULL;
}

static gboolean identity_holds(Box box, guint sides) {
  return sides == BORDER || (sides == UPRIGHT ? box.width >= box.height : box.height >= box.width);
}

static int waste_allowed(const QsCase *self, guint sides) {
  const int n = (int)self->statement->problem->size;
  const int k = (int)self->at_most;
  const int rows = (int)qs_frames_deficit(self, QS_PROOF_ROWS);
  const int columns = (int)qs_frames_deficit(self, QS_PROOF_COLUMNS);
  const int diagonals =
      (int)(qs_frames_deficit(self, QS_PROOF_FALLING) + qs_frames_deficit(self, QS_PROOF_RISING));
  if (sides == BORDER)
    return 8 * k - 4 * n + 4 - 2 * (rows + columns + diagonals);
  const Box box = box_of(self);
  return 4 * k - 2 * n - diagonals - 2 * (sides == UPRIGHT ? rows : columns) +
         (box.width == box.height ? 2 : 0);
}

gboolean qs_frames_allow(const QsCase *self) {
  const uint32_t *margins = self->choices;
  const uint32_t outside[QS_PROOF_FAMILIES] = {margins[ABOVE] + margins[BELOW],
                                               margins[LEFT] + margins[RIGHT]};
  for (guint family = 0; family < QS_PROOF_FAMILIES; family++)
    if (outside[family] + qs_frames_deficit(self, family) > self->at_most)
      return FALSE;
  for (guint sides = UPRIGHT; self->depth > QS_FRAME_MARGINS && sides <= BORDER; sides++)
    if (identity_holds(box_of(self), sides) && waste_allowed(self, sides) < 0)
      return FALSE;
  return TRUE;
}

static void swap(uint32_t *choices, guint a, guint b) {
  const uint32_t first = choices[a];
  choices[a] = choices[b];
  choices[b] = first;
}

int qs_frames_compare_image(const QsCase *self, QsMap map) {
  uint32_t image[QS_FRAME_CHOICES];
  uint32_t *deficits = image + QS_FRAME_MARGINS;
  memcpy(image, self->choices, sizeof image);
  if (map & QS_MAP_TRANSPOSE) {
    swap(image, ABOVE, LEFT);
    swap(image, BELOW, RIGHT);
    swap(deficits, QS_PROOF_ROWS, QS_PROOF_COLUMNS);
  }
  if (map & QS_MAP_MIRROR) {
    swap(image, LEFT, RIGHT);
    swap(deficits, QS_PROOF_FALLING, QS_PROOF_RISING);
  }
  if (map & QS_MAP_FLIP) {
    swap(image, ABOVE, BELOW);
    swap(deficits, QS_PROOF_FALLING, QS_PROOF_RISING);
  }
  for (guint i = 0; i < QS_FRAME_CHOICES; i++)
    if (image[i] != self->choices[i])
      return image[i] < self->choices[i] ? -1 : 1;
  return 0;
}

/* The squares of these sides, each once. Returns their number. */
static size_t list_squares(Box box, guint sides, QsSquare *squares) {
  size_t count = 0;
  for (QsSquare at = box.first; at.row <= box.last.row; at.row++)
    for (at.column = box.first.column; at.column <= box.last.column; at.column++)
      if ((sides & UPRIGHT && (at.column == box.first.column || at.column == box.last.column)) ||
          (sides & LEVEL && (at.row == box.first.row || at.row == box.last.row)))
        squares[count++] = at;
  return count;
}

/* For each diagonal: the hits that it could make at best, less those that it makes. That is -1 for
 * a main diagonal of a square box, where only two sides count. */
static void find_misses(const QsCase *self, guint sides, QsLineLiterals misses) {
  QsSquare squares[4 * QS_MAX_SYMMETRIC_SIZE];
  const size_t count = list_squares(box_of(self), sides, squares);
  for (guint family = QS_PROOF_FALLING; family <= QS_PROOF_RISING; family++) {
    for (uint32_t line = 0; line < QS_PROOF_LINES; line++)
      misses[family][line] = sides == BORDER ? 2 : 1;
    for (size_t i = 0; i < count; i++)
      misses[family][qs_proof_line(self->statement->problem, family, squares[i])]--;
  }
}

static int settle_straight(uint32_t line, uint32_t first, uint32_t last) {
  return line < first || line > last ? QS_ALWAYS : line == first || line == last ? QS_NEVER : 0;
}

void qs_frames_settle(const QsCase *self, QsLineLiterals lines) {
  const Box box = box_of(self);
  for (uint32_t line = 0; line < self->statement->problem->size; line++) {
    lines[QS_PROOF_ROWS][line] = settle_straight(line, box.first.row, box.last.row);
    lines[QS_PROOF_COLUMNS][line] = settle_straight(line, box.first.column, box.last.column);
  }
  for (guint sides = UPRIGHT; sides <= BORDER; sides++) {
    QsLineLiterals misses;
    find_misses(self, sides, misses);
    for (guint family = QS_PROOF_FALLING; family <= QS_PROOF_RISING; family++)
      for (uint32_t line = 0; identity_holds(box, sides) && line < QS_PROOF_LINES; line++)
        if (misses[family][line] > waste_allowed(self, sides))
          lines[family][line] = QS_NEVER;
  }
}

/* One of the square's row and column is an edge of the box, and so is empty. Of its other three
 * lines, each held one but the first is a unit of waste. */
static void add_square(QsCaseFormula *formula, QsLineLiterals holds, QsSquare square, int allowed,
                       GArray *units) {
  const QsProblem *problem = formula->of_case->statement->problem;
  const int row = holds[QS_PROOF_ROWS][square.row];
  const int straight = row != QS_NEVER ? row : holds[QS_PROOF_COLUMNS][square.column];
  const int falling = holds[QS_PROOF_FALLING][qs_proof_line(problem, QS_PROOF_FALLING, square)];
  const int rising = holds[QS_PROOF_RISING][qs_proof_line(problem, QS_PROOF_RISING, square)];
  const int possible = (straight != QS_NEVER) + (falling != QS_NEVER) + (rising != QS_NEVER);
  const int second = possible >= 2 && allowed >= 1 ? qs_case_formula_fresh(formula) : QS_NEVER;
  const int third = possible == 3 && allowed >= 2 ? qs_case_formula_fresh(formula) : QS_NEVER;
  QS_CASE_CLAUSE(formula, -falling, -rising, second);
  QS_CASE_CLAUSE(formula, -falling, -straight, second);
  QS_CASE_CLAUSE(formula, -rising, -straight, second);
  QS_CASE_CLAUSE(formula, -falling, -rising, -straight, third);
  g_array_append_vals(units, (const int[]){second, third}, 2);
}

static void bound_sides(QsCaseFormula *formula, QsLineLiterals holds, guint sides) {
  const QsCase *self = formula->of_case;
  const int allowed = waste_allowed(self, sides);
  g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(int));
  QsLineLiterals misses;
  find_misses(self, sides, misses);
  for (guint family = QS_PROOF_FALLING; family <= QS_PROOF_RISING; family++)
    for (uint32_t line = 0; line < QS_PROOF_LINES; line++) {
      const int unit = misses[family][line] < 0 ? -holds[family][line] : holds[family][line];
      for (int i = 0; i < ABS(misses[family][line]); i++)
        g_array_append_val(units, unit);
    }
  QsSquare squares[4 * QS_MAX_SYMMETRIC_SIZE];
  const size_t count = list_squares(box_of(self), sides, squares);
  for (size_t i = 0; i < count; i++)
    add_square(formula, holds, squares[i], allowed, units);
  qs_case_formula_count(formula, &g_array_index(units, int, 0), units->len, 0, (uint32_t)allowed);
}

void qs_frames_bound_waste(QsCaseFormula *formula, QsLineLiterals holds) {
  for (guint sides = UPRIGHT; sides <= BORDER; sides++)
    if (identity_holds(box_of(formula->of_case), sides))
      bound_sides(formula, holds, sides);
}
