#include "experiments/report/warnings.h"

#include "base/words.h"
#include "experiments/report/labels.h"
#include "experiments/report/statistics.h"
#include "experiments/report/wording.h"
#include "library/options.h"

/* A cube with three quarters of the rows has about half of the squares, and most of those are
 * attacked by its queens. */
#define SMALL_SHARE_OF_ROWS 0.75
/* Starting a process takes 1 to 3 ms, and varies by as much. */
#define SHORT_SECONDS 0.02
/* Two processes on one core each take twice their CPU time. */
#define BUSY_FACTOR 1.5

enum {
  LEAST_SIZE_SPLIT = 12, /* cubes=auto leaves a smaller board most of its rows */
  MAX_TWIN_SETS = 3
};

/* A run that needed no solver, or ended before it had one, records no cube either. */
static gboolean had_cubes(const QsResult *result) {
  static const char *const whole[] = {"none", "0", NULL};
  return qs_result_number(result, QS_FIELD_CLAUSES) > 0 &&
         !g_strv_contains(whole, qs_analysis_option(result, "cubes"));
}

static void warn_of_cubes(QsAnalysis *analysis) {
  const QsResult *worst = NULL;
  double least_share = SMALL_SHARE_OF_ROWS;
  guint count = 0;
  for (guint i = 0; i < analysis->results->len; i++) {
    const QsResult *result = analysis->results->pdata[i];
    const double rows = qs_result_number(result, QS_FIELD_LARGEST_CUBE_ROWS);
    const double share = rows / fmax(qs_result_number(result, QS_FIELD_OPEN_ROWS), 1);
    if (!had_cubes(result) || rows == 0 || share > SMALL_SHARE_OF_ROWS)
      continue;
    count++;
    if (share <= least_share) {
      least_share = share;
      worst = result;
    }
  }
  if (!worst)
    return;
  g_autofree char *problem = qs_short_value(worst->fields[QS_FIELD_PROBLEM]);
  qs_say(analysis->warnings,
         "In %u of %s, cubes left the solver only a small part of the problem: as few as %s of the "
         "%s open rows of problem %s. Times and sizes are those of the parts. To measure the whole "
         "formula, set cubes=none.",
         count, qs_counted(analysis->results->len, "run").text,
         worst->fields[QS_FIELD_LARGEST_CUBE_ROWS], worst->fields[QS_FIELD_OPEN_ROWS], problem);
}

/* Such a cube fixes lines of the board, and leaves no whole row to count. */
static gboolean had_line_cubes(const QsResult *result) {
  return had_cubes(result) && !qs_result_is_placing(result) &&
         g_str_equal(result->fields[QS_FIELD_LARGEST_CUBE_ROWS], "0");
}

/* Older results do not record their cubes, so this goes by what was asked for. */
static gboolean was_probably_split(const QsResult *result) {
  if (*result->fields[QS_FIELD_OPEN_ROWS] || !*result->fields[QS_FIELD_SOLVER_VERSION])
    return FALSE;
  const char *cubes = qs_analysis_option(result, "cubes");
  const double size = qs_result_number(result, QS_FIELD_N);
  if (g_str_equal(cubes, "auto"))
    return size >= LEAST_SIZE_SPLIT;
  return size > 0 && size - g_ascii_strtod(cubes, NULL) <= SMALL_SHARE_OF_ROWS * size;
}

/* With no boards to count, the hybrid's turning to DFS at all is the sign. */
static gboolean was_left_to_dfs(const QsResult *result) {
  const double by_sat = qs_result_number(result, QS_FIELD_BOARDS_SAT);
  return *result->fields[QS_FIELD_SOLVER_VERSION] &&
         (qs_result_number(result, QS_FIELD_BOARDS_DFS) > by_sat ||
          (by_sat == 0 && qs_result_number(result, QS_FIELD_CUBES_DFS) > 0));
}

/* An unsolved run has the same penalty for both times, and so never did. */
static gboolean had_to_wait(const QsResult *result) {
  const double wall = qs_metric_value(qs_wall_time(), result);
  const double cpu = qs_metric_value(qs_metric_of(QS_FIELD_CPU_SECONDS), result);
  return wall > fmax(BUSY_FACTOR * cpu, cpu + SHORT_SECONDS);
}

