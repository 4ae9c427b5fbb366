/* A process that cleans up if this one dies without the chance to, as by kill -9. */
#ifndef QS_BASE_WATCHDOG_H
#define QS_BASE_WATCHDOG_H

#include "base/error.h"

#include <sys/types.h>

typedef struct QsWatchdog QsWatchdog;

/* `folder`, unless NULL, is an absolute path that it is to remove. Starting one takes as long as a
 * short run, so keep it for a series of them. */
QsWatchdog *qs_watchdog_new(const char *folder, GError **error);

/* Dismisses it: nothing is cleaned up. */
void qs_watchdog_free(QsWatchdog *watchdog);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsWatchdog, qs_watchdog_free)

/* Names the one process that it is to kill, with its descendants; 0 for none. Safe to call between
 * fork and exec. */
void qs_watchdog_guard(const QsWatchdog *watchdog, pid_t pid);

gboolean qs_is_watchdog(pid_t pid);

#endif
