/* Splitting by look-ahead. After each choice it places the queens that are forced, and drops the
 * case if a row or a column has no square left. Otherwise it picks the most promising row or column
 * (branching.c), and makes one case of each square in it.
 *
 * Lex-leader symmetry breaking thins the four sides of the board once the first row has its queen.
 * So that row comes first, and the sides then tend to follow. */
#include "solve/split/lookahead.h"

#include "solve/split/branching.h"

enum {
  PAUSE_WORK = 100000,
  CASES_PER_SHARD = 1024, /* enough for the shards to get about equal work */
  FREE_ROWS = 4           /* see QsCubeTarget */
};
#define DEEP_PROGRESS 1e-6

/* A line that is being split. */
typedef struct {
  QsMoment before;
  uint32_t line, count, first, tried;
  double share;  /* of the whole search, for each of its cases */
  bool is_dealt; /* it lies within one shard's case */
} Node;

struct QsLookahead {
  QsSplitPlan plan;
  QsCubeTarget target;
  QsPlacement *placement; /* the queens that stood before */
  QsCandidates candidates;
  uint32_t *loads;
  Node *nodes;
  uint32_t depth;
  guint64 dealt, reported_work;
  bool arrived; /* the current case has not been looked at yet */
};

void qs_lookahead_free(QsLookahead *self) {
  qs_candidates_clear(&self->candidates);
  g_free(self->loads);
  g_free(self->nodes);
  g_free(self);
}

QsLookahead *qs_lookahead_new(QsPlacement *placement, const QsSplitPlan *plan,
                              QsCubeTarget target) {
  QsLookahead *self = g_new(QsLookahead, 1);
  *self = (QsLookahead){.plan = *plan, .target = target, .placement = placement, .arrived = true};
  if (!qs_candidates_init(&self->candidates, placement)) {
    qs_lookahead_free(self);
    return NULL;
  }
  self->loads = g_new0(uint32_t, qs_candidates_set_count(&self->candidates));
  self->nodes = g_new(Node, self->candidates.size + 1);
  return self;
}

/* The column of a row's queen, or QS_NO_QUEEN. */
static uint32_t queen_of(const QsLookahead *self, uint32_t row) {
  const QsCandidates *candidates = &self->candidates;
  for (uint32_t i = 0; i < candidates->now.queens; i++) {
    const QsSquare queen = qs_candidates_square(candidates, candidates->queens[i]);
    if (queen.row == row)
      return queen.column;
  }
  return self->placement->columns[row];
}

static void strike_non_leaders(QsLookahead *self) {
  const uint32_t size = self->placement->problem->size;
  const uint32_t top[] = {queen_of(self, 0), queen_of(self, 1)};
  for (uint32_t along = 0; along < size; along++)
    for (uint32_t ring = 0; ring < 2; ring++) {
      const uint32_t far = size - 1 - ring;
      const QsSquare squares[] = {{ring, along}, {far, along}, {along, ring}, {along, far}};
      QsCandidate cell;
      for (size_t i = 0; i < G_N_ELEMENTS(squares); i++)
        if (qs_candidates_find(&self->candidates, squares[i], &cell) &&
            qs_leader_excludes(&self->plan.rule, size, top, squares[i]))
          qs_candidates_strike(&self->candidates, cell);
    }
}

/* The second row matters only if a symmetry leaves the first queen where she is. */
static bool leader_is_open(const QsLookahead *self) {
  if (!self->plan.leaders_first || self->depth >= 2)
    return false;
  const uint32_t first = queen_of(self, 0);
  const bool may_stay = first == 0 || 2 * first + 1 == self->placement->problem->size;
  return first == QS_NO_QUEEN || (may_stay && queen_of(self, 1) == QS_NO_QUEEN);
}

static double share_of_case(const QsLookahead *self) {
  return self->depth > 0 ? self->nodes[self->depth - 1].share : 1;
}

static void add_node(QsLookahead *self, bool is_dealt) {
  QsCandidates *candidates = &self->candidates;
  Node node = {.before = candidates->now, .is_dealt = is_dealt};
  if (self->plan.ordered || leader_is_open(self)) {
    while (candidates->counts[node.line] >= QS_FILLED)
      node.line++;
  } else {
    node.line = qs_branching_choose(candidates, self->loads);
    if (is_dealt)
      node.first = qs_random_below(self->plan.seed, self->depth, candidates->counts[node.line]);
  }
  node.count = candidates->counts[node.line];
  node.share = share_of_case(self) / node.count;
  self->nodes[self->depth++] = node;
}

