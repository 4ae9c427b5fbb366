#include "encode/clauses.h"

#include "encode/weighted.h"

enum {
  MOST_NODES = 2000000,
  NODES_PER_INPUT = 200 /* beyond that, a diagram is no longer worth its stronger propagation */
};

static void at_most_one(QsSink *sink, QsFamily family, const int *x, size_t n) {
  qs_amo_encode(qs_encoding_amo(((const QsClauseSink *)sink)->encoding, family), sink->cnf, x, n);
}

static gboolean needs_selectors(QsTarget target, QsBound bound) {
  return target.least < target.most && bound.slope != 0;
}

typedef struct {
  gint64 lowest, highest;
} Range;

/* The values of k that a bound takes, as far as they are from 0 to n - 1. */
static Range range_of(QsTarget target, size_t n, QsBound bound) {
  const gint64 first = qs_bound_at(bound, target.least);
  const gint64 last = qs_bound_at(bound, target.most);
  return (Range){.lowest = MAX(MIN(first, last), 0),
                 .highest = MIN(MAX(first, last), (gint64)n - 1)};
}

gboolean qs_bound_request(QsTarget target, size_t n, QsBound bound, QsRequest *request) {
  const Range range = range_of(target, n, bound);
  if (n < 2 || range.lowest > range.highest ||
      (range.highest == 0 && !needs_selectors(target, bound)))
    return FALSE;
  *request = qs_amk_request(n, (size_t)range.lowest, (size_t)range.highest);
  return TRUE;
}

/* One unary counter serves every value of K: each selector forbids one of its outputs. */
static void bound_by_selectors(QsClauseSink *self, const int *x, size_t n, QsBound bound) {
  QsCnf *cnf = self->sink.cnf;
  const QsTarget target = self->target;
  if (!self->first_selector)
    self->first_selector = qs_cnf_variables(cnf, target.most - target.least + 1);
  const Range range = range_of(target, n, bound);
  g_autofree int *more_than = range.lowest <= range.highest
                                  ? qs_amk_count(self->encoding->amk, cnf, x, n,
                                                 (size_t)range.lowest, (size_t)range.highest)
                                  : NULL;
  for (guint64 value = target.least; value <= target.most; value++) {
    const int selector = self->first_selector + (int)(value - target.least);
    const gint64 k = qs_bound_at(bound, value);
    if (k < 0)
      QS_CLAUSE(cnf, -selector);
    else if (more_than && k <= range.highest)
      QS_CLAUSE(cnf, -selector, -more_than[k]);
  }
}

static void encode_bound(QsClauseSink *self, const int *x, size_t n, QsBound bound) {
  const gint64 k = qs_bound_at(bound, self->target.least);
  if (self->sink.cnf->state == QS_CNF_ABANDONED)
    return;
  if (needs_selectors(self->target, bound))
    bound_by_selectors(self, x, n, bound);
  else if (k < 0)
    QS_CLAUSE(self->sink.cnf, QS_FALSE);
  else
    qs_amk_encode(self->encoding->amk, self->sink.cnf, x, n, (size_t)k);
}

/* `sign` is -1 to count the literals that are false. */
static void count_at_most(QsClauseSink *self, const int *literals, size_t count, int sign,
                          QsBound bound) {
  g_autofree int *x = g_new0(int, count + 1);
  size_t n = 0;
  for (size_t i = 0; i < count; i++)
    if (sign * literals[i] == QS_TRUE)
      bound.base--;
    else if (sign * literals[i] != QS_FALSE)
      x[n++] = sign * literals[i];
  self->encode_bound(self, x, n, bound);
}

static void at_most(QsSink *sink, const int *x, size_t n, QsBound bound) {
  count_at_most((QsClauseSink *)sink, x, n, 1, bound);
}

/* Only two of the at-most-k encodings take weights. For any other, the size decides between them.
 */
static void weighted_at_most(QsSink *sink, const int *x, const gint64 *weights, size_t n,
                             QsBound bound) {
  QsClauseSink *self = (QsClauseSink *)sink;
  const QsWeightedBound weighted = {x, weights, n, qs_bound_at(bound, self->target.least)};
  const QsAmk *amk = self->encoding->amk;
  gint64 total = 0;
  for (size_t i = 0; i < n; i++)
    total += weights[i];
  if (weighted.k >= total || self->has_huge_diagram)
    return;
  if (weighted.k < 0)
    QS_CLAUSE(sink->cnf, QS_FALSE);
  else if (amk->encode == qs_amk_bdd)
    self->has_huge_diagram = !qs_weighted_bdd(sink->cnf, weighted, MOST_NODES);
  else if (amk->encode == qs_amk_adder ||
           !qs_weighted_bdd(sink->cnf, weighted, MIN(NODES_PER_INPUT * n, MOST_NODES / 10)))
    qs_weighted_adder(sink->cnf, weighted);
}

static void weighted_objective(QsClauseSink *self, const int *x, const gint64 *weights, size_t n,
                               int sign) {
  g_autofree int *counted = g_new(int, n);
  QsBound bound = {.slope = sign};
  for (size_t i = 0; i < n; i++) {
    counted[i] = sign * x[i];
    bound.base += sign < 0 ? weights[i] : 0;
  }
  weighted_at_most(&self->sink, counted, weights, n, bound);
}

/* "At least K" is derived here for every encoding: at most n - K literals are false. The side that
 * rules out worse values comes first. */
static void objective(QsSink *sink, const int *x, const gint64 *weights, size_t n) {
  QsClauseSink *self = (QsClauseSink *)sink;
  int sign = self->target.direction == QS_MAXIMISE ? -1 : 1;
  for (int sides = self->target.is_exact ? 2 : 1; sides > 0; sides--, sign = -sign)
    if (weights)
      weighted_objective(self, x, weights, n, sign);
    else
      count_at_most(self, x, n, sign, (QsBound){.base = sign < 0 ? (gint64)n : 0, .slope = sign});
}

gboolean qs_clause_sink_check(const QsClauseSink *self, GError **error) {
  return !self->has_huge_diagram ||
         qs_fail(error, QS_ERROR_TOO_LARGE,
                 "with these weights, a diagram of --amk bdd would have millions of nodes; --amk "
                 "adder would fit");
}

QsClauseSink qs_clause_sink(QsCnf *cnf, const QsEncoding *encoding, QsTarget target) {
  return (QsClauseSink){.sink = {.cnf = cnf,
                                 .at_most_one = at_most_one,
                                 .at_most = at_most,
                                 .objective = objective,
                                 .weighted_at_most = weighted_at_most},
                        .encoding = encoding,
                        .target = target,
                        .encode_bound = encode_bound};
}
