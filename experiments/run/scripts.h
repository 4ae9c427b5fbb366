/* A study's scripts, each known by what it prints. That is kept in the result folder, under
 * scripts/, where all runs, jobs and shards find it. */
#ifndef QS_EXPERIMENTS_RUN_SCRIPTS_H
#define QS_EXPERIMENTS_RUN_SCRIPTS_H

#include "base/stop.h"
#include "experiments/run/result.h"
#include "experiments/spec/spec.h"

typedef struct QsScripts QsScripts;

/* `results` may be NULL if nothing will run. Threads may share the outcome. */
QsScripts *qs_scripts_new(const QsSpec *spec, const char *results);
void qs_scripts_free(QsScripts *scripts);

/* The name of a script that no longer prints what it did for a stored result, or NULL. It runs the
 * script again, once for each request however many results have it. */
const char *qs_scripts_changed_since(QsScripts *scripts, const QsResult *stored);

/* Before the first run: drops the stored outputs that are damaged, or that a script no longer
 * prints. */
void qs_scripts_drop_outdated(QsScripts *scripts, const QsStop *stop);

/* The folder for an option's value, or NULL if that is no script. */
const char *qs_scripts_store(const QsScripts *scripts, const char *option, const char *value);

/* The longest that one call of a run's scripts may take; 0 if it has none. */
double qs_scripts_patience(const QsScripts *scripts, const QsResult *result);

/* Adds to a finished run what its scripts have printed. Fails if one has changed meanwhile. */
gboolean qs_scripts_record(QsScripts *scripts, QsResult *result, const QsStop *stop,
                           GError **error);

#endif
