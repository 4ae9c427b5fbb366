#include "encode/user.h"

#include "base/process.h"
#include "base/words.h"

#include <dlfcn.h>

#define MAX_OUTPUT_BYTES ((guint64)1 << 30)

static guint hash_request(gconstpointer key) {
  const QsRequest *request = key;
  return request->n * 31 + request->argument;
}

static gboolean requests_equal(gconstpointer a, gconstpointer b) {
  return memcmp(a, b, sizeof(QsRequest)) == 0;
}

static QsUserEncoding *own_new(QsUserKind kind, const char *prefix, const char *name) {
  QsUserEncoding *user = g_new0(QsUserEncoding, 1);
  user->kind = kind;
  user->name = g_strconcat(prefix, name, NULL);
  pthread_mutex_init(&user->turn, NULL);
  pthread_mutex_init(&user->lock, NULL);
  user->printed = g_hash_table_new_full(hash_request, requests_equal, g_free,
                                        (GDestroyNotify)qs_template_unref);
  user->passed = g_hash_table_new_full(hash_request, requests_equal, g_free, g_free);
  return user;
}

QsUserEncoding *qs_user_new_script(QsUserKind kind, const char *command, GError **error) {
  char **words = qs_command_parse(command, "script", QS_ERROR_INPUT, error);
  if (!words)
    return NULL;
  QsUserEncoding *user = own_new(kind, "exec:", command);
  user->command = words;
  return user;
}

QsUserEncoding *qs_user_new_plugin(const char *file, GError **error) {
  /* dlopen would not look for a bare file name in the current folder. */
  g_autofree char *path = g_canonicalize_filename(file, NULL);
  void *handle = dlopen(path, RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE);
  const void *address = handle ? dlsym(handle, QS_PLUGIN_SYMBOL) : NULL;
  if (!address)
    qs_fail(error, QS_ERROR_INPUT, "cannot load the plug-in: %s", dlerror());
  if (handle)
    dlclose(handle);
  if (!address)
    return NULL;
  QsUserEncoding *user = own_new(QS_USER_AMO, "plugin:", file);
  memcpy(&user->function, &address, sizeof address);
  user->is_plugin = TRUE;
  return user;
}

QsUserEncoding *qs_user_new_function(const char *name, QsAmoFunc *function) {
  QsUserEncoding *user = own_new(QS_USER_AMO, "", name);
  user->function = function;
  return user;
}

QsUserEncoding *qs_user_new_amk_function(const char *name, QsAmkFunc *function) {
  QsUserEncoding *user = own_new(QS_USER_AMK, "", name);
  user->amk_function = function;
  return user;
}

void qs_user_free(QsUserEncoding *user) {
  g_hash_table_unref(user->printed);
  g_hash_table_unref(user->passed);
  pthread_mutex_destroy(&user->turn);
  pthread_mutex_destroy(&user->lock);
  g_strfreev(user->command);
  g_free(user->name);
  g_free(user);
}

static gpointer look_up(QsUserEncoding *user, GHashTable *table, QsRequest request) {
  pthread_mutex_lock(&user->lock);
  gpointer value = g_hash_table_lookup(table, &request);
  pthread_mutex_unlock(&user->lock);
  return value;
}

static void keep(QsUserEncoding *user, GHashTable *table, QsRequest request, gpointer value) {
  pthread_mutex_lock(&user->lock);
  g_hash_table_insert(table, g_memdup2(&request, sizeof request), value);
  pthread_mutex_unlock(&user->lock);
}

const QsTemplate *qs_user_printed(QsUserEncoding *user, QsRequest request) {
  return look_up(user, user->printed, request);
}

const QsCnfSize *qs_user_passed(QsUserEncoding *user, QsRequest request) {
  return look_up(user, user->passed, request);
}

void qs_user_pass(QsUserEncoding *user, QsRequest request, QsCnfSize size) {
  keep(user, user->passed, request, g_memdup2(&size, sizeof size));
}

