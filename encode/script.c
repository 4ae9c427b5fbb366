#include "encode/script.h"

#include "base/process.h"
#include "base/words.h"

#define MAX_OUTPUT_BYTES ((guint64)1 << 30)

static GStrv command_line(const QsScriptCall *call) {
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_auto(GStrv) numbers = g_strsplit(call->request, "-", -1);
  for (char *const *word = call->command; *word; word++)
    g_strv_builder_add(builder, *word);
  for (char **number = numbers; *number; number++)
    g_strv_builder_add(builder, *number);
  return g_strv_builder_end(builder);
}

char *qs_script_describe(const QsScriptCall *call) {
  g_auto(GStrv) argv = command_line(call);
  g_autofree char *joined = qs_shell_join((const char *const *)argv);
  return g_strdelimit(g_strconcat("'", joined, "'", NULL), "\r\n", ' ');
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

gboolean qs_script_run(const QsScriptCall *call, QsCapture *capture, GError **error) {
  g_auto(GStrv) argv = command_line(call);
  g_autofree char *shown = qs_script_describe(call);
  const QsProcessSpec spec = {.argv = (const char *const *)argv,
                              .capture = capture,
                              .stop = call->stop,
                              .time_limit = call->time_limit,
                              .memory_limit = G_MAXUINT64,
                              .output_limit = MAX_OUTPUT_BYTES};
  QsProcessResult result;
  return qs_capture_init(capture, "", error) && qs_process_run(&spec, &result, error) &&
         ended_well(&spec, &result, shown, error);
}
