#include "experiments/spec/sections.h"

#include "experiments/spec/goals.h"
#include "experiments/spec/problems.h"
#include "experiments/spec/program-section.h"
#include "experiments/spec/values.h"
#include "library/options.h"

enum {
  QUESTION_SCOPE = QS_SCOPE_PROBLEM | QS_SCOPE_GOAL,
  FORMULA_SCOPE = QS_SCOPE_FORMULA | QS_SCOPE_BOUNDS | QS_SCOPE_EXPORT | QUESTION_SCOPE
};

typedef struct {
  QsLoader *loader;
  QsChoices *study_keys;
  GPtrArray *varied, *fixed; /* of QsAxis */
  gboolean has_programs;
  guint64 rows; /* so far */
} Design;

static gboolean check_runs(const QsSpec *spec, guint64 rows, GError **error) {
  return rows * spec->problems->len * MAX(spec->seeds->len, 1) <= QS_MAX_RUNS ||
         qs_fail(error, QS_ERROR_TOO_LARGE, "a study may have up to %d runs", QS_MAX_RUNS);
}

/* A format that has cardinality constraints needs no encoding of them. KNF needs one for weights.
 */
static gboolean affects_program(const QsOption *option, const QsProgram *program) {
  const QsFormulaFormat *format = program->formula ? program->formula->format : NULL;
  if (!format || option->scope & QUESTION_SCOPE)
    return (option->scope & QUESTION_SCOPE) != 0;
  if (option->traits & QS_AMO_OPTIONS)
    return !format->has_cardinality;
  if (g_str_equal(option->choice.name, "amk"))
    return !format->has_weights;
  return option->scope & QS_SCOPE_EXPORT ? format->is_problem
                                         : (option->scope & FORMULA_SCOPE) != 0;
}

/* All that a [program] could mean by a key, for a suggestion. */
static const QsChoice *program_keys_and_options(size_t index) {
  size_t keys = 0;
  while (qs_program_keys(keys))
    keys++;
  return index < keys ? qs_program_keys(index) : qs_search_options(index - keys);
}

static gboolean check_place(const Design *design, const char *group, const QsProgram *program,
                            const QsOption *option, GError **error) {
  const QsSpec *spec = design->loader->spec;
  const char *key = option->choice.name;
  const gboolean is_fixed = g_str_equal(group, "fixed");
  const unsigned for_programs = program || (is_fixed && design->has_programs) ? QS_SCOPE_EXPORT : 0;
  if (program && program->formula && option->scope & FORMULA_SCOPE &&
      !affects_program(option, program))
    return qs_fail(error, QS_ERROR_INPUT, "%s has no effect on {%s}", key,
                   program->formula->format->choice.name);
  if (program && !affects_program(option, program))
    return qs_fail(error, QS_ERROR_INPUT, "%s has no effect on a program%s", key,
                   option->scope & FORMULA_SCOPE ? " whose command has no {cnf} or other formula"
                                                 : "");
  if (!(option->scope & (spec->task->scope | for_programs)))
    return qs_fail(error, QS_ERROR_INPUT, "the task %s does not take %s", spec->task->choice.name,
                   key);
  if (qs_axes_have(design->varied, key) && (!program || option->scope & QUESTION_SCOPE))
    return qs_fail(error, QS_ERROR_INPUT, "%s is both varied and %s", key,
                   is_fixed ? "fixed" : "set here");
  return spec->seeds->len == 0 || !g_str_equal(key, "shuffle") ||
         qs_fail(error, QS_ERROR_INPUT, "seeds already shuffle the formula");
}

static gboolean read_axis(const Design *design, const char *group, const QsProgram *program,
                          const char *key, GPtrArray *axes, GError **error) {
  if (program && qs_choice_lookup(qs_program_keys, key))
    return TRUE;
  if (qs_choice_lookup(design->study_keys, key))
    return qs_fail(error, QS_ERROR_INPUT, "%s belongs under [experiment]", key);
  if (qs_choice_lookup(qs_program_keys, key))
    return qs_fail(error, QS_ERROR_INPUT, "%s belongs under [program NAME]", key);
  const QsOption *option =
      (const QsOption *)qs_choice_find(program ? program_keys_and_options : qs_search_options,
                                       program ? "key" : "option", key, error);
  if (!option || !check_place(design, group, program, option, error))
    return FALSE;
  GStrv values = qs_loader_read_values(design->loader, group, option, error);
  if (!values)
    return FALSE;
  qs_axes_add(axes, option->choice.name, values);
  if (values[1] && g_str_equal(group, "fixed"))
    return qs_fail(error, QS_ERROR_INPUT, "a fixed option has one value; move %s to [vary]", key);
  return check_runs(design->loader->spec, qs_axes_combinations(axes), error);
}

