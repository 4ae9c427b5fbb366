/* The goal of a problem from a file: the file's own constraints and objective. It is no row of the
 * table, since each file has its own. */
#ifndef QS_GOAL_FILE_H
#define QS_GOAL_FILE_H

#include "encode/system.h"
#include "goal/goal.h"

struct QsProblemFile {
  QsSystem *system;
  QsGoal goal;
  _Atomic QsGroup group; /* 0 until qs_goal_find_group has found it */
};

/* Makes a problem of a system, which it takes over. Its size is the board's rows, or 1. */
QsProblem qs_problem_of_system(QsSystem *system);

/* NULL unless the problem is from a file. */
static inline const QsSystem *qs_problem_system(const QsProblem *problem) {
  return problem->file ? problem->file->system : NULL;
}

/* The goal of a problem from a file, and for any other problem the one that was chosen. */
static inline const QsGoal *qs_problem_goal(const QsProblem *problem, const QsGoal *chosen) {
  return problem->file ? &problem->file->goal : chosen;
}

/* A solution, but for its bits. With `has_model`, one that has no board holds all the variables. */
QsPosition qs_system_position(const QsSystem *system, gboolean has_model);

/* Checks a model against the constraints, and fills in the solution that it is. Bit v of `values`
 * is variable v. */
gboolean qs_system_read_model(const QsSystem *system, const uint64_t *values,
                              const QsPosition *solution, GError **error);

#endif
