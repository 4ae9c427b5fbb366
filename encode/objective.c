#include "encode/objective.h"

static void at_most_one(QsSink *sink, QsFamily family, const int *x, size_t n) {
  QsSink *next = ((QsObjectiveSink *)sink)->next;
  next->at_most_one(next, family, x, n);
}

/* Adds a term to a sum, which has room for it. Returns its value if it is a constant, or else 0. */
static gint64 add_term(QsObjective *sum, int literal, gint64 weight) {
  if (ABS(literal) == QS_TRUE)
    return literal == QS_TRUE ? weight : 0;
  sum->x[sum->n] = literal;
  sum->weights[sum->n++] = weight;
  sum->total += weight;
  return 0;
}

static QsObjective sum_with_room(size_t n) {
  return (QsObjective){.x = g_new(int, n + 1), .weights = g_new(gint64, n + 1)};
}

/* The objective's terms move to the left side. There, -y is (not y) - 1. `sign` is -1 to weigh the
 * literals that are false. */
static void state_bound(const QsObjectiveSink *self, const int *x, const gint64 *weights, size_t n,
                        int sign, QsBound bound) {
  const QsObjective *cost = self->objective;
  const gint64 factor = bound.slope * cost->scale;
  g_auto(QsObjective) left = sum_with_room(n + (factor != 0 ? cost->n : 0));
  QsBound most = {.base = bound.base + bound.slope * cost->offset + MAX(factor, 0) * cost->total};
  for (size_t i = 0; i < n; i++)
    most.base -= add_term(&left, sign * x[i], weights ? weights[i] : 1);
  for (size_t i = 0; factor != 0 && i < cost->n; i++)
    add_term(&left, factor > 0 ? -cost->x[i] : cost->x[i], ABS(factor) * cost->weights[i]);
  if (left.total == (gint64)left.n)
    self->next->at_most(self->next, left.x, left.n, most);
  else
    self->next->weighted_at_most(self->next, left.x, left.weights, left.n, most);
}

static void at_most(QsSink *sink, const int *x, size_t n, QsBound bound) {
  state_bound((QsObjectiveSink *)sink, x, NULL, n, 1, bound);
}

static void weighted_at_most(QsSink *sink, const int *x, const gint64 *weights, size_t n,
                             QsBound bound) {
  state_bound((QsObjectiveSink *)sink, x, weights, n, 1, bound);
}

static void objective(QsSink *sink, const int *x, const gint64 *weights, size_t n) {
  const QsObjectiveSink *self = (QsObjectiveSink *)sink;
  QsObjective *cost = self->objective;
  gint64 total = 0;
  for (size_t i = 0; i < n; i++)
    total += weights ? weights[i] : 1;
  if (cost->x) {
    state_bound(self, x, weights, n, 1, (QsBound){.slope = 1});
    state_bound(self, x, weights, n, -1, (QsBound){.base = total, .slope = -1});
    return;
  }
  /* To maximise is to pay for each literal that is false. */
  const int sign = self->direction == QS_MAXIMISE ? -1 : 1;
  *cost = sum_with_room(n);
  cost->scale = sign;
  cost->offset = sign < 0 ? total : 0;
  for (size_t i = 0; i < n; i++)
    cost->offset += sign * add_term(cost, sign * x[i], weights ? weights[i] : 1);
}

QsObjectiveSink qs_objective_sink(QsSink *next, QsDirection direction, QsObjective *kept) {
  qs_objective_clear(kept);
  return (QsObjectiveSink){.sink = {.cnf = next->cnf,
                                    .at_most_one = at_most_one,
                                    .at_most = at_most,
                                    .objective = objective,
                                    .weighted_at_most = weighted_at_most,
                                    .is_census = next->is_census},
                           .next = next,
                           .direction = direction,
                           .objective = kept};
}

void qs_objective_clear(QsObjective *kept) {
  g_free(kept->x);
  g_free(kept->weights);
  *kept = (QsObjective){0};
}
