/* What a result says that its scripts printed, in QS_FIELD_SCRIPT_OUTPUTS. That is a word
 * OPTION:REQUEST=DIGEST for each output, such as "amo:8=1f3870be274f". */
#ifndef QS_EXPERIMENTS_RUN_OUTPUTS_H
#define QS_EXPERIMENTS_RUN_OUTPUTS_H

#include "experiments/run/result.h"

/* Whether an option's value names a script, as opposed to a solver or a built-in choice. */
gboolean qs_value_is_script(const char *option, const char *value);

/* An empty table from requests to digests, which owns both. */
GHashTable *qs_outputs_new(void);

/* Both take such a table, for the script that an option names. */
void qs_result_add_outputs(QsResult *result, const char *option, GHashTable *outputs);
GHashTable *qs_result_outputs(const QsResult *result, const char *option);

/* Whether any request that both have answered has two outputs. */
gboolean qs_outputs_differ(GHashTable *a, GHashTable *b);
void qs_outputs_merge(GHashTable *into, GHashTable *more);

/* Copying folders together can bring two encodings under one script's name. This adds " #2" to the
 * option's value in the results of the second, and so on, which makes each a row of its own.
 * Returns the names of such scripts. */
GPtrArray *qs_results_separate_scripts(const GPtrArray *results);

#endif
