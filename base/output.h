/* Buffered output to a file descriptor. The first failure is kept and later writes do nothing, so
 * that a writer needs to check only once. */
#ifndef QS_BASE_OUTPUT_H
#define QS_BASE_OUTPUT_H

#include "base/stop.h"

typedef struct {
  int fd;
  char *name;
  GString *pending;
  guint64 written;
  gboolean is_file, owns_fd;
  int failure; /* an errno, or 0 */

  /* The owner may set these. */
  gboolean may_cut_lines;     /* it promises to flush, whatever happens */
  const QsStop *stop;         /* once that is due, a stalled reader is no longer waited for */
  void (*after_line)(void);   /* called whenever all that was written is whole lines */
  atomic_bool is_within_line; /* for a signal handler to read */
} QsOutput;

QsOutput *qs_output_new(int fd, const char *name);
QsOutput *qs_output_create(const char *folder, const char *name, GError **error);
void qs_output_free(QsOutput *output);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsOutput, qs_output_free)

/* A hint that so many bytes will follow. A file takes them faster if its space is set aside. */
void qs_output_expect(const QsOutput *output, guint64 bytes);

/* Writes out `pending` if enough has gathered. Returns FALSE once a write has failed. */
gboolean qs_output_commit(QsOutput *output);

gboolean qs_output_flush(QsOutput *output, GError **error);

/* Writes a whole file, without the wait for the disk that g_file_set_contents has when it replaces
 * one. A `length` of -1 means up to the first zero byte. */
gboolean qs_file_write(const char *path, const char *bytes, gssize length, GError **error);

#endif
