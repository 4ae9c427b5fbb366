/* Turns a spec of version 1 into one of version 2 that means the same. No other file knows how the
 * two differ. */
#ifndef QS_EXPERIMENTS_SPEC_VERSION_1_H
#define QS_EXPERIMENTS_SPEC_VERSION_1_H

#include "experiments/spec/loader.h"

/* Call it before anything but the version is read. What version 1 lacks is refused, with its line.
 * Other mistakes are left to the reader. */
gboolean qs_convert_version_1(QsLoader *loader, GError **error);

#endif
