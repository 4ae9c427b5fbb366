/* Choosing encodings and models by name, a user's own among them. */
#ifndef QS_LIBRARY_ENCODINGS_H
#define QS_LIBRARY_ENCODINGS_H

#include "library/values.h"

/* These parse fields of a QsOptions, which keeps what they load. */
QsOptionParser qs_option_amo, qs_option_amk, qs_option_model;

void qs_user_row_free(gpointer row);

gboolean qs_options_use_plugin(const QsOptions *options);

#endif
