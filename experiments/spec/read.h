/* Reads a spec, and its [experiment] section. */
#ifndef QS_EXPERIMENTS_SPEC_READ_H
#define QS_EXPERIMENTS_SPEC_READ_H

#include "base/reader.h"
#include "experiments/spec/spec.h"

/* Checks all that can be checked without a run. File patterns are relative to `folder`. */
QsSpec *qs_spec_read(QsReader *reader, const char *folder, GError **error);

#endif
