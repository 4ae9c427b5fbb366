/* Each open row has a mask of the columns left to it. A queen thins every mask; the search gives up
 * as soon as a row or a column has no square, and goes on with the row that has the fewest, so that
 * a mistake shows near the top of the tree. */
#include "solve/direct/dfs.h"

#include <string.h>

enum {
  NODE_WORK = 4 /* a node's fixed cost, in mask updates */
};

static void swap_rows(QsDfsLevel *level, uint32_t a, uint32_t b) {
  const uint64_t options = level->options[a];
  const uint8_t row = level->rows[a];
  level->options[a] = level->options[b];
  level->rows[a] = level->rows[b];
  level->options[b] = options;
  level->rows[b] = row;
}

/* Moves the row to fill next to the end. Returns false if the level has no solution. */
static inline bool choose_row(QsDfsLevel *level, uint32_t open) {
  uint64_t once = 0;
  uint64_t twice = 0;
  /* A count and a position in one number, to compare without a branch. */
  uint32_t best = UINT32_MAX;
  for (uint32_t i = 0; i < open; i++) {
    const uint64_t options = level->options[i];
    const uint32_t rank = qs_bit_count(options) * QS_DFS_MAX_ROWS + i;
    best = rank < best ? rank : best;
    twice |= once & options;
    once |= options;
  }
  if (best < QS_DFS_MAX_ROWS || qs_bit_count(once) < open)
    return false;

  uint32_t chosen = best % QS_DFS_MAX_ROWS;
  const uint64_t lonely = once & ~twice;
  if (lonely && best >= 2 * QS_DFS_MAX_ROWS) {
    /* A column that only one row can take decides that row. */
    const uint64_t column = lonely & -lonely;
    chosen = 0;
    while (!(level->options[chosen] & column))
      chosen++;
    level->options[chosen] = column;
  }
  swap_rows(level, chosen, open - 1);
  return true;
}

static void tabulate_attacks(QsDfs *dfs, const uint8_t *column_of) {
  const QsCube *cube = dfs->cube;
  uint64_t *spared = dfs->spared;
  for (uint32_t from = 0; from < cube->square_count; from++)
    for (uint32_t row = 0; row < cube->open_count; row++) {
      uint64_t mask = 0;
      for (uint32_t to = cube->row_start[row]; to < cube->row_start[row + 1]; to++)
        mask |= (uint64_t)!qs_problem_attacks(cube->problem, cube->squares[from], cube->squares[to])
                << column_of[to];
      *spared++ = mask;
    }
  dfs->work += (uint64_t)cube->square_count * cube->square_count;
}

QsDfs *qs_dfs_new(const QsCube *cube) {
  const uint32_t open = cube->open_count;
  QsDfs *dfs = malloc(sizeof *dfs + (size_t)cube->square_count * open * sizeof(uint64_t));
  if (!dfs)
    return NULL;
  dfs->cube = cube;
  dfs->spared = (uint64_t *)(dfs + 1);
  dfs->open = open;
  dfs->work = 0;

  uint8_t column_of[QS_DFS_MAX_ROWS * QS_DFS_MAX_ROWS] = {0};
  QsDfsLevel *top = memset(&dfs->levels[open], 0, sizeof *top);
  for (uint32_t row = 0; row < open; row++) {
    top->rows[row] = (uint8_t)row;
    for (uint32_t square = cube->row_start[row]; square < cube->row_start[row + 1]; square++) {
      column_of[square] = (uint8_t)qs_cube_column_index(cube, cube->squares[square].column);
      dfs->square_at[row][column_of[square]] = (uint16_t)square;
      top->options[row] |= qs_bit(column_of[square]);
    }
  }
  tabulate_attacks(dfs, column_of);
  if (open > 0 && !choose_row(top, open))
    dfs->open = open + 1;
  return dfs;
}

void qs_dfs_free(QsDfs *dfs) {
  free(dfs);
}

QsDfsStatus qs_dfs_next(QsDfs *dfs, uint64_t pause_at) {
  const uint32_t rows = dfs->cube->open_count;
  uint32_t open = dfs->open;
  uint64_t work = dfs->work;
  while (open > 0 && open <= rows && work < pause_at) {
    QsDfsLevel *level = &dfs->levels[open];
    uint64_t *untried = &level->options[open - 1];
    if (!*untried) {
      open++;
      continue;
    }
    const uint32_t row = level->rows[open - 1];
    const uint32_t column = qs_lowest_bit(*untried);
    *untried &= *untried - 1;
    dfs->choices[row] = dfs->cube->open_columns[column];

    QsDfsLevel *next = level - 1;
    const uint64_t *spared = dfs->spared + (size_t)dfs->square_at[row][column] * rows;
    for (uint32_t i = 0; i + 1 < open; i++)
      next->options[i] = level->options[i] & spared[level->rows[i]];
    memcpy(next->rows, level->rows, sizeof next->rows);
    work += open + NODE_WORK;
    if (open == 1 || choose_row(next, open - 1))
      open--;
  }
  dfs->work = work;
  dfs->open = open == 0 ? 1 : open;
  return open == 0 ? QS_DFS_BOARD : open > rows ? QS_DFS_END : QS_DFS_PAUSED;
}
