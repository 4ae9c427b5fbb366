/* The condition holds exactly if each row can be matched with a line of its own. Rows are matched
 * one by one. A row whose lines are all taken asks their rows to move, breadth first, and if none
 * can, the rows that it has reached are those with too few lines. */
#include "solve/direct/shortcut/hall.h"

#include "encode/lines.h"

enum {
  LOOKS_PER_SQUARE = 4,
  LEAST_LOOKS = 1000000
};
#define NOBODY UINT32_MAX

/* Rows go by their index among the open ones. */
typedef struct {
  const QsOpenLines *open;
  QsFamily family;
  uint32_t *owners;    /* of each line */
  uint32_t *lines;     /* of each row */
  uint32_t *asked_by;  /* for each row, the row that wants its line */
  uint32_t *asked_for; /* and the unmatched row on whose behalf that last happened */
  uint32_t *queue;
  int64_t looks_left;
} Matching;

/* `row` takes the free line, and leaves its own to the row that asked, and so on back. */
static void pass_lines_back(Matching *matching, uint32_t row, uint32_t line) {
  for (; row != NOBODY; row = matching->asked_by[row]) {
    const uint32_t freed = matching->lines[row];
    matching->lines[row] = line;
    matching->owners[line] = row;
    line = freed;
  }
}

static bool match_row(Matching *matching, uint32_t unmatched) {
  const QsOpenLines *open = matching->open;
  matching->queue[0] = unmatched;
  for (uint32_t next = 0, end = 1; next < end; next++) {
    const uint32_t row = matching->queue[next];
    QsRing ring = qs_ring_new(unmatched, row, open->count);
    for (uint32_t i = 0; i < open->count; i++, matching->looks_left--) {
      const QsSquare square = {open->rows[row], open->columns[qs_ring_next(&ring)]};
      if (!qs_placement_is_safe(open->placement, square))
        continue;
      const uint32_t line = qs_line_of(open->placement->problem, matching->family, square);
      const uint32_t owner = matching->owners[line];
      if (owner == NOBODY) {
        pass_lines_back(matching, row, line);
        return true;
      }
      if (matching->asked_for[owner] != unmatched) {
        matching->asked_for[owner] = unmatched;
        matching->asked_by[owner] = row;
        matching->queue[end++] = owner;
      }
    }
  }
  return false;
}

static bool family_refutes(const QsOpenLines *open, QsFamily family) {
  const size_t rows = open->count;
  const size_t entries = 4 * rows + 2 * (size_t)open->placement->problem->size;
  g_autofree uint32_t *memory = memset(g_new(uint32_t, entries), 0xff, entries * sizeof *memory);
  Matching matching = {.open = open,
                       .family = family,
                       .lines = memory,
                       .asked_by = memory + rows,
                       .asked_for = memory + 2 * rows,
                       .queue = memory + 3 * rows,
                       .owners = memory + 4 * rows,
                       .looks_left = (int64_t)(LOOKS_PER_SQUARE * rows * rows) + LEAST_LOOKS};
  for (uint32_t row = 0; row < rows && matching.looks_left > 0; row++)
    if (!match_row(&matching, row))
      return true;
  return false;
}

bool qs_hall_refutes(const QsOpenLines *open) {
  return family_refutes(open, QS_COLUMNS) || family_refutes(open, QS_FALLING_DIAGONALS) ||
         family_refutes(open, QS_RISING_DIAGONALS);
}
