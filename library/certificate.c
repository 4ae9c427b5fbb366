/* The functions of queensat.h that concern a certificate. */
#include "library/advice.h"
#include "library/search.h"
#include "library/witness-reader.h"
#include "proof/check/verify.h"
#include "proof/write/certify.h"

G_STATIC_ASSERT(QS_NO_SOLUTION == G_MAXUINT32);

const QsChoice *qs_claims(size_t index) {
  static const QsChoice claims[] = {
      {.name = "list", .summary = "every solution, and with a goal that none is better"},
      {.name = "optimum", .summary = "the optimum alone, with one solution"}};
  return index < G_N_ELEMENTS(claims) ? &claims[index] : NULL;
}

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

/* The optimum is sought by the quickest engine: the options that were chosen are about the proof.
 */
static QsSearch *new_finder(const QsSearch *proving, QsOptions *options) {
  options->goal = proving->options->goal;
  options->limits = proving->options->limits;
  if (proving->options->proof.claim == qs_claims(TRUE))
    options->search.limit = 1;
  QsSearch *finder = qs_search_new(proving->problem, options);
  finder->stop.parent = &proving->stop;
  qs_search_on_progress(finder, proving->progress, proving->progress_data);
  return finder;
}

static gboolean find_optimum(QsStatement *statement, QsSolution **witness, gpointer finder,
                             GError **error) {
  if (statement->is_unlisted)
    return qs_witness_find(finder, statement->file, witness, error);
  gint64 least;
  gint64 most;
  if (!qs_search_optimum_value(finder, &least, &most, error))
    return FALSE;
  qs_statement_set_value(statement, least == most ? &least : NULL);
  return TRUE;
}

/* `file` is NULL unless the problem is from one. */
static QsStatement statement_of(const QsSearch *search, const QsProofFile *file) {
  const QsOptions *options = search->options;
  const QsGoal *goal = qs_problem_goal(search->problem, options->goal);
  const QsBreaker *breaker =
      options->encoding.breaker ? options->encoding.breaker : qs_breaker_default(TRUE);
  const gboolean has_queens = options->queens != QS_AT_OPTIMUM;
  QsStatement statement = {
      .file = file,
      .symmetry = (const QsSymmetryUse *)qs_choice_lookup(qs_symmetry_uses, breaker->choice.name),
      .is_optimum = !has_queens && goal->direction != QS_NO_OBJECTIVE,
      .is_unlisted = options->proof.claim == qs_claims(TRUE),
      .depth = options->sat.cube_depth};
  if (file) {
    statement.has_value = has_queens;
    statement.value = has_queens ? (gint64)options->queens : 0;
  } else {
    statement.problem = search->problem;
    statement.goal = (const QsProofGoal *)qs_choice_lookup(qs_proof_goals, goal->choice.name);
    statement.queens = has_queens ? (uint32_t)options->queens : 0;
  }
  return statement;
}

/* QsCertified has no room for a value that is negative or large, but the statistics have. */
static void note_optimum(QsSearch *search, const QsStatement *statement) {
  if (!statement->is_optimum || qs_statement_denies_solutions(statement))
    return;
  search->stats.has_bounds = TRUE;
  search->stats.bounds.least = search->stats.bounds.most =
      statement->file ? qs_objective_cost(statement->file->system->objective, statement->value)
                      : statement->queens;
}

static gboolean take_claim(const QsSearch *search, QsCertifyJob *job, GError **error) {
  const char *path = search->options->proof.witness;
  const QsProofFile *file = job->statement.file;
  if (!job->statement.is_unlisted)
    return !path || qs_fail(error, QS_ERROR_INPUT, "--witness needs --claim optimum");
  if (file && !file->system->objective)
    return qs_fail(
        error, QS_ERROR_INPUT,
        "--claim optimum needs an objective, and the file has none; in OPB, 'min:' gives one");
  if (!job->statement.is_optimum)
    return qs_fail(error, QS_ERROR_INPUT, "--claim optimum does not go with --queens");
  return !path || (job->witness = qs_witness_read(job->data, file, path,
                                                  search->options->problem.count_from, error));
}

gboolean qs_search_certify(QsSearch *search, const char *folder, QsCertified *result,
                           GError **error) {
  const QsOptions *options = search->options;
  search->stats = (QsStats){0};
  if (!qs_options_suit_goal(options, qs_problem_goal(search->problem, options->goal), error))
    return FALSE;
  qs_warn_of_problem(options, search->problem);
  const QsRunOptions run_options = start_run(search);
  const QsSystem *system = qs_problem_system(search->problem);
  g_autoptr(QsProofFile) file = system ? qs_proof_file_new(system, error) : NULL;
  if (system && !file)
    return FALSE;
  g_autoptr(QsOptions) finder_options = qs_options_new();
  g_autoptr(QsSearch) finder = new_finder(search, finder_options);
  QsCertifyJob job = {.statement = statement_of(search, file),
                      .folder = folder,
                      .solver = &options->sat.solver,
                      .memory = qs_limits_memory(&options->limits),
                      .run_options = run_options,
                      .wants_formulas = options->proof.formulas,
                      .find_optimum = find_optimum,
                      .data = finder};
  if (!file && !job.statement.goal)
    return qs_fail(error, QS_ERROR_INPUT, "the verifier does not know this --goal");
  if (!job.statement.symmetry)
    return qs_fail(
        error, QS_ERROR_INPUT,
        "a certificate breaks symmetry in a fixed way; use --symmetry lex, mirror or none");
  const gboolean is_done = take_claim(search, &job, error) && qs_certify(&job, result, error);
  g_free(job.witness);
  if (is_done)
    note_optimum(search, &job.statement);
  return is_done;
}

char *qs_search_verify(QsSearch *search, const char *folder, GError **error) {
  const QsRunOptions run_options = start_run(search);
  const QsSystem *expected = search->problem ? qs_problem_system(search->problem) : NULL;
  g_autofree char *summary = NULL;
  return qs_verify(folder, expected, &run_options, &summary, error) ? g_steal_pointer(&summary)
                                                                    : NULL;
}
