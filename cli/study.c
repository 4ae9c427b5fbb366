#include "cli/study.h"

#include "base/limits.h"
#include "experiments/power.h"
#include "experiments/report/analyse.h"
#include "experiments/report/report.h"
#include "experiments/run/treatment.h"
#include "experiments/spec/keyfile.h"
#include "experiments/spec/read.h"

#include <glib/gstdio.h>

/* A program that runs from its build folder finds the studies through a link there. */
static char *shipped_folder(const char *program) {
  g_autofree char *beside = g_path_get_dirname(program);
  g_autofree char *link = g_build_filename(beside, "studies", NULL);
  return g_file_test(link, G_FILE_TEST_IS_SYMLINK) ? g_steal_pointer(&link)
                                                   : g_strdup(PKGDATADIR "/studies");
}

static char *find_spec(const char *name, const char *program, GError **error) {
  if (g_file_test(name, G_FILE_TEST_IS_REGULAR) || strpbrk(name, "/.") || g_str_equal(name, "-"))
    return g_strdup(name);
  g_autofree char *folder = shipped_folder(program);
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  for (const char *file; listing && (file = g_dir_read_name(listing));)
    if (g_str_has_suffix(file, ".ini"))
      g_ptr_array_add(names, g_strndup(file, strlen(file) - strlen(".ini")));
  if (names->len == 0)
    return g_strdup(name);
  g_ptr_array_add(names, NULL);
  const char *const *shipped = (const char *const *)names->pdata;
  if (g_strv_contains(shipped, name))
    return g_strconcat(folder, "/", name, ".ini", NULL);
  qs_fail(error, QS_ERROR_INPUT, "%s is no file and no shipped study%s", qs_quote(name).text,
          qs_suggestion(shipped, name).text);
  return NULL;
}

static QsReader *open_spec(const char *path, GError **error) {
  GStatBuf status;
  if (g_stat(path, &status) != 0 || status.st_size <= QS_MAX_SPEC_BYTES)
    return qs_reader_open(path, error);
  qs_fail(error, QS_ERROR_INPUT, "%s: the file is longer than %d bytes", path, QS_MAX_SPEC_BYTES);
  return NULL;
}

/* Runs that had to share a core would be timed too long. */
static guint default_jobs(const QsSpec *spec) {
  return MAX(qs_usable_cores() / qs_spec_threads(spec), 1);
}

static gboolean find_pending(OpenStudy *open, const Invocation *call, GError **error) {
  g_autoptr(GPtrArray) stale = g_ptr_array_new_with_free_func(g_free);
  open->pending = qs_runner_pending(&open->study, &open->runner, stale, error);
  if (!open->pending)
    return FALSE;
  for (guint i = 0; i < open->spec->notes->len; i++)
    cli_note("%s", (const char *)open->spec->notes->pdata[i]);
  g_autofree char *doubt = open->pending->len > 0 ? qs_power_doubt(open->spec) : NULL;
  if (doubt)
    cli_note("%s", doubt);
  for (guint i = 0; !call->dry_run && i < stale->len; i++)
    if (!qs_result_set_aside(stale->pdata[i], call->folder, error))
      return FALSE;
  if (stale->len > 0)
    cli_note("%u outdated results %s to %s/replaced", stale->len,
             call->dry_run ? "would move" : "moved", call->folder);
  return TRUE;
}

gboolean cli_study_open(OpenStudy *open, const Invocation *call, GError **error) {
  if (!call->dry_run && !cli_needs_folder(call, error))
    return FALSE;
  open->program = g_file_read_link("/proc/self/exe", error);
  if (!open->program)
    return FALSE;
  open->spec_path = find_spec(cli_argument(call, 0), open->program, error);
  if (!open->spec_path)
    return FALSE;
  g_autofree char *folder = g_path_get_dirname(open->spec_path);
  g_autoptr(QsReader) reader = open_spec(open->spec_path, error);
  open->spec = reader ? qs_spec_read(reader, folder, error) : NULL;
  if (!open->spec || !qs_spec_settle_treatment(open->spec, call->folder, error) ||
      !qs_study_init(&open->study, open->spec, open->program, call->folder, error))
    return FALSE;
  open->runner =
      (QsRunnerOptions){.folder = call->folder,
                        .shard = call->options->search.shard,
                        .jobs = call->jobs ? (guint)call->jobs : default_jobs(open->spec),
                        .may_mix = call->mix,
                        .reruns_changed = call->rerun_changed};
  return find_pending(open, call, error);
}

void cli_study_clear(OpenStudy *open) {
  g_clear_pointer(&open->pending, g_array_unref);
  qs_study_clear(&open->study);
  g_clear_pointer(&open->spec, qs_spec_free);
  g_free(open->spec_path);
  g_free(open->program);
}

Status cli_study_report(const Invocation *call, const char *folder, gboolean writes,
                        GError **error) {
  const QsReportOptions options = {.where = (const char *const *)call->where,
                                   .by = call->by,
                                   .metric = (const QsMetric *)call->metric};
  g_autoptr(QsAnalysis) analysis = qs_analysis_load(folder, &options, error);
  if (!analysis)
    return STATUS_ERROR;
  if (analysis->all_results->len == 0)
    cli_note("%s holds no result yet", folder);
  else if (writes && qs_report_write(analysis, folder, error))
    cli_note("wrote %s/report.html, with results.csv, tables and plots beside it", folder);
  qs_report_summarise(call->out->pending, analysis);
  return analysis->disagreements->len > 0 ? STATUS_NEGATIVE : STATUS_DONE;
}