static const struct {
  gboolean (*is_shown_by)(const QsResult *result);
  double tolerated; /* the share of the runs that may show it */
  const char *text;
} signs[] = {
    {had_line_cubes, 0,
     "cubes left the solver only a small part of the problem: they chose the lines that hold "
     "queens. To measure the whole formula, set cubes=none."},
    {was_probably_split, 0,
     "cubes may have left the solver only a small part of the problem; these results do not record "
     "how large. To measure the whole formula, set cubes=none."},
    {was_left_to_dfs, 0,
     "DFS took over and left the solver only a small part of the problem. To measure the solver, "
     "set engine=sat."},
    {had_to_wait, 0.05,
     "wall time was well above CPU time: the machine was busy, or the runs waited for something "
     "else. Repeat the study on an idle machine with fewer --jobs, or go by --metric cpu."},
};

static void warn_of_signs(QsAnalysis *analysis) {
  const GPtrArray *results = analysis->results;
  for (size_t sign = 0; sign < G_N_ELEMENTS(signs); sign++) {
    guint count = 0;
    for (guint i = 0; i < results->len; i++)
      count += signs[sign].is_shown_by(results->pdata[i]) ? 1 : 0;
    if (count > signs[sign].tolerated * results->len)
      qs_say(analysis->warnings, "In %u of %s, %s", count, qs_counted(results->len, "run").text,
             signs[sign].text);
  }
}

/* DFS as a baseline is meant; DFS under several encodings is not. It does heed the symmetry. */
static gboolean varies_encoding_in_vain(const QsConfiguration *configuration) {
  if (!g_str_equal(qs_analysis_option(configuration->example, "engine"), "dfs"))
    return FALSE;
  for (guint i = 0; i < configuration->varied->len; i++) {
    const QsOption *option =
        (const QsOption *)qs_choice_lookup(qs_search_options, configuration->varied->pdata[i]);
    if (option && (option->traits & QS_ONLY_FOR_SAT))
      return TRUE;
  }
  return FALSE;
}

static void warn_of_dfs(QsAnalysis *analysis) {
  g_autoptr(GPtrArray) labels = g_ptr_array_new();
  for (guint i = 0; i < analysis->configurations->len; i++) {
    const QsConfiguration *configuration = analysis->configurations->pdata[i];
    if (varies_encoding_in_vain(configuration))
      g_ptr_array_add(labels, configuration->label);
  }
  g_autofree char *list = qs_list_labels(labels);
  if (labels->len > 0)
    qs_say(analysis->warnings,
           "DFS left the solver no part of the problem, so the encoding and the solver do nothing "
           "in %s. To measure them, set engine=sat.",
           list);
}

/* By the middle configuration, so that one quick baseline does not condemn a problem. */
static double usual_seconds(const QsAnalysis *analysis, const QsAnalysedProblem *problem) {
  g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
  for (guint i = 0; i < analysis->configurations->len; i++) {
    const QsSpread spread =
        qs_metric_spread(analysis->configurations->pdata[i], problem, analysis->metric);
    if (spread.count > 0)
      g_array_append_val(times, spread.median);
  }
  g_array_sort(times, qs_compare_doubles);
  return times->len > 0 ? g_array_index(times, double, times->len / 2) : (double)INFINITY;
}

static void warn_of_short_times(QsAnalysis *analysis) {
  if (!analysis->metric->is_time || analysis->configurations->len < 2)
    return;
  const guint problems = analysis->problems->len;
  guint count = 0;
  for (guint i = 0; i < problems; i++)
    count += usual_seconds(analysis, analysis->problems->pdata[i]) < SHORT_SECONDS;
  if (2 * count >= problems)
    qs_say(analysis->warnings,
           "Times are too short for their differences to mean much: on %u of %s most runs took "
           "under %.0f ms, of which starting a process is a large part. Choose harder problems, or "
           "report a count with --metric.",
           count, qs_counted(problems, "problem").text, SHORT_SECONDS * 1000);
  else if (count > 0)
    qs_say(analysis->notes,
           "On %u of %u problems most runs took under %.0f ms; the start of a process pulls those "
           "ratios towards 1.",
           count, problems, SHORT_SECONDS * 1000);
}

