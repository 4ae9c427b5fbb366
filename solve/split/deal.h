/* Divides a walk between shards. Every shard walks the same top of the tree, and the placements at
 * one depth are dealt to them in turn, like cards.
 * Plain C: part of the one-file submission. */
#ifndef QS_SOLVE_SPLIT_DEAL_H
#define QS_SOLVE_SPLIT_DEAL_H

#include "base/shard.h"
#include "solve/split/walk.h"

typedef struct {
  QsShard shard;
  uint32_t depth;
  uint64_t dealt;
} QsDeal;

/* Nothing but the problem may decide what a shard holds: not the method, and not the seed. */
QsDeal qs_deal_new(const QsProblem *problem, QsShard shard, uint32_t most_depth);

/* Call it once for each placement. Returns whether that one belongs to another shard. */
bool qs_deal_passes_on(QsDeal *deal, uint32_t level);

#endif
