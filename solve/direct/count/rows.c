/* The kernel drops a state once some column can no longer be filled. That happens soonest if the
 * rows left over are the outer ones, because queens in the middle attack them alike. So rows are
 * filled from the middle outwards, which at N=17 saves a third of the states.
 *
 * Any order is possible once all diagonals through the open rows fit into 32 bits. On a larger
 * board the top rows are filled first, and the masks slide down with them, as in the textbook
 * search. */
#include "solve/direct/count/rows.h"

#include "base/bits.h"
#include "board/problem.h"

#include <glib.h>

/* Lower is sooner: a row with few squares, or near the middle. The weights were measured. */
static int turn_of(const QsOpenRow *row, const uint32_t *twice_middle) {
  return (int)(3 * qs_bit_count(row->open) + 2 * qs_distance(2 * row->row, *twice_middle));
}

static int compare_turns(gconstpointer a, gconstpointer b, gpointer twice_middle) {
  return turn_of(a, twice_middle) - turn_of(b, twice_middle);
}

QsKernelRows qs_kernel_rows(const QsOpenRow *open, size_t count) {
  uint32_t columns = 0;
  for (size_t i = 0; i < count; i++)
    columns |= open[i].open;
  const uint32_t first_column = qs_lowest_bit(columns);
  QsKernelRows rows = {.count = count, .columns = columns >> first_column};
  const uint32_t width = g_bit_storage(rows.columns);
  const uint32_t bottom = open[count - 1].row;

  size_t filled = 0;
  uint32_t previous = open[0].row;
  for (; width + bottom - open[filled].row > 32; previous = open[filled++].row) {
    const uint32_t gap = open[filled].row - previous;
    rows.row[filled] = (QsKernelRow){
        .open = open[filled].open >> first_column, .falling_slide = gap, .rising_slide = gap};
  }

  /* From here on a falling diagonal is known by its column in the bottom row, and a rising one by
   * its column in the top row. */
  const uint32_t top = open[filled].row;
  QsOpenRow rest[QS_KERNEL_MAX_ROWS];
  memcpy(rest, open + filled, (count - filled) * sizeof *rest);
  g_qsort_with_data(rest, (int)(count - filled), sizeof *rest, compare_turns,
                    &(uint32_t){top + bottom});
  for (size_t i = 0; filled + i < count; i++)
    rows.row[filled + i] = (QsKernelRow){.open = rest[i].open >> first_column,
                                         .falling_bit = bottom - rest[i].row,
                                         .rising_bit = rest[i].row - top};
  rows.row[filled].falling_slide = bottom - previous;
  rows.row[filled].rising_slide = top - previous;
  rows.last_slide = filled;
  return rows;
}