/* Two solvers are given one formula on purpose. */
static gboolean differ_only_in_encoding(const QsAnalysis *analysis, const QsResult *a,
                                        const QsResult *b) {
  const unsigned encoding =
      QS_SCOPE_FORMULA | QS_SCOPE_BOUNDS | QS_SCOPE_CUBES | QS_SCOPE_PROBLEM | QS_SCOPE_GOAL;
  for (guint i = 0; i < analysis->option_names->len; i++) {
    const char *name = analysis->option_names->pdata[i];
    const QsOption *option = (const QsOption *)qs_choice_lookup(qs_search_options, name);
    if (!g_str_equal(qs_analysis_option(a, name), qs_analysis_option(b, name)) &&
        !(option && (option->scope & encoding)))
      return FALSE;
  }
  return g_str_equal(a->fields[QS_FIELD_PROGRAM], b->fields[QS_FIELD_PROGRAM]);
}

/* Without digests, equal sizes and a search that went just the same way are evidence enough. */
static gboolean had_same_formula(const QsResult *a, const QsResult *b) {
  const char *digest = a->fields[QS_FIELD_FORMULA_DIGEST];
  if (*digest && *b->fields[QS_FIELD_FORMULA_DIGEST])
    return g_str_equal(digest, b->fields[QS_FIELD_FORMULA_DIGEST]);
  const QsField traces[] = {QS_FIELD_VARIABLES, QS_FIELD_CLAUSES, QS_FIELD_LITERALS,
                            QS_FIELD_DECISIONS, QS_FIELD_PROPAGATIONS};
  for (size_t i = 0; i < G_N_ELEMENTS(traces); i++)
    if (!*a->fields[traces[i]] || !g_str_equal(a->fields[traces[i]], b->fields[traces[i]]))
      return FALSE;
  return TRUE;
}

static gboolean are_twins(const QsAnalysis *analysis, const QsConfiguration *a,
                          const QsConfiguration *b) {
  guint compared = 0;
  for (guint cell = 0; cell < analysis->cell_count; cell++) {
    const QsResult *left = qs_configuration_result(a, cell);
    const QsResult *right = qs_configuration_result(b, cell);
    if (!left || !right || !qs_result_has_status(left, QS_STATUS_SOLVED) ||
        !qs_result_has_status(right, QS_STATUS_SOLVED))
      continue;
    if (!had_same_formula(left, right) ||
        (compared == 0 && !differ_only_in_encoding(analysis, left, right)))
      return FALSE;
    compared += qs_result_number(left, QS_FIELD_CLAUSES) > 0;
  }
  return compared > 0;
}

static void warn_of_same_formulas(QsAnalysis *analysis) {
  const guint count = analysis->configurations->len;
  QsConfiguration *const *all = (QsConfiguration *const *)analysis->configurations->pdata;
  g_autofree gboolean *is_repeat = g_new0(gboolean, count);
  guint sets = 0;
  guint distinct = 0;
  for (guint first = 0; first < count; first++) {
    if (is_repeat[first])
      continue;
    distinct++;
    g_autoptr(GPtrArray) labels = g_ptr_array_new();
    g_ptr_array_add(labels, all[first]->label);
    for (guint other = first + 1; other < count; other++)
      if (!is_repeat[other] && are_twins(analysis, all[first], all[other])) {
        is_repeat[other] = TRUE;
        g_ptr_array_add(labels, all[other]->label);
      }
    if (labels->len == 1 || ++sets > MAX_TWIN_SETS)
      continue;
    g_autofree char *list = qs_list_labels(labels);
    qs_say(analysis->warnings,
           "%u configurations gave the very same formula on every problem, so what differs between "
           "them is noise: %s.",
           labels->len, list);
  }
  if (sets > MAX_TWIN_SETS)
    qs_say(analysis->warnings,
           "The same goes for %s of configurations; only %u of the %u differ. formula_digest in "
           "results.csv shows which.",
           qs_counted(sets - MAX_TWIN_SETS, "more set").text, distinct, count);
}

void qs_analysis_warn(QsAnalysis *analysis) {
  warn_of_cubes(analysis);
  warn_of_signs(analysis);
  warn_of_dfs(analysis);
  warn_of_short_times(analysis);
  warn_of_same_formulas(analysis);
}
