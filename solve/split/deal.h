/* Divides a walk between shards. Every shard walks the same top of the tree, and the placements at
 * one depth are dealt to them in turn, like cards.
 * Plain C: part of the one-file submission. */
#ifndef QS_SOLVE_SPLIT_DEAL_H
#define QS_SOLVE_SPLIT_DEAL_H

#include "base/shard.h"
#include "solve/split/walk.h"

typedef struct {
  QsShard shard;
  uint32_t depth, most_depth;
  uint64_t dealt;
} QsDeal;

/* The depth does not depend on the method, so SAT and DFS agree on what a shard holds. */
QsDeal qs_deal_new(const QsProblem *problem, QsShard shard, uint32_t most_depth);

/* Call it once for each placement. Returns whether that one belongs to another shard. */
bool qs_deal_passes_on(QsDeal *deal, uint32_t level);

#endif
