/* The runner checks answers against a CNF, KNF or OPB file, which may be large. All runs on a
 * problem follow each other, so it is enough to keep the latest file. */
#ifndef QS_EXPERIMENTS_RUN_FILE_CACHE_H
#define QS_EXPERIMENTS_RUN_FILE_CACHE_H

#include "board/problem.h"

#include <glib.h>

typedef struct QsFileCache QsFileCache;

QsFileCache *qs_file_cache_new(void);
void qs_file_cache_free(QsFileCache *cache);

/* Any thread may ask. The problem stays until it is released. */
const QsProblem *qs_file_cache_acquire(QsFileCache *cache, const char *path, GError **error);
void qs_file_cache_release(const QsProblem *problem);

#endif
