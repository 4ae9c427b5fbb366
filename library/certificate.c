/* The functions of queensat.h that concern a certificate. */
#include "library/advice.h"
#include "library/search.h"
#include "proof/check/verify.h"
#include "proof/write/certify.h"

G_STATIC_ASSERT(QS_NO_SOLUTION == G_MAXUINT32);

/* Starts the clock. */
static QsRunOptions start_run(QsSearch *search) {
  const QsOptions *options = search->options;
  qs_stop_set_deadline(&search->stop, options->limits.seconds);
  return (QsRunOptions){.threads = qs_limits_threads(&options->limits),
                        .shard = options->search.shard,
                        .stop = &search->stop,
                        .progress = search->progress,
                        .progress_data = search->progress_data};
}

/* By the quickest engine: the options that were chosen are about the proof. */
static gboolean find_optimum(uint32_t *optimum, gpointer data, GError **error) {
  const QsSearch *proving = data;
  g_autoptr(QsOptions) options = qs_options_new();
  options->goal = proving->options->goal;
  options->limits = proving->options->limits;
  g_autoptr(QsSearch) search = qs_search_new(proving->problem, options);
  search->stop.parent = &proving->stop;
  qs_search_on_progress(search, proving->progress, proving->progress_data);
  uint32_t least;
  uint32_t most;
  if (!qs_search_optimum(search, &least, &most, error))
    return FALSE;
  *optimum = least == most ? least : QS_NO_SOLUTION;
  return TRUE;
}

static QsStatement statement_of(const QsOptions *options, const QsProblem *problem) {
  const QsBreaker *breaker =
      options->encoding.breaker ? options->encoding.breaker : qs_breaker_default(TRUE);
  const gboolean has_queens = options->queens != QS_AT_OPTIMUM;
  return (QsStatement){
      .problem = problem,
      .goal = (const QsProofGoal *)qs_choice_lookup(qs_proof_goals, options->goal->choice.name),
      .symmetry = (const QsSymmetryUse *)qs_choice_lookup(qs_symmetry_uses, breaker->choice.name),
      .queens = has_queens ? (uint32_t)options->queens : 0,
      .is_optimum = !has_queens && options->goal->direction != QS_NO_OBJECTIVE,
      .depth = options->sat.cube_depth};
}

gboolean qs_search_certify(QsSearch *search, const char *folder, QsCertified *result,
                           GError **error) {
  const QsOptions *options = search->options;
  if (search->problem->file)
    return qs_fail(error, QS_ERROR_INPUT, "a CNF, KNF or OPB file cannot be certified");
  if (!qs_options_suit_goal(options, options->goal, error))
    return FALSE;
  qs_warn_of_problem(options, search->problem);
  const QsCertifyJob job = {.statement = statement_of(options, search->problem),
                            .folder = folder,
                            .solver = &options->sat.solver,
                            .memory = qs_limits_memory(&options->limits),
                            .run_options = start_run(search),
                            .find_optimum = find_optimum,
                            .data = search};
  if (!job.statement.goal || !job.statement.symmetry)
    return qs_fail(error, QS_ERROR_INPUT, "the verifier does not know this --goal or --symmetry");
  return qs_certify(&job, result, error);
}

char *qs_search_verify(QsSearch *search, const char *folder, GError **error) {
  const QsRunOptions run_options = start_run(search);
  g_autofree char *summary = NULL;
  return qs_verify(folder, &run_options, &summary, error) ? g_steal_pointer(&summary) : NULL;
}
