#include "encode/script-store.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#define REQUEST_SUFFIX ".request"

enum {
  DIGEST_LENGTH = 12
};

static GBytes *read_all(int output) {
  g_autoptr(GMappedFile) file = output < 0 ? NULL : g_mapped_file_new_from_fd(output, FALSE, NULL);
  return file ? g_mapped_file_get_bytes(file) : NULL;
}

char *qs_output_digest(int output) {
  g_autoptr(GBytes) bytes = read_all(output);
  g_autofree char *digest = bytes ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, bytes) : NULL;
  return digest ? g_strndup(digest, DIGEST_LENGTH) : g_strdup(QS_SCRIPT_FAILED);
}

static char *path_of(const char *folder, const char *name, const char *suffix) {
  return g_strconcat(folder, "/", name, suffix, NULL);
}

int qs_store_lock(const char *folder) {
  g_autofree char *path = path_of(folder, "", ".lock");
  g_mkdir_with_parents(folder, 0777);
  const int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  while (file >= 0 && flock(file, LOCK_EX) != 0 && errno == EINTR)
    continue;
  return file;
}

/* The file appears whole or not at all. */
static gboolean write_file(const char *path, const char *bytes, gsize length, GError **error) {
  g_autoptr(GError) failure = NULL;
  return g_file_set_contents(path, length > 0 ? bytes : "", (gssize)length, &failure) ||
         qs_fail(error, QS_ERROR_IO, "cannot write a script's output: %s", failure->message);
}

gboolean qs_store_put(const char *folder, const char *request, int output, GError **error) {
  g_autoptr(GBytes) bytes = read_all(output);
  g_autofree char *digest = qs_output_digest(output);
  g_autofree char *output_path = path_of(folder, digest, ".output");
  g_autofree char *request_path = path_of(folder, request, REQUEST_SUFFIX);
  g_mkdir_with_parents(folder, 0777);
  return (!bytes ||
          write_file(output_path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error)) &&
         write_file(request_path, digest, strlen(digest), error);
}

void qs_store_forget(const char *folder, const char *request) {
  g_autofree char *path = path_of(folder, request, REQUEST_SUFFIX);
  unlink(path);
}

char *qs_store_digest(const char *folder, const char *request) {
  g_autofree char *path = path_of(folder, request, REQUEST_SUFFIX);
  g_autofree char *digest = NULL;
  if (!g_file_get_contents(path, &digest, NULL, NULL))
    return NULL;
  const gboolean is_digest =
      strlen(digest) == DIGEST_LENGTH && strspn(digest, "0123456789abcdef") == DIGEST_LENGTH;
  return is_digest || g_str_equal(digest, QS_SCRIPT_FAILED) ? g_steal_pointer(&digest) : NULL;
}

int qs_store_open(const char *folder, const char *request) {
  g_autofree char *digest = qs_store_digest(folder, request);
  g_autofree char *path = digest ? path_of(folder, digest, ".output") : NULL;
  return path ? open(path, O_RDONLY | O_CLOEXEC) : -1;
}

GStrv qs_store_requests(const char *folder) {
  g_autoptr(GStrvBuilder) requests = g_strv_builder_new();
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  for (const char *name; listing && (name = g_dir_read_name(listing));) {
    g_autofree char *request = g_strndup(name, strspn(name, G_CSET_DIGITS "-"));
    if (*request && g_str_equal(name + strlen(request), REQUEST_SUFFIX))
      g_strv_builder_add(requests, request);
  }
  return g_strv_builder_end(requests);
}

/* The digest is in the name, so that a verdict cannot outlive the output that earned it. */
static char *verdict_path(const char *folder, const char *request, const char *audit) {
  g_autofree char *digest = qs_store_digest(folder, request);
  return digest ? g_strdup_printf("%s/%s-%s.passed-%s", folder, digest, request, audit) : NULL;
}

gboolean qs_store_has_passed(const char *folder, const char *request, const char *audit) {
  g_autofree char *path = verdict_path(folder, request, audit);
  return path && g_file_test(path, G_FILE_TEST_EXISTS);
}

gboolean qs_store_pass(const char *folder, const char *request, const char *audit, GError **error) {
  g_autofree char *path = verdict_path(folder, request, audit);
  return !path || write_file(path, "", 0, error);
}
