/* Local searches: they find good positions quickly on any board, and prove nothing. */
#ifndef QS_SOLVE_DIRECT_LOCAL_LOCAL_H
#define QS_SOLVE_DIRECT_LOCAL_LOCAL_H

#include "goal/goal.h"

#include <math.h>

typedef struct {
  uint32_t queens;       /* of each colour */
  gboolean takes_better; /* `queens` may then be changed to a better number */
  uint32_t *squares;     /* of the position found, in any order */
  gint64 work;           /* that is left; a call may overspend a little */
} QsLocalRequest;

typedef struct {
  gboolean (*serves)(const QsGoal *goal);
  gpointer (*create)(const QsGoal *goal, const QsProblem *problem, guint64 seed);
  void (*destroy)(gpointer state);

  /* Goes on looking until it has a position or no work left. The next call finds another. */
  gboolean (*seek)(gpointer state, QsLocalRequest *request);

  /* What it needs for an easy answer, for each square of the board. */
  gint64 first_work;
} QsLocalSearch;

extern const QsLocalSearch qs_local_covering, qs_local_colouring;

typedef struct {
  guint64 seed, drawn;
} QsDice;

static inline uint32_t qs_dice_below(QsDice *dice, uint32_t bound) {
  return qs_random_below(dice->seed, dice->drawn++, bound);
}

/* Simulated annealing takes a move that loses something with the probability e^(-loss / heat). */
static inline gboolean qs_dice_accept(QsDice *dice, double loss, double heat) {
  return loss <= 0 ||
         (loss < 12 * heat && qs_dice_below(dice, UINT32_MAX) < exp(-loss / heat) * UINT32_MAX);
}

#endif
