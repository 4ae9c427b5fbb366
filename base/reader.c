#include "base/reader.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum {
  READ_BYTES = 64 << 10,
  MAX_UTF16_BYTES = 512 << 20 /* it is decoded in one piece */
};

#define NOT_TEXT '\x1a'

struct QsReader {
  char *name;
  int fd; /* negative when reading `data` */
  gboolean owns_fd;
  const guint8 *data;
  gsize data_left;

  gboolean after_return, at_end;

  char *text; /* the lines before `start` have been handed out */
  gsize start, length, capacity, line_limit;
  guint64 line_number;
  guint64 bytes; /* of the lines handed out */
  gboolean line_was_ended, line_was_indented;
  GError *failure;
};

QsReader *qs_reader_new_for_fd(int fd, const char *name) {
  QsReader *reader = g_new0(QsReader, 1);
  reader->name = g_strdup(name);
  reader->fd = fd;
  reader->line_limit = QS_MAX_LINE_BYTES;
  return reader;
}

QsReader *qs_reader_new_for_data(const void *data, gsize length, const char *name) {
  QsReader *reader = qs_reader_new_for_fd(-1, name);
  reader->data = data;
  reader->data_left = length;
  return reader;
}

QsReader *qs_reader_open(const char *path, GError **error) {
  if (!path || g_str_equal(path, "-"))
    return qs_reader_new_for_fd(STDIN_FILENO, "standard input");
  const int fd = open(path, O_RDONLY | O_CLOEXEC);
  if (fd < 0) {
    qs_fail_errno(error, "open", path);
    return NULL;
  }
  QsReader *reader = qs_reader_new_for_fd(fd, path);
  reader->owns_fd = TRUE;
  return reader;
}

void qs_reader_free(QsReader *reader) {
  if (reader->owns_fd)
    close(reader->fd);
  g_clear_error(&reader->failure);
  g_free(reader->text);
  g_free(reader->name);
  g_free(reader);
}

void qs_reader_limit_line(QsReader *reader, gsize bytes) {
  reader->line_limit = bytes;
}

static gboolean make_room(QsReader *reader) {
  if (reader->start > 0) {
    reader->length -= reader->start;
    memmove(reader->text, reader->text + reader->start, reader->length);
    reader->start = 0;
  }
  const gsize needed = reader->length + READ_BYTES + 1;
  if (needed <= reader->capacity)
    return TRUE;
  char *text = g_try_realloc(reader->text, needed + needed / 8);
  if (!text)
    return qs_fail_memory(&reader->failure);
  reader->text = text;
  reader->capacity = needed + needed / 8;
  return TRUE;
}

/* Appends whatever has arrived to the text. */
static gboolean read_more(QsReader *reader) {
  if (!make_room(reader))
    return FALSE;
  char *space = reader->text + reader->length;
  ssize_t got = (ssize_t)MIN(READ_BYTES, reader->data_left);
  if (reader->fd >= 0) {
    do
      got = read(reader->fd, space, READ_BYTES);
    while (got < 0 && errno == EINTR);
  } else if (got > 0) {
    memcpy(space, reader->data, (gsize)got);
    reader->data += got;
    reader->data_left -= (gsize)got;
  }
  if (got < 0)
    return qs_fail_errno(&reader->failure, "read", reader->name);
  reader->length += (gsize)got;
  reader->at_end = got == 0;
  return TRUE;
}

static gboolean has_utf16_mark(const QsReader *reader) {
  return reader->line_number == 0 && reader->length >= 2 &&
         (memcmp(reader->text, "\xff\xfe", 2) == 0 || memcmp(reader->text, "\xfe\xff", 2) == 0);
}

static gboolean decode_utf16(QsReader *reader) {
  while (!reader->at_end) {
    if (reader->length > MAX_UTF16_BYTES)
      return qs_reader_fail(reader, &reader->failure,
                            "a file in UTF-16 may have up to %d MiB; save it as UTF-8",
                            MAX_UTF16_BYTES >> 20);
    if (!read_more(reader))
      return FALSE;
  }
  gsize valid = 0;
  gsize length = 0;
  g_autofree char *text =
      g_convert(reader->text, (gssize)reader->length, "UTF-8", "UTF-16", &valid, &length, NULL);
  if (!text || valid < reader->length) {
    const char *newline = reader->text[0] == '\xff' ? "\n\0" : "\0\n";
    reader->line_number = 1;
    for (gsize i = 0; i + 2 <= valid; i += 2)
      reader->line_number += memcmp(reader->text + i, newline, 2) == 0;
    return qs_reader_fail(reader, &reader->failure,
                          "the file starts as UTF-16, but this line is not valid UTF-16");
  }
  g_free(reader->text);
  reader->text = g_steal_pointer(&text);
  reader->length = reader->capacity = length;
  return TRUE;
}

