#include "config.h"

#include "experiments/run/tools.h"

#include "experiments/spec/paths.h"
#include "library/options.h"
#include "solve/planner.h"

#include <dlfcn.h>
#include <glib/gstdio.h>

#define SEPARATOR "; "

typedef struct {
  char *entry;
  char *path; /* NULL for a part of the spec */
  GStatBuf status;
} Tool;

struct QsTools {
  const QsSpec *spec;
  const char *program;
  GHashTable *by_name; /* to Tool */
  GHashTable *by_user; /* from an option's value, or a program's key, to a GPtrArray of Tool */
};

static void tool_free(gpointer data) {
  g_free(((Tool *)data)->entry);
  g_free(((Tool *)data)->path);
  g_free(data);
}

GStrv qs_tools_split(const char *list) {
  return g_strsplit(list, SEPARATOR, -1);
}

const char *qs_tool_name(const char *entry) {
  const char *space = strchr(entry, ' ');
  return space ? space + 1 : entry;
}

/* A program may be executable and yet not readable; its size then stands for it. */
static char *digest_file(const char *path, const GStatBuf *status) {
  g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
  if (!file)
    return g_strdup_printf("%lld", (long long)status->st_size);
  g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(file);
  return g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, bytes);
}

/* The tool is the file at `path`, if there is one; or else `text`, if that is given. */
static void add_tool(QsTools *tools, GPtrArray *used, const char *name, const char *path,
                     const char *text) {
  g_autofree char *key = g_uri_escape_string(name, " !\"#$&'()*+,/:<=>?@[\\]^`{|}", TRUE);
  Tool *tool = g_hash_table_lookup(tools->by_name, key);
  if (!tool) {
    GStatBuf status = {0};
    if (!text && (!path || g_stat(path, &status) != 0 || !S_ISREG(status.st_mode)))
      return;
    g_autofree char *digest = text ? g_compute_checksum_for_string(G_CHECKSUM_SHA1, text, -1)
                                   : digest_file(path, &status);
    tool = g_new(Tool, 1);
    *tool = (Tool){.entry = g_strdup_printf("%.16s %s", digest, key),
                   .path = g_strdup(path),
                   .status = status};
    g_hash_table_insert(tools->by_name, g_steal_pointer(&key), tool);
  }
  g_ptr_array_add(used, tool);
}

static char *resolve(const QsTools *tools, const char *word, gboolean is_program) {
  const char *folder = tools->spec->folder;
  g_autofree char *filled = qs_placeholders_fill(&(QsPlaceholders){.of[QS_FOR_DIR] = folder}, word);
  return qs_resolve_word(folder, filled, is_program);
}

static void add_word(QsTools *tools, GPtrArray *used, const char *word, gboolean is_program) {
  g_autofree char *resolved = resolve(tools, word, is_program);
  g_autofree char *path =
      is_program ? g_find_program_in_path(resolved) : g_strdup(qs_word_path(resolved));
  add_tool(tools, used, qs_word_path(word), path, NULL);
}

/* The file that a loaded function came from. */
static const char *file_of(void *library, const char *function) {
  const void *address = dlsym(library, function);
  Dl_info info;
  return address && dladdr(address, &info) ? info.dli_fname : NULL;
}

/* A name that is no file is one for the system's loader to find. */
static void add_library(QsTools *tools, GPtrArray *used, const char *name) {
  g_autofree char *path = resolve(tools, name, FALSE);
  void *library = g_file_test(path, G_FILE_TEST_EXISTS) ? NULL : dlopen(path, RTLD_LAZY);
  add_tool(tools, used, name, library ? file_of(library, "ipasir_init") : path, NULL);
  if (library)
    dlclose(library);
}

/* It is where sat/ipasir.c looks. */
static void add_cadical(QsTools *tools, GPtrArray *used) {
  g_autofree char *folder = g_path_get_dirname(tools->program);
  g_autofree char *built = g_build_filename(folder, LT_OBJDIR, "cadical.so", NULL);
  add_tool(tools, used, "the CaDiCaL module",
           g_file_test(built, G_FILE_TEST_EXISTS) ? built : PKGLIBDIR "/cadical.so", NULL);
}

