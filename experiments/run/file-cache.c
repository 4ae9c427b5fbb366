#include "experiments/run/file-cache.h"

#include "encode/read/file.h"
#include "goal/file.h"

#include <pthread.h>

struct QsFileCache {
  pthread_mutex_t lock;
  char *path;
  const QsProblem *problem; /* NULL if the file could not be read */
};

QsFileCache *qs_file_cache_new(void) {
  QsFileCache *cache = g_new0(QsFileCache, 1);
  pthread_mutex_init(&cache->lock, NULL);
  return cache;
}

void qs_file_cache_free(QsFileCache *cache) {
  qs_file_cache_release(cache->problem);
  g_free(cache->path);
  pthread_mutex_destroy(&cache->lock);
  g_free(cache);
}

static const QsProblem *load(const char *path, GError **error) {
  QsSystem *system = qs_system_load(path, error);
  if (!system)
    return NULL;
  QsProblem *problem = g_atomic_rc_box_new(QsProblem);
  *problem = qs_problem_of_system(system);
  return problem;
}

static void unload(gpointer problem) {
  qs_problem_clear(problem);
}

const QsProblem *qs_file_cache_acquire(QsFileCache *cache, const char *path, GError **error) {
  pthread_mutex_lock(&cache->lock);
  if (!cache->problem || !g_str_equal(cache->path, path)) {
    qs_file_cache_release(cache->problem);
    g_free(cache->path);
    cache->path = g_strdup(path);
    cache->problem = load(path, error);
  }
  const QsProblem *problem =
      cache->problem ? g_atomic_rc_box_acquire((gpointer)cache->problem) : NULL;
  pthread_mutex_unlock(&cache->lock);
  return problem;
}

void qs_file_cache_release(const QsProblem *problem) {
  if (problem)
    g_atomic_rc_box_release_full((gpointer)problem, unload);
}
