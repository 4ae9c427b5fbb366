#include "base/output.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/vfs.h>
#endif

/* Large enough to make system calls rare, small enough to stay in the processor's cache.
 * Writing from a second thread measured slower: the blocks then move between caches. */
enum {
  BLOCK_BYTES = 256 * 1024
};
enum {
  LARGEST_PIPE_BYTES = 1 << 20, /* what Linux allows by default */
  TMPFS_TYPE = 0x01021994,      /* see statfs(2); the kernel's headers may not be installed */
  STALL_GRACE = G_USEC_PER_SEC / 2
};

QsOutput *qs_output_new(int fd, const char *name) {
  QsOutput *output = g_new0(QsOutput, 1);
  output->fd = fd;
  struct stat status;
  output->is_file = fstat(fd, &status) == 0 && S_ISREG(status.st_mode);
  output->name = g_strdup(name);
  output->pending = g_string_sized_new(BLOCK_BYTES);
  return output;
}

QsOutput *qs_output_create(const char *folder, const char *name, GError **error) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  const int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (fd < 0) {
    qs_fail_errno(error, "create", path);
    return NULL;
  }
  QsOutput *output = qs_output_new(fd, path);
  output->owns_fd = TRUE;
  return output;
}

void qs_output_free(QsOutput *output) {
  if (output->owns_fd)
    close(output->fd);
  g_string_free(output->pending, TRUE);
  g_free(output->name);
  g_free(output);
}

void qs_output_expect(G_GNUC_UNUSED const QsOutput *output, G_GNUC_UNUSED guint64 bytes) {
#ifdef __linux__
  /* A file in memory would only have its pages touched twice. */
  struct statfs system;
  if (output->is_file && bytes > BLOCK_BYTES && fstatfs(output->fd, &system) == 0 &&
      system.f_type != TMPFS_TYPE)
    (void)fallocate(output->fd, FALLOC_FL_KEEP_SIZE, lseek(output->fd, 0, SEEK_CUR), (off_t)bytes);
#endif
}

/* A blocked write returns only when a signal arrives; whoever set `stop` sends them once it is due.
 * A larger pipe usually takes all that is left, so that the last line is whole. */
static void consider_giving_up(QsOutput *output, gint64 *stalled_since) {
  if (qs_stop_check(output->stop, NULL))
    return;
#ifdef F_SETPIPE_SZ
  fcntl(output->fd, F_SETPIPE_SZ, LARGEST_PIPE_BYTES);
#endif
  if (!*stalled_since)
    *stalled_since = g_get_monotonic_time();
  else if (g_get_monotonic_time() - *stalled_since > STALL_GRACE)
    output->failure = ETIMEDOUT;
}

static void write_start(QsOutput *output, gsize length) {
  if (length == 0)
    return;
  output->is_within_line = TRUE;
  gint64 stalled_since = 0;
  for (gsize done = 0; done < length && !output->failure;) {
    const ssize_t written = write(output->fd, output->pending->str + done, length - done);
    if (written >= 0) {
      done += (gsize)written;
      stalled_since = 0;
    } else if (errno == EAGAIN) {
      g_poll(&(GPollFD){.fd = output->fd, .events = G_IO_OUT}, 1, -1);
    } else if (errno != EINTR) {
      output->failure = errno;
    }
    if (done < length && !output->failure)
      consider_giving_up(output, &stalled_since);
  }
  output->is_within_line = !output->failure && output->pending->str[length - 1] != '\n';
  g_string_erase(output->pending, 0, (gssize)length);
  output->written += length;
  if (output->after_line && !output->is_within_line)
    output->after_line();
}

gboolean qs_output_flush(QsOutput *output, GError **error) {
  write_start(output, output->pending->len);
  if (output->failure == ETIMEDOUT && !qs_stop_check(output->stop, error)) {
    qs_error_append(error, "; the reader of the output had stalled, so its end is lost");
    return FALSE;
  }
  errno = output->failure;
  return !output->failure || qs_fail_errno(error, "write to", output->name);
}

gboolean qs_output_commit(QsOutput *output) {
  const GString *pending = output->pending;
  const gsize reach = (gsize)(output->written % BLOCK_BYTES) + pending->len;
  if (reach < BLOCK_BYTES)
    return !output->failure;
  /* A file takes aligned blocks a quarter faster than whole lines. */
  if (output->is_file && output->may_cut_lines) {
    write_start(output, pending->len - reach % BLOCK_BYTES);
  } else {
    const char *last_end = memrchr(pending->str, '\n', pending->len);
    write_start(output, last_end ? (gsize)(last_end + 1 - pending->str) : pending->len);
  }
  return !output->failure;
}

gboolean qs_file_write(const char *path, const char *bytes, gssize length, GError **error) {
  /* GLib 2.74 would leave the tail of a longer file in place. */
  unlink(path);
  return g_file_set_contents_full(path, bytes, length, G_FILE_SET_CONTENTS_NONE, 0666, error);
}
