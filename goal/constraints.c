#include "goal/constraints.h"

static gint64 total_weight(QsConstraint constraint) {
  gint64 total = 0;
  for (size_t i = 0; i < constraint.n; i++)
    total += constraint.weights ? constraint.weights[i] : 1;
  return total;
}

/* "At least b" is "at most all but b of the opposites". Constants are taken out. */
static void state_sum(QsConstraint constraint, const char *owner, QsSink *sink) {
  const gint64 total = total_weight(constraint);
  QsBound most = {.base = total - constraint.at_least};
  const gboolean is_at_most_one = !constraint.weights && most.base == 1;
  QS_GROUP(sink->cnf, "%s's %s constraints", owner,
           constraint.weights ? "weighted"
           : is_at_most_one   ? "at-most-one"
                              : "cardinality");
  QS_ITEM(sink->cnf, "at least %" G_GINT64_FORMAT " of %" G_GINT64_FORMAT, constraint.at_least,
          total);
  g_autofree int *opposites = g_new(int, constraint.n + 1);
  g_autofree gint64 *weights = g_new(gint64, constraint.n + 1);
  size_t n = 0;
  for (size_t i = 0; i < constraint.n; i++) {
    opposites[n] = -constraint.x[i];
    weights[n] = constraint.weights ? constraint.weights[i] : 1;
    if (opposites[n] == QS_TRUE)
      most.base -= weights[n];
    else if (opposites[n] != QS_FALSE)
      n++;
  }
  if (constraint.weights)
    sink->weighted_at_most(sink, opposites, weights, n, most);
  else if (is_at_most_one && most.base == 1 && n > 1)
    sink->at_most_one(sink, QS_ROWS, opposites, n);
  else
    sink->at_most(sink, opposites, n, most);
}

static void state_constraint(QsConstraint constraint, const char *owner, QsSink *sink) {
  if (constraint.weights || constraint.at_least != 1) {
    state_sum(constraint, owner, sink);
    return;
  }
  QS_GROUP(sink->cnf, "%s's clauses", owner);
  qs_cnf_add(sink->cnf, constraint.x, constraint.n);
}

void qs_system_state(const QsSystem *system, QsSink *sink) {
  QsConstraint constraint;
  for (QsSystemCursor cursor = {0};
       sink->cnf->state != QS_CNF_ABANDONED && qs_system_next(system, &cursor, &constraint);)
    state_constraint(constraint, "the file", sink);
}

void qs_system_state_on(const QsSystem *system, const QsSquares *squares, const char *owner,
                        QsSink *sink) {
  const uint32_t size = squares->problem->size;
  const uint32_t count = qs_board_shape_squares(system->board);
  QS_GROUP(sink->cnf, "%s's clauses", owner);
  const int first_auxiliary = qs_cnf_variables(sink->cnf, system->variables - count);
  g_autofree int *names = g_new0(int, (size_t)system->variables + 1);
  for (uint32_t i = 0; i < system->variables; i++)
    names[i + 1] = i < count ? qs_square_literal(squares, i / size / size,
                                                 (QsSquare){i / size % size, i % size})
                             : first_auxiliary + (int)(i - count);
  g_autofree int *x = g_new0(int, (size_t)system->variables + 1); /* none comes twice */
  QsConstraint constraint;
  for (QsSystemCursor cursor = {0};
       sink->cnf->state != QS_CNF_ABANDONED && qs_system_next(system, &cursor, &constraint);) {
    for (size_t i = 0; i < constraint.n; i++)
      x[i] = constraint.x[i] > 0 ? names[constraint.x[i]] : -names[-constraint.x[i]];
    constraint.x = x;
    state_constraint(constraint, owner, sink);
  }
}
