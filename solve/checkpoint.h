/* How far a count has got, in a file from which it can go on. */
#ifndef QS_SOLVE_CHECKPOINT_H
#define QS_SOLVE_CHECKPOINT_H

#include "base/reader.h"
#include "solve/task.h"

typedef struct {
  /* Which count this is. The task is empty for the empty classic board. */
  char task[100];
  guint64 size, shard, shards, units;

  guint64 done;                           /* units finished, with none missing before them */
  guint64 classes[QS_MAX_CLASS_SIZE + 1]; /* found in them, by their number of members */
  gint64 saved_at;
} QsCheckpoint;

/* Sets the task: what is counted, and for an instance, a digest of it. */
void qs_checkpoint_name_task(QsCheckpoint *checkpoint, const char *what, const QsProblem *problem);

/* Fills in the progress, and fails if the file is damaged or belongs to another count. */
gboolean qs_checkpoint_read(QsCheckpoint *checkpoint, QsReader *reader, GError **error);

/* Reads the file if it is there, and then writes it, so that a bad path shows at once. */
gboolean qs_checkpoint_resume(QsCheckpoint *checkpoint, const QsCounterOptions *options,
                              GError **error);

/* Notes the classes of the first `done` units, and writes the file if that is due. */
gboolean qs_checkpoint_advance(QsCheckpoint *checkpoint, guint64 done, const guint64 *classes,
                               const QsCounterOptions *options, GError **error);

/* Atomic. */
gboolean qs_checkpoint_write(QsCheckpoint *checkpoint, const char *path, GError **error);

#endif