static gboolean read_axes(const Design *design, const char *group, const QsProgram *program,
                          GPtrArray *axes, GError **error) {
  const QsKeyFile *file = &design->loader->file;
  g_auto(GStrv) keys = g_key_file_get_keys(file->keys, group, NULL, NULL);
  for (char **key = keys; key && *key; key++)
    if (!read_axis(design, group, program, *key, axes, error))
      return qs_key_file_locate(file, group, *key, error);
  return TRUE;
}

static void inherit(GPtrArray *axes, const GPtrArray *shared, unsigned scope,
                    const QsProgram *program) {
  for (guint i = 0; i < shared->len; i++) {
    const QsAxis *axis = shared->pdata[i];
    const QsOption *option = (const QsOption *)qs_choice_lookup(qs_search_options, axis->option);
    if ((option->scope & scope) && (!program || affects_program(option, program)) &&
        !qs_axes_have(axes, axis->option))
      qs_axes_add(axes, axis->option, g_strdupv(axis->values));
  }
}

/* No fallback to DFS, no second core and no splitting into cubes may hide in a comparison. */
static void add_defaults(GPtrArray *axes, const QsSpec *spec) {
  for (size_t i = 0; qs_search_options(i); i++) {
    const QsOption *option = (const QsOption *)qs_search_options(i);
    if (option->in_studies && (option->scope & spec->task->scope) &&
        !qs_axes_have(axes, option->choice.name))
      qs_axes_add(axes, option->choice.name, g_strsplit(option->in_studies, ";", -1));
  }
}

/* `group` is "" for the section without a name. */
static gboolean add_section(Design *design, const char *group, GError **error) {
  QsSpec *spec = design->loader->spec;
  g_autoptr(QsSection) section = g_new0(QsSection, 1);
  section->name = g_strdup(qs_group_name(group));
  section->axes = qs_axes_new();
  if (g_str_has_prefix(group, "program ") &&
      !(section->program = qs_loader_read_program(design->loader, group, error)))
    return FALSE;
  const QsProgram *program = section->program;
  if (program && program->missing) {
    g_ptr_array_add(spec->notes, g_strdup_printf("[%s] is left out: %s is not installed", group,
                                                 qs_quote(program->missing).text));
    return TRUE;
  }
  if (!read_axes(design, group, program, section->axes, error))
    return FALSE;
  /* A program is asked the same questions as the other rows, but its method is its own. */
  inherit(section->axes, design->varied, program ? QUESTION_SCOPE : spec->task->scope, program);
  inherit(section->axes, design->fixed, program ? FORMULA_SCOPE : spec->task->scope, program);
  if (!program)
    add_defaults(section->axes, spec);
  qs_axes_sort(section->axes);
  if (!qs_loader_check_origins(design->loader, section, error))
    return qs_key_file_locate(&design->loader->file, "experiment", "problems", error);
  if (!qs_loader_check_goals(design->loader, group, section, error))
    return FALSE;
  design->rows += qs_section_rows(section);
  g_ptr_array_add(spec->sections, g_steal_pointer(&section));
  return check_runs(spec, design->rows, error) ||
         qs_key_file_locate(&design->loader->file, group, "", error);
}

static gboolean has_kind(char **groups, const char *kind) {
  while (*groups && !g_str_has_prefix(*groups, kind))
    groups++;
  return *groups != NULL;
}

gboolean qs_loader_read_sections(QsLoader *loader, QsChoices *study_keys, GError **error) {
  const QsSpec *spec = loader->spec;
  if (!check_runs(spec, 1, error))
    return qs_key_file_locate(&loader->file, "experiment", "seeds", error);
  g_auto(GStrv) groups = g_key_file_get_groups(loader->file.keys, NULL);
  g_autoptr(GPtrArray) varied = qs_axes_new();
  g_autoptr(GPtrArray) fixed = qs_axes_new();
  Design design = {.loader = loader,
                   .study_keys = study_keys,
                   .varied = varied,
                   .fixed = fixed,
                   .has_programs = has_kind(groups, "program ")};
  if (!read_axes(&design, "vary", NULL, varied, error) ||
      !read_axes(&design, "fixed", NULL, fixed, error))
    return FALSE;
  const gboolean has_unnamed =
      !has_kind(groups, "configuration ") && (varied->len > 0 || !design.has_programs);
  if (has_unnamed && !add_section(&design, "", error))
    return FALSE;
  for (char **group = groups; *group; group++)
    if (*qs_group_name(*group) && !add_section(&design, *group, error))
      return FALSE;
  return spec->sections->len > 0 ||
         qs_fail(error, QS_ERROR_INPUT, "no row remains to run; %s",
                 (const char *)spec->notes->pdata[0]) ||
         qs_key_file_locate(&loader->file, "experiment", "", error);
}
