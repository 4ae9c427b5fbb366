#include "experiments/report/findings.h"

#include "experiments/report/wording.h"

#define WIDEST_QUOTED 10.0

static const QsConfiguration *ranked(const QsAnalysis *analysis, guint rank) {
  return analysis->configurations->pdata[rank];
}

/* "has 2.31 (1.80 to 2.96) times the wall time of" */
static char *has_times(const QsRatio *ratio, const QsMetric *metric) {
  g_autofree char *text = qs_ratio_text(ratio);
  return g_strdup_printf("has %s times the %s%s of", text, ratio->has_unsolved ? "penalised " : "",
                         metric->noun);
}

static void say_ratio(QsAnalysis *analysis, const char *start, guint over, guint under) {
  const QsRatio ratio = qs_analysis_pair(analysis, over, under);
  g_autofree char *verb = has_times(&ratio, analysis->metric);
  qs_say(analysis->findings, "%s'%s' %s '%s'.", start, ranked(analysis, over)->label, verb,
         ranked(analysis, under)->label);
}

/* Returns FALSE if the first was told apart from no other. */
static gboolean tell_of_first(QsAnalysis *analysis) {
  const guint count = analysis->configurations->len;
  g_autoptr(GPtrArray) peers = g_ptr_array_new();
  guint beaten = 0;
  guint nearest = 0;
  guint furthest = 0;
  guint better = 0;
  for (guint rank = 1; rank < count; rank++) {
    const QsRatio *ratio = &ranked(analysis, rank)->to_best;
    if (!ratio->told_apart) {
      if (!isnan(ratio->ratio))
        g_ptr_array_add(peers, ranked(analysis, rank)->label);
    } else if (ratio->ratio < 1) {
      better = ratio->ratio < ranked(analysis, better)->to_best.ratio ? rank : better;
    } else {
      if (beaten++ == 0 || ratio->ratio < ranked(analysis, nearest)->to_best.ratio)
        nearest = rank;
      furthest = ratio->ratio > ranked(analysis, furthest)->to_best.ratio ? rank : furthest;
    }
  }
  const char *first = ranked(analysis, 0)->label;
  g_autofree char *list = qs_list_labels(peers);
  if (beaten > 0 && peers->len > 0)
    qs_say(analysis->findings,
           "'%s' ranks first and beats %u of the other %u. It was not told apart from %s.", first,
           beaten, count - 1, list);
  else if (beaten > 0 && count > 2)
    qs_say(analysis->findings, "'%s' ranks first and beats %s%u of the other %u.", first,
           beaten == count - 1 ? "all " : "", beaten, count - 1);
  if (nearest != furthest)
    say_ratio(analysis, "The nearest that it beats: ", nearest, 0);
  if (beaten > 0)
    say_ratio(analysis, nearest != furthest ? "The furthest: " : "", furthest, 0);
  if (better > 0)
    say_ratio(analysis,
              analysis->metric->is_time
                  ? "The hardest problems decide PAR-2 and so the ranking, but on a typical one, "
                  : "On the runs that both solved, ",
              better, 0);
  return beaten > 0 || better > 0;
}

static void tell_of_pairs(QsAnalysis *analysis) {
  if (tell_of_first(analysis))
    return;
  const guint count = analysis->configurations->len;
  guint surest[2] = {0};
  double least_p = 1;
  double reach = 1;
  for (guint a = 1; a < count; a++)
    for (guint b = 0; b < a; b++) {
      const QsRatio ratio = qs_analysis_pair(analysis, a, b);
      reach = ratio.has_interval && !ratio.has_unsolved
                  ? fmax(reach, fmax(ratio.high, 1 / ratio.low))
                  : (double)INFINITY;
      if (ratio.told_apart && ratio.p < least_p) {
        least_p = ratio.p;
        surest[0] = ratio.ratio > 1 ? a : b;
        surest[1] = ratio.ratio > 1 ? b : a;
      }
    }
  if (least_p < 1) {
    qs_say(analysis->findings, "'%s' ranks first, but was not told apart from any other.",
           ranked(analysis, 0)->label);
    say_ratio(analysis, "The surest difference among the rest: ", surest[0], surest[1]);
    return;
  }
  g_autofree char *room =
      g_strdup_printf("The intervals leave room for ratios of up to %s", qs_figure(reach).text);
  qs_say(analysis->findings, "No two of the %u configurations were told apart by their %s. %s.",
         count, analysis->metric->noun,
         reach > WIDEST_QUOTED ? "That does not show them to be equal" : room);
}

