/* A program's family: its descendants, and the orphans that are left in its session. */
#ifndef QS_BASE_FAMILY_H
#define QS_BASE_FAMILY_H

#include <glib.h>
#include <sys/types.h>

typedef struct {
  double cpu_seconds; /* of all together */
  guint64 peak_bytes; /* of the largest */
} QsUsage;

/* Kills a session's leader and its family, but not their watchdogs, which have work to do
 * afterwards. Returns what the family has used, which waiting for the leader would not tell. */
QsUsage qs_family_kill(pid_t leader);

#endif
