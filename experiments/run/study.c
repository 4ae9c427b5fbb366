#include "config.h"

#include "experiments/run/study.h"

#include "base/bits.h"
#include "base/limits.h"
#include "experiments/run/commands.h"
#include "goal/file.h"
#include "library/options.h"

#include <sys/utsname.h>
#include <unistd.h>

static char *describe_cores(void) {
  const guint usable = qs_usable_cores();
  const long online = sysconf(_SC_NPROCESSORS_ONLN);
  return usable < online ? g_strdup_printf("%u of %ld cores", usable, online)
                         : g_strdup_printf("%u cores", usable);
}

static char *describe_machine(void) {
  struct utsname system = {0};
  uname(&system);
  g_autofree char *cpuinfo = NULL;
  g_file_get_contents("/proc/cpuinfo", &cpuinfo, NULL, NULL);
  const char *model = cpuinfo ? strstr(cpuinfo, "model name") : NULL;
  model = model && strstr(model, ": ") ? strstr(model, ": ") + 2 : system.machine;
  g_autofree char *cores = describe_cores();
  return g_strdup_printf("%s: %.*s, %s, %" G_GUINT64_FORMAT " MB, %s %s", g_get_host_name(),
                         (int)strcspn(model, "\n"), model, cores, qs_installed_memory() >> 20,
                         system.sysname, system.release);
}

/* All rows run on one problem and seed before the next is begun, each time in a new random order.
 * A machine that warms up, a busy neighbour or a slow node then favours no row. */
static guint32 *shuffle_rows(const QsSpec *spec) {
  const guint32 row_count = (guint32)qs_spec_rows(spec);
  const guint64 runs = qs_spec_runs(spec);
  guint32 *rows = g_new0(guint32, runs);
  for (guint64 start = 0; start < runs; start += row_count)
    for (guint32 row = 0; row < row_count; row++) {
      const guint32 place = qs_random_below(spec->order_seed, start + row, row + 1);
      rows[start + row] = rows[start + place];
      rows[start + place] = row;
    }
  return rows;
}

gboolean qs_study_init(QsStudy *study, const QsSpec *spec, const char *program, const char *folder,
                       GError **error) {
  *study = (QsStudy){.spec = spec,
                     .program = program,
                     .machine = describe_machine(),
                     .tools = qs_tools_new(spec, program),
                     .rows = shuffle_rows(spec),
                     .scripts = qs_scripts_new(spec, folder),
                     .files = qs_file_cache_new(),
                     .dfs_answers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
  pthread_mutex_init(&study->dfs_lock, NULL);
  g_autoptr(GMappedFile) file = g_mapped_file_new(program, FALSE, error);
  if (!file)
    return FALSE;
  g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(file);
  g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, bytes);
  study->build = g_strdup_printf("queensat %s (%.10s)", PACKAGE_VERSION, digest);
  return TRUE;
}

void qs_study_clear(QsStudy *study) {
  if (!study->dfs_answers)
    return;
  g_free(study->build);
  g_free(study->machine);
  g_free(study->rows);
  qs_tools_free(study->tools);
  qs_scripts_free(study->scripts);
  qs_file_cache_free(study->files);
  g_hash_table_unref(study->dfs_answers);
  pthread_mutex_destroy(&study->dfs_lock);
}

static char *bytes_text(guint64 bytes) {
  if (bytes == G_MAXUINT64)
    return g_strdup("none");
  return bytes % (1 << 20) ? g_strdup_printf("%" G_GUINT64_FORMAT, bytes)
                           : g_strdup_printf("%" G_GUINT64_FORMAT "M", bytes >> 20);
}

/* An option set to its default leaves the name alone, so that a spec can gain an axis. */
static void name_run(QsResult *result) {
  const char *const *fields = result->fields;
  g_autoptr(GString) text = g_string_new(NULL);
  g_string_printf(text, "%s\n%s\n%s\n%s", fields[QS_FIELD_TASK], fields[QS_FIELD_PROBLEM],
                  fields[QS_FIELD_PROBLEM_IDENTITY], fields[QS_FIELD_SEED]);
  if (*fields[QS_FIELD_CONFIGURATION])
    g_string_append_printf(text, "\n[%s %s]",
                           *fields[QS_FIELD_PROGRAM] ? "program" : "configuration",
                           fields[QS_FIELD_CONFIGURATION]);
  for (guint i = 0; i < result->options->len; i += 2) {
    const char *name = result->options->pdata[i];
    const char *value = result->options->pdata[i + 1];
    if (g_strcmp0(value, qs_options_default(name)) != 0)
      g_string_append_printf(text, "\n%s=%s", name, value);
  }
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA1, text->str, -1);
  qs_result_set(result, QS_FIELD_RUN, "%.20s", digest);
}

