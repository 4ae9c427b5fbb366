#include "encode/user.h"

#include "base/words.h"
#include "encode/script-store.h"
#include "encode/script.h"
#include "encode/user-output.h"

#include <dlfcn.h>
#include <unistd.h>

#define KEEP "--keep="
#define REPLAY "--replay="

static guint hash_request(gconstpointer key) {
  const QsRequest *request = key;
  return request->n * 31 + request->argument;
}

static gboolean requests_equal(gconstpointer left, gconstpointer right) {
  const QsRequest *a = left;
  const QsRequest *b = right;
  return a->n == b->n && a->argument == b->argument && a->lower_bounds == b->lower_bounds &&
         a->goal == b->goal && a->variant == b->variant;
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

char *qs_user_with_store(const char *value, const char *store, gboolean only_replays) {
  g_autofree char *escaped = g_uri_escape_string(store, "/", FALSE);
  return g_strconcat("exec:", only_replays ? REPLAY : KEEP, escaped, " ", value + strlen("exec:"),
                     NULL);
}

QsUserEncoding *qs_user_new_script(QsUserKind kind, const char *command, GError **error) {
  const gboolean only_replays = g_str_has_prefix(command, REPLAY);
  g_autofree char *store = NULL;
  if (only_replays || g_str_has_prefix(command, KEEP)) {
    const char *folder = strchr(command, '=') + 1;
    const char *end = folder + strcspn(folder, " ");
    store = g_uri_unescape_segment(folder, end, NULL);
    if (!store || !*store) {
      qs_fail(error, QS_ERROR_INPUT, "expected a folder, written as in a URL, in %s",
              qs_quote(command).text);
      return NULL;
    }
    command = end + strspn(end, " ");
  }
  char **words = qs_command_parse(command, "script", QS_ERROR_INPUT, error);
  if (!words)
    return NULL;
  QsUserEncoding *user = own_new(kind, "exec:", command);
  user->command = words;
  user->store = g_steal_pointer(&store);
  user->only_replays = only_replays;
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

QsUserEncoding *qs_user_new_counter(const char *name, QsCounterFunc *counter) {
  QsUserEncoding *user = own_new(QS_USER_AMK, "", name);
  user->counter = counter;
  return user;
}

void qs_user_free(QsUserEncoding *user) {
  g_hash_table_unref(user->printed);
  g_hash_table_unref(user->passed);
  pthread_mutex_destroy(&user->turn);
  pthread_mutex_destroy(&user->lock);
  g_strfreev(user->command);
  g_free(user->store);
  g_free(user->lacking);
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

/* As a script gets it. */
static char *request_text(const QsUserEncoding *user, QsRequest request) {
  if (request.lower_bounds > 0)
    return g_strdup_printf("%u-%u-%u", request.n, request.argument,
                           request.argument - request.lower_bounds);
  return user->kind == QS_USER_AMO || request.argument == QS_NO_ARGUMENT
             ? g_strdup_printf("%u", request.n)
             : g_strdup_printf("%u-%u", request.n, request.argument);
}

static char *audit_name(const QsUserEncoding *user, QsRequest request) {
  static const char *const names[] = {[QS_USER_AMO] = "amo",
                                      [QS_USER_AMK] = "amk",
                                      [QS_USER_MODEL] = "model",
                                      [QS_USER_SYMMETRY] = "symmetry",
                                      [QS_USER_ORDER] = "order"};
  return request.goal ? g_strjoin("-", names[user->kind], request.goal->name,
                                  request.variant->choice.name, NULL)
                      : g_strdup(names[user->kind]);
}

static gboolean fail_as_lacking(QsUserEncoding *user, const char *request, GError **error) {
  g_autofree char *shown =
      qs_script_describe(&(QsScriptCall){.command = user->command, .request = request});
  pthread_mutex_lock(&user->lock);
  if (!user->lacking)
    user->lacking = g_strdup(shown);
  pthread_mutex_unlock(&user->lock);
  return qs_fail(error, QS_ERROR_INPUT, QS_NOT_STORED ": %s", shown);
}

gboolean qs_user_needs_audit(QsUserEncoding *user, QsRequest request, gboolean *is_needed,
                             GError **error) {
  g_autofree char *text = request_text(user, request);
  g_autofree char *audit = audit_name(user, request);
  *is_needed = !user->store || !qs_store_has_passed(user->store, text, audit);
  return !*is_needed || !user->only_replays || fail_as_lacking(user, text, error);
}

gboolean qs_user_store_pass(const QsUserEncoding *user, QsRequest request, GError **error) {
  g_autofree char *text = request_text(user, request);
  g_autofree char *audit = audit_name(user, request);
  return !user->store || qs_store_pass(user->store, text, audit, error);
}

void qs_user_pass(QsUserEncoding *user, QsRequest request, QsCnfSize size) {
  keep(user, user->passed, request, g_memdup2(&size, sizeof size));
}

static QsTemplate *read_output(QsUserKind kind, QsRequest request, const QsScriptCall *call,
                               int output, GError **error) {
  g_autofree char *shown = qs_script_describe(call);
  g_autofree char *name = g_strconcat("the output of ", shown, NULL);
  g_autoptr(QsReader) reader = qs_scratch_reader(output, name);
  if (kind == QS_USER_ORDER)
    return qs_read_own_order(reader, request.n, error);
  if (kind == QS_USER_MODEL || kind == QS_USER_SYMMETRY)
    return qs_read_own_constraints(reader, (QsBoardShape){request.n, request.n, request.colours},
                                   error);
  return qs_template_read(reader, request.n, error);
}

static QsTemplate *run_script(const QsUserEncoding *user, QsRequest request,
                              const QsScriptCall *call, GError **error) {
  g_auto(QsCapture) capture = {0};
  const gboolean has_run = qs_script_run(call, &capture, error);
  if (user->store && has_run && !qs_store_put(user->store, call->request, capture.output, error))
    return NULL;
  if (user->store && !has_run && qs_stop_check(call->stop, NULL))
    qs_store_put(user->store, call->request, -1, NULL);
  QsTemplate *template =
      has_run ? read_output(user->kind, request, call, capture.output, error) : NULL;
  g_autofree char *said = template ? NULL : qs_scratch_last_line(capture.errors);
  if (said && *said) {
    qs_error_append(error, "; it said: ");
    qs_error_append(error, said);
  }
  return template;
}

static QsTemplate *ask_script(QsUserEncoding *user, QsRequest request, QsUserCost *cost,
                              GError **error) {
  g_autofree char *text = request_text(user, request);
  const QsScriptCall call = {.command = user->command,
                             .request = text,
                             .stop = cost->stop,
                             .time_limit = cost->script_limit};
  const int stored = user->store ? qs_store_open(user->store, text) : -1;
  if (stored >= 0) {
    QsTemplate *template = read_output(user->kind, request, &call, stored, error);
    close(stored);
    return template;
  }
  if (user->only_replays) {
    fail_as_lacking(user, text, error);
    return NULL;
  }
  cost->script_calls++;
  return run_script(user, request, &call, error);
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
  QsTemplate *template = user->counter
                             ? qs_template_record_counter(user->counter, request.n,
                                                          request.argument - request.lower_bounds,
                                                          request.argument, error)
                             : qs_template_record(call_function, &call, request.n, error);
  if (!template)
    g_prefix_error(error, "the encoding %s is faulty: ", qs_quote(user->name).text);
  return template;
}

static void note_constraints(QsUserEncoding *user, const QsSystem *system) {
  QsConstraint constraint;
  for (QsSystemCursor cursor = {0}; qs_system_next(system, &cursor, &constraint);)
    if (constraint.weights ||
        (constraint.at_least > 1 && constraint.at_least + 1 < (gint64)constraint.n))
      user->has_other_sum = TRUE;
    else if (constraint.at_least > 1 && constraint.at_least + 1 == (gint64)constraint.n)
      user->has_at_most_one = TRUE;
  user->has_printed = TRUE;
}

QsTemplate *qs_user_fetch(QsUserEncoding *user, QsRequest request, QsUserCost *cost,
                          GError **error) {
  /* An at-most-one function is called anew for each line, so its clauses need not be kept. */
  if (user->function)
    return record_function(user, request, error);
  QsTemplate *template = look_up(user, user->printed, request);
  if (template)
    return qs_template_ref(template);
  if (user->amk_function || user->counter) {
    template = record_function(user, request, error);
  } else {
    const gint64 start = g_get_monotonic_time();
    template = ask_script(user, request, cost, error);
    cost->script_seconds += qs_seconds_since(start);
  }
  if (template && template->system)
    note_constraints(user, template->system);
  if (template)
    keep(user, user->printed, request, qs_template_ref(template));
  return template;
}
