/* A certificate's files are written under another name first, so each appears whole or not at all.
 */
#ifndef QS_PROOF_WRITE_DRAFT_H
#define QS_PROOF_WRITE_DRAFT_H

#include "base/output.h"

/* A path in the folder that no other thread or process has. */
char *qs_draft_path(const char *folder, const char *extension);
gboolean qs_draft_move(const char *from, const char *to, GError **error);

/* Freeing one that was not published removes its file. */
typedef QsOutput QsDraft;

QsDraft *qs_draft_new(const char *folder, GError **error);
gboolean qs_draft_publish(QsDraft *draft, const char *folder, const char *name, GError **error);
void qs_draft_free(QsDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsDraft, qs_draft_free)

#endif
