/* Looks over the squares that a walk has left open.
 * Plain C: part of the one-file submission. */
#ifndef QS_SOLVE_SPLIT_SURVEY_H
#define QS_SOLVE_SPLIT_SURVEY_H

#include "solve/split/walk.h"

#define QS_MAX_SURVEY_ROWS 512

typedef struct {
  uint32_t squares;
  uint32_t tightest; /* where in `rows` the row with the fewest open squares is */
  bool hopeless;     /* some row or column has none */
} QsSurvey;

/* Takes quadratic time. For at most QS_MAX_SURVEY_ROWS open rows. */
QsSurvey qs_survey(QsWalk *walk);

/* The rows and columns that a placement leaves open, in any order. */
typedef struct {
  const QsPlacement *placement;
  const uint32_t *rows, *columns;
  uint32_t count;
} QsOpenLines;

/* At the top of a walk. */
static inline QsOpenLines qs_survey_open_lines(const QsWalk *walk) {
  return (QsOpenLines){&walk->placement, walk->rows, walk->columns, walk->levels};
}

typedef struct {
  uint32_t found, looked_at;
} QsLineSample;

/* Looks along a line, in a random order, until it has found `wanted` open squares or seen all.
 * `index` counts the open rows, then the open columns. `crossing` gets the other coordinates. */
QsLineSample qs_survey_sample(const QsOpenLines *open, uint32_t index, uint64_t seed,
                              uint32_t wanted, uint32_t *crossing);

/* The quick part of a survey, for the top of a walk of any size: about what share of its squares
 * the tightest line has open. It is 0 only if that line has none. */
double qs_survey_tightest_share(const QsWalk *walk);

#endif
