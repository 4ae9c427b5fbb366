/* Works through a statement's cases on several threads. Each thread walks all the cases and takes
 * the next that nobody has, so no list of them is kept. */
#ifndef QS_PROOF_CLAIM_QUEUE_H
#define QS_PROOF_CLAIM_QUEUE_H

#include "base/shard.h"
#include "base/threads.h"
#include "proof/claim/cases.h"

/* How to go about certifying or verifying. None of it changes what a certificate says. */
typedef struct {
  guint threads;
  QsShard shard;
  const QsStop *stop;
  QsProgressFunc *progress; /* may be NULL */
  gpointer progress_data;
} QsRunOptions;

typedef struct {
  /* For each case in turn, of every shard, and on one thread at a time. It may leave something in
   * `*prepared`, also on failure. May be NULL. */
  gboolean (*prepare)(const QsCase *self, gpointer *prepared, gpointer data, GError **error);
  /* For each case of the shard, on any thread. */
  gboolean (*work)(const QsCase *self, gpointer prepared, gpointer data, GError **error);
  GDestroyNotify free_prepared;
  gpointer data;
} QsCaseWork;

/* The cases of a shard, among so many in all. */
static inline guint qs_shard_share(QsShard shard, guint cases) {
  return (cases + shard.count - 1 - shard.index) / shard.count;
}

/* `cases` is their number. If several fail, the error is the earliest one's. */
gboolean qs_queue_run(const QsRunOptions *options, const QsStatement *statement, guint cases,
                      const QsCaseWork *work, GError **error);

#endif
