#include "experiments/run/scripts.h"

#include "base/option.h"
#include "encode/script-store.h"
#include "encode/script.h"
#include "experiments/run/neighbours.h"
#include "experiments/run/outputs.h"
#include "experiments/spec/paths.h"

#include <math.h>
#include <pthread.h>
#include <unistd.h>

/* For so long, a script whose neighbours are untouched is taken to be the same. */
#define TRUSTED_SECONDS 60.0

typedef struct {
  const char *name; /* as the spec has it */
  GStrv command;
  char *store;
  double time_limit;
  GHashTable *outputs; /* all that it is known to print */
  gint64 known_at;     /* when those were last confirmed */
  QsNeighbours *neighbours;
  gboolean has_changed; /* while the study was running */
} Script;

struct QsScripts {
  GHashTable *by_name;  /* to Script */
  pthread_mutex_t lock; /* guards what changes in a Script */
};

static void script_free(gpointer data) {
  Script *script = data;
  g_strfreev(script->command);
  g_free(script->store);
  g_hash_table_unref(script->outputs);
  qs_neighbours_free(script->neighbours);
  g_free(script);
}

static Script *script_new(const QsSpec *spec, const char *results, const char *name) {
  g_autofree char *resolved = qs_resolve_value(spec->folder, name);
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA1, name, -1);
  Script *script = g_new(Script, 1);
  *script = (Script){.name = name,
                     .command = qs_value_command(resolved),
                     .store = g_strdup_printf("%s/scripts/%.12s", results, digest),
                     .outputs = qs_outputs_new(),
                     .known_at = g_get_monotonic_time()};
  script->neighbours = qs_neighbours_new(script->command, results);
  return script;
}

static double longest_call(const QsSection *section) {
  g_auto(GStrv) limits = qs_section_values(section, "script-time-limit");
  double longest = 0;
  for (char **limit = limits; *limit; limit++) {
    double seconds = 0;
    qs_option_seconds(NULL, *limit, &seconds, NULL);
    longest = fmax(longest, seconds > 0 ? seconds : (double)INFINITY);
  }
  return longest;
}

static void add_scripts(QsScripts *scripts, const QsSpec *spec, const QsSection *section,
                        const char *results) {
  for (guint i = 0; i < section->axes->len; i++) {
    const QsAxis *axis = section->axes->pdata[i];
    for (char **value = axis->values; *value; value++) {
      if (!qs_value_is_script(axis->option, *value))
        continue;
      if (!g_hash_table_contains(scripts->by_name, *value))
        g_hash_table_insert(scripts->by_name, *value, script_new(spec, results, *value));
      Script *script = g_hash_table_lookup(scripts->by_name, *value);
      script->time_limit = fmax(script->time_limit, longest_call(section));
    }
  }
}

QsScripts *qs_scripts_new(const QsSpec *spec, const char *results) {
  QsScripts *scripts = g_new(QsScripts, 1);
  scripts->by_name = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, script_free);
  pthread_mutex_init(&scripts->lock, NULL);
  g_autofree char *absolute = results ? g_canonicalize_filename(results, NULL) : NULL;
  for (guint i = 0; absolute && i < spec->sections->len; i++)
    add_scripts(scripts, spec, spec->sections->pdata[i], absolute);
  return scripts;
}

void qs_scripts_free(QsScripts *scripts) {
  g_hash_table_unref(scripts->by_name);
  pthread_mutex_destroy(&scripts->lock);
  g_free(scripts);
}

static Script *find(const QsScripts *scripts, const char *option, const char *value) {
  return qs_value_is_script(option, value) ? g_hash_table_lookup(scripts->by_name, value) : NULL;
}

/* `index` is that of an option's name among the result's options. */
static Script *script_at(const QsScripts *scripts, const QsResult *result, guint index) {
  return find(scripts, result->options->pdata[index], result->options->pdata[index + 1]);
}

const char *qs_scripts_store(const QsScripts *scripts, const char *option, const char *value) {
  const Script *script = find(scripts, option, value);
  return script ? script->store : NULL;
}

double qs_scripts_patience(const QsScripts *scripts, const QsResult *result) {
  double longest = 0;
  for (guint i = 0; i < result->options->len; i += 2) {
    const Script *script = script_at(scripts, result, i);
    longest = fmax(longest, script ? script->time_limit : 0);
  }
  return longest;
}

/* The digest of what the script prints now. It runs unless that is known. */
static const char *current_output(Script *script, const char *request, const QsStop *stop) {
  if (!g_hash_table_contains(script->outputs, request)) {
    const QsScriptCall call = {.command = script->command,
                               .request = request,
                               .stop = stop,
                               .time_limit = script->time_limit};
    g_auto(QsCapture) capture = {0};
    const int output = qs_script_run(&call, &capture, NULL) ? capture.output : -1;
    g_hash_table_insert(script->outputs, g_strdup(request), qs_output_digest(output));
  }
  return g_hash_table_lookup(script->outputs, request);
}

