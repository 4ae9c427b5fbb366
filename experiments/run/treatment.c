#include "experiments/run/treatment.h"

#include "experiments/spec/paths.h"
#include "goal/file.h"
#include "library/options.h"
#include "solve/keeping.h"

/* A run's value of keep-solver, or NULL if that has no bearing on it. */
static const char *treatment_of(const QsResult *result) {
  const char *queens = qs_result_option(result, "queens");
  const char *treatment = qs_result_option(result, QS_KEEP_SOLVER);
  if (*result->fields[QS_FIELD_PROGRAM] || qs_result_direction(result) == QS_NO_OBJECTIVE ||
      (queens && !g_str_equal(queens, "none")) ||
      g_strcmp0(qs_result_option(result, "engine"), "dfs") == 0)
    return NULL;
  return treatment ? treatment : qs_options_default(QS_KEEP_SOLVER);
}

static gboolean has_value(const QsSection *section, const char *option, const char *value) {
  g_auto(GStrv) values = qs_section_values(section, option);
  return g_strv_contains((const char *const *)values, value);
}

static gboolean has_other_value(const QsSection *section, const char *option, const char *value) {
  g_auto(GStrv) values = qs_section_values(section, option);
  return values[1] || !g_str_equal(*values, value);
}

/* Whether a SAT solver seeks an optimum in any of a section's runs. */
static gboolean tries_bounds(const QsSpec *spec, const QsSection *section) {
  gboolean has_objective = FALSE;
  for (guint i = 0; i < spec->problems->len; i++) {
    const QsProblem *file = ((const QsStudyProblem *)spec->problems->pdata[i])->outline;
    has_objective |= file ? qs_problem_system(file)->objective != NULL
                          : has_other_value(section, "goal", "place");
  }
  return has_objective && !section->program && has_value(section, "queens", "none") &&
         has_other_value(section, "engine", "dfs");
}

/* Each of these options can rule it out by itself, so their combinations need no trying. */
static gboolean can_keep(const QsSpec *spec, const QsSection *section, QsOptions *options,
                         GError **error) {
  static const char *const names[] = {"cubes", "solver", "model", "symmetry", "amk"};
  g_auto(GStrv) limits = qs_section_values(section, "script-time-limit");
  if (!qs_options_set(options, "script-time-limit", *limits, error) ||
      !qs_options_set(options, "model", NULL, error) ||
      !qs_options_set(options, "symmetry", "none", error) ||
      !qs_options_set(options, "solver", NULL, error) ||
      !qs_options_set(options, "amk", NULL, error))
    return FALSE;
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
    g_auto(GStrv) values = qs_section_values(section, names[i]);
    for (char **value = values; *value; value++) {
      g_autofree char *resolved = qs_resolve_value(spec->folder, *value);
      if (!qs_options_set(options, names[i], resolved, error))
        return FALSE;
      const gboolean is_whole =
          options->sat.cube_depth == 0 || !has_value(section, "engine", "sat");
      const QsPlan plan = {.encoding = options->encoding,
                           .sat = options->sat,
                           .memory = qs_limits_memory(&options->limits)};
      if (!qs_keeping_check(&plan, is_whole, &(QsUserCost){0}, error))
        return FALSE;
    }
  }
  return TRUE;
}

static gboolean note_treatment(QsResult *result, gpointer treatments,
                               G_GNUC_UNUSED GError **error) {
  const char *treatment = treatment_of(result);
  if (treatment)
    g_hash_table_add(treatments, g_strdup(treatment));
  g_string_chunk_clear(result->strings);
  qs_result_free(result);
  return TRUE;
}

static gboolean read_treatments(const char *folder, GHashTable *treatments, GError **error) {
  g_autofree char *runs = folder ? g_build_filename(folder, "runs", NULL) : NULL;
  g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
  g_autoptr(GPtrArray) damaged = g_ptr_array_new_with_free_func(g_free);
  return !runs || !g_file_test(runs, G_FILE_TEST_EXISTS) ||
         qs_results_read(folder, strings, note_treatment, treatments, damaged, error);
}

