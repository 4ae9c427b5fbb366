/* Temporary files that have no name, so that not even kill -9 can leave one behind. Where the
 * system allows they are in memory, and so a full disk does not touch them. */
#ifndef QS_BASE_SCRATCH_H
#define QS_BASE_SCRATCH_H

#include "base/reader.h"

/* Returns a descriptor at the start of `text`, or -1. */
int qs_scratch_new(const char *text, GError **error);

guint64 qs_scratch_size(int fd);
QsReader *qs_scratch_reader(int fd, const char *name);

/* The last line that is not blank. */
char *qs_scratch_last_line(int fd);

/* A child's three standard streams. Starts as all zeros. */
typedef struct {
  int input, output, errors;
  gboolean is_open;
} QsCapture;

gboolean qs_capture_init(QsCapture *capture, const char *input, GError **error);
void qs_capture_clear(QsCapture *capture);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsCapture, qs_capture_clear)

#endif
