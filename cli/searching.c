#include "cli/searching.h"

#include "cli/ending.h"
#include "cli/signals.h"
#include "judge/score.h"
#include "library/encodings.h"
#include "library/problem.h"

#include <unistd.h>

enum {
  FLUSH_INTERVAL = G_USEC_PER_SEC / 10
};

gboolean cli_parse_judge_size(const char *text, uint32_t *size, GError **error) {
  return qs_parse_size(text, QS_JUDGE_MIN_SIZE, QS_JUDGE_MAX_SIZE, size, error);
}

gboolean cli_read_problem(const Invocation *call, QsProblem *problem, GError **error) {
  return qs_problem_open(problem, cli_argument(call, 0), call->options->problem, error) &&
         cli_options_suit_goal(call, qs_problem_goal(problem, call->options->goal), error);
}

void cli_guard_options(const QsOptions *options, gboolean has_solver_library) {
  const char *culprit = !qs_options_use_plugin(options) ? "the solver library"
                        : has_solver_library            ? "the plug-in or the solver library"
                                                        : "the plug-in";
  if (has_solver_library || qs_options_use_plugin(options))
    cli_guard_foreign_code(culprit, options->limits.seconds);
}

QsSearch *cli_search_new(const Invocation *call, const QsProblem *problem) {
  QsSearch *search = qs_search_new(problem, call->options);
  search->stop.parent = cli_catch_interrupts();
  const QsOptions *options = call->options;
  if (options->search.engine->uses_sat)
    cli_guard_options(options, options->sat.solver.backend->is_foreign_code);
  return search;
}

typedef struct {
  QsWriter *writer;
  QsStop *patient_stop;
  gint64 flushed_at;
  Progress *progress;
  const QsStats *stats;
} Printer;

static gboolean print(const QsPosition *position, gpointer data) {
  Printer *printer = data;
  const gint64 start = g_get_monotonic_time();
  if (printer->writer->written == 0) {
    cli_progress_clear(printer->progress);
    printer->progress->is_off =
        isatty(STDOUT_FILENO) && isatty(STDERR_FILENO); /* a bar would spoil the boards */
    printer->writer->is_optimal &= !printer->stats->has_given_best;
  }
  gboolean written = qs_writer_add(printer->writer, position);
  /* A slow search shows its boards as they come. */
  if (start - printer->flushed_at > FLUSH_INTERVAL) {
    written = qs_output_flush(printer->writer->output, NULL) && written;
    printer->flushed_at = start;
  }
  if (printer->patient_stop && printer->writer->output->pending->len == 0)
    printer->patient_stop->deadline += g_get_monotonic_time() - start;
  return written;
}

void cli_show_progress(Invocation *call, QsSearch *search) {
  call->progress.search = search;
  qs_search_on_progress(search, cli_progress_update, &call->progress);
}

gboolean cli_print_boards(Invocation *call, QsSearch *search, gboolean patient, GError **error) {
  const QsProblem *problem = search->problem;
  const QsOptions *options = search->options;
  const QsPosition kind = problem->file ? qs_system_position(qs_problem_system(problem), TRUE)
                                        : qs_goal_position(options->goal, problem->size, 0);
  g_autoptr(QsWriter) writer = cli_writer_new(call, problem);
  if (!qs_writer_accepts(writer, &kind, error))
    return FALSE;
  if (!patient)
    cli_limit_output(options->limits.seconds);
  writer->is_optimal = options->queens == QS_AT_OPTIMUM;
  Printer printer = {writer, patient ? &search->stop : NULL, g_get_monotonic_time(),
                     &call->progress, &search->stats};
  const gboolean done = qs_search_enumerate_positions(search, print, &printer, error);
  cli_progress_clear(&call->progress);
  writer->is_incomplete = !done || options->search.shard.count > 1;
  if ((done || writer->written > 0 || cli_is_partial(*error)) &&
      !qs_writer_finish(writer, done ? error : NULL))
    return FALSE;
  cli_search_report(search, error);
  return done;
}

gboolean cli_format_suits_number(const Invocation *call, GError **error) {
  return !cli_was_given(call, "format") || cli_wants_json(call) ||
         qs_fail(error, QS_ERROR_INPUT,
                 "--format %s is for boards; a number is printed as it is, or by --format json",
                 call->format->choice.name);
}

void cli_search_report(const QsSearch *search, GError **error) {
  cli_print_search_stats(search);
  gint64 least;
  gint64 most;
  qs_search_bounds(search, &least, &most);
  if (cli_is_partial(*error) && search->stats.has_bounds && qs_search_found(search) == 0)
    g_prefix_error(error,
                   "partial result, %sthe optimum is at least %" G_GINT64_FORMAT
                   " and at most %" G_GINT64_FORMAT ": ",
                   search->stats.has_given_best ? "the best found; " : "", least, most);
  else if (cli_is_partial(*error))
    g_prefix_error(error,
                   "partial result, %" G_GUINT64_FORMAT " %s so far: ", qs_search_found(search),
                   search->options->search.unique ? "classes"
                   : search->problem->file        ? "solutions"
                                                  : "boards");
}
