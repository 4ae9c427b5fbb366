#include "goal/waste.h"

static int settled(const QsBoardPart *part, QsFamily family, uint32_t line) {
  const QsWasteBound *bound = part->encoding->waste;
  return qs_frame_case_settles(part->frame, family, line,
                               bound->bounds_border && bound->bounds_sides);
}

gboolean qs_frame_case_allows(gconstpointer data, G_GNUC_UNUSED uint32_t colour, QsSquare square) {
  const QsBoardPart *part = data;
  for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++)
    if (settled(part, family, qs_line_of(part->problem, family, square)) == QS_FALSE)
      return FALSE;
  return TRUE;
}

/* A line is held exactly if it has a queen, and the case says how many are. */
static void count_lines(const QsBoardPart *part, QsFamily family, QsSink *sink) {
  g_auto(QsLines) lines = qs_lines_list(&part->squares, 0, family);
  int *held = part->held[family];
  g_autofree int *empty = g_new0(int, lines.count);
  for (uint32_t line = 0; line < lines.count; line++) {
    const int *x = qs_lines_get(&lines, line);
    const size_t n = qs_lines_length(&lines, line);
    held[line] = settled(part, family, line);
    if (!held[line])
      held[line] = n > 0 ? qs_cnf_variables(sink->cnf, 1) : QS_FALSE;
    empty[line] = -held[line];
    qs_cnf_add_with(sink->cnf, x, n, empty[line]);
    for (size_t i = 0; i < n; i++)
      QS_CLAUSE(sink->cnf, -x[i], held[line]);
  }
  const gint64 count = part->frame->queens - part->frame->deficits[family];
  sink->at_most(sink, held, lines.count, (QsBound){.base = count});
  sink->at_most(sink, empty, lines.count, (QsBound){.base = lines.count - count});
}

typedef struct {
  const QsBoardPart *part;
  QsCnf *cnf;
  int allowed;
  GArray *units; /* of int: a literal for each unit of waste */
} Waste;

static void add_diagonals(const Waste *waste, QsBoxPart where, QsFamily family) {
  const QsBoardPart *part = waste->part;
  for (uint32_t line = 0; line < 2 * part->problem->size - 1; line++) {
    const int held = part->held[family][line];
    uint32_t hits = qs_box_part_hits(part->frame, where, family, line);
    if (hits > qs_usual_hits(where))
      g_array_append_vals(waste->units, &(int){-held}, 1);
    for (; hits < qs_usual_hits(where); hits++)
      g_array_append_val(waste->units, held);
  }
}

/* Three lines can reach a square of the border, and all but one of those that do are waste. */
static void add_square(const Waste *waste, QsSquare square, QsFamily across) {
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

static void bound_waste(const QsBoardPart *part, QsBoxPart where, QsSink *sink) {
  const QsFrameCase *frame = part->frame;
  g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(int));
  const Waste waste = {part, sink->cnf, qs_frame_case_waste(frame, where), units};
  add_diagonals(&waste, where, QS_FALLING_DIAGONALS);
  add_diagonals(&waste, where, QS_RISING_DIAGONALS);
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
  sink->at_most(sink, &g_array_index(units, int, 0), units->len, (QsBound){.base = waste.allowed});
}

void qs_frame_case_state(const QsBoardPart *part, gboolean has_one_a_line, QsSink *sink) {
  const QsWasteBound *bound = part->encoding->waste;
  for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++) {
    count_lines(part, family, sink);
    if (part->frame->deficits[family] == 0 && !has_one_a_line)
      qs_sink_one_a_line(sink, &part->squares, family);
  }
  for (QsBoxPart where = 0; where < QS_BOX_PART_COUNT; where++)
    if (qs_box_part_counts(part->frame, where) &&
        (where == QS_WHOLE_BORDER ? bound->bounds_border : bound->bounds_sides))
      bound_waste(part, where, sink);
}
