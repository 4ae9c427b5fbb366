#include "experiments/spec/section.h"

#include "library/options.h"

static void axis_free(gpointer data) {
  g_strfreev(((QsAxis *)data)->values);
  g_free(data);
}

GPtrArray *qs_axes_new(void) {
  return g_ptr_array_new_with_free_func(axis_free);
}

void qs_section_free(QsSection *section) {
  g_free(section->name);
  g_ptr_array_unref(section->axes);
  g_clear_pointer(&section->program, qs_program_free);
  g_free(section);
}

guint64 qs_axes_combinations(const GPtrArray *axes) {
  guint64 count = 1;
  for (guint i = 0; i < axes->len && count <= QS_MAX_RUNS; i++)
    count *= g_strv_length(((const QsAxis *)axes->pdata[i])->values);
  return MIN(count, QS_MAX_RUNS + 1);
}

guint64 qs_section_rows(const QsSection *section) {
  return qs_axes_combinations(section->axes);
}

GStrv qs_section_values(const QsSection *section, const char *option) {
  for (guint i = 0; i < section->axes->len; i++) {
    const QsAxis *axis = section->axes->pdata[i];
    if (g_str_equal(axis->option, option))
      return g_strdupv(axis->values);
  }
  return g_strdupv((char *[]){(char *)qs_options_default(option), NULL});
}

gboolean qs_axes_have(const GPtrArray *axes, const char *option) {
  for (guint i = 0; i < axes->len; i++)
    if (g_str_equal(((const QsAxis *)axes->pdata[i])->option, option))
      return TRUE;
  return FALSE;
}

void qs_axes_add(GPtrArray *axes, const char *option, GStrv values) {
  const QsAxis axis = {.option = option, .values = values};
  g_ptr_array_add(axes, g_memdup2(&axis, sizeof axis));
}

static int compare_axes(gconstpointer a, gconstpointer b) {
  return strcmp((*(QsAxis *const *)a)->option, (*(QsAxis *const *)b)->option);
}

void qs_axes_sort(GPtrArray *axes) {
  g_ptr_array_sort(axes, compare_axes);
}
