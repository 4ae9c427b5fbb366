#include "board/read/grid.h"

#include "board/read/scanner.h"

/* Many programs draw a queen as X. Marks in rows and columns of their own look like queens if two
 * of these hold: there is one in every row, none attacks another, and they are capitals. */
static gboolean look_like_queens(const QsProblem *problem, const GArray *blocks,
                                 gboolean has_capitals) {
  const QsSquare *squares = (const QsSquare *)(const void *)blocks->data;
  gboolean is_at_peace = TRUE;
  for (guint i = 0; i < blocks->len; i++)
    for (guint j = 0; j < i; j++) {
      if (squares[i].row == squares[j].row || squares[i].column == squares[j].column)
        return FALSE;
      is_at_peace &= !qs_problem_attacks(problem, squares[i], squares[j]);
    }
  return (blocks->len == problem->size) + is_at_peace + has_capitals >= 2;
}

/* Beside Q there is one mark for open squares and one for blocked ones: a second of either kind
 * might be the queens. So might * and # stand for open squares, if nothing else does. */
static gboolean find_blocked_mark(const QsMarks *marks, const QsMark **blocked, GError **error) {
  const QsMark *open = NULL;
  for (const QsMark *mark = marks->marks; mark < marks->marks + marks->kinds; mark++) {
    if (mark->character == 'q')
      continue;
    const QsMark **role = qs_mark_is_one_of(mark, QS_EMPTY_MARKS) ? &open
                          : qs_mark_is_one_of(mark, "x*#")        ? blocked
                                                                  : NULL;
    if (!role || *role)
      return qs_marks_refuse(
          marks, mark, "Q, one of . _ - for open squares, or one of x * # for blocked ones", error);
    *role = mark;
  }
  return open || !*blocked || (*blocked)->character == 'x' ||
         qs_marks_refuse(marks, *blocked, "a dot for an open square or x for a blocked one", error);
}

gboolean qs_grid_read(QsProblem *problem, const char *text, const char *name, GError **error) {
  g_autoptr(QsReader) reader = qs_reader_new_for_data(text, strlen(text), name);
  g_auto(QsMarks) marks = {0};
  const QsMark *blocked = NULL;
  if (!qs_scan_sole_grid(reader, &marks, error) || !find_blocked_mark(&marks, &blocked, error))
    return qs_reader_locate(reader, error);
  problem->size = marks.width;
  for (guint i = 0; i < marks.cells->len; i++) {
    const QsMark *mark = &marks.marks[marks.cells->data[i]];
    const QsSquare square = {.row = i / marks.width, .column = i % marks.width};
    if ((mark == blocked && !qs_problem_add_block(problem, square)) ||
        (mark->character == 'q' && !qs_problem_add_queen(problem, square)))
      return qs_fail_memory(error);
  }
  g_autoptr(GArray) blocks = g_array_new(FALSE, FALSE, sizeof(QsSquare));
  if (blocked && blocked->count <= problem->size && problem->placed_count == 0)
    qs_marks_add_squares(&marks, blocked, blocks);
  if (blocks->len > 0 && look_like_queens(problem, blocks, strchr(text, 'X') != NULL))
    problem->remark = "the grid's marks look like queens, but are read as blocked squares; "
                      "write Q for a queen";
  return TRUE;
}
