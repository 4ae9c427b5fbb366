#include "board/read/boards/titles.h"

void qs_note_title(QsScanner *scanner, const char *text) {
  if (scanner->title_line > 0)
    return;
  scanner->title_line = qs_reader_line_number(scanner->reader);
  scanner->first_title = qs_quote(text);
}

gboolean qs_is_rule(const char *text) {
  if (qs_is_one_of(*text, "*#%~_`"))
    return !text[strspn(text, (const char[]){*text, '\0'})];
  return !text[strspn(text, "-=+|: ")] && strpbrk(text, "-=");
}
