/* Long work on several threads. Locks are pthread's, because ThreadSanitizer cannot see GLib's. */
#ifndef QS_BASE_THREADS_H
#define QS_BASE_THREADS_H

#include "queensat.h"

#include <pthread.h>

/* Calls `work` on this thread and on up to `count` - 1 others, and waits for all. */
void qs_run_on_threads(guint count, GThreadFunc work, gpointer data);

#endif
