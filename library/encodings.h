/* Choosing encodings, models, breakers and orders by name, a user's own among them. */
#ifndef QS_LIBRARY_ENCODINGS_H
#define QS_LIBRARY_ENCODINGS_H

#include "library/values.h"

/* These parse fields of a QsOptions, which keeps what they load. */
QsOptionParser qs_option_amo, qs_option_amk, qs_option_model, qs_option_breaker, qs_option_order;

void qs_user_row_free(gpointer row);

gboolean qs_options_use_plugin(const QsOptions *options);

/* After a search: a call of a script that could not be replayed, or NULL. The referee meets some
 * that the search itself does not, and goes on without them. */
const char *qs_options_lacking_output(const QsOptions *options);

#endif