/* The worst value that was told apart from the best, or NULL. */
static const QsLevel *worst_told_apart(const QsFactor *factor) {
  for (guint i = factor->levels->len; i-- > 1;)
    if (g_array_index(factor->levels, QsLevel, i).to_best.told_apart)
      return &g_array_index(factor->levels, QsLevel, i);
  return NULL;
}

static void tell_of_factors(QsAnalysis *analysis) {
  g_autoptr(GPtrArray) silent = g_ptr_array_new();
  for (guint i = 0; i < analysis->factors->len; i++) {
    const QsFactor *factor = analysis->factors->pdata[i];
    const QsLevel *worst = worst_told_apart(factor);
    if (isnan(factor->span)) {
      qs_say(analysis->notes,
             "The effect of %s cannot be measured, since no runs differ in it alone. The ranking "
             "compares its values.",
             factor->name);
      continue;
    }
    if (!worst) {
      g_ptr_array_add(silent, (gpointer)factor->name);
      continue;
    }
    g_autofree char *verb = has_times(&worst->to_best, analysis->metric);
    qs_say(analysis->findings,
           "The choice of %s matters%s: other things being equal, '%s' %s '%s'.", factor->name,
           i == 0 ? ", and has the widest spread" : "", worst->label, verb,
           g_array_index(factor->levels, QsLevel, 0).label);
  }
  g_autofree char *list = qs_list_words(silent);
  if (silent->len > 0)
    qs_say(analysis->findings, "For %s, no value was told apart from the best one.", list);
  for (guint i = 0; i < analysis->interactions->len; i++)
    qs_say(analysis->findings, "%s",
           ((const QsInteraction *)analysis->interactions->pdata[i])->sentence);
}

static void tell_of_unsolved(QsAnalysis *analysis) {
  guint runs = 0;
  guint solved = 0;
  for (guint rank = 0; rank < analysis->configurations->len; rank++) {
    runs += ranked(analysis, rank)->runs;
    solved += ranked(analysis, rank)->solved;
  }
  if (analysis->configurations->len == 1)
    qs_say(analysis->findings, "The one configuration solved %u of %s.", solved,
           qs_counted(runs, "run").text);
  else if (solved < runs && analysis->metric->is_time)
    qs_say(
        analysis->findings,
        "%u of the %u runs %s not solved. A penalised time counts such a run at twice the limit, "
        "so its ratios depend on the limit.",
        runs - solved, runs, runs - solved == 1 ? "was" : "were");
}

static void note_few_problems(QsAnalysis *analysis) {
  guint problems = 0;
  gboolean has_test = FALSE;
  gboolean has_tie = FALSE;
  for (guint rank = 1; rank < analysis->configurations->len; rank++) {
    const QsRatio *ratio = &ranked(analysis, rank)->to_best;
    problems = MAX(problems, ratio->problems);
    has_test |= !isnan(ratio->p);
    has_tie |= !ratio->told_apart;
  }
  if (!has_test)
    qs_say(analysis->notes,
           "There are too few runs to tell any two configurations apart; add problems or seeds.");
  else if (problems == 1)
    qs_say(analysis->notes, "With one problem the intervals are over its seeds, and say nothing "
                            "about other problems.");
  else if (has_tie && qs_judge_least_ratio(analysis->pair_judge, problems) > QS_CLEAR_RATIO)
    qs_say(analysis->notes,
           "%u problems are too few to tell any but large and even differences. More problems help "
           "more than more seeds; --by problem compares within each.",
           problems);
}

void qs_analysis_conclude(QsAnalysis *analysis) {
  if (analysis->configurations->len > 1) {
    tell_of_pairs(analysis);
    note_few_problems(analysis);
  }
  /* A lone factor's values are the configurations. */
  if (analysis->factors->len > 1)
    tell_of_factors(analysis);
  tell_of_unsolved(analysis);
}
