#include "solve/split/deal.h"

enum {
  PLACEMENTS_PER_SHARD = 1024 /* enough for the shards to get about equal work */
};

QsDeal qs_deal_new(const QsProblem *problem, QsShard shard, uint32_t most_depth) {
  const uint32_t open = qs_problem_open_rows(problem);
  const uint64_t wanted = shard.count > 1 ? (uint64_t)shard.count * PLACEMENTS_PER_SHARD : 0;
  QsDeal deal = {.shard = shard};
  for (uint64_t placements = 1;
       placements < wanted && deal.depth < most_depth && deal.depth + QS_CUBE_MIN_OPEN_ROWS < open;
       deal.depth++)
    placements *= (open - deal.depth) / 2;
  return deal;
}

bool qs_deal_passes_on(QsDeal *deal, uint32_t level) {
  return level == deal->depth && deal->dealt++ % deal->shard.count != deal->shard.index;
}