/* Turns CR and CRLF into LF, and NUL, which would end a string early, into NOT_TEXT. */
static gsize normalise(QsReader *reader, char *text, gsize length) {
  if (!reader->after_return && !memchr(text, '\r', length) && !memchr(text, '\0', length))
    return length;
  gsize kept = 0;
  for (gsize i = 0; i < length; i++) {
    const char byte = text[i];
    if (byte == '\r')
      text[kept++] = '\n';
    else if (byte == '\0')
      text[kept++] = NOT_TEXT;
    else if (byte != '\n' || !reader->after_return)
      text[kept++] = byte;
    reader->after_return = byte == '\r';
  }
  return kept;
}

static gboolean fill(QsReader *reader) {
  gsize old = reader->length - reader->start;
  if (!read_more(reader))
    return FALSE;
  if (has_utf16_mark(reader)) {
    if (!decode_utf16(reader))
      return FALSE;
    old = 0;
  }
  reader->length = old + normalise(reader, reader->text + old, reader->length - old);
  return TRUE;
}

const char *qs_reader_peek(QsReader *reader) {
  while (!reader->failure && !reader->at_end && reader->length - reader->start < READ_BYTES)
    fill(reader);
  if (!reader->text)
    return "";
  reader->text[reader->length] = '\0';
  return reader->text + reader->start;
}

/* No-break spaces, which text pasted from a web page has, and byte order marks, which files joined
 * by cat also have on later lines. */
static void blank_invisible(char *line) {
  static const char *const invisible[] = {"\xc2\xa0", "\xef\xbb\xbf"};
  for (gsize i = 0; i < G_N_ELEMENTS(invisible); i++)
    for (char *at = strchr(line, *invisible[i]); at; at = strchr(at + 1, *invisible[i]))
      if (strncmp(at, invisible[i], strlen(invisible[i])) == 0)
        memset(at, ' ', strlen(invisible[i]));
}

char *qs_reader_next(QsReader *reader) {
  gsize searched = 0;
  const char *newline = NULL;
  while (!reader->failure) {
    const gsize waiting = reader->length - reader->start;
    if (waiting > searched)
      newline = memchr(reader->text + reader->start + searched, '\n', waiting - searched);
    searched = newline ? (gsize)(newline - reader->text) - reader->start : waiting;
    if (searched > reader->line_limit) {
      reader->line_number++;
      qs_reader_fail(reader, &reader->failure, "line is longer than %" G_GSIZE_FORMAT " bytes",
                     reader->line_limit);
    } else if (newline || reader->at_end || !fill(reader)) {
      break;
    }
  }
  if (reader->failure || (!newline && searched == 0))
    return NULL;

  char *line = reader->text + reader->start;
  line[searched] = '\0';
  reader->line_was_ended = newline != NULL;
  reader->start += searched + (newline != NULL);
  reader->line_number++;
  if (reader->line_number == 1 && memchr(line, NOT_TEXT, MIN(searched, 2))) {
    qs_reader_fail(reader, &reader->failure,
                   "expected text, not NUL bytes; if this is UTF-16, save it as UTF-8");
    return NULL;
  }
  reader->bytes += searched + 1;
  reader->line_was_indented = g_ascii_isspace(*line);
  blank_invisible(line);
  return g_strstrip(line);
}

gboolean qs_reader_finish(QsReader *reader, GError **error) {
  if (reader->failure)
    g_propagate_error(error, g_error_copy(reader->failure));
  return !reader->failure;
}

const char *qs_reader_name(const QsReader *reader) {
  return reader->name;
}

guint64 qs_reader_line_number(const QsReader *reader) {
  return reader->line_number;
}

guint64 qs_reader_bytes(const QsReader *reader) {
  return reader->bytes;
}

gboolean qs_reader_line_was_indented(const QsReader *reader) {
  return reader->line_was_indented;
}

gboolean qs_reader_line_was_ended(const QsReader *reader) {
  return reader->line_was_ended;
}

gboolean qs_reader_locate(const QsReader *reader, GError **error) {
  g_prefix_error(error, "%s:%" G_GUINT64_FORMAT ": ", reader->name, MAX(reader->line_number, 1));
  return FALSE;
}

gboolean qs_reader_fail(const QsReader *reader, GError **error, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(QS_ERROR, QS_ERROR_INPUT, format, arguments));
  va_end(arguments);
  return qs_reader_locate(reader, error);
}
