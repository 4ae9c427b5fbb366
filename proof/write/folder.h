/* A certificate's folder while it is being written. Its subfolder "unfinished" holds the statement,
 * and a record for each cube that is done. Every file appears by a rename, so a kill loses only the
 * cubes under way, and shards can share the folder. The manifest comes last. */
#ifndef QS_PROOF_WRITE_FOLDER_H
#define QS_PROOF_WRITE_FOLDER_H

#include "proof/write/prover.h"

/* The value of a line that an earlier run left in the statement or the manifest, or NULL. */
char *qs_folder_recall(const char *folder, const char *name);

/* Refuses a folder that holds anything but a certificate of this statement, whole or begun. It may
 * be asked before the optimum and a file's split are known, and then passes over those. */
gboolean qs_folder_suits(const char *folder, const QsStatement *statement, gboolean is_settled,
                         GError **error);

gboolean qs_folder_is_finished(const char *folder);
gboolean qs_folder_has_list(const char *folder);

/* Where the claim is the optimum alone, this also writes the list, unless there is one: it has the
 * witness, or nothing if that is NULL. */
gboolean qs_folder_begin(const char *folder, const QsStatement *statement,
                         const QsSolution *witness, GError **error);

/* A name for a file that is being written, which no other thread or process has. */
char *qs_folder_draft(const char *folder, const char *extension);

/* In these two, `statement` is its text. */
gboolean qs_folder_has_cube(const char *folder, const char *statement, guint cube);
gboolean qs_folder_add_cube(const char *folder, const char *statement,
                            const QsRefutation *refutation, GError **error);

/* Once it has every cube: turns the records into the list of solutions and the manifest. */
gboolean qs_folder_finish(const char *folder, const QsStatement *statement, guint cubes,
                          const QsStop *stop, GError **error);

#endif
