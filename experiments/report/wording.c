#include "experiments/report/wording.h"

enum {
  MAX_LISTED = 8
};

void qs_say(GPtrArray *sentences, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_ptr_array_add(sentences, g_strdup_vprintf(format, arguments));
  va_end(arguments);
}

QsCounted qs_counted(guint count, const char *noun) {
  QsCounted counted;
  g_snprintf(counted.text, sizeof counted.text, "%u %s%s", count, noun, count == 1 ? "" : "s");
  return counted;
}

guint qs_add_once(GPtrArray *words, const char *word) {
  guint index = words->len;
  if (!g_ptr_array_find_with_equal_func(words, word, g_str_equal, &index))
    g_ptr_array_add(words, (gpointer)word);
  return index;
}

static char *list(const GPtrArray *items, const char *quote) {
  const guint shown = items->len <= MAX_LISTED ? items->len : MAX_LISTED - 1;
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < shown; i++) {
    if (i > 0)
      g_string_append(text, i + 1 == items->len ? " and " : ", ");
    g_string_append_printf(text, "%s%s%s", quote, (const char *)items->pdata[i], quote);
  }
  if (shown < items->len)
    g_string_append_printf(text, " and %u more", items->len - shown);
  return g_string_free(text, FALSE);
}

char *qs_list_words(const GPtrArray *words) {
  return list(words, "");
}

char *qs_list_labels(const GPtrArray *labels) {
  return list(labels, "'");
}
