#include "experiments/report/labels.h"

#include "library/options.h"

static char *without_folders(const char *value) {
  if (!strchr(value, '/'))
    return g_strdup(value);
  g_auto(GStrv) words = NULL;
  if (!g_shell_parse_argv(value, NULL, &words, NULL))
    return g_path_get_basename(value);
  for (char **word = words; *word; word++) {
    g_autofree char *whole = *word;
    const size_t flag = strcspn(whole, "=/");
    const int kept = whole[flag] == '=' ? (int)flag + 1 : 0;
    g_autofree char *name = whole[kept] ? g_path_get_basename(whole + kept) : g_strdup("");
    *word = g_strdup_printf("%.*s%s", kept, whole, name);
  }
  return g_strjoinv(" ", words);
}

static gboolean is_built_in(const char *name) {
  for (size_t i = 0; qs_search_options(i); i++) {
    const QsOption *option = (const QsOption *)qs_search_options(i);
    if (option->choices && qs_choice_lookup(option->choices, name))
      return TRUE;
  }
  return FALSE;
}

/* "exec:cadical" keeps its kind, or it would pass for the built-in "cadical". */
char *qs_short_value(const char *value) {
  static const char *const kinds[] = {"exec:", "plugin:", "ipasir:"};
  for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
    if (g_str_has_prefix(value, kinds[i])) {
      g_autofree char *name = without_folders(value + strlen(kinds[i]));
      return g_strconcat(is_built_in(name) ? kinds[i] : "", name, NULL);
    }
  return without_folders(value);
}

char *qs_unique_label(GHashTable *taken, char *label) {
  g_autofree char *plain = g_strdup(label);
  for (guint copy = 2; g_hash_table_contains(taken, label); copy++) {
    g_free(label);
    label = g_strdup_printf("%s #%u", plain, copy);
  }
  g_hash_table_add(taken, label);
  return label;
}

/* "ladder" speaks for itself; "16" and "yes" do not. */
static gboolean is_vague(const char *value) {
  static const char *const words[] = {"", "yes", "no", "and", "auto", "default", NULL};
  return g_ascii_isdigit(*value) || g_strv_contains(words, value);
}

/* The options whose values need their name beside them: those with a vague value, and those that
 * share one with another option, as amo-rows and amo-columns do. */
static GHashTable *options_to_name(const QsAnalysis *analysis) {
  GHashTable *named = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) owners = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < analysis->configurations->len; i++) {
    const QsConfiguration *configuration = analysis->configurations->pdata[i];
    for (guint j = 0; j < configuration->varied->len; j++) {
      char *option = configuration->varied->pdata[j];
      const char *value = qs_analysis_option(configuration->example, option);
      char *owner = g_hash_table_lookup(owners, value);
      const gboolean is_shared = owner && !g_str_equal(owner, option);
      if (is_shared)
        g_hash_table_add(named, owner);
      if (is_shared || is_vague(value))
        g_hash_table_add(named, option);
      g_hash_table_insert(owners, (gpointer)value, option);
    }
  }
  return named;
}

static char *label_of(const QsConfiguration *configuration, GHashTable *named) {
  if (configuration->varied->len == 0)
    return g_strdup(configuration->name);
  GString *label = g_string_new(configuration->example->fields[QS_FIELD_CONFIGURATION]);
  for (guint i = 0; i < configuration->varied->len; i++) {
    char *option = configuration->varied->pdata[i];
    g_autofree char *value = qs_short_value(qs_analysis_option(configuration->example, option));
    g_string_append(label, label->len > 0 ? ", " : "");
    if (g_hash_table_contains(named, option))
      g_string_append_printf(label, "%s=", option);
    g_string_append(label, value);
  }
  return g_string_free(label, FALSE);
}

static int compare_names(gconstpointer a, gconstpointer b) {
  return strcmp((*(QsConfiguration *const *)a)->name, (*(QsConfiguration *const *)b)->name);
}

void qs_analysis_label(QsAnalysis *analysis) {
  g_autoptr(GHashTable) named = options_to_name(analysis);
  g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
  g_ptr_array_sort(analysis->configurations, compare_names);
  for (guint i = 0; i < analysis->configurations->len; i++) {
    QsConfiguration *configuration = analysis->configurations->pdata[i];
    configuration->label = qs_unique_label(taken, label_of(configuration, named));
  }
}
