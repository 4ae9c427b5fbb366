#include "base/words.h"
#include "cli/goals.h"
#include "encode/answer.h"
#include "encode/legend.h"
#include "goal/claim.h"

typedef struct {
  QsLegend legend;
  const QsGoal *goal;
  guint64 queens; /* QS_AT_OPTIMUM if any number will do */
  QsWriter *writer;
} Decoder;

static void decoder_clear(Decoder *decoder) {
  g_clear_pointer(&decoder->writer, qs_writer_free);
  qs_legend_clear(&decoder->legend);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Decoder, decoder_clear)

static gboolean print_position(const GArray *true_variables, gpointer data, GError **error) {
  const Decoder *decoder = data;
  g_autoptr(GArray) queens = qs_legend_queens(&decoder->legend, true_variables, 0);
  g_autoptr(GArray) black = decoder->goal->colours == 2
                                ? qs_legend_queens(&decoder->legend, true_variables, 1)
                                : g_array_new(FALSE, FALSE, sizeof(QsSquare));
  const QsGoalClaim claim = {.queens = queens, .black = black, .wanted = decoder->queens};
  QsPosition position;
  const gboolean is_solution =
      qs_goal_verify(decoder->goal, &decoder->legend.problem, claim, &position, error);
  const gboolean is_written = is_solution && qs_writer_add(decoder->writer, &position);
  g_free(position.squares);
  if (!is_solution)
    g_prefix_error(error, "the model is no %s: ", position.by_rows ? "board" : "solution");
  return is_written || (is_solution && qs_writer_finish(decoder->writer, error));
}

/* Our own formulas say what they ask for, and the options may only agree. */
static gboolean take_goal_from_legend(Decoder *decoder, const Invocation *call, GError **error) {
  const QsLegend *legend = &decoder->legend;
  const QsGoal *goal = (const QsGoal *)qs_choice_find(qs_goals, "goal",
                                                      legend->goal ? legend->goal : "place", error);
  if (!goal)
    return FALSE;
  if (cli_was_given(call, "goal") && goal != decoder->goal)
    return qs_fail(error, QS_ERROR_INPUT, "--goal is %s, but the formula's is %s",
                   decoder->goal->choice.name, goal->choice.name);
  decoder->goal = goal;
  if (!legend->goal)
    return TRUE;
  if (decoder->queens != QS_AT_OPTIMUM && decoder->queens != legend->queens)
    return qs_fail(error, QS_ERROR_INPUT,
                   "--queens is %" G_GUINT64_FORMAT ", but the formula asks for %" G_GUINT64_FORMAT,
                   decoder->queens, legend->queens);
  decoder->queens = legend->queens;
  return TRUE;
}

static gboolean suits_goal(const Decoder *decoder, GError **error) {
  const QsLegend *legend = &decoder->legend;
  const guint64 area = (guint64)legend->problem.size * legend->problem.size;
  if (qs_goal_has(decoder->goal, QS_ONE_QUEEN_A_ROW))
    return TRUE;
  return qs_goal_accepts(decoder->goal, &legend->problem, error) &&
         (legend->variables >= decoder->goal->colours * area ||
          qs_fail(error, QS_ERROR_INPUT,
                  "%" G_GUINT64_FORMAT " variables are too few for --goal %s, whose squares take "
                  "%" G_GUINT64_FORMAT,
                  legend->variables, decoder->goal->choice.name, decoder->goal->colours * area));
}

static gboolean read_formula(Decoder *decoder, const Invocation *call, GError **error) {
  QsLegend *legend = &decoder->legend;
  g_autoptr(QsReader) formula = qs_reader_open(cli_argument(call, 0), error);
  if (!formula || !qs_legend_read(legend, formula, (uint32_t)call->size, error))
    return FALSE;
  if (cli_was_given(call, "variant"))
    legend->problem.variant = call->options->problem.variant;
  if ((legend->version == 0 || take_goal_from_legend(decoder, call, error)) &&
      suits_goal(decoder, error))
    return TRUE;
  g_prefix_error(error, "%s: ", qs_reader_name(formula));
  return FALSE;
}

static Status run(Invocation *call, GError **error) {
  g_auto(Decoder) decoder = {.goal = call->options->goal, .queens = call->options->queens};
  if (!read_formula(&decoder, call, error))
    return STATUS_ERROR;
  call->options->goal = decoder.goal;
  if (!cli_check_goal_options(call, error))
    return STATUS_ERROR;
  const QsProblem *problem = &decoder.legend.problem;
  if (!qs_format_accepts(call->format, problem->size, qs_goal_has(decoder.goal, QS_ONE_QUEEN_A_ROW),
                         error))
    return STATUS_ERROR;

  g_autoptr(QsReader) answer = qs_reader_open(cli_argument(call, 1), error);
  QsWriter *writer = decoder.writer = cli_writer_new(call, problem);
  writer->keeps_orientation = TRUE;
  QsClaim claim;
  if (!answer ||
      !qs_answer_read(answer, decoder.legend.variables, print_position, &decoder, &claim, error))
    return STATUS_ERROR;

  if (writer->written > 0 && claim == QS_CLAIM_UNSAT)
    qs_reader_fail(answer, error, "the solver gave a model, but answered unsatisfiable");
  else if (writer->written == 0 && claim == QS_CLAIM_SAT)
    qs_reader_fail(answer, error, "satisfiable, but no model; for MiniSat, decode its result file");
  else if (writer->written == 0 && claim != QS_CLAIM_UNSAT)
    qs_reader_fail(answer, error, "the solver gave no answer");
  else if (qs_writer_finish(writer, error) && writer->written == 0)
    cli_note("no solution: the solver answered unsatisfiable");
  return STATUS_DONE;
}

const Command cli_decode = {
    .choice = {.name = "decode",
               .summary = "turn a solver's answer back into a board",
               .parameter = "CNF [FILE]"},
    .details =
        "Reads any solver's answer to the formula CNF, which 'queensat encode' wrote, from FILE or "
        "standard input. Checks and prints the board of each model. For another program's formula, "
        "give --size N and any --goal: its first N*N variables are then the squares, row by row, "
        "and for armies the next N*N are the black queens'.",
    .example = "queensat encode 8 > queens.cnf; picosat queens.cnf | queensat decode queens.cnf",
    .scope = SCOPE_DECODE | SCOPE_FORMAT | SCOPE_ORDER | QS_SCOPE_VARIANT | QS_SCOPE_GOAL,
    .least_arguments = 1,
    .most_arguments = 2,
    .run = run,
};