static void survey_value(QsTools *tools, const char *value) {
  if (g_hash_table_contains(tools->by_user, value))
    return;
  g_autoptr(GPtrArray) used = g_ptr_array_new();
  g_auto(GStrv) words = qs_value_command(value);
  g_autofree char *library = qs_value_library(value);
  for (guint i = 0; words && words[i]; i++)
    add_word(tools, used, words[i], i == 0);
  if (library)
    add_library(tools, used, library);
  if (g_str_equal(value, "cadical"))
    add_cadical(tools, used);
  if (g_str_equal(value, "picosat"))
    add_tool(tools, used, "the PicoSAT library", file_of(RTLD_DEFAULT, "picosat_init"), NULL);
  if (used->len > 0)
    g_hash_table_insert(tools->by_user, g_strdup(value), g_steal_pointer(&used));
}

/* A command may name another file for each size and seed. */
static char *program_key(const char *section, const char *n, const char *seed) {
  return g_strjoin("\n", section, n, seed, NULL);
}

/* A word that names a file for each goal or number of queens stands for all those files. */
static void add_filled_word(QsTools *tools, GPtrArray *used, const QsSection *section,
                            QsPlaceholders values, guint index) {
  const char *word = section->program->words[index];
  g_auto(GStrv) goals = qs_section_values(section, "goal");
  g_auto(GStrv) numbers = qs_section_values(section, "queens");
  for (guint i = 0; goals[i] && (i == 0 || qs_word_takes(word, QS_FOR_GOAL)); i++)
    for (guint j = 0; numbers[j] && (j == 0 || qs_word_takes(word, QS_FOR_QUEENS)); j++) {
      values.of[QS_FOR_GOAL] = goals[i];
      values.of[QS_FOR_QUEENS] = numbers[j];
      g_autofree char *filled = qs_placeholders_fill(&values, word);
      add_word(tools, used, filled, index == 0);
    }
}

static void survey_command(QsTools *tools, const QsSection *section, const char *n,
                           const char *seed) {
  const QsProgram *program = section->program;
  GPtrArray *used = g_ptr_array_new();
  g_hash_table_insert(tools->by_user, program_key(section->name, n, seed), used);
  g_autofree char *command = g_strdup_printf("the command of [program %s]", section->name);
  g_autofree char *answer = g_strdup_printf("the answer of [program %s]", section->name);
  add_tool(tools, used, command, NULL, program->command);
  add_tool(tools, used, answer, NULL, program->answer ? g_regex_get_pattern(program->answer) : "");
  const QsPlaceholders values = {{[QS_FOR_N] = n, [QS_FOR_SEED] = *seed ? seed : "0"}};
  for (guint i = 0; program->words[i]; i++)
    add_filled_word(tools, used, section, values, i);
  for (char **name = program->needs; *name; name++)
    add_word(tools, used, *name, TRUE);
}

static void survey_program(QsTools *tools, const QsSection *section) {
  const QsSpec *spec = tools->spec;
  const guint seeds = qs_program_takes(section->program, QS_FOR_SEED) ? spec->seeds->len : 0;
  for (guint i = 0; i < spec->problems->len; i++) {
    g_autofree char *n = qs_study_problem_n(spec->problems->pdata[i]);
    g_autofree char *key = program_key(section->name, n, "");
    if (g_hash_table_contains(tools->by_user, key))
      continue;
    survey_command(tools, section, n, "");
    for (guint j = 0; j < seeds; j++) {
      g_autofree char *seed =
          g_strdup_printf("%" G_GUINT64_FORMAT, g_array_index(spec->seeds, guint64, j));
      survey_command(tools, section, n, seed);
    }
  }
}

QsTools *qs_tools_new(const QsSpec *spec, const char *program) {
  QsTools *tools = g_new(QsTools, 1);
  *tools = (QsTools){.spec = spec,
                     .program = program,
                     .by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, tool_free),
                     .by_user = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                      (GDestroyNotify)g_ptr_array_unref)};
  survey_value(tools, qs_options_default("solver"));
  for (guint i = 0; i < spec->sections->len; i++) {
    const QsSection *section = spec->sections->pdata[i];
    for (guint j = 0; j < section->axes->len; j++)
      for (char **value = ((const QsAxis *)section->axes->pdata[j])->values; *value; value++)
        survey_value(tools, *value);
    if (section->program)
      survey_program(tools, section);
  }
  return tools;
}

