#include "proof/write/draft.h"

#include "proof/format.h"

#include <glib/gstdio.h>

char *qs_draft_path(const char *folder, const char *extension) {
  g_autofree char *unique = g_uuid_string_random();
  g_autofree char *name =
      g_strdup_printf("%s/" QS_UNFINISHED_FOLDER "/%s.%s", folder, unique, extension);
  return g_canonicalize_filename(name, NULL);
}

QsDraft *qs_draft_new(const char *folder, GError **error) {
  g_autofree char *path = qs_draft_path(folder, "txt");
  return qs_output_create("/", path, error);
}

void qs_draft_free(QsDraft *draft) {
  g_unlink(draft->name);
  qs_output_free(draft);
}

gboolean qs_draft_move(const char *from, const char *to, GError **error) {
  return g_rename(from, to) == 0 || qs_fail_errno(error, "create", to);
}

gboolean qs_draft_publish(QsDraft *draft, const char *folder, const char *name, GError **error) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  return qs_output_flush(draft, error) && qs_draft_move(draft->name, path, error);
}
