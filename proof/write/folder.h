/* Which certificate a folder is for. Until the manifest comes, the subfolder "unfinished" holds the
 * statement. */
#ifndef QS_PROOF_WRITE_FOLDER_H
#define QS_PROOF_WRITE_FOLDER_H

#include "proof/claim/statement.h"

/* The value of a line that an earlier run left in the statement or the manifest, or NULL. */
char *qs_folder_recall(const char *folder, const char *name);

/* Refuses a folder that holds anything but a certificate of this statement, whole or begun. It may
 * be asked before the optimum and the split are known, and then compares only the problem. */
gboolean qs_folder_suits(const char *folder, const QsStatement *statement, gboolean is_settled,
                         GError **error);

gboolean qs_folder_is_finished(const char *folder);

/* Writes the problem, and the statement with any witness unless an earlier run has done that. */
gboolean qs_folder_begin(const char *folder, const QsStatement *statement,
                         const QsSolution *witness, GError **error);

/* The list's line for that witness, or an empty text if there was none. */
char *qs_folder_witness(const char *folder, GError **error);

#endif
