/* Ranges of numbers, as in 10..50:10. */
#ifndef QS_EXPERIMENTS_SPEC_RANGE_H
#define QS_EXPERIMENTS_SPEC_RANGE_H

#include "base/error.h"

/* Appends "8", "6..9" or "10..50:10" to an array of guint64, but no number twice. */
gboolean qs_range_append(GArray *numbers, const char *text, guint64 least, guint64 most,
                         GError **error);

#endif
