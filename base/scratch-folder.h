/* A private folder under g_get_tmp_dir(), for a program that needs real files. Freeing it removes
 * it with all that it holds; if this process is killed first, a watchdog does. */
#ifndef QS_BASE_SCRATCH_FOLDER_H
#define QS_BASE_SCRATCH_FOLDER_H

#include "base/watchdog.h"

typedef struct QsScratchFolder QsScratchFolder;

QsScratchFolder *qs_scratch_folder_new(GError **error);
const char *qs_scratch_folder_path(const QsScratchFolder *folder);

/* For the QsProcessSpec of a program that works in the folder, which saves starting another. */
const QsWatchdog *qs_scratch_folder_watchdog(const QsScratchFolder *folder);

void qs_scratch_folder_free(QsScratchFolder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsScratchFolder, qs_scratch_folder_free)

#endif
