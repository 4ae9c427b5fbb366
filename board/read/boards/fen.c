#include "board/read/boards/fen.h"

#define FEN_CHARACTERS "Qq./" G_CSET_DIGITS

gboolean qs_is_fen(const char *text) {
  text += qs_is_one_of(*text, QS_QUOTES);
  const size_t length = strspn(text, FEN_CHARACTERS);
  const char *slash = memchr(text, '/', length);
  return slash && slash > text && slash[1] != '/' && slash + 1 < text + length &&
         (memchr(text, 'Q', length) || memchr(text, 'q', length));
}

gboolean qs_scan_fen(QsScanner *scanner, GError **error) {
  const char *at = scanner->text + qs_is_one_of(*scanner->text, QS_QUOTES);
  uint32_t rows = 0;
  guint64 size = 0;
  do {
    guint64 width = 0;
    for (at += rows > 0; qs_is_one_of(*at, "Qq." G_CSET_DIGITS) && width <= QS_MAX_SIZE;) {
      guint64 run;
      if (qs_scan_number(&at, &run))
        width += MIN(run, QS_MAX_SIZE + 1);
      else if (*at++ == '.')
        width++;
      else
        qs_add_lettered_queen(scanner, at[-1], (QsSquare){rows, (uint32_t)width++});
    }
    if (width > QS_MAX_SIZE)
      return qs_fail(error, QS_ERROR_TOO_LARGE, "a board may have up to %u rows", QS_MAX_SIZE);
    if (*at && !qs_is_one_of(*at, "/" QS_SEPARATORS QS_CLOSERS))
      return qs_fail(error, QS_ERROR_INPUT, "expected Q or a number at %s", qs_quote(at).text);
    size = rows++ == 0 ? width : size;
    if (width != size)
      return qs_fail(error, QS_ERROR_INPUT, "row %u has %u squares, but the first has %u", rows,
                     (uint32_t)width, (uint32_t)size);
  } while (*at == '/');
  if (at[0] == ' ' && qs_is_one_of(at[1], "wb")) /* whose move it is, and the other fields */
    at += strcspn(at, QS_QUOTES QS_CLOSERS ",");
  scanner->text += at - scanner->text + qs_is_one_of(*at, QS_QUOTES);
  scanner->size = rows;
  scanner->form = QS_FORM_GRID;
  return qs_check_all_rows((uint32_t)size, rows, error);
}
