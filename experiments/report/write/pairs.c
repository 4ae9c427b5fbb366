#include "experiments/report/write/pairs.h"

QsPairs *qs_pairs_new(const QsAnalysis *analysis) {
  const guint count = MIN(analysis->configurations->len, QS_MAX_PAIRED);
  const QsPairs pairs = {.count = count, .ratios = g_new(QsRatio, count * (count - 1) / 2)};
  QsRatio *ratio = pairs.ratios;
  for (guint later = 1; later < count; later++)
    for (guint earlier = 0; earlier < later; earlier++)
      *ratio++ = qs_analysis_pair(analysis, later, earlier);
  return g_memdup2(&pairs, sizeof pairs);
}

void qs_pairs_free(QsPairs *pairs) {
  g_free(pairs->ratios);
  g_free(pairs);
}

const QsRatio *qs_pairs_ratio(const QsPairs *pairs, guint earlier, guint later) {
  return &pairs->ratios[later * (later - 1) / 2 + earlier];
}

static gboolean are_peers(const QsPairs *pairs, guint a, guint b) {
  return a != b && MAX(a, b) < pairs->count &&
         !qs_pairs_ratio(pairs, MIN(a, b), MAX(a, b))->told_apart;
}

char *qs_pairs_peers(const QsPairs *pairs, guint index, const char *dash) {
  GString *text = g_string_new(NULL);
  for (guint first = 0, end; first < pairs->count; first = end + 1) {
    end = first;
    while (are_peers(pairs, index, end))
      end++;
    if (end > first)
      g_string_append_printf(text, "%s%u", text->len > 0 ? ", " : "", first + 1);
    if (end > first + 1)
      g_string_append_printf(text, "%s%u", dash, end);
  }
  return g_string_free(text, FALSE);
}