static GStrv command_line(const QsUserEncoding *user, QsRequest request) {
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  for (char **word = user->command; *word; word++)
    g_strv_builder_add(builder, *word);
  g_autofree char *n = g_strdup_printf("%u", request.n);
  g_autofree char *k = g_strdup_printf("%u", request.argument);
  g_strv_builder_add(builder, n);
  if (user->kind == QS_USER_AMK)
    g_strv_builder_add(builder, k);
  return g_strv_builder_end(builder);
}

static gboolean ended_well(const QsProcessSpec *spec, const QsProcessResult *result,
                           const char *shown, GError **error) {
  if (result->end == QS_PROCESS_EXITED && result->code == 0)
    return TRUE;
  if (result->end == QS_PROCESS_STOPPED && !qs_stop_check(spec->stop, error)) {
    g_autofree char *where = g_strdup_printf(" while the script %s ran", shown);
    qs_error_append(error, where);
    return FALSE;
  }
  g_autofree char *ending =
      result->end == QS_PROCESS_TIMED_OUT
          ? g_strdup_printf("did not end within %g s, the --script-time-limit", spec->time_limit)
          : qs_process_describe(result);
  return qs_fail(error, QS_ERROR_INPUT, "the script %s %s", shown, ending);
}

static QsTemplate *run_script(const QsUserEncoding *user, QsRequest request, const QsUserCost *cost,
                              GError **error) {
  g_auto(GStrv) argv = command_line(user, request);
  g_autofree char *joined = qs_shell_join((const char *const *)argv);
  g_autofree char *shown = g_strdelimit(g_strconcat("'", joined, "'", NULL), "\r\n", ' ');
  g_auto(QsCapture) capture = {0};
  const QsProcessSpec spec = {.argv = (const char *const *)argv,
                              .capture = &capture,
                              .stop = cost->stop,
                              .time_limit = cost->script_limit,
                              .memory_limit = G_MAXUINT64,
                              .output_limit = MAX_OUTPUT_BYTES};
  QsProcessResult result;
  if (!qs_capture_init(&capture, "", error) || !qs_process_run(&spec, &result, error))
    return NULL;
  g_autofree char *output_name = g_strconcat("the output of ", shown, NULL);
  g_autoptr(QsReader) reader = qs_scratch_reader(capture.output, output_name);
  const size_t inputs = user->kind == QS_USER_MODEL ? (size_t)request.n * request.n : request.n;
  QsTemplate *template =
      ended_well(&spec, &result, shown, error) ? qs_template_read(reader, inputs, error) : NULL;
  g_autofree char *said = template ? NULL : qs_scratch_last_line(capture.errors);
  if (said && *said) {
    qs_error_append(error, "; it said: ");
    qs_error_append(error, said);
  }
  return template;
}

typedef struct {
  const QsUserEncoding *user;
  unsigned argument;
} Call;

static void call_function(QsCnf *cnf, const int *x, size_t n, gconstpointer data) {
  const Call *call = data;
  if (call->user->amk_function)
    call->user->amk_function(cnf, x, n, call->argument);
  else
    call->user->function(cnf, x, n, call->argument);
}

static QsTemplate *record_function(const QsUserEncoding *user, QsRequest request, GError **error) {
  const Call call = {.user = user, .argument = request.argument};
  QsTemplate *template = qs_template_record(call_function, &call, request.n, error);
  if (!template)
    g_prefix_error(error, "the encoding %s is faulty: ", qs_quote(user->name).text);
  return template;
}

QsTemplate *qs_user_fetch(QsUserEncoding *user, QsRequest request, QsUserCost *cost,
                          GError **error) {
  /* An at-most-one function is called anew for each line, so its clauses need not be kept. */
  if (user->function)
    return record_function(user, request, error);
  QsTemplate *template = look_up(user, user->printed, request);
  if (template)
    return qs_template_ref(template);
  if (user->amk_function) {
    template = record_function(user, request, error);
  } else {
    const gint64 start = g_get_monotonic_time();
    template = run_script(user, request, cost, error);
    cost->script_seconds += qs_seconds_since(start);
    cost->script_calls++;
  }
  if (template)
    keep(user, user->printed, request, qs_template_ref(template));
  return template;
}
