#include "solve/split/rows.h"

#include "solve/split/candidates.h"
#include "solve/split/lookahead.h"

enum {
  ROOMY_SQUARES = 320, /* a line with so many open squares can spare some to random queens */
  RANDOM_PREFIX = 16   /* cubes this deep are too many ever to back out of */
};

static QsSplitPlan split_plan(const QsPlan *plan, QsCubeTarget target, guint attempt) {
  return (QsSplitPlan){.depth = target.depth,
                       .squares_per_row = target.squares_per_row,
                       .most_open_rows = target.most_open_rows,
                       .rule = plan->rule,
                       .leaders_first =
                           plan->group != QS_TRIVIAL_GROUP && !plan->encoding.breaker->user,
                       .ordered = plan->ordered,
                       .seed = plan->search.seed + ((guint64)attempt << 40),
                       .deal = qs_deal_new(plan->problem, plan->search.shard, UINT32_MAX)};
}

static void rows_destroy(gpointer splitter) {
  qs_splitter_clear(splitter);
  g_free(splitter);
}

static gpointer rows_create(const QsQuery *query, const QsMethod *method, guint attempt,
                            GError **error) {
  const QsSplitPlan plan = split_plan(query->plan, method->cube_target(query->plan), attempt);
  QsSplitter *splitter = g_new0(QsSplitter, 1);
  if (qs_splitter_init(splitter, query->plan->problem, &plan))
    return splitter;
  rows_destroy(splitter);
  qs_fail_memory(error);
  return NULL;
}

static QsSplitStep rows_next(gpointer data, QsTask *task) {
  QsSplitter *splitter = data;
  const guint64 before = splitter->walk.work;
  const QsSplitStatus status = qs_splitter_next(splitter);
  return (QsSplitStep){.status = status,
                       .made = status == QS_SPLIT_CUBE ? qs_splitter_cube(splitter, &task->cube)
                                                       : QS_CUBE_MADE,
                       .work = splitter->walk.work - before,
                       .progress = qs_splitter_progress(splitter),
                       .depth = splitter->walk.level,
                       .is_deep = splitter->walk.level >= RANDOM_PREFIX};
}

/* Look-ahead lists every open square, which on a large and roomy board is wasted. So random rows
 * come first there, until the rest is tight enough. Otherwise `rows` yields the bare problem. */
typedef struct {
  QsSplitter rows;
  QsLookahead *rest; /* NULL between two placements of `rows` */
  QsSplitPlan plan;  /* for the rest */
  QsCubeTarget target;
} Stages;

static void stages_destroy(gpointer data) {
  Stages *stages = data;
  g_clear_pointer(&stages->rest, qs_lookahead_free);
  qs_splitter_clear(&stages->rows);
  g_free(stages);
}

static gpointer stages_create(const QsQuery *query, const QsMethod *method, guint attempt,
                              GError **error) {
  const QsProblem *problem = query->plan->problem;
  Stages *stages = g_new0(Stages, 1);
  stages->target = method->cube_target(query->plan);
  stages->plan = split_plan(query->plan, stages->target, attempt);
  const QsSplitPlan *plan = &stages->plan;
  QsSplitter *rows = &stages->rows;
  if (!qs_splitter_init(rows, problem, plan)) {
    stages_destroy(stages);
    qs_fail_memory(error);
    return NULL;
  }
  const double least_share = (double)ROOMY_SQUARES / QS_MAX_CANDIDATE_ROWS;
  const uint32_t left = (uint32_t)(ROOMY_SQUARES / MAX(rows->tightest_share, least_share));
  const uint32_t open = rows->walk.levels;
  rows->plan.depth = plan->depth == QS_CUBES_AUTO && open > left ? open - left : 0;
  rows->survey_rows = 0;

  /* The first stage that splits deals to the shards. */
  const QsDeal to_nobody = {.shard.count = 1};
  rows->plan.deal = qs_deal_new(problem, plan->deal.shard, rows->plan.depth);
  *(rows->plan.depth > 0 ? &stages->plan.deal : &rows->plan.deal) = to_nobody;
  return stages;
}

static QsSplitStep stages_next(gpointer data, QsTask *task) {
  Stages *stages = data;
  QsWalk *walk = &stages->rows.walk;
  const guint64 before = walk->work;
  QsSplitStep step = {.status = stages->rest ? QS_SPLIT_CUBE : qs_splitter_next(&stages->rows)};
  if (step.status == QS_SPLIT_CUBE) {
    if (!stages->rest)
      stages->rest = qs_lookahead_new(&walk->placement, &stages->plan, stages->target);
    if (!stages->rest)
      return (QsSplitStep){.status = QS_SPLIT_CUBE, .made = QS_CUBE_NO_MEMORY};
    step = qs_lookahead_next(stages->rest, &task->cube);
    if (step.status == QS_SPLIT_END && walk->level > 0) {
      g_clear_pointer(&stages->rest, qs_lookahead_free);
      step.status = QS_SPLIT_PAUSED;
    }
  }
  step.work += walk->work - before;
  if (walk->level > 0) {
    step.progress = qs_splitter_progress(&stages->rows);
    step.depth += walk->level;
    step.is_deep = TRUE;
  }
  return step;
}

const QsSplit qs_split_rows = {
    .choice = {.name = "rows", .summary = "fill one row after another"},
    .create = rows_create,
    .destroy = rows_destroy,
    .next = rows_next,
};

const QsSplit qs_split_lookahead = {
    .choice = {.name = "lookahead",
               .summary = "place forced queens, and branch on the tightest row or column"},
    .create = stages_create,
    .destroy = stages_destroy,
    .next = stages_next,
};
