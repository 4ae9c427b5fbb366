/* Verifies a certificate. It uses proof/claim/ and the file readers, and nothing of the
 * engines, the encodings or the solvers. */
#ifndef QS_PROOF_CHECK_VERIFY_H
#define QS_PROOF_CHECK_VERIFY_H

#include "proof/claim/queue.h"

/* On success, `summary` says what was proved, or for a shard what was checked. A certificate that
 * does not hold gives QS_ERROR_WRONG; a folder without a manifest of a known version gives another
 * error. Unless `expected` is NULL, a certificate of any other problem does not hold. */
gboolean qs_verify(const char *folder, const QsSystem *expected, const QsRunOptions *options,
                   char **summary, GError **error);

#endif
