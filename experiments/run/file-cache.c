#include "experiments/run/file-cache.h"

#include "encode/read/file.h"
#include "goal/file.h"

#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>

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

/* A child is charged, in time and in peak memory, with all that it inherits from the runner. */
static void set_inherited(void *start, size_t bytes, gboolean is_inherited) {
#ifdef MADV_DONTFORK
  const size_t page = (size_t)sysconf(_SC_PAGESIZE);
  const size_t to_next_page = page - (uintptr_t)start % page;
  if (bytes > to_next_page)
    madvise((char *)start + to_next_page, (bytes - to_next_page) / page * page,
            is_inherited ? MADV_DOFORK : MADV_DONTFORK);
#else
  (void)start, (void)bytes, (void)is_inherited;
#endif
}

static void set_constraints_inherited(const QsSystem *system, gboolean is_inherited) {
  set_inherited(system->words, system->word_count * sizeof *system->words, is_inherited);
  set_inherited(system->numbers, system->number_count * sizeof *system->numbers, is_inherited);
}

static const QsProblem *load(const char *path, GError **error) {
  QsSystem *system = qs_system_load(path, error);
  if (!system)
    return NULL;
  set_constraints_inherited(system, FALSE);
  QsProblem *problem = g_atomic_rc_box_new(QsProblem);
  *problem = qs_problem_of_system(system);
  return problem;
}

static void unload(gpointer problem) {
  set_constraints_inherited(qs_problem_system(problem), TRUE); /* malloc will use them again */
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
