#include "experiments/report/grid.h"

static char *line_name(const QsConfiguration *configuration, guint factors, const QsFactor *first,
                       const QsFactor *second) {
  GString *name = g_string_new(NULL);
  for (guint i = 0; i < factors; i++)
    if (i != first->index && (!second || i != second->index))
      g_string_append_printf(name, "%u ", configuration->levels[i]);
  return g_string_free(name, FALSE);
}

void qs_grid_init(QsGrid *grid, const QsAnalysis *analysis, const QsFactor *first,
                  const QsFactor *second) {
  *grid = (QsGrid){.width = first->levels->len,
                   .lines = g_ptr_array_new_with_free_func(g_free),
                   .matches = g_array_new(FALSE, FALSE, sizeof(QsMatch))};
  const gsize places = (gsize)grid->width * (second ? second->levels->len : 1);
  g_autoptr(GHashTable) by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < analysis->configurations->len; i++) {
    const QsConfiguration *configuration = analysis->configurations->pdata[i];
    const guint across = configuration->levels[first->index];
    const guint down = second ? configuration->levels[second->index] : 0;
    if (across == QS_NO_LEVEL || down == QS_NO_LEVEL)
      continue;
    g_autofree char *name = line_name(configuration, analysis->factors->len, first, second);
    const QsConfiguration **line = g_hash_table_lookup(by_name, name);
    if (!line) {
      line = g_new0(const QsConfiguration *, places);
      g_ptr_array_add(grid->lines, line);
      g_hash_table_insert(by_name, g_steal_pointer(&name), line);
    }
    line[down * grid->width + across] = configuration;
  }
}

void qs_grid_clear(QsGrid *grid) {
  g_ptr_array_unref(grid->lines);
  g_array_unref(grid->matches);
}

guint qs_grid_place(const QsGrid *grid, const QsLevel *first, const QsLevel *second) {
  return (second ? second->index * grid->width : 0) + first->index;
}

QsRatioSample qs_grid_sample(QsGrid *grid, const QsAnalysis *analysis, const guint *over,
                             const guint *under, guint terms) {
  g_array_set_size(grid->matches, 0);
  for (guint i = 0; i < grid->lines->len; i++) {
    const QsConfiguration *const *line = grid->lines->pdata[i];
    QsMatch match = {0};
    gboolean is_whole = TRUE;
    for (guint term = 0; term < terms; term++) {
      match.over[term] = line[over[term]];
      match.under[term] = line[under[term]];
      is_whole &= match.over[term] && match.under[term];
    }
    if (is_whole)
      g_array_append_val(grid->matches, match);
  }
  return qs_contrast_sample(analysis, (const QsMatch *)(gconstpointer)grid->matches->data,
                            grid->matches->len);
}
