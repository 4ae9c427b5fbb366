#include "encode/sum.h"

enum {
  MARKS = 1 << 14,
  LEAST_ROOM = 64
};

/* Its value is `constant` plus the weights of the true literals, which are positive. */
struct QsSum {
  int *x;
  gint64 *weights;
  gint64 *capped; /* room for the weights of a constraint */
  size_t n, room;
  gint64 constant, total;
  gboolean is_too_heavy, is_out_of_memory;

  /* A variable marks a slot with the number of the sum, so a repeated one finds its mark. */
  guint32 marks[MARKS], number;
  gboolean may_repeat;
};

QsSum *qs_sum_new(void) {
  QsSum *sum = g_new0(QsSum, 1);
  sum->number = 1;
  return sum;
}

void qs_sum_free(QsSum *sum) {
  g_free(sum->x);
  g_free(sum->weights);
  g_free(sum->capped);
  g_free(sum);
}

static gboolean grow(QsSum *sum) {
  const size_t room = MAX(2 * sum->room, LEAST_ROOM);
  int *x = g_try_renew(int, sum->x, room);
  gint64 *weights = g_try_renew(gint64, sum->weights, room);
  g_free(sum->capped);
  sum->capped = g_try_new(gint64, room);
  sum->x = x ? x : sum->x;
  sum->weights = weights ? weights : sum->weights;
  sum->is_out_of_memory = !x || !weights || !sum->capped;
  sum->room = sum->is_out_of_memory ? sum->room : room;
  return !sum->is_out_of_memory;
}

/* A negative weight goes to the opposite literal: -3x is 3(not x) - 3. */
void qs_sum_add(QsSum *sum, gint64 weight, int literal) {
  sum->is_too_heavy |= sum->total + ABS(weight) > QS_MAX_WEIGHT;
  if (sum->is_too_heavy || sum->is_out_of_memory || (sum->n == sum->room && !grow(sum)))
    return;
  sum->x[sum->n] = weight < 0 ? -literal : literal;
  sum->weights[sum->n++] = ABS(weight);
  sum->total += ABS(weight);
  sum->constant += MIN(weight, 0);
  guint32 *mark = &sum->marks[ABS(literal) % MARKS];
  sum->may_repeat |= *mark == sum->number;
  *mark = sum->number;
}

/* Of a literal and its opposite, one is true: the smaller weight is a constant. */
static void merge_into(QsSum *sum, size_t first, size_t later) {
  const gint64 weight = sum->weights[later];
  sum->weights[later] = 0;
  if (sum->x[first] == sum->x[later]) {
    sum->weights[first] += weight;
    return;
  }
  const gint64 shared = MIN(sum->weights[first], weight);
  sum->constant += shared;
  sum->total -= 2 * shared;
  sum->x[first] = weight > shared ? sum->x[later] : sum->x[first];
  sum->weights[first] += weight - 2 * shared;
}

static void merge_repeats(QsSum *sum) {
  g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL); /* by variable, from 1 */
  for (size_t i = 0; i < sum->n; i++) {
    gpointer variable = GINT_TO_POINTER(ABS(sum->x[i]));
    const size_t place = GPOINTER_TO_SIZE(g_hash_table_lookup(places, variable));
    if (place > 0)
      merge_into(sum, place - 1, i);
    else
      g_hash_table_insert(places, variable, GSIZE_TO_POINTER(i + 1));
  }
  size_t kept = 0;
  for (size_t i = 0; i < sum->n; i++) {
    sum->x[kept] = sum->x[i];
    sum->weights[kept] = sum->weights[i];
    kept += sum->weights[i] > 0;
  }
  sum->n = kept;
}

static gboolean settle(QsSum *sum, GError **error) {
  if (sum->is_too_heavy)
    return qs_fail(error, QS_ERROR_TOO_LARGE, "the weights of a sum may add up to 2^60 at most");
  if (sum->is_out_of_memory)
    return qs_fail_memory(error);
  if (sum->may_repeat)
    merge_repeats(sum);
  return TRUE;
}

static void start_anew(QsSum *sum) {
  sum->n = 0;
  sum->constant = sum->total = 0;
  sum->may_repeat = sum->is_too_heavy = FALSE;
  sum->number++;
}

/* A weight beyond the bound does no more than one that equals it. */
static gboolean store(QsSum *sum, gint64 at_least, QsSystem *system, GError **error) {
  if (at_least <= 0)
    return TRUE;
  if (at_least > sum->total)
    return qs_system_add(system, (QsConstraint){.at_least = 1}, error);
  gboolean are_equal = TRUE;
  for (size_t i = 0; i < sum->n; i++) {
    sum->capped[i] = MIN(sum->weights[i], at_least);
    are_equal &= sum->capped[i] == sum->capped[0];
  }
  const gint64 unit = are_equal ? sum->capped[0] : 1;
  const QsConstraint constraint = {.x = sum->x,
                                   .weights = are_equal ? NULL : sum->capped,
                                   .n = sum->n,
                                   .at_least = unit == 1 ? at_least : (at_least + unit - 1) / unit};
  return qs_system_add(system, constraint, error);
}

/* Turns the sum into its own negative. */
static void negate(QsSum *sum) {
  for (size_t i = 0; i < sum->n; i++)
    sum->x[i] = -sum->x[i];
  sum->constant = -sum->constant - sum->total;
}

gboolean qs_sum_constrain(QsSum *sum, QsRelation relation, gint64 bound, QsSystem *system,
                          GError **error) {
  gboolean done = settle(sum, error);
  if (done && relation & QS_AT_LEAST)
    done = store(sum, bound - sum->constant, system, error);
  if (done && relation & QS_AT_MOST) {
    negate(sum);
    done = store(sum, -bound - sum->constant, system, error);
  }
  start_anew(sum);
  return done;
}

static gint64 common_factor(gint64 a, gint64 b) {
  return b == 0 ? a : common_factor(b, a % b);
}

gboolean qs_sum_optimise(QsSum *sum, gboolean is_maximised, QsSystem *system, GError **error) {
  if (!settle(sum, error))
    return FALSE;
  if (is_maximised)
    negate(sum);
  gint64 factor = 0;
  for (size_t i = 0; i < sum->n; i++)
    factor = common_factor(sum->weights[i], factor);
  factor = MAX(factor, 1);
  for (size_t i = 0; i < sum->n; i++)
    sum->weights[i] /= factor;
  const gint64 sign = is_maximised ? -1 : 1;
  const gint64 total = sum->total / factor;
  system->objective = g_new(QsObjective, 1);
  *system->objective =
      (QsObjective){.x = g_steal_pointer(&sum->x),
                    .weights = total == (gint64)sum->n ? NULL : g_steal_pointer(&sum->weights),
                    .n = sum->n,
                    .total = total,
                    .offset = sign * sum->constant,
                    .scale = sign * factor};
  sum->room = 0;
  start_anew(sum);
  return TRUE;
}
