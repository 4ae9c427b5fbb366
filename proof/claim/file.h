/* A problem from a CNF, KNF or OPB file, as a certificate holds it. Of the code in encode/, only
 * the reader and the structure that it fills are used here.
 *
 * The pieces of a solution are its true variables, less 1. The shown ones tell solutions apart, and
 * the hidden ones complete a model. */
#ifndef QS_PROOF_CLAIM_FILE_H
#define QS_PROOF_CLAIM_FILE_H

#include "encode/system.h"
#include "proof/claim/rules.h"

typedef struct {
  const QsSystem *system;
  QsSystem *owned; /* the same, if it was loaded here; otherwise NULL */
  char *digest;    /* the SHA-256 of qs_proof_file_text */
  uint64_t *shown; /* bit v is variable v */
  GHashTable *variables_by_name;
} QsProofFile;

/* Both refuse what is past the limits of a certificate. The first only borrows the system. */
QsProofFile *qs_proof_file_new(const QsSystem *system, GError **error);
QsProofFile *qs_proof_file_load(const char *path, GError **error);
void qs_proof_file_free(QsProofFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsProofFile, qs_proof_file_free)

/* The problem in OPB, spelt in one fixed way. That is part of the format: do not change it. */
GString *qs_proof_file_text(const QsProofFile *file);

/* A literal's name is as in that text. */
void qs_proof_file_spell(const QsProofFile *file, int literal, GString *text);

/* Returns 0, with an error, unless the name is that of a variable which is shown, or hidden. */
int qs_proof_file_variable(const QsProofFile *file, const char *name, gboolean is_shown,
                           GError **error);

/* `model` has the true variables, as uint32_t. Any that are not the file's are left out. */
QsSolution *qs_proof_file_solution(const QsProofFile *file, const GArray *model);

/* Says why the model breaks a constraint, or else gives its cost. */
gboolean qs_proof_file_check(const QsProofFile *file, const QsSolution *solution, guint64 *cost,
                             GError **error);

#endif
