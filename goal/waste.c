#include "goal/waste.h"

/* QS_TRUE or QS_FALSE if the case says whether the line is held, and otherwise 0. */
static int settled(const QsBoardPart *part, QsFamily family, uint32_t line) {
  const QsFrameCase *frame = part->frame;
  if (family <= QS_COLUMNS) {
    const uint32_t first = qs_box_edge(frame, family, FALSE);
    const uint32_t last = qs_box_edge(frame, family, TRUE);
    if (line >= frame->size || line == first || line == last)
      return QS_FALSE;
    return line < first || line > last ? QS_TRUE : 0;
  }
  /* Where nothing may be wasted, no held diagonal misses the sides. */
  const QsShade shade = qs_diagonal_shade(frame->size, family, line);
  for (QsFamily across = QS_ROWS; part->encoding->waste->bounds_sides && across <= QS_COLUMNS;
       across++)
    if (qs_frame_case_counts(frame, across) &&
        qs_frame_case_side_waste(frame, across, shade) == 0 &&
        qs_box_part_hits(frame, (QsBoxPart)across, family, line) == 0)
      return QS_FALSE;
  return 0;
}

gboolean qs_frame_case_allows(gconstpointer data, G_GNUC_UNUSED uint32_t colour, QsSquare square) {
  const QsBoardPart *part = data;
  for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++)
    if (settled(part, family, qs_line_of(part->problem, family, square)) == QS_FALSE)
      return FALSE;
  return TRUE;
}

/* A line is held exactly if it has a queen. */
static void define_lines(const QsBoardPart *part, QsFamily family, QsCnf *cnf) {
  g_auto(QsLines) lines = qs_lines_list(&part->squares, 0, family);
  int *held = part->held[family];
  for (uint32_t line = 0; line < lines.count; line++) {
    const int *x = qs_lines_get(&lines, line);
    const size_t n = qs_lines_length(&lines, line);
    held[line] = settled(part, family, line);
    if (!held[line])
      held[line] = n > 0 ? qs_cnf_variables(cnf, 1) : QS_FALSE;
    qs_cnf_add_with(cnf, x, n, -held[line]);
    for (size_t i = 0; i < n; i++)
      QS_CLAUSE(cnf, -x[i], held[line]);
  }
}

/* A literal that is true if two of the queens are. */
static int define_second(const int *x, size_t n, QsCnf *cnf) {
  const int second = n > 1 ? qs_cnf_variables(cnf, 1) : QS_FALSE;
  int earlier = n > 0 ? x[0] : QS_FALSE;
  for (size_t i = 1; i < n; i++) {
    const int so_far = i + 1 < n ? qs_cnf_variables(cnf, 1) : QS_TRUE;
    QS_CLAUSE(cnf, -earlier, -x[i], second);
    QS_CLAUSE(cnf, -earlier, so_far);
    QS_CLAUSE(cnf, -x[i], so_far);
    earlier = so_far;
  }
  return second;
}

/* No more of a shade's diagonals are held than it has queens. If it has all of them, placing them
 * is the hard part, and that is far quicker if a diagonal's second queen counts too. */
static void count_diagonals(const QsBoardPart *part, QsFamily family, QsShade shade, QsSink *sink) {
  const uint32_t queens = qs_frame_case_queens(part->frame, shade);
  g_auto(QsLines) lines = qs_lines_list(&part->squares, 0, family);
  g_autofree int *x = g_new(int, 2 * (size_t)lines.count);
  size_t n = 0;
  for (uint32_t line = 0; line < lines.count; line++) {
    if (qs_diagonal_shade(part->frame->size, family, line) != shade)
      continue;
    x[n++] = part->held[family][line];
    if (queens == part->frame->queens)
      x[n++] = define_second(qs_lines_get(&lines, line), qs_lines_length(&lines, line), sink->cnf);
  }
  sink->at_most(sink, x, n, (QsBound){.base = queens});
}

/* Rows or columns, at equal distances. */
typedef struct {
  QsFamily family;
  uint32_t first, step;
} Comb;

/* At most so many of the lines are held; with a `sign` of -1, are empty. */
static void bound_lines(const QsBoardPart *part, Comb comb, int sign, uint32_t most, QsSink *sink) {
  g_autofree int *x = g_new(int, part->problem->size);
  size_t n = 0;
  for (uint32_t line = comb.first; line < part->problem->size; line += comb.step)
    x[n++] = sign * part->held[comb.family][line];
  sink->at_most(sink, x, n, (QsBound){.base = most});
}

static void count_empty_lines(const QsBoardPart *part, Comb comb, uint32_t empty, QsSink *sink) {
  const uint32_t lines = (part->problem->size - comb.first + comb.step - 1) / comb.step;
  bound_lines(part, comb, 1, lines - empty, sink);
  if (qs_frame_case_counts(part->frame, comb.family))
    bound_lines(part, comb, -1, empty, sink);
}

