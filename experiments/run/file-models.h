/* Checks a program's models against a file that the runner has read already. A decoder would read
 * the whole formula again for each run. */
#ifndef QS_EXPERIMENTS_RUN_FILE_MODELS_H
#define QS_EXPERIMENTS_RUN_FILE_MODELS_H

#include "library/decoder.h"

/* Stands for a legend where the program was given the file itself. It owns nothing. */
QsLegend qs_legend_of_file(const QsSystem *file);

/* Like qs_decoder_examine. `wanted` is the objective's value, or QS_AT_OPTIMUM. */
gboolean qs_examine_for_file(const QsSystem *file, const QsLegend *legend, guint64 wanted,
                             QsReader *answer, QsFinding *finding, GError **error);

#endif
