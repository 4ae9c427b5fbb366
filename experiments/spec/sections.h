/* The sections that give a study its rows: [vary], [fixed], [configuration] and [program]. */
#ifndef QS_EXPERIMENTS_SPEC_SECTIONS_H
#define QS_EXPERIMENTS_SPEC_SECTIONS_H

#include "experiments/spec/loader.h"

/* Adds the line to an error itself. `study_keys` are those of [experiment], which do not belong
 * here. */
gboolean qs_loader_read_sections(QsLoader *loader, QsChoices *study_keys, GError **error);

#endif