static void count_lines(const QsBoardPart *part, QsFamily family, QsSink *sink) {
  const QsFrameCase *frame = part->frame;
  if (family > QS_COLUMNS) {
    count_diagonals(part, family, QS_LIGHT_SHADE, sink);
    count_diagonals(part, family, QS_DARK_SHADE, sink);
    return;
  }
  const uint32_t empty = qs_frame_case_empty_lines(frame, family);
  if (!qs_frame_case_counts_by_parity(frame, family)) {
    count_empty_lines(part, (Comb){family, 0, 1}, empty, sink);
    return;
  }
  count_empty_lines(part, (Comb){family, 0, 2}, frame->even_empty[family], sink);
  count_empty_lines(part, (Comb){family, 1, 2}, empty - frame->even_empty[family], sink);
}

/* One bound on waste, while its units are gathered. */
typedef struct {
  const QsBoardPart *part;
  QsBoxPart where;
  QsShade shade; /* the whole border has both */
  int allowed;
  QsCnf *cnf;
  GArray *units; /* of int: a literal for each unit of waste */
} Waste;

static gboolean takes_shade(const Waste *waste, QsShade shade) {
  return waste->where == QS_WHOLE_BORDER || shade == waste->shade;
}

static void add_diagonals(const Waste *waste, QsFamily family) {
  const QsBoardPart *part = waste->part;
  for (uint32_t line = 0; line < 2 * part->problem->size - 1; line++) {
    if (!takes_shade(waste, qs_diagonal_shade(part->problem->size, family, line)))
      continue;
    const int held = part->held[family][line];
    uint32_t hits = qs_box_part_hits(part->frame, waste->where, family, line);
    if (hits > qs_usual_hits(waste->where))
      g_array_append_vals(waste->units, &(int){-held}, 1);
    for (; hits < qs_usual_hits(waste->where); hits++)
      g_array_append_val(waste->units, held);
  }
}

/* Three lines can reach a square of the border, and all but one of those that do are waste. */
static void add_square(const Waste *waste, QsSquare square, QsFamily across) {
  if (!takes_shade(waste, qs_square_shade(square)))
    return;
  const QsProblem *problem = waste->part->problem;
  int *const *held = waste->part->held;
  const int straight = held[across][qs_line_of(problem, across, square)];
  const int falling = held[QS_FALLING_DIAGONALS][qs_problem_falling(problem, square)];
  const int rising = held[QS_RISING_DIAGONALS][qs_problem_rising(problem, square)];
  const int lines = (straight != QS_FALSE) + (falling != QS_FALSE) + (rising != QS_FALSE);
  const int two = lines >= 2 && waste->allowed >= 1 ? qs_cnf_variables(waste->cnf, 1) : QS_FALSE;
  const int three = lines == 3 && waste->allowed >= 2 ? qs_cnf_variables(waste->cnf, 1) : QS_FALSE;
  QS_CLAUSE(waste->cnf, -falling, -rising, two);
  QS_CLAUSE(waste->cnf, -falling, -straight, two);
  QS_CLAUSE(waste->cnf, -rising, -straight, two);
  QS_CLAUSE(waste->cnf, -falling, -rising, -straight, three);
  g_array_append_vals(waste->units, (const int[]){two, three}, 2);
}

static void bound_waste(const QsBoardPart *part, QsBoxPart where, QsShade shade, QsSink *sink) {
  const QsFrameCase *frame = part->frame;
  g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(int));
  const int allowed = where == QS_WHOLE_BORDER
                          ? qs_frame_case_border_waste(frame)
                          : qs_frame_case_side_waste(frame, (QsFamily)where, shade);
  const Waste waste = {part, where, shade, allowed, sink->cnf, units};
  add_diagonals(&waste, QS_FALLING_DIAGONALS);
  add_diagonals(&waste, QS_RISING_DIAGONALS);
  const QsSquare first = {qs_box_edge(frame, QS_ROWS, FALSE),
                          qs_box_edge(frame, QS_COLUMNS, FALSE)};
  const QsSquare last = {qs_box_edge(frame, QS_ROWS, TRUE), qs_box_edge(frame, QS_COLUMNS, TRUE)};
  for (QsSquare square = first; square.row <= last.row; square.row++)
    for (square.column = first.column; square.column <= last.column; square.column++)
      if (where != QS_TOP_AND_BOTTOM &&
          (square.column == first.column || square.column == last.column))
        add_square(&waste, square, QS_ROWS);
      else if (where != QS_LEFT_AND_RIGHT && (square.row == first.row || square.row == last.row))
        add_square(&waste, square, QS_COLUMNS);
  sink->at_most(sink, &g_array_index(units, int, 0), units->len, (QsBound){.base = allowed});
}

void qs_frame_case_state(const QsBoardPart *part, gboolean has_one_a_line, QsSink *sink) {
  const QsWasteBound *bound = part->encoding->waste;
  for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++) {
    define_lines(part, family, sink->cnf);
    count_lines(part, family, sink);
    if (qs_frame_case_has_one_a_line(part->frame, family) && !has_one_a_line)
      qs_sink_one_a_line(sink, &part->squares, family);
  }
  for (QsFamily family = QS_ROWS; bound->bounds_sides && family <= QS_COLUMNS; family++)
    for (QsShade shade = 0; qs_frame_case_counts(part->frame, family) && shade < QS_SHADE_COUNT;
         shade++)
      bound_waste(part, (QsBoxPart)family, shade, sink);
  if (bound->bounds_border)
    bound_waste(part, QS_WHOLE_BORDER, QS_LIGHT_SHADE, sink);
}
