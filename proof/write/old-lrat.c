#include "proof/write/old-lrat.h"

#include <glib/gstdio.h>

/* A number comes in groups of seven bits, the lowest first. */
enum {
  DIGITS = 0x7f,
  MORE_FOLLOW = 0x80
};

static void copy_doubled(FILE *from, FILE *to) {
  int carry = 0;
  for (int byte = MORE_FOLLOW; (byte & MORE_FOLLOW) && (byte = getc(from)) != EOF;) {
    const int doubled = 2 * (byte & DIGITS) + carry;
    carry = doubled > DIGITS;
    (void)putc(doubled | (byte & MORE_FOLLOW), to); /* a carry sets that bit too */
  }
  if (carry)
    (void)putc(1, to);
}

static void copy_list(FILE *from, FILE *to) {
  for (int byte = 1; byte != 0 && (byte = getc(from)) != EOF;)
    (void)putc(byte, to);
}

static void copy_steps(FILE *from, FILE *to) {
  for (int kind; !feof(from) && !ferror(from) && (kind = getc(from)) != EOF;) {
    (void)putc(kind, to);
    if (kind == 'a') {
      copy_doubled(from, to);
      copy_list(from, to); /* the literals */
    }
    copy_list(from, to); /* the hints, or the clauses to delete */
  }
}

gboolean qs_old_lrat_convert(const char *path, GError **error) {
  FILE *from = fopen(path, "re");
  if (!from)
    return qs_fail_errno(error, "open", path);
  FILE *to = g_unlink(path) == 0 ? fopen(path, "we") : NULL;
  if (to)
    copy_steps(from, to);
  gboolean is_done = to && !ferror(from) && !ferror(to);
  is_done = (to && fclose(to) == 0 && is_done) || qs_fail_errno(error, "rewrite", path);
  (void)fclose(from);
  return is_done;
}
