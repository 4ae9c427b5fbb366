/* A folder that keeps what one script has printed, and which of that has passed an audit. Any
 * number of processes may share it.
 *
 *   REQUEST.request               the digest of the output, or QS_SCRIPT_FAILED
 *   DIGEST.output                 the output itself
 *   DIGEST-REQUEST.passed-AUDIT   empty
 */
#ifndef QS_ENCODE_SCRIPT_STORE_H
#define QS_ENCODE_SCRIPT_STORE_H

#include "base/error.h"

#define QS_SCRIPT_FAILED "failed"

/* The digest of all that a file holds; QS_SCRIPT_FAILED if `output` is -1 or cannot be read. */
char *qs_output_digest(int output);

/* Waits until no other process holds the lock. Closing the descriptor lifts it. Returns -1 on a
 * file system without locks, where a script may merely run twice. */
int qs_store_lock(const char *folder);

/* Keeps a request's output, or with -1 the fact that the script failed. */
gboolean qs_store_put(const char *folder, const char *request, int output, GError **error);
void qs_store_forget(const char *folder, const char *request);

/* Each gives NULL or -1 for a request that is not stored. The caller closes the descriptor. */
char *qs_store_digest(const char *folder, const char *request);
int qs_store_open(const char *folder, const char *request);

GStrv qs_store_requests(const char *folder);

gboolean qs_store_has_passed(const char *folder, const char *request, const char *audit);
gboolean qs_store_pass(const char *folder, const char *request, const char *audit, GError **error);

#endif
