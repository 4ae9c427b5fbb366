#include "proof/check/files.h"

#include "proof/format.h"

gboolean qs_certificate_open_manifest(QsCertificateFiles *files, const char *folder,
                                      guint64 *version, GError **error) {
  g_autofree char *path = g_build_filename(folder, QS_MANIFEST_FILE, NULL);
  g_autofree char *unfinished = g_build_filename(folder, QS_UNFINISHED_FOLDER, NULL);
  *files = (QsCertificateFiles){
      .folder = folder, .manifest = qs_reader_open(path, error), .proof_formats = qs_proof_formats};
  if (!files->manifest && g_file_test(unfinished, G_FILE_TEST_IS_DIR))
    qs_error_append(error, "; the certificate is unfinished, so run certify again");
  return files->manifest && qs_reader_version(files->manifest, QS_CERTIFICATE_MAGIC,
                                              QS_CERTIFICATE_VERSION, version, error);
}

gboolean qs_certificate_open_list(QsCertificateFiles *files, GError **error) {
  g_autofree char *path = g_build_filename(files->folder, QS_SOLUTIONS_FILE, NULL);
  files->list = qs_reader_open(path, error);
  return files->list != NULL;
}

void qs_certificate_close(QsCertificateFiles *files) {
  g_clear_pointer(&files->manifest, qs_reader_free);
  g_clear_pointer(&files->list, qs_reader_free);
  g_clear_pointer(&files->manifest_text, g_free);
  g_clear_pointer(&files->list_text, g_free);
}

gboolean qs_read_to_end(QsReader *reader, const char *complaint, GError **error) {
  for (const char *line; (line = qs_reader_next(reader));)
    if (*line)
      return qs_reader_fail(reader, error, "%s", complaint);
  return qs_reader_finish(reader, error);
}

gboolean qs_manifest_read_end(QsReader *manifest, GError **error) {
  return qs_reader_field(manifest, "end", error) &&
         qs_read_to_end(manifest, "text follows the end", error);
}
