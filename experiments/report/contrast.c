#include "experiments/report/contrast.h"

static QsObservation observe_match(const QsMatch *match, guint cell) {
  QsObservation ratio = {0};
  for (size_t i = 0; i < G_N_ELEMENTS(match->over) && match->over[i]; i++) {
    const QsObservation *over = &match->over[i]->observations[cell];
    const QsObservation *under = &match->under[i]->observations[cell];
    ratio.log += over->log - under->log;
    ratio.is_penalised |= over->is_penalised || under->is_penalised;
  }
  return ratio;
}

static void add_cell(QsRatioSample *sample, const QsMatch *matches, guint count, guint cell) {
  double sum = 0;
  guint present = 0;
  gboolean is_penalised = FALSE;
  for (guint i = 0; i < count; i++) {
    const QsObservation ratio = observe_match(&matches[i], cell);
    if (isnan(ratio.log))
      continue;
    sum += ratio.log;
    present++;
    is_penalised |= ratio.is_penalised;
  }
  if (present > 0)
    qs_ratio_sample_add(sample, sum / present, is_penalised);
}

QsRatioSample qs_contrast_sample(const QsAnalysis *analysis, const QsMatch *matches, guint count) {
  QsRatioSample sample = {0};
  for (guint i = 0; count > 0 && i < analysis->problems->len; i++) {
    const QsAnalysedProblem *problem = analysis->problems->pdata[i];
    for (guint seed = 0; seed < problem->cell_count; seed++)
      add_cell(&sample, matches, count, problem->first_cell + seed);
    qs_ratio_sample_end_problem(&sample);
  }
  return sample;
}
