/* Before version 1.9, CaDiCaL's binary LRAT departs from the format: it writes a lemma's own number
 * as it is, where every number should be doubled. */
#ifndef QS_PROOF_WRITE_OLD_LRAT_H
#define QS_PROOF_WRITE_OLD_LRAT_H

#include "base/error.h"

/* Rewrites such a file in the standard format, so that no checker needs to know of this. */
gboolean qs_old_lrat_convert(const char *path, GError **error);

#endif
