/* Two factors interact if the ratio between two values of one changes with the value of the other.
 * Every such ratio of ratios is tested, and for each pair of factors the surest is kept. */
#include "experiments/report/effects.h"
#include "experiments/report/grid.h"
#include "experiments/report/statistics.h"

typedef struct {
  const QsAnalysis *analysis;
  QsJudge *judge;
  QsGrid *grid;
  QsInteraction strongest; /* `from` is NULL while there is none */
} Search;

void qs_interaction_free(QsInteraction *interaction) {
  g_free(interaction->sentence);
  g_free(interaction);
}

/* How far the nearer end of the interval is from 1. */
static double strength(const QsInteraction *interaction) {
  return fmax(interaction->change.low, 1 / interaction->change.high);
}

static void consider(Search *search, QsInteraction candidate) {
  QsGrid *grid = search->grid;
  const guint over[] = {qs_grid_place(grid, candidate.to, candidate.at[1]),
                        qs_grid_place(grid, candidate.from, candidate.at[0])};
  const guint under[] = {qs_grid_place(grid, candidate.from, candidate.at[1]),
                         qs_grid_place(grid, candidate.to, candidate.at[0])};
  const QsRatioSample sample = qs_grid_sample(grid, search->analysis, over, under, 2);
  const double least = search->strongest.from ? strength(&search->strongest) : 1;
  if (fabs(sample.problems.mean) < log(fmax(least, QS_LEAST_INTERACTION)))
    return;
  candidate.change = qs_judge_sample(search->judge, &sample);
  if (!candidate.change.told_apart || strength(&candidate) <= least)
    return;
  /* Both from the runs that the change is from, so that the three figures agree. */
  const guint both_over[] = {under[1], over[0]};
  const guint both_under[] = {over[1], under[0]};
  const QsRatioSample product = qs_grid_sample(grid, search->analysis, both_over, both_under, 2);
  candidate.ratios[0] = exp((product.problems.mean - sample.problems.mean) / 2);
  candidate.ratios[1] = exp((product.problems.mean + sample.problems.mean) / 2);
  search->strongest = candidate;
}

static void consider_change(Search *search, QsInteraction candidate) {
  const GArray *settings = candidate.other->levels;
  for (guint i = 0; i < settings->len; i++)
    for (guint j = i + 1; j < settings->len; j++) {
      candidate.at[0] = &g_array_index(settings, QsLevel, i);
      candidate.at[1] = &g_array_index(settings, QsLevel, j);
      consider(search, candidate);
    }
}

static char *describe(const QsInteraction *it, const QsMetric *metric) {
  g_autofree char *change = qs_ratio_text(&it->change);
  const char *penalised = it->change.has_unsolved ? "penalised " : "";
  return g_strdup_printf("The effect of %s depends on %s: '%s' has %s times the %s%s of '%s' with "
                         "%s=%s, but %s times with %s=%s. That is a change by a %sfactor of %s.",
                         it->factor->name, it->other->name, it->to->label,
                         qs_figure(it->ratios[0]).text, penalised, metric->noun, it->from->label,
                         it->other->name, it->at[0]->label, qs_figure(it->ratios[1]).text,
                         it->other->name, it->at[1]->label, penalised, change);
}

static void search_factors(QsAnalysis *analysis, QsJudge *judge, const QsFactor *factor,
                           const QsFactor *other) {
  g_auto(QsGrid) grid;
  qs_grid_init(&grid, analysis, factor, other);
  Search search = {.analysis = analysis, .judge = judge, .grid = &grid};
  for (guint i = 0; i < factor->levels->len; i++)
    for (guint j = i + 1; j < factor->levels->len; j++)
      consider_change(&search, (QsInteraction){.factor = factor,
                                               .other = other,
                                               .from = &g_array_index(factor->levels, QsLevel, i),
                                               .to = &g_array_index(factor->levels, QsLevel, j)});
  if (!search.strongest.from)
    return;
  search.strongest.sentence = describe(&search.strongest, analysis->metric);
  g_ptr_array_add(analysis->interactions, g_memdup2(&search.strongest, sizeof search.strongest));
}

static int compare_by_strength(gconstpointer left, gconstpointer right) {
  return qs_compare_doubles(&(double){strength(*(QsInteraction *const *)right)},
                            &(double){strength(*(QsInteraction *const *)left)});
}

void qs_analysis_measure_interactions(QsAnalysis *analysis, double correction) {
  g_autoptr(QsJudge) judge = qs_judge_new(correction);
  for (guint i = 0; i < analysis->factors->len; i++)
    for (guint j = i + 1; j < analysis->factors->len; j++)
      search_factors(analysis, judge, analysis->factors->pdata[i], analysis->factors->pdata[j]);
  g_ptr_array_sort(analysis->interactions, compare_by_strength);
}
