#include "base/reader.h"

#include <fcntl.h>
#include <unistd.h>

/* Long enough that characters and line ends straddle the reader's chunks. */
static void test_reader_undoes_any_saving(void) {
  static const char *const charsets[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};
  static const char *const line_ends[] = {"\n", "\r\n", "\r"};
  static const char line[] = "Q \xe2\x99\x9b \xf0\x9f\x91\x91.";
  enum {
    LINES = 30000
  };
  for (int form = 0; form < 3 * 3 * 2; form++) {
    if (form >= 6 && form % 2 == 0) /* UTF-16 needs its mark */
      continue;
    g_autoptr(GString) text = g_string_new(form % 2 ? "\xef\xbb\xbf" : "");
    for (int i = 0; i < LINES; i++)
      g_string_append_printf(text, "%s%s%s", i > 0 ? line_ends[form / 2 % 3] : "", line,
                             i % 7 ? "" : "\t\xc2\xa0");
    gsize length;
    g_autofree char *saved =
        g_convert(text->str, -1, charsets[form / 6], "UTF-8", NULL, &length, NULL);
    g_autoptr(QsReader) reader = qs_reader_new_for_data(saved, length, "text");
    for (int i = 0; i < LINES; i++)
      g_assert_cmpstr(qs_reader_next(reader), ==, line);
    g_assert_null(qs_reader_next(reader));
    g_assert_true(qs_reader_finish(reader, NULL));
  }
}

static void test_bad_utf16_names_its_line(void) {
  static const struct {
    const char *bytes;
    gssize length;
  } endings[] = {
      {.bytes = "\x00\xdcQ\0\n\0", .length = 6}, /* the second half of a pair, alone */
      {.bytes = "\x3d\xd8Q\0\n\0", .length = 6}, /* the first half, alone */
      {.bytes = "\x3d\xd8", .length = 2},        /* cut off within a pair */
      {.bytes = "Q\0.", .length = 3},            /* cut off within a character */
  };
  /* These put the fault in the first chunk, on the edge of the second, and far in. */
  static const int good_lines[] = {0, 1, 8191, 8192, 20000};
  for (gsize i = 0; i < G_N_ELEMENTS(endings); i++)
    for (gsize j = 0; j < G_N_ELEMENTS(good_lines); j++) {
      g_autoptr(GString) saved = g_string_new("\xff\xfe");
      for (int line = 0; line < good_lines[j]; line++)
        g_string_append_len(saved, "Q\0\n\0", 4);
      g_string_append_len(saved, endings[i].bytes, endings[i].length);
      g_autoptr(QsReader) reader = qs_reader_new_for_data(saved->str, saved->len, "text");
      g_assert_null(qs_reader_next(reader));
      g_autoptr(GError) error = NULL;
      g_assert_false(qs_reader_finish(reader, &error));
      g_autofree char *expected = g_strdup_printf("text:%d: *UTF-16*", good_lines[j] + 1);
      g_assert_true(g_pattern_match_simple(expected, error->message));
    }
}

/* The pipe does not block, so reading further than the line would fail rather than hang. */
static void test_utf8_streams(void) {
  int ends[2];
  g_assert_no_errno(pipe(ends));
  g_assert_no_errno(fcntl(ends[0], F_SETFL, O_NONBLOCK));
  g_autoptr(QsReader) reader = qs_reader_new_for_fd(ends[0], "pipe");
  g_assert_cmpint(write(ends[1], "Q\r\n\xf0\x9f", 5), ==, 5);
  g_assert_cmpstr(qs_reader_next(reader), ==, "Q");
  g_assert_cmpint(write(ends[1], "\x91\x91\n", 3), ==, 3);
  g_assert_cmpstr(qs_reader_next(reader), ==, "\xf0\x9f\x91\x91");
  close(ends[0]);
  close(ends[1]);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/reader/saved-forms", test_reader_undoes_any_saving);
  g_test_add_func("/reader/bad-utf16", test_bad_utf16_names_its_line);
  g_test_add_func("/reader/streams", test_utf8_streams);
  return g_test_run();
}
