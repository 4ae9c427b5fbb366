/* Exhaustive depth-first search of one cube, on bit masks. It can pause and go on.
 * Plain C: part of the one-file submission. */
#ifndef QS_SOLVE_DIRECT_DFS_H
#define QS_SOLVE_DIRECT_DFS_H

#include "board/cube.h"

#define QS_DFS_MAX_ROWS 64
#define QS_DFS_SQUARES_PER_ROW 8 /* cubes of this density suit it best */

typedef struct {
  uint64_t options[QS_DFS_MAX_ROWS]; /* the columns left to each row that is still open */
  uint8_t rows[QS_DFS_MAX_ROWS];     /* those rows; the last is the one being filled */
} QsDfsLevel;

typedef struct {
  const QsCube *cube;
  uint64_t *spared; /* for each square and each row, the columns that a queen there leaves */
  uint16_t square_at[QS_DFS_MAX_ROWS][QS_DFS_MAX_ROWS];
  QsDfsLevel levels[QS_DFS_MAX_ROWS + 1]; /* indexed by the number of open rows */
  uint32_t open;
  uint32_t choices[QS_DFS_MAX_ROWS]; /* after QS_DFS_BOARD, the column of each open row */
  uint64_t work;                     /* row masks updated */
} QsDfs;

typedef enum {
  QS_DFS_BOARD,
  QS_DFS_PAUSED,
  QS_DFS_END
} QsDfsStatus;

/* One block of memory. For a cube of at most QS_DFS_MAX_ROWS open rows. Returns NULL when memory
 * runs out. */
QsDfs *qs_dfs_new(const QsCube *cube);
void qs_dfs_free(QsDfs *dfs);

/* Finds the next board, or pauses once `work` has reached `pause_at`. */
QsDfsStatus qs_dfs_next(QsDfs *dfs, uint64_t pause_at);

#endif
