/* The judge task from the plain C parts of queensat alone. */
#include "board/write/line.h"
#include "solve/direct/dfs.h"
#include "solve/split/splitter.h"

#include <stdio.h>
#include <string.h>

enum {
  MOST_LINES = 10000,
  MOST_SIZE = 1000,
  FIRST_PATIENCE = 30000000
};

static uint32_t board_size;
static uint32_t boards[MOST_LINES * MOST_SIZE];
static uint32_t found;

/* Returns false when `patience` has run out. */
static bool search_cube(const QsCube *cube, uint64_t *patience) {
  static uint32_t scratch[2 * MOST_SIZE];
  QsDfs *dfs = qs_dfs_new(cube);
  if (!dfs)
    exit(EXIT_FAILURE);
  QsDfsStatus status = QS_DFS_BOARD;
  while (found < MOST_LINES && (status = qs_dfs_next(dfs, *patience)) == QS_DFS_BOARD) {
    uint32_t *board =
        memcpy(boards + found * board_size, cube->columns, board_size * sizeof *board);
    qs_cube_complete(cube, dfs->choices, board);
    found += qs_board_canonical(QS_FULL_GROUP, board_size, board, scratch) == board;
  }
  *patience -= dfs->work < *patience ? dfs->work : *patience;
  qs_dfs_free(dfs);
  return status != QS_DFS_PAUSED;
}

static bool search(uint64_t seed, uint64_t patience) {
  const QsProblem problem = qs_problem_plain(board_size);
  const QsSplitPlan plan = {.depth = QS_CUBES_AUTO,
                            .squares_per_row = QS_DFS_SQUARES_PER_ROW,
                            .most_open_rows = QS_DFS_MAX_ROWS,
                            .rule = {QS_FULL_GROUP, QS_WHOLE_BOARD},
                            .leaders_first = true,
                            .seed = seed,
                            .deal.shard.count = 1};
  QsSplitter splitter;
  if (!qs_splitter_init(&splitter, &problem, &plan))
    exit(EXIT_FAILURE);
  found = 0;
  bool in_time = true;
  for (QsSplitStatus status;
       in_time && found < MOST_LINES && (status = qs_splitter_next(&splitter)) != QS_SPLIT_END;) {
    QsCube cube = {0};
    if (status == QS_SPLIT_CUBE && qs_splitter_cube(&splitter, &cube) != QS_CUBE_MADE)
      exit(EXIT_FAILURE);
    in_time =
        status == QS_SPLIT_CUBE ? search_cube(&cube, &patience) : splitter.walk.work < patience;
    qs_cube_clear(&cube);
  }
  qs_splitter_clear(&splitter);
  return in_time;
}

static int compare_boards(const void *a, const void *b) {
  return qs_board_compare(board_size, a, b);
}

int main(void) {
  char input[64] = "";
  const char *digits = fgets(input, sizeof input, stdin) ? strpbrk(input, "-0123456789") : NULL;
  char *rest = input;
  const long size = digits ? strtol(digits, &rest, 10) : 0;
  QsLine line;
  if (size < 4 || size > MOST_SIZE || rest[strspn(rest, " \t\r\n")] ||
      !qs_line_init(&line, (uint32_t)size, QS_LINE_COLUMN_ORDER)) {
    (void)fputs("expected a board size from 4 to 1000\n", stderr);
    return 2;
  }
  board_size = (uint32_t)size;

  /* A rare random prefix leaves few boards; another seed is then quicker than going on. */
  for (uint64_t seed = 0; !search(seed, (uint64_t)FIRST_PATIENCE << seed); seed++)
    continue;
  if (found < MOST_LINES)
    qsort(boards, found, board_size * sizeof *boards, compare_boards);

  static char buffer[1 << 18];
  (void)setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
  for (uint32_t i = 0; i < found; i++)
    (void)fwrite(line.text, 1, qs_line_render(&line, boards + i * board_size), stdout);
  qs_line_clear(&line);
  return fflush(stdout) != 0 || ferror(stdout) ? 2 : 0;
}
