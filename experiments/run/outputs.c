#include "experiments/run/outputs.h"

#include "encode/script-store.h"

gboolean qs_value_is_script(const char *option, const char *value) {
  return g_str_has_prefix(value, "exec:") && !g_str_equal(option, "solver");
}

GHashTable *qs_outputs_new(void) {
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

void qs_result_add_outputs(QsResult *result, const char *option, GHashTable *outputs) {
  g_autoptr(GString) text = g_string_new(result->fields[QS_FIELD_SCRIPT_OUTPUTS]);
  g_autoptr(GList) requests = g_list_sort(g_hash_table_get_keys(outputs), (GCompareFunc)strcmp);
  for (const GList *request = requests; request; request = request->next)
    g_string_append_printf(text, "%s%s:%s=%s", text->len > 0 ? " " : "", option,
                           (char *)request->data,
                           (char *)g_hash_table_lookup(outputs, request->data));
  qs_result_set(result, QS_FIELD_SCRIPT_OUTPUTS, "%s", text->str);
}

GHashTable *qs_result_outputs(const QsResult *result, const char *option) {
  GHashTable *outputs = qs_outputs_new();
  g_auto(GStrv) words = g_strsplit(result->fields[QS_FIELD_SCRIPT_OUTPUTS], " ", -1);
  for (char **word = words; *word; word++) {
    g_auto(GStrv) parts = g_strsplit_set(*word, ":=", 3);
    /* A request becomes a script's arguments, so it must be numbers and nothing else. */
    if (g_strv_length(parts) == 3 && g_str_equal(parts[0], option) &&
        !parts[1][strspn(parts[1], G_CSET_DIGITS "-")])
      g_hash_table_insert(outputs, g_strdup(parts[1]), g_strdup(parts[2]));
  }
  return outputs;
}

gboolean qs_outputs_differ(GHashTable *a, GHashTable *b) {
  GHashTableIter each;
  g_hash_table_iter_init(&each, a);
  for (gpointer request, digest; g_hash_table_iter_next(&each, &request, &digest);) {
    const char *other = g_hash_table_lookup(b, request);
    if (other && !g_str_equal(digest, other))
      return TRUE;
  }
  return FALSE;
}

void qs_outputs_merge(GHashTable *into, GHashTable *more) {
  GHashTableIter each;
  g_hash_table_iter_init(&each, more);
  for (gpointer request, digest; g_hash_table_iter_next(&each, &request, &digest);)
    if (!g_str_equal(digest, QS_SCRIPT_FAILED))
      g_hash_table_insert(into, g_strdup(request), g_strdup(digest));
}

/* The number, from 1, of the first version of a script that could have printed all this. A failure
 * is no output, and may have been bad luck. */
static guint version_of(GPtrArray *versions, GHashTable *recorded) {
  g_autoptr(GHashTable) outputs = qs_outputs_new();
  qs_outputs_merge(outputs, recorded);
  guint index = 0;
  while (index < versions->len && qs_outputs_differ(outputs, versions->pdata[index]))
    index++;
  if (index == versions->len)
    g_ptr_array_add(versions, qs_outputs_new());
  qs_outputs_merge(versions->pdata[index], outputs);
  return index + 1;
}

static void separate(QsResult *result, GHashTable *versions_by_script, GPtrArray *mixed) {
  for (guint i = 0; i < result->options->len; i += 2) {
    char *script = result->options->pdata[i + 1];
    if (!qs_value_is_script(result->options->pdata[i], script))
      continue;
    if (!g_hash_table_contains(versions_by_script, script))
      g_hash_table_insert(versions_by_script, script,
                          g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref));
    g_autoptr(GHashTable) outputs = qs_result_outputs(result, result->options->pdata[i]);
    const guint version = version_of(g_hash_table_lookup(versions_by_script, script), outputs);
    if (version == 1)
      continue;
    g_autofree char *numbered = g_strdup_printf("%s #%u", script, version);
    result->options->pdata[i + 1] = g_string_chunk_insert_const(result->strings, numbered);
    if (!g_ptr_array_find_with_equal_func(mixed, script, g_str_equal, NULL))
      g_ptr_array_add(mixed, script);
  }
}

GPtrArray *qs_results_separate_scripts(const GPtrArray *results) {
  GPtrArray *mixed = g_ptr_array_new();
  g_autoptr(GHashTable) versions_by_script =
      g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
  for (guint i = 0; i < results->len; i++)
    separate(results->pdata[i], versions_by_script, mixed);
  return mixed;
}