/* `obstacle` says why some row cannot keep its solver, and is NULL if all can. */
static const char *choose(QsSpec *spec, const char *folder, const GError *obstacle,
                          GError **error) {
  g_autoptr(GHashTable) stored = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  if (!read_treatments(folder, stored, error))
    return NULL;
  const gboolean is_new = g_hash_table_size(stored) == 0;
  if (!obstacle && (is_new || g_hash_table_contains(stored, "yes")))
    return "yes";
  if (is_new || g_hash_table_contains(stored, "no"))
    return "no";
  if (!obstacle || g_hash_table_contains(stored, "auto")) {
    if (obstacle)
      g_ptr_array_add(spec->notes,
                      g_strdup_printf("the study goes on with keep-solver=auto, as the results in "
                                      "%s were made; for equal terms, choose another --out",
                                      folder));
    return "auto";
  }
  qs_fail(error, QS_ERROR_INPUT,
          "the results in %s kept one solver for all bounds, but %s. Choose another --out", folder,
          obstacle->message);
  return NULL;
}

gboolean qs_spec_settle_treatment(QsSpec *spec, const char *folder, GError **error) {
  g_autoptr(QsOptions) options = qs_options_new(); /* it remembers what a script has printed */
  g_autoptr(GPtrArray) unsettled = g_ptr_array_new();
  g_autoptr(GError) obstacle = NULL;
  for (guint i = 0; i < spec->sections->len; i++) {
    QsSection *section = spec->sections->pdata[i];
    if (!tries_bounds(spec, section))
      continue;
    if (!qs_axes_have(section->axes, QS_KEEP_SOLVER))
      g_ptr_array_add(unsettled, section);
    if (has_value(section, QS_KEEP_SOLVER, "yes") && !can_keep(spec, section, options, error)) {
      g_prefix_error(error, "keep-solver=yes is not possible: ");
      return FALSE;
    }
    if (!obstacle)
      can_keep(spec, section, options, &obstacle);
  }
  if (unsettled->len == 0)
    return TRUE;
  const char *treatment = choose(spec, folder, obstacle, error);
  if (!treatment)
    return FALSE;
  for (guint i = 0; !g_str_equal(treatment, "auto") && i < unsettled->len; i++) {
    GPtrArray *axes = ((QsSection *)unsettled->pdata[i])->axes;
    qs_axes_add(axes, QS_KEEP_SOLVER, g_strsplit(treatment, ";", -1));
    qs_axes_sort(axes);
  }
  return TRUE;
}

const char *qs_treatment_sentence(const GPtrArray *results) {
  const char *common = NULL;
  gboolean has_files = FALSE;
  for (guint i = 0; i < results->len; i++) {
    const QsResult *result = results->pdata[i];
    const char *treatment = treatment_of(result);
    if (!treatment)
      continue;
    if (common && !g_str_equal(common, treatment))
      return " The runs differ in keep-solver, which says whether one solver serves all the bounds "
             "that are tried for an optimum.";
    common = treatment;
    has_files |= *result->fields[QS_FIELD_OBJECTIVE] != '\0';
  }
  if (!common)
    return "";
  if (g_str_equal(common, "no"))
    return " In all of queensat's SAT runs, each bound that was tried for an optimum got a new "
           "solver.";
  if (!g_str_equal(common, "yes"))
    return " One solver served all the bounds that were tried for an optimum only where the "
           "encoding allowed it; other runs started afresh for each bound.";
  return has_files ? " In all of queensat's SAT runs, one solver served all the bounds after the "
                     "first solution, unless the objective had weights."
                   : " In all of queensat's SAT runs, one solver served all the bounds that were "
                     "tried for an optimum.";
}
