#include "experiments/spec/range.h"

#include "base/bits.h"
#include "base/words.h"
#include "experiments/spec/section.h"

gboolean qs_range_append(GArray *numbers, const char *text, guint64 least, guint64 most,
                         GError **error) {
  const char *at = text;
  guint64 first;
  guint64 step = 1;
  gboolean valid = qs_scan_number(&at, &first);
  guint64 last = first;
  if (valid && g_str_has_prefix(at, "..")) {
    at += 2;
    valid = qs_scan_number(&at, &last);
    if (valid && *at == ':') {
      at++;
      valid = qs_scan_number(&at, &step);
    }
  }
  if (!valid || *at || first < least || first > last || last > most || step < 1 || step > most)
    return qs_fail(
        error, QS_ERROR_INPUT,
        "expected a number, FIRST..LAST or FIRST..LAST:STEP, rising from %" G_GUINT64_FORMAT
        " to %" G_GUINT64_FORMAT " at most; not %s",
        least, most, qs_quote(text).text);
  if ((last - first) / step + numbers->len >= QS_MAX_RUNS)
    return qs_fail(error, QS_ERROR_TOO_LARGE, "a list may have up to %d numbers", QS_MAX_RUNS);

  g_autofree uint64_t *known = qs_bits_new((last - first) / step);
  for (guint i = 0; known && i < numbers->len; i++) {
    const guint64 number = g_array_index(numbers, guint64, i);
    if (number >= first && number <= last && (number - first) % step == 0)
      qs_bits_set(known, (number - first) / step);
  }
  for (guint64 number = first; known && number <= last; number += step)
    if (!qs_bits_test(known, (number - first) / step))
      g_array_append_val(numbers, number);
  return known || qs_fail_memory(error);
}
