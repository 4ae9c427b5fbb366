/* A certificate's manifest and list, open for reading. */
#ifndef QS_PROOF_CHECK_FILES_H
#define QS_PROOF_CHECK_FILES_H

#include "proof/check/steps.h"

/* Starts as all zeros. */
typedef struct {
  const char *folder;
  QsReader *manifest, *list;
  QsChoices *proof_formats;        /* those that the manifest may name */
  char *manifest_text, *list_text; /* what the readers read, where that is not a file */
} QsCertificateFiles;

/* Reads its first line, and refuses a version that is too new. */
gboolean qs_certificate_open_manifest(QsCertificateFiles *files, const char *folder,
                                      guint64 *version, GError **error);
gboolean qs_certificate_open_list(QsCertificateFiles *files, GError **error);
void qs_certificate_close(QsCertificateFiles *files);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsCertificateFiles, qs_certificate_close)

/* Fails with the complaint unless only blank lines are left. */
gboolean qs_read_to_end(QsReader *reader, const char *complaint, GError **error);

/* Reads the line "end", which must be the last. */
gboolean qs_manifest_read_end(QsReader *manifest, GError **error);

#endif
