#include "experiments/report/write/escape.h"

static char printable(char byte) {
  return g_ascii_iscntrl(byte) ? (char)' ' : byte;
}

/* What to write for each ASCII character; NULL keeps it. */
typedef const char *Replacements[128];

static void replace(GString *out, const char *text, const Replacements replacements) {
  for (; *text; text++) {
    const char *replacement = g_ascii_isprint(*text) ? replacements[(guchar)*text] : NULL;
    if (replacement)
      g_string_append(out, replacement);
    else
      g_string_append_c(out, printable(*text));
  }
}

void qs_escape_plain(GString *out, const char *text) {
  replace(out, text, (Replacements){0});
}

void qs_escape_markdown(GString *out, const char *text) {
  static const Replacements escaped = {
      ['<'] = "&lt;", ['>'] = "&gt;", ['&'] = "&amp;", ['\\'] = "\\\\", ['`'] = "\\`",
      ['*'] = "\\*",  ['_'] = "\\_",  ['['] = "\\[",   [']'] = "\\]",   ['|'] = "\\|",
      ['$'] = "\\$",  ['#'] = "\\#",  ['~'] = "\\~",
  };
  replace(out, text, escaped);
}

void qs_escape_html(GString *out, const char *text) {
  g_autofree char *plain = g_utf8_make_valid(text, -1);
  for (char *at = plain; *at; at++)
    *at = printable(*at);
  g_autofree char *escaped = g_markup_escape_text(plain, -1);
  g_string_append(out, escaped);
}

/* For single quotes, within which gnuplot runs no backticks. Its scanner loses track of doubled
 * quotes at a string's start, and its SVG leaves some ampersands bare, and also "]]>" and two
 * characters that XML forbids. So look-alikes stand in. */
void qs_escape_gnuplot(GString *out, const char *text) {
  static const Replacements escaped = {
      ['\''] = "\xe2\x80\x99",
      ['&'] = "\xef\xbc\x86",
  };
  g_autoptr(GString) allowed = g_string_new(text);
  g_string_replace(allowed, "]]>", "]]\xef\xbc\x9e", 0);
  g_string_replace(allowed, "\xef\xbf\xbe", "\xef\xbf\xbd", 0);
  g_string_replace(allowed, "\xef\xbf\xbf", "\xef\xbf\xbd", 0);
  replace(out, allowed->str, escaped);
}

void qs_escape_csv(GString *out, const char *text) {
  const gboolean is_formula = *text && strchr("=+-@\t\r", *text);
  const char *quote = is_formula || strpbrk(text, ",\"\r\n#'") ? "\"" : "";
  g_autoptr(GString) field = g_string_new(text);
  g_string_replace(field, "\"", "\"\"", 0);
  g_string_append_printf(out, "%s%s%s%s", quote, is_formula ? "'" : "", field->str, quote);
}

void qs_escape_each(GString *out, const GPtrArray *texts, const char *before, QsEscape *escape,
                    const char *after) {
  for (guint i = 0; i < texts->len; i++) {
    g_string_append(out, before);
    escape(out, texts->pdata[i]);
    g_string_append(out, after);
  }
}
