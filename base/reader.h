/* Reads text line by line, however it was saved: with LF, CRLF or CR, a byte order mark, or no
 * final newline. Every parser reads through this. UTF-16 needs its mark, and is read to its end at
 * once. */
#ifndef QS_BASE_READER_H
#define QS_BASE_READER_H

#include "base/error.h"

#define QS_MAX_LINE_BYTES ((gsize)160 << 20) /* a judge line of the largest board */

typedef struct QsReader QsReader;

/* NULL or "-" is standard input. */
QsReader *qs_reader_open(const char *path, GError **error);
QsReader *qs_reader_new_for_fd(int fd, const char *name); /* leaves `fd` open */
QsReader *qs_reader_new_for_data(const void *data, gsize length, const char *name);
void qs_reader_free(QsReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsReader, qs_reader_free)

/* A longer line becomes an error. */
void qs_reader_limit_line(QsReader *reader, gsize bytes);

/* The next line without surrounding white space, valid until the next call. Returns NULL at the
 * end or on failure, which qs_reader_finish tells apart. It waits for no input beyond the line. */
char *qs_reader_next(QsReader *reader);
gboolean qs_reader_finish(QsReader *reader, GError **error);

/* The next 64 KiB or so, which stay unread. Valid until the next call. */
const char *qs_reader_peek(QsReader *reader);

const char *qs_reader_name(const QsReader *reader);
guint64 qs_reader_line_number(const QsReader *reader);
guint64 qs_reader_bytes(const QsReader *reader); /* of the lines so far, with their white space */
gboolean qs_reader_line_was_indented(const QsReader *reader);
gboolean qs_reader_line_was_ended(const QsReader *reader);

/* For queensat's own formats, whose lines are a name and a value. Each reads the next line that is
 * not blank, and fails unless it has that name. */
char *qs_reader_field(QsReader *reader, const char *name, GError **error);
gboolean qs_reader_number(QsReader *reader, const char *name, guint64 most, guint64 *number,
                          GError **error);
gboolean qs_reader_version(QsReader *reader, const char *format, guint64 latest, guint64 *version,
                           GError **error);

/* Both put "NAME:LINE: " before a message and return FALSE. */
gboolean qs_reader_fail(const QsReader *reader, GError **error, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
gboolean qs_reader_locate(const QsReader *reader, GError **error);

#endif
