#include "proof/write/certify.h"
#include "base/words.h"
#include "cli/proving.h"
#include "cli/searching.h"

typedef struct {
  const Invocation *call;
  const QsProblem *problem;
  const QsRunOptions *run_options;
} Hint;

/* By the quickest engine: the options that were typed are about the proof. */
static gboolean find_optimum(uint32_t *optimum, gpointer data, GError **error) {
  const Hint *hint = data;
  g_autoptr(QsOptions) options = qs_options_new();
  options->goal = hint->call->options->goal;
  options->limits = hint->call->options->limits;
  g_autoptr(QsSearch) search = qs_search_new(hint->problem, options);
  search->stop.parent = hint->run_options->stop;
  search->progress = hint->run_options->progress;
  search->progress_data = hint->run_options->progress_data;
  uint32_t least;
  uint32_t most;
  if (!qs_search_optimum(search, &least, &most, error))
    return FALSE;
  *optimum = least == most ? least : QS_NO_SOLUTION;
  return TRUE;
}

static QsStatement statement_of(const QsOptions *options, const QsProblem *problem) {
  const QsBreaker *breaker = options->encoding.breaker;
  const gboolean has_queens = options->queens != QS_AT_OPTIMUM;
  return (QsStatement){
      .problem = problem,
      .goal = (const QsProofGoal *)qs_choice_lookup(qs_proof_goals, options->goal->choice.name),
      .symmetry = (const QsSymmetryUse *)qs_choice_lookup(qs_symmetry_uses, breaker->choice.name),
      .queens = has_queens ? (uint32_t)options->queens : 0,
      .is_optimum = !has_queens && options->goal->direction != QS_NO_OBJECTIVE,
      .depth = options->sat.cube_depth};
}

static void report(const Invocation *call, const QsStatement *statement,
                   const QsCertified *result) {
  if (result->missing > 0) {
    cli_print(call, "cubes: %u\nmissing: %u\n", result->cubes, result->missing);
    cli_note("this shard is done; the one that finds no cube missing finishes the certificate");
    return;
  }
  if (statement->is_optimum && result->queens != QS_NO_SOLUTION)
    cli_print(call, "optimum: %u\n", result->queens);
  cli_print(call, "solutions: %" G_GUINT64_FORMAT "\ncubes: %u\n", result->solutions,
            result->cubes);
}

static Status run(Invocation *call, GError **error) {
  g_auto(QsProblem) problem = {0};
  if (!cli_needs_folder(call, error) || !cli_read_problem(call, &problem, error))
    return STATUS_ERROR;
  const QsOptions *options = call->options;
  QsStop stop = {0};
  Progress progress = {0};
  QsCertifyJob job = {.statement = statement_of(options, &problem),
                      .folder = call->folder,
                      .solver = &options->sat.solver,
                      .memory = qs_limits_memory(&options->limits),
                      .run_options = cli_run_options(call, &stop, &progress),
                      .find_optimum = find_optimum};
  Hint hint = {.call = call, .problem = &problem, .run_options = &job.run_options};
  job.data = &hint;
  if (!job.statement.goal || !job.statement.symmetry) {
    qs_fail(error, QS_ERROR_INPUT, "the verifier does not know this --goal or --symmetry");
    return STATUS_ERROR;
  }
  cli_guard_options(options, options->sat.solver.backend->is_foreign_code);
  QsCertified result;
  const gboolean done = qs_certify(&job, &result, error);
  cli_progress_clear(&progress);
  if (done)
    report(call, &job.statement, &result);
  else if (cli_is_partial(*error))
    g_prefix_error(error, "%s holds no whole certificate, but the same command goes on from here: ",
                   call->folder);
  return STATUS_DONE;
}

const Command cli_certify = {
    .choice = {.name = "certify",
               .summary = "list every solution, with a proof that there is no other",
               .parameter = "PROBLEM --out DIR"},
    .details = "Writes into DIR every solution of PROBLEM, formulas with those solutions blocked, "
               "a proof that each formula is unsatisfiable, and a manifest. With --goal it also "
               "proves the optimum. DIR must be new or empty, or left by the same command, which "
               "then goes on from there.",
    .example = "queensat certify 8 --goal dominate --out certificate",
    .scope = SCOPE_OUT | QS_SCOPE_PROBLEM | QS_SCOPE_GOAL | QS_SCOPE_CUBES | QS_SCOPE_THREADS |
             QS_SCOPE_SHARD | QS_SCOPE_TIME | QS_SCOPE_MEMORY,
    .further_options = {"symmetry", "solver"},
    .defaults = {{"symmetry", "lex"}},
    .least_arguments = 1,
    .most_arguments = 1,
    .run = run,
};
