/* An unfinished certificate has a record for each cube that is done. So a kill loses only the cubes
 * under way, and shards can share the folder. */
#ifndef QS_PROOF_WRITE_RECORDS_H
#define QS_PROOF_WRITE_RECORDS_H

#include "proof/write/prover.h"

/* In these two, `statement` is its text. */
gboolean qs_records_have(const char *folder, const char *statement, guint cube);
gboolean qs_records_add(const char *folder, const char *statement, const QsRefutation *refutation,
                        GError **error);

/* Once every cube has one: turns them into the list of solutions and, last, the manifest. */
gboolean qs_records_assemble(const char *folder, const QsStatement *statement, guint cubes,
                             const QsStop *stop, GError **error);

#endif
