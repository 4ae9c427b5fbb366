/* Turns a certificate of version 1 into today's form, in memory. It need not be trusted: the
 * verifier checks the result as it does any other certificate. */
#ifndef QS_PROOF_CHECK_VERSION1_H
#define QS_PROOF_CHECK_VERSION1_H

#include "base/stop.h"
#include "proof/check/files.h"

/* Reads both files to their ends, and puts readers of the converted texts in their places. The
 * manifest is past its first line, before and after. */
gboolean qs_certificate_convert_version_1(QsCertificateFiles *files, const QsStop *stop,
                                          GError **error);

#endif
