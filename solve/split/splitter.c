#include "solve/split/splitter.h"

#include "solve/split/prefix.h"
#include "solve/split/survey.h"

enum {
  PAUSE_WORK = 100000,
  SURVEY_ROWS = 64
};

/* A survey takes quadratic time, so it waits until squares can be scarce. */
static uint32_t rows_worth_a_survey(const QsSplitter *splitter) {
  const QsProblem *problem = splitter->walk.placement.problem;
  if (problem->variant->wraps || splitter->tightest_share * QS_MAX_SURVEY_ROWS < SURVEY_ROWS)
    return QS_MAX_SURVEY_ROWS;
  return problem->blocked ? (uint32_t)(SURVEY_ROWS / splitter->tightest_share) : SURVEY_ROWS;
}

bool qs_splitter_init(QsSplitter *splitter, const QsProblem *problem, const QsSplitPlan *plan) {
  *splitter = (QsSplitter){.plan = *plan, .tightest_share = 1, .arrived = true};
  /* The leader rule looks at two rows. Filling them from the left begins in the corner, where every
   * board is canonical. */
  uint32_t sorted_levels = plan->ordered ? problem->size : plan->leaders_first ? 2 : 0;
  /* Shards must agree on the order of the rows, and on the columns down to the deal. */
  if (sorted_levels < plan->deal.depth)
    sorted_levels = plan->deal.depth;
  const uint64_t row_seed = plan->deal.shard.count > 1 ? 0 : plan->seed;
  if (!qs_walk_init(&splitter->walk, problem, plan->rule, row_seed, sorted_levels))
    return false;
  splitter->walk.seed = plan->seed;
  if (splitter->walk.levels > SURVEY_ROWS && plan->depth > 0 && qs_problem_is_instance(problem))
    splitter->tightest_share = qs_survey_tightest_share(&splitter->walk);
  splitter->walk.exhausted |= splitter->tightest_share == 0;
  splitter->survey_rows = rows_worth_a_survey(splitter);
  if (splitter->walk.levels > QS_MAX_INSTANCE_SIZE && plan->depth == QS_CUBES_AUTO &&
      plan->deal.depth == 0)
    qs_prefix_draw(&splitter->walk);
  return true;
}

void qs_splitter_clear(QsSplitter *splitter) {
  qs_walk_clear(&splitter->walk);
}

typedef enum {
  DROP,  /* the placement has no board, or is another shard's */
  SPLIT, /* what it leaves is too large */
  KEEP   /* it is a cube */
} Decision;

static Decision decide(QsSplitter *splitter) {
  const QsSplitPlan *plan = &splitter->plan;
  QsWalk *walk = &splitter->walk;
  const QsProblem *problem = walk->placement.problem;
  const uint32_t level = walk->level;
  const uint32_t open = walk->levels - level;
  if (qs_deal_passes_on(&splitter->plan.deal, level))
    return DROP;
  if (level == 0 && (plan->depth == 0 || open <= QS_CUBE_MIN_OPEN_ROWS))
    return KEEP;

  if (open > splitter->survey_rows)
    return level == plan->depth ? KEEP : SPLIT;

  /* A small problem found hopeless before any split is still the solver's to refute. */
  const QsSurvey found = qs_survey(walk);
  if (found.hopeless)
    return level == 0 && plan->deal.depth == 0 && open <= SURVEY_ROWS ? KEEP : DROP;
  const bool small = plan->depth == QS_CUBES_AUTO && open <= plan->most_open_rows &&
                     found.squares <= open * plan->squares_per_row;
  if (level >= plan->deal.depth && (small || level == plan->depth || open <= QS_CUBE_MIN_OPEN_ROWS))
    return KEEP;
  if (level >= walk->sorted_levels && problem->blocked)
    qs_swap(walk->rows, level, found.tightest);
  return SPLIT;
}

QsSplitStatus qs_splitter_next(QsSplitter *splitter) {
  QsWalk *walk = &splitter->walk;
  const uint64_t pause_at = walk->work + PAUSE_WORK;
  while (!walk->exhausted) {
    if (walk->work >= pause_at)
      return QS_SPLIT_PAUSED;
    const Decision decision = splitter->arrived ? decide(splitter) : SPLIT;
    if (decision != SPLIT)
      walk->tried[walk->level] = UINT32_MAX;
    splitter->arrived = decision == SPLIT && qs_walk_descend(walk);
    if (decision == KEEP)
      return QS_SPLIT_CUBE;
    if (!splitter->arrived)
      qs_walk_ascend(walk);
  }
  return QS_SPLIT_END;
}

QsCubeStatus qs_splitter_cube(const QsSplitter *splitter, QsCube *cube) {
  const QsWalk *walk = &splitter->walk;
  /* An unsplit problem keeps all its squares, so that its formula is the exported one. */
  return qs_cube_init(cube, &walk->placement, walk->level > 0 ? qs_walk_excludes : NULL, walk);
}

double qs_splitter_progress(const QsSplitter *splitter) {
  const QsWalk *walk = &splitter->walk;
  double progress = 0;
  double share = qs_group_has(walk->rule.group, QS_MIRROR) ? 2 : 1;
  for (uint32_t level = 0; level < walk->level && level < 8; level++) {
    share /= walk->levels - level;
    progress += share * (walk->tried[level] - 1);
  }
  return progress + share < 1 ? progress + share : 1;
}
