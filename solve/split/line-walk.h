/* Lists the line cubes of one unit that might hold a solution; with symmetry broken, only leaders.
 * The numbering of units, and which cube leads a class, are part of the checkpoint format. */
#ifndef QS_SOLVE_SPLIT_LINE_WALK_H
#define QS_SOLVE_SPLIT_LINE_WALK_H

#include "solve/split/matching.h"
#include "solve/task.h"

/* What a query lets the walk assume. */
typedef struct {
  uint32_t size, queens;
  unsigned facts;   /* the goal's */
  QsGroup broken;   /* the symmetries to break */
  QsLineCube given; /* the lines of the placed queens */
} QsLineRules;

QsLineRules qs_line_rules(const QsQuery *query);

guint64 qs_line_units(uint32_t size);

/* A quick test, which most units fail. */
gboolean qs_line_unit_is_viable(const QsLineRules *rules, guint64 unit);

/* The lines of one direction that hold a queen, among the first `step` from the outside. */
typedef struct {
  uint32_t step, count, lines, key;
} QsLineChoice;

typedef struct {
  QsLineChoice rows;
  uint32_t may_be_empty; /* undecided rows that the matching has not refuted */
  QsMatching matching;
} QsRowFrame;

typedef struct {
  QsLineRules rules;
  QsLineCube cube;            /* the latest, */
  const QsMatching *matching; /* and its matching, which is empty unless queens cover the board */
  guint64 work;               /* in the units of QsEffort */

  QsLineChoice columns[QS_MAX_CUBE_SIZE + 1]; /* a stack of those left to try */
  uint32_t column_depth, column_key;
  QsColumns crossings;
  QsRowFrame rows[QS_MAX_CUBE_SIZE + 2]; /* likewise, for the columns in hand */
  uint32_t row_depth;
} QsLineWalk;

/* Do not move the walk after this. */
void qs_line_walk_init(QsLineWalk *walk, const QsTask *task);

/* Finds the next cube, or pauses once `work` has reached `pause_at`. */
QsSplitStatus qs_line_walk_next(QsLineWalk *walk, guint64 pause_at);

/* In place of that, for a search that goes through the rows by itself: finds the next columns. Such
 * a search must skip the cubes that are not wanted. */
gboolean qs_line_walk_next_columns(QsLineWalk *walk);
gboolean qs_line_cube_is_wanted(const QsLineRules *rules, QsLineCube cube);

/* Adds a solution of the latest cube to the batch, unless another stands for its class.
 * `squares` has room for a second position. */
void qs_line_walk_hand_over(const QsLineWalk *walk, const QsTask *task, uint32_t *squares,
                            QsBatch *batch);

#endif
