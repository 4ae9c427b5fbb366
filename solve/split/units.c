#include "solve/split/units.h"

#define SCATTER G_GUINT64_CONSTANT(4294967291) /* a prime above any number of units */

void qs_units_init(QsUnits *units, const QsQuery *query, guint64 count) {
  const QsPlan *plan = query->plan;
  const QsShard shard = qs_query_shard(query);
  const guint64 rounds = (count + shard.count - 1) / shard.count;
  const gboolean is_seeded = plan->listing && plan->search.seed != 0;
  *units =
      (QsUnits){.count = count,
                .shard = shard,
                .offset = is_seeded ? qs_random_below(plan->search.seed, 0, (uint32_t)rounds) : 0,
                .state = {.size = plan->problem->size,
                          .shard = shard.index + 1,
                          .shards = shard.count,
                          .units = rounds}};
}

/* Each run of K units is dealt to the K shards from a random start, which balances them. The runs
 * are visited in a scattered order, so that time so far is a fair guide to time left. Checkpoints
 * depend on this order. The last run may be short, and so the unit past the end. */
static guint64 unit_at(const QsUnits *units, guint64 position) {
  const QsShard shard = units->shard;
  const guint64 round = (position * SCATTER + units->offset) % units->state.units;
  return round * shard.count + (shard.index + qs_random_below(0, round, shard.count)) % shard.count;
}

QsSplitStep qs_units_next(QsUnits *units, QsUnitTest *test, QsTask *task) {
  QsSplitStep step = {.status = QS_SPLIT_END};
  while (units->next < units->state.units && step.status == QS_SPLIT_END) {
    task->unit = unit_at(units, units->next++);
    if (task->unit < units->count && (!test || test(units, task->unit)))
      step.status = QS_SPLIT_CUBE;
  }
  task->splitter = units;
  step.units = units->next;
  step.progress = (double)units->next / (double)MAX(units->state.units, 1);
  return step;
}
