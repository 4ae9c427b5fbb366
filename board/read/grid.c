#include "board/read/grid.h"

#include "board/read/scanner.h"

/* Many programs draw a queen as X. Marks in rows and columns of their own look like queens if two
 * of these hold: there is one in every row, none attacks another, and they are capitals. */
static gboolean blocks_look_like_queens(const QsProblem *problem, gboolean has_capitals) {
  if (!problem->blocked || problem->placed_count > 0)
    return FALSE;
  const uint32_t size = problem->size;
  g_autofree guint8 *columns = g_malloc0(size);
  g_autofree guint8 *falling = g_malloc0(2 * (gsize)size);
  g_autofree guint8 *rising = g_malloc0(2 * (gsize)size);
  gboolean is_full = TRUE;
  gboolean is_at_peace = TRUE;
  for (uint32_t row = 0; row < size; row++) {
    uint32_t marks = 0;
    for (uint32_t column = 0; column < size; column++) {
      if (!qs_problem_blocks(problem, (QsSquare){row, column}))
        continue;
      if (++marks > 1 || columns[column])
        return FALSE;
      const uint32_t down = row + size - 1 - column;
      is_at_peace = is_at_peace && !falling[down] && !rising[row + column];
      columns[column] = falling[down] = rising[row + column] = TRUE;
    }
    is_full = is_full && marks == 1;
  }
  return is_full + is_at_peace + has_capitals >= 2;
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
  if (blocks_look_like_queens(problem, strchr(text, 'X') != NULL))
    problem->remark = "the grid's marks look like queens, but are read as blocked squares; "
                      "write Q for a queen";
  return TRUE;
}