void qs_tools_free(QsTools *tools) {
  g_hash_table_unref(tools->by_user);
  g_hash_table_unref(tools->by_name);
  g_free(tools);
}

/* Returns whether the study knows this user of tools. */
static gboolean gather(const QsTools *tools, const char *user, GPtrArray *used) {
  const GPtrArray *more = g_hash_table_lookup(tools->by_user, user);
  for (guint i = 0; more && i < more->len; i++)
    if (!g_ptr_array_find(used, more->pdata[i], NULL))
      g_ptr_array_add(used, more->pdata[i]);
  return more != NULL;
}

static gboolean runs_a_solver(const QsResult *result) {
  const char *name = qs_result_option(result, "engine");
  const QsEngine *engine = name ? (const QsEngine *)qs_choice_lookup(qs_engines, name) : NULL;
  return engine && engine->uses_sat;
}

static GPtrArray *tools_of(const QsTools *tools, const QsResult *result) {
  const char *const *fields = result->fields;
  GPtrArray *used = g_ptr_array_new();
  if (*fields[QS_FIELD_PROGRAM]) {
    const char *section = fields[QS_FIELD_CONFIGURATION];
    g_autofree char *seeded = program_key(section, fields[QS_FIELD_N], fields[QS_FIELD_SEED]);
    g_autofree char *unseeded = program_key(section, fields[QS_FIELD_N], "");
    if (!gather(tools, seeded, used))
      gather(tools, unseeded, used);
  }
  const char *solver = qs_result_option(result, "solver");
  if (runs_a_solver(result))
    gather(tools, solver ? solver : qs_options_default("solver"), used);
  for (guint i = 0; i < result->options->len; i += 2)
    if (!g_str_equal(result->options->pdata[i], "solver"))
      gather(tools, result->options->pdata[i + 1], used);
  return used;
}

char *qs_tools_list(const QsTools *tools, const QsResult *result) {
  g_autoptr(GPtrArray) used = tools_of(tools, result);
  GString *list = g_string_new(NULL);
  for (guint i = 0; i < used->len; i++)
    g_string_append_printf(list, "%s%s", i > 0 ? SEPARATOR : "", ((Tool *)used->pdata[i])->entry);
  return g_string_free(list, FALSE);
}

/* The comparison is by tool and not by run, because a report also pools runs that the spec no
 * longer lists. A result that names no tool was stored by a release that kept no digests. */
char *qs_tools_changed_since(const QsTools *tools, const QsResult *stored) {
  g_auto(GStrv) entries = qs_tools_split(stored->fields[QS_FIELD_TOOLS]);
  for (char **entry = entries; *entry; entry++) {
    const Tool *tool = g_hash_table_lookup(tools->by_name, qs_tool_name(*entry));
    if (tool && !g_str_equal(tool->entry, *entry))
      return g_strdup(qs_tool_name(*entry));
  }
  g_autoptr(GPtrArray) used = tools_of(tools, stored);
  for (guint i = 0; *entries && i < used->len; i++) {
    const Tool *tool = used->pdata[i];
    if (!g_strv_contains((const char *const *)entries, tool->entry))
      return g_strdup(qs_tool_name(tool->entry));
  }
  return NULL;
}

static gboolean is_untouched(const Tool *tool) {
  GStatBuf now;
  if (g_stat(tool->path, &now) != 0)
    return FALSE;
  if (now.st_ino == tool->status.st_ino && now.st_size == tool->status.st_size &&
      now.st_mtim.tv_sec == tool->status.st_mtim.tv_sec &&
      now.st_mtim.tv_nsec == tool->status.st_mtim.tv_nsec)
    return TRUE;
  g_autofree char *digest = digest_file(tool->path, &now);
  return strncmp(digest, tool->entry, strcspn(tool->entry, " ")) == 0;
}

gboolean qs_tools_check_untouched(const QsTools *tools, const QsResult *result, GError **error) {
  g_autoptr(GPtrArray) used = tools_of(tools, result);
  for (guint i = 0; i < used->len; i++) {
    const Tool *tool = used->pdata[i];
    if (tool->path && !is_untouched(tool))
      return qs_fail(error, QS_ERROR_INPUT, "%s changed while the study was running",
                     qs_tool_name(tool->entry));
  }
  return TRUE;
}
