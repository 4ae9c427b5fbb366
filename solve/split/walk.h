/* A walk through the tree of partial placements. Each level fills one row: going down places a
 * queen on that row's next open square, and going up takes her back.
 * Plain C: part of the one-file submission. */
#ifndef QS_SOLVE_SPLIT_WALK_H
#define QS_SOLVE_SPLIT_WALK_H

#include "board/cube.h"
#include "canon/leader.h"
#include "solve/split/ring.h"

#define QS_CUBE_MIN_OPEN_ROWS 8 /* a solver is always left a real search */

typedef struct {
  QsPlacement placement;
  QsLeaderRule rule; /* squares that it excludes are left out */
  uint64_t seed;
  uint32_t *rows;    /* the row filled at each level, then the open rows */
  uint32_t *columns; /* likewise */
  uint32_t *tried;   /* how many columns each level has tried */
  uint32_t level, levels;
  uint32_t sorted_levels; /* so many levels try their columns from the left; the rest at random */
  uint32_t drawn_levels;  /* so many were filled by qs_prefix_draw */
  bool exhausted;
  uint64_t work; /* squares looked at */
} QsWalk;

/* Starts with the problem's own queens. Returns false when memory runs out; clear it either way. */
bool qs_walk_init(QsWalk *walk, const QsProblem *problem, QsLeaderRule rule, uint64_t seed,
                  uint32_t sorted_levels);
void qs_walk_clear(QsWalk *walk);

/* Returns false if the current level has no square left to try. */
bool qs_walk_descend(QsWalk *walk);

/* From the top, this exhausts the walk. */
void qs_walk_ascend(QsWalk *walk);

/* A QsSquareTest. */
static inline bool qs_walk_excludes(const void *data, QsSquare square) {
  const QsWalk *walk = data;
  return qs_leader_excludes(&walk->rule, walk->placement.problem->size, walk->placement.columns,
                            square);
}

/* For a square whose row and column are open. */
static inline bool qs_walk_is_open(const QsWalk *walk, QsSquare square) {
  return qs_placement_is_safe(&walk->placement, square) && !qs_walk_excludes(walk, square);
}

static inline void qs_swap(uint32_t *values, uint32_t a, uint32_t b) {
  const uint32_t kept = values[a];
  values[a] = values[b];
  values[b] = kept;
}

#endif