static bool is_small(const QsLookahead *self) {
  const uint32_t open = qs_candidates_open_rows(&self->candidates);
  return self->plan.depth == QS_CUBES_AUTO && open <= self->plan.most_open_rows &&
         (open <= self->target.few_rows ||
          qs_candidates_left(&self->candidates) <=
              self->target.candidates_per_row * (open - FREE_ROWS));
}

/* Returns whether the case is a cube. If it is to be split, it gets a node. */
static bool look_at_case(QsLookahead *self) {
  QsCandidates *candidates = &self->candidates;
  const QsShard shard = self->plan.deal.shard;
  const bool is_whole = candidates->size <= QS_CUBE_MIN_OPEN_ROWS;
  if (!is_whole && self->plan.rule.group != QS_TRIVIAL_GROUP && self->depth <= 2)
    strike_non_leaders(self);
  if (!is_whole && !qs_candidates_propagate(candidates))
    return false;

  /* Down to where the cases are dealt, nothing may depend on the method or the seed. */
  const bool must_end = qs_candidates_open_rows(candidates) <= QS_CUBE_MIN_OPEN_ROWS;
  bool is_dealt = shard.count == 1 || (self->depth > 0 && self->nodes[self->depth - 1].is_dealt);
  if (!is_dealt && (must_end || share_of_case(self) * shard.count * CASES_PER_SHARD <= 1)) {
    if (self->dealt++ % shard.count != shard.index)
      return false;
    is_dealt = true;
  }

  if (is_dealt && (must_end || self->depth == self->plan.depth || is_small(self)))
    return is_whole || !self->target.probes || qs_branching_probe(candidates);
  add_node(self, is_dealt);
  return false;
}

/* Returns false if there is none. */
static bool enter_next_case(QsLookahead *self) {
  while (self->depth > 0 &&
         self->nodes[self->depth - 1].tried == self->nodes[self->depth - 1].count)
    self->depth--;
  if (self->depth == 0)
    return false;
  Node *node = &self->nodes[self->depth - 1];
  qs_candidates_undo(&self->candidates, node->before);
  const uint32_t index = (node->first + node->tried++) % node->count;
  qs_candidates_place(&self->candidates, qs_candidates_pick(&self->candidates, node->line, index));
  return true;
}

static bool is_struck(const void *data, QsSquare square) {
  const QsLookahead *self = data;
  QsCandidate cell;
  return !qs_candidates_find(&self->candidates, square, &cell) &&
         (qs_candidates_open_rows(&self->candidates) >= QS_CUBE_MIN_OPEN_ROWS ||
          queen_of(self, square.row) != square.column);
}

/* A solver is always left some rows, so the last forced queens stay in the cube as squares. */
static QsCubeStatus make_cube(QsLookahead *self, QsCube *cube) {
  const QsCandidates *candidates = &self->candidates;
  const uint32_t most = candidates->size - MIN(candidates->size, QS_CUBE_MIN_OPEN_ROWS);
  const uint32_t placed = MIN(candidates->now.queens, most);
  for (uint32_t i = 0; i < placed; i++)
    qs_placement_toggle(self->placement, qs_candidates_square(candidates, candidates->queens[i]));
  const QsCubeStatus status = qs_cube_init(cube, self->placement, is_struck, self);
  for (uint32_t i = 0; i < placed; i++)
    qs_placement_toggle(self->placement, qs_candidates_square(candidates, candidates->queens[i]));
  return status;
}

static double progress_of(const QsLookahead *self) {
  double progress = share_of_case(self);
  for (const Node *node = self->nodes; node < self->nodes + self->depth; node++)
    progress += node->share * (node->tried - (node->tried > 0));
  return MIN(progress, 1);
}

QsSplitStep qs_lookahead_next(QsLookahead *self, QsCube *cube) {
  QsSplitStep step = {.status = QS_SPLIT_PAUSED};
  while (step.status == QS_SPLIT_PAUSED &&
         self->candidates.work - self->reported_work < PAUSE_WORK) {
    if (!self->arrived && !enter_next_case(self))
      step.status = QS_SPLIT_END;
    else if (look_at_case(self))
      step = (QsSplitStep){.status = QS_SPLIT_CUBE, .made = make_cube(self, cube)};
    self->arrived = false;
  }
  step.work = self->candidates.work - self->reported_work;
  self->reported_work = self->candidates.work;
  step.progress = progress_of(self);
  step.depth = self->depth;
  step.is_deep = step.progress < DEEP_PROGRESS;
  return step;
}