/* A run's place in the study, as three indices. */
typedef struct {
  guint64 row, problem, seed;
} Place;

static Place place_of(const QsStudy *study, guint64 index) {
  const guint64 seeds = MAX(study->spec->seeds->len, 1);
  const guint64 cell = index / qs_spec_rows(study->spec);
  return (Place){.row = study->rows[index], .problem = cell / seeds, .seed = cell % seeds};
}

/* Rows are numbered section by section, and within one the first axis turns fastest. */
static void take_row(QsRun *run, const QsSpec *spec, guint64 row) {
  QsSection *const *section = (QsSection *const *)spec->sections->pdata;
  while (row >= qs_section_rows(*section))
    row -= qs_section_rows(*section++);
  run->section = *section;
  run->result->fields[QS_FIELD_CONFIGURATION] = run->section->name;
  if (run->section->program)
    run->result->fields[QS_FIELD_PROGRAM] = run->section->program->command;
  for (guint i = 0; i < run->section->axes->len; i++) {
    const QsAxis *axis = run->section->axes->pdata[i];
    const guint count = g_strv_length(axis->values);
    qs_result_add_option(run->result, axis->option, axis->values[row % count]);
    row /= count;
  }
}

static const char *objective_of(const QsStudyProblem *problem) {
  if (!problem->outline)
    return "";
  const QsObjective *objective = qs_problem_system(problem->outline)->objective;
  if (!objective)
    return "none";
  return objective->scale < 0 ? "max" : "min";
}

void qs_run_init(QsRun *run, const QsStudy *study, guint64 index) {
  const QsSpec *spec = study->spec;
  const Place place = place_of(study, index);
  run->problem = spec->problems->pdata[place.problem];
  run->strings = g_string_chunk_new(1024);
  QsResult *result = run->result = qs_result_new(run->strings);
  take_row(run, spec, place.row);
  if (spec->seeds->len > 0)
    qs_result_set(result, QS_FIELD_SEED, "%" G_GUINT64_FORMAT,
                  g_array_index(spec->seeds, guint64, place.seed));
  g_autofree char *n = qs_study_problem_n(run->problem);
  qs_result_set(result, QS_FIELD_N, "%s", n);
  result->fields[QS_FIELD_OBJECTIVE] = objective_of(run->problem);
  result->fields[QS_FIELD_STUDY] = spec->name;
  result->fields[QS_FIELD_TASK] = spec->task->choice.name;
  result->fields[QS_FIELD_PROBLEM] = run->problem->name;
  result->fields[QS_FIELD_PROBLEM_IDENTITY] = run->problem->identity;
  result->fields[QS_FIELD_BUILD] = study->build;
  g_autofree char *memory = bytes_text(spec->memory_limit);
  qs_result_set(result, QS_FIELD_MACHINE, "%s", study->machine);
  qs_result_set(result, QS_FIELD_TIME_LIMIT, "%.10g", spec->time_limit);
  qs_result_set(result, QS_FIELD_MEMORY_LIMIT, "%s", memory);
  qs_result_set(result, QS_FIELD_PLANNED_RUNS, "%" G_GUINT64_FORMAT, qs_spec_runs(spec));
  qs_result_set(result, QS_FIELD_ORDER_SEED, "%" G_GUINT64_FORMAT, spec->order_seed);
  name_run(result);

  g_autofree char *tools = qs_tools_list(study->tools, result);
  qs_result_set(result, QS_FIELD_TOOLS, "%s", tools);
  g_auto(QsCommands) commands;
  qs_commands_init(&commands, spec, run, "queensat", NULL, NULL);
  g_autofree char *command = qs_commands_text(&commands);
  qs_result_set(result, QS_FIELD_COMMAND, "%s", command);
}
