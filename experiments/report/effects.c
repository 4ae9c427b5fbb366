#include "experiments/report/effects.h"

#include "experiments/report/grid.h"
#include "experiments/report/labels.h"
#include "experiments/report/statistics.h"

static void level_clear(gpointer data) {
  QsLevel *level = data;
  g_free(level->name);
  g_free(level->label);
}

void qs_factor_free(QsFactor *factor) {
  g_array_unref(factor->levels);
  g_free(factor);
}

static QsLevel *level_at(const QsFactor *factor, guint position) {
  return &g_array_index(factor->levels, QsLevel, position);
}

/* An option that a section fixes is part of what the section's name stands for, and so no factor
 * there. Without an `option`, this gives that name. */
static const char *value_of(const QsConfiguration *configuration, const char *option) {
  const char *section = configuration->example->fields[QS_FIELD_CONFIGURATION];
  if (!option)
    return *section ? section : "queensat";
  return g_ptr_array_find((GPtrArray *)configuration->varied, option, NULL)
             ? qs_analysis_option(configuration->example, option)
             : NULL;
}

static void try_factor(QsAnalysis *analysis, const char *option) {
  const QsFactor factor = {.name = option ? option : qs_field_name(QS_FIELD_CONFIGURATION),
                           .index = analysis->factors->len,
                           .levels = g_array_new(FALSE, FALSE, sizeof(QsLevel)),
                           .span = NAN};
  g_array_set_clear_func(factor.levels, level_clear);
  g_autoptr(GHashTable) indices = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) labels = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < analysis->configurations->len; i++) {
    QsConfiguration *configuration = analysis->configurations->pdata[i];
    const char *value = value_of(configuration, option);
    if (value && !g_hash_table_contains(indices, value)) {
      const QsLevel level = {
          .name = g_strdup(value),
          .label = qs_unique_label(labels, option ? qs_short_value(value) : g_strdup(value)),
          .index = factor.levels->len,
          .to_best = QS_NO_RATIO};
      g_array_append_val(factor.levels, level);
      g_hash_table_insert(indices, level.name, GUINT_TO_POINTER(level.index));
    }
    configuration->levels[factor.index] =
        value ? GPOINTER_TO_UINT(g_hash_table_lookup(indices, value)) : QS_NO_LEVEL;
  }
  if (factor.levels->len > 1)
    g_ptr_array_add(analysis->factors, g_memdup2(&factor, sizeof factor));
  else
    g_array_unref(factor.levels);
}

void qs_analysis_find_factors(QsAnalysis *analysis) {
  for (guint i = 0; i < analysis->configurations->len; i++) {
    QsConfiguration *configuration = analysis->configurations->pdata[i];
    configuration->levels = g_new(guint, analysis->option_names->len + 1);
  }
  try_factor(analysis, NULL);
  for (guint i = 0; i < analysis->option_names->len; i++)
    try_factor(analysis, analysis->option_names->pdata[i]);
}

double qs_analysis_effect_count(const QsAnalysis *analysis, double *interactions) {
  double effects = 0;
  *interactions = 0;
  for (guint i = 0; i < analysis->factors->len; i++) {
    const double pairs = qs_pairs_among(((QsFactor *)analysis->factors->pdata[i])->levels->len);
    *interactions += effects * pairs; /* each of these pairs with each of an earlier factor */
    effects += pairs;
  }
  return effects;
}

static QsRatioSample compare_levels(QsGrid *grid, const QsAnalysis *analysis, const QsLevel *over,
                                    const QsLevel *under) {
  return qs_grid_sample(grid, analysis, &(guint){qs_grid_place(grid, over, NULL)},
                        &(guint){qs_grid_place(grid, under, NULL)}, 1);
}

/* Each value in turn challenges the best so far. The first to hold that place is the one that can
 * be paired on most lines, so that a program beside the grid does not stay there for want of
 * rivals. */
static const QsLevel *best_level(QsGrid *grid, const QsAnalysis *analysis, const QsFactor *factor) {
  const QsLevel *best = level_at(factor, 0);
  guint most_lines = 0;
  for (guint i = 0; i < factor->levels->len; i++) {
    const QsLevel *level = level_at(factor, i);
    const gboolean has_figures = compare_levels(grid, analysis, level, level).runs > 0;
    if (has_figures && grid->matches->len > most_lines) {
      most_lines = grid->matches->len;
      best = level;
    }
  }
  for (guint i = 0; i < factor->levels->len; i++)
    if (compare_levels(grid, analysis, level_at(factor, i), best).problems.mean < 0)
      best = level_at(factor, i);
  return best;
}

static int compare_known_first(double a, double b) {
  return isnan(a) || isnan(b) ? !!isnan(a) - !!isnan(b) : qs_compare_doubles(&a, &b);
}

static int compare_by_ratio(gconstpointer left, gconstpointer right, gpointer best_name) {
  const QsLevel *a = left;
  const QsLevel *b = right;
  if (a->name == best_name || b->name == best_name)
    return (b->name == best_name) - (a->name == best_name);
  return compare_known_first(a->to_best.ratio, b->to_best.ratio);
}

static void measure_factor(const QsAnalysis *analysis, QsFactor *factor, QsJudge *judge) {
  g_auto(QsGrid) grid;
  qs_grid_init(&grid, analysis, factor, NULL);
  const QsLevel *best = best_level(&grid, analysis, factor);
  for (guint i = 0; i < factor->levels->len; i++) {
    QsLevel *level = level_at(factor, i);
    const QsRatioSample sample = compare_levels(&grid, analysis, level, best);
    level->to_best = qs_judge_sample(judge, &sample);
    if (level != best)
      factor->span = fmax(factor->span, level->to_best.ratio);
  }
  g_array_sort_with_data(factor->levels, compare_by_ratio, best->name);
}

static int compare_by_span(gconstpointer left, gconstpointer right) {
  return compare_known_first(-(*(QsFactor *const *)left)->span, -(*(QsFactor *const *)right)->span);
}

void qs_analysis_measure_effects(QsAnalysis *analysis, double correction) {
  g_autoptr(QsJudge) judge = qs_judge_new(correction);
  for (guint i = 0; i < analysis->factors->len; i++)
    measure_factor(analysis, analysis->factors->pdata[i], judge);
  g_ptr_array_sort(analysis->factors, compare_by_span);
}
