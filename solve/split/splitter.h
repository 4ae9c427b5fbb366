/* Splits a problem into cubes, one at a time. This is a depth-first search over the first rows
 * that stops where the rest is small; the cubes are disjoint and together miss no board.
 * Plain C: part of the one-file submission. */
#ifndef QS_SOLVE_SPLIT_SPLITTER_H
#define QS_SOLVE_SPLIT_SPLITTER_H

#include "solve/split/deal.h"

#define QS_CUBES_AUTO UINT32_MAX

typedef struct {
  uint32_t depth;           /* queens in a cube, or QS_CUBES_AUTO for the next two to decide */
  uint32_t squares_per_row; /* split while open rows have more open squares, on average */
  uint32_t most_open_rows;  /* and while there are more open rows than this */
  QsLeaderRule rule;        /* squares that it excludes are left out */
  bool leaders_first;       /* begin where boards are canonical */
  bool ordered;             /* hand out cubes in lexicographic order */
  uint64_t seed;
  QsDeal deal;
} QsSplitPlan;

typedef struct {
  QsSplitPlan plan;
  QsWalk walk;
  double tightest_share; /* of the problem, as qs_survey_tightest_share has it */
  uint32_t survey_rows;  /* with more open rows than this, a placement is split unseen */
  bool arrived;          /* the current placement has not been looked at yet */
} QsSplitter;

typedef enum {
  QS_SPLIT_CUBE,
  QS_SPLIT_PAUSED,
  QS_SPLIT_END
} QsSplitStatus;

/* Returns false when memory runs out; clear it either way. */
bool qs_splitter_init(QsSplitter *splitter, const QsProblem *problem, const QsSplitPlan *plan);
void qs_splitter_clear(QsSplitter *splitter);

/* Moves to the next cube, or pauses after a millisecond or so. */
QsSplitStatus qs_splitter_next(QsSplitter *splitter);
QsCubeStatus qs_splitter_cube(const QsSplitter *splitter, QsCube *cube);

/* A rough guess, from 0 to 1, at the share of the search up to the end of the current cube. */
double qs_splitter_progress(const QsSplitter *splitter);

#endif