static gboolean still_prints(Script *script, GHashTable *outputs, const QsStop *stop) {
  GHashTableIter each;
  g_hash_table_iter_init(&each, outputs);
  for (gpointer request, digest; g_hash_table_iter_next(&each, &request, &digest);)
    if (!g_str_equal(digest, current_output(script, request, stop)))
      return FALSE;
  return TRUE;
}

const char *qs_scripts_changed_since(QsScripts *scripts, const QsResult *stored) {
  for (guint i = 0; i < stored->options->len; i += 2) {
    Script *script = script_at(scripts, stored, i);
    g_autoptr(GHashTable) outputs =
        script ? qs_result_outputs(stored, stored->options->pdata[i]) : NULL;
    if (outputs && !still_prints(script, outputs, NULL))
      return script->name;
  }
  return NULL;
}

static gboolean is_current(Script *script, const char *request, const QsStop *stop) {
  const int output = qs_store_open(script->store, request);
  if (output < 0)
    return FALSE;
  g_autofree char *digest = qs_output_digest(output);
  close(output);
  return g_str_equal(digest, current_output(script, request, stop));
}

static gboolean is_failure(G_GNUC_UNUSED gpointer request, gpointer digest,
                           G_GNUC_UNUSED gpointer data) {
  return g_str_equal(digest, QS_SCRIPT_FAILED);
}

void qs_scripts_drop_outdated(QsScripts *scripts, const QsStop *stop) {
  g_autoptr(GList) all = g_hash_table_get_values(scripts->by_name);
  for (const GList *each = all; each; each = each->next) {
    Script *script = each->data;
    g_auto(GStrv) requests = qs_store_requests(script->store);
    for (char **request = requests; *request; request++)
      if (!is_current(script, *request, stop) && qs_stop_check(stop, NULL))
        qs_store_forget(script->store, *request);
    /* The next run that needs such a request tries it again. */
    g_hash_table_foreach_remove(script->outputs, is_failure, NULL);
  }
}

static GHashTable *stored_outputs(const Script *script) {
  GHashTable *outputs = qs_outputs_new();
  g_auto(GStrv) requests = qs_store_requests(script->store);
  for (char **request = requests; *request; request++) {
    char *digest = qs_store_digest(script->store, *request);
    if (digest)
      g_hash_table_insert(outputs, g_strdup(*request), digest);
  }
  return outputs;
}

/* Runs read the store, so a change to the script does no harm until the store grows. The new
 * outputs then belong with the others only if the script still prints those. */
static gboolean is_unchanged(Script *script, GHashTable *stored, const QsStop *stop) {
  g_autoptr(GHashTable) earlier = qs_outputs_new();
  qs_outputs_merge(earlier, script->outputs);
  g_autoptr(GHashTable) printed = qs_outputs_new();
  qs_outputs_merge(printed, stored);
  if (qs_outputs_differ(earlier, printed))
    return FALSE;
  qs_outputs_merge(script->outputs, printed);
  const gboolean has_grown = g_hash_table_size(script->outputs) > g_hash_table_size(earlier);
  if (!has_grown || (!qs_neighbours_changed(script->neighbours) &&
                     qs_seconds_since(script->known_at) < TRUSTED_SECONDS))
    return TRUE;
  g_hash_table_remove_all(script->outputs);
  const gboolean is_same = still_prints(script, printed, stop);
  script->known_at = g_get_monotonic_time();
  return is_same;
}

gboolean qs_scripts_record(QsScripts *scripts, QsResult *result, const QsStop *stop,
                           GError **error) {
  for (guint i = 0; i < result->options->len; i += 2) {
    Script *script = script_at(scripts, result, i);
    if (!script)
      continue;
    g_autoptr(GHashTable) outputs = stored_outputs(script);
    pthread_mutex_lock(&scripts->lock);
    const gboolean is_same = !script->has_changed && is_unchanged(script, outputs, stop);
    script->has_changed = !is_same;
    pthread_mutex_unlock(&scripts->lock);
    if (!is_same)
      return qs_stop_check(stop, error) &&
             qs_fail(error, QS_ERROR_INPUT, "what %s prints changed while the study was running",
                     script->name);
    /* A crash is outdated once the script is mended. Other results owe nothing to a failure. */
    if (!qs_result_has_status(result, QS_STATUS_CRASHED))
      g_hash_table_foreach_remove(outputs, is_failure, NULL);
    qs_result_add_outputs(result, result->options->pdata[i], outputs);
  }
  return TRUE;
}
