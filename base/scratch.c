#include "base/scratch.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
  TAIL_BYTES = 1024
};

static int open_nameless(void) {
#ifdef MFD_CLOEXEC
  const int in_memory = memfd_create("queensat", MFD_CLOEXEC);
  if (in_memory >= 0)
    return in_memory;
#endif
  g_autofree char *path = g_build_filename(g_get_tmp_dir(), "queensat-XXXXXX", NULL);
  const int fd = g_mkstemp_full(path, O_RDWR | O_CLOEXEC, 0600);
  if (fd >= 0)
    unlink(path);
  return fd;
}

int qs_scratch_new(const char *text, GError **error) {
  const int fd = open_nameless();
  const size_t length = strlen(text);
  ssize_t count = fd < 0 ? -1 : 0;
  for (size_t done = 0; count >= 0 && done < length; done += (size_t)count)
    count = pwrite(fd, text + done, length - done, (off_t)done);
  if (count >= 0)
    return fd;
  qs_fail_errno(error, "write", "a temporary file");
  if (fd >= 0)
    close(fd);
  return -1;
}

guint64 qs_scratch_size(int fd) {
  struct stat status;
  return fstat(fd, &status) == 0 ? (guint64)status.st_size : 0;
}

QsReader *qs_scratch_reader(int fd, const char *name) {
  lseek(fd, 0, SEEK_SET);
  return qs_reader_new_for_fd(fd, name);
}

char *qs_scratch_last_line(int fd) {
  char tail[TAIL_BYTES + 1] = "";
  const guint64 size = qs_scratch_size(fd);
  if (pread(fd, tail, TAIL_BYTES, (off_t)(size - MIN(size, TAIL_BYTES))) < 0)
    return g_strdup("");
  const char *newline = strrchr(g_strchomp(tail), '\n');
  return g_utf8_make_valid(newline ? newline + 1 : tail, -1);
}

gboolean qs_capture_init(QsCapture *capture, const char *input, GError **error) {
  *capture = (QsCapture){-1, -1, -1, TRUE};
  return (capture->input = qs_scratch_new(input, error)) >= 0 &&
         (capture->output = qs_scratch_new("", error)) >= 0 &&
         (capture->errors = qs_scratch_new("", error)) >= 0;
}

void qs_capture_clear(QsCapture *capture) {
  const int files[] = {capture->input, capture->output, capture->errors};
  for (size_t i = 0; capture->is_open && i < G_N_ELEMENTS(files); i++)
    if (files[i] >= 0)
      close(files[i]);
  capture->is_open = FALSE;
}
