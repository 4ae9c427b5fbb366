/* Take the first square that is not covered. Of the queens that would cover it, add the one whose
 * lines have the most uncovered squares. */
#include "goal/greedy.h"

#include "board/validity.h"

typedef struct {
  const QsGoal *goal;
  const QsProblem *problem;
  QsSquare *queens;
  uint32_t count;
  gboolean *is_covered;                                      /* by square */
  uint32_t uncovered[QS_FAMILY_COUNT][2 * QS_MAX_GOAL_SIZE]; /* by line */
} Greedy;

static QsSquare square_at(const Greedy *self, uint32_t index) {
  return (QsSquare){index / self->problem->size, index % self->problem->size};
}

static gboolean covers(const Greedy *self, QsSquare queen, QsSquare square) {
  return qs_same_square(queen, square) ? !qs_goal_has(self->goal, QS_QUEENS_ARE_ATTACKED)
                                       : qs_problem_attacks(self->problem, queen, square);
}

static void add_queen(Greedy *self, QsSquare queen) {
  for (uint32_t i = 0; i < self->count; i++)
    if (qs_same_square(self->queens[i], queen))
      return;
  self->queens[self->count++] = queen;
  for (uint32_t i = 0; i < self->problem->size * self->problem->size; i++)
    self->is_covered[i] |= covers(self, queen, square_at(self, i));
}

static void count_uncovered(Greedy *self) {
  const QsProblem *problem = self->problem;
  memset(self->uncovered, 0, sizeof self->uncovered);
  for (uint32_t i = 0; i < problem->size * problem->size; i++)
    for (QsFamily family = 0; !self->is_covered[i] && family < QS_FAMILY_COUNT; family++)
      self->uncovered[family][qs_line_of(problem, family, square_at(self, i))]++;
}

/* Returns FALSE if no queen may cover the target. */
static gboolean cover(Greedy *self, QsSquare target) {
  const QsProblem *problem = self->problem;
  QsSquare best = {0, 0};
  uint32_t best_gain = 0;
  count_uncovered(self);
  for (uint32_t i = 0; i < problem->size * problem->size; i++) {
    const QsSquare square = square_at(self, i);
    if (!covers(self, square, target) || qs_problem_blocks(problem, square) ||
        (qs_goal_has(self->goal, QS_NO_QUEENS_ATTACK) && self->is_covered[i]))
      continue;
    uint32_t gain = 1;
    for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++)
      gain += self->uncovered[family][qs_line_of(problem, family, square)];
    best = gain > best_gain ? square : best;
    best_gain = MAX(gain, best_gain);
  }
  if (best_gain > 0)
    add_queen(self, best);
  return best_gain > 0;
}

QsBounds qs_greedy_bounds(const QsGoal *goal, const QsProblem *problem) {
  const uint32_t area = problem->size * problem->size;
  g_autofree QsSquare *queens = g_new0(QsSquare, area);
  g_autofree gboolean *is_covered = g_new0(gboolean, area);
  Greedy self = {.goal = goal, .problem = problem, .queens = queens, .is_covered = is_covered};
  for (size_t i = 0; i < problem->placed_count; i++)
    add_queen(&self, problem->placed[i]);
  /* Queens that may not attack can stand in each other's way, so other choices might succeed. */
  const gboolean is_independent = qs_goal_has(goal, QS_NO_QUEENS_ATTACK);
  if (is_independent && !qs_queens_check(problem, queens, self.count, NULL))
    return (QsBounds){.least = 1, .most = 0};
  for (uint32_t i = 0; i < area; i++)
    if (!is_covered[i] && !cover(&self, square_at(&self, i)))
      return (QsBounds){.least = 1, .most = is_independent ? problem->size : 0};
  if (qs_goal_check_queens(goal, problem, queens, self.count, NULL))
    return (QsBounds){.least = 1, .most = self.count, .is_reached = TRUE};
  for (size_t i = 0; i < problem->placed_count; i++)
    if (qs_problem_blocks(problem, problem->placed[i]))
      return (QsBounds){.least = 1, .most = 0};
  /* The goal has a rule that is unknown here. */
  return (QsBounds){.least = 1, .most = is_independent ? problem->size : area};
}
