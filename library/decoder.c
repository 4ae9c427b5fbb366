#include "library/decoder.h"

#include "encode/answer.h"
#include "goal/claim.h"
#include "library/options.h"

/* Our own formulas say what they ask for, and the options may only agree. */
static gboolean take_goal_from_legend(QsDecoder *decoder, const QsOptions *options,
                                      GError **error) {
  const QsLegend *legend = &decoder->legend;
  const QsGoal *goal = (const QsGoal *)qs_choice_find(qs_goals, "goal",
                                                      legend->goal ? legend->goal : "place", error);
  if (!goal)
    return FALSE;
  if (qs_options_chose(options, "goal") && goal != decoder->goal)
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

static gboolean suits_goal(const QsDecoder *decoder, GError **error) {
  const QsLegend *legend = &decoder->legend;
  const guint64 area = (guint64)legend->problem.size * legend->problem.size;
  if (qs_goal_has(decoder->goal, QS_ONE_QUEEN_A_ROW))
    return TRUE;
  return qs_goal_can_check(decoder->goal, &legend->problem, error) &&
         (legend->variables >= decoder->goal->colours * area ||
          qs_fail(error, QS_ERROR_INPUT,
                  "%" G_GUINT64_FORMAT " variables are too few for --goal %s, whose squares take "
                  "%" G_GUINT64_FORMAT,
                  legend->variables, decoder->goal->choice.name, decoder->goal->colours * area));
}

QsDecoder *qs_decoder_new(const char *formula_path, uint32_t size, const QsOptions *options,
                          GError **error) {
  if (size > QS_MAX_INSTANCE_SIZE) {
    qs_fail(error, QS_ERROR_TOO_LARGE, "a formula's board may have up to %u rows",
            QS_MAX_INSTANCE_SIZE);
    return NULL;
  }
  g_autoptr(QsDecoder) decoder = g_new0(QsDecoder, 1);
  decoder->goal = options->goal;
  decoder->queens = options->queens;
  QsLegend *legend = &decoder->legend;
  g_autoptr(QsReader) formula = qs_reader_open(formula_path, error);
  if (!formula || !qs_legend_read(legend, formula, size, error))
    return NULL;
  if (qs_options_chose(options, "variant"))
    legend->problem.variant = options->problem.variant;
  if ((legend->version > 0 && !take_goal_from_legend(decoder, options, error)) ||
      !suits_goal(decoder, error)) {
    g_prefix_error(error, "%s: ", qs_reader_name(formula));
    return NULL;
  }
  return qs_options_suit_goal(options, decoder->goal, error) ? g_steal_pointer(&decoder) : NULL;
}

void qs_decoder_free(QsDecoder *decoder) {
  if (decoder)
    qs_legend_clear(&decoder->legend);
  g_free(decoder);
}

uint32_t qs_decoder_get_size(const QsDecoder *decoder) {
  return decoder->legend.problem.size;
}

const char *qs_decoder_get_goal(const QsDecoder *decoder) {
  return decoder->goal->choice.name;
}

typedef struct {
  const QsDecoder *decoder;
  QsSquaresFunc *callback;
  gpointer data;
  gboolean has_model, has_enough;
} Reading;

static gboolean take_model(const GArray *true_variables, gpointer data, GError **error) {
  Reading *reading = data;
  const QsDecoder *decoder = reading->decoder;
  g_autoptr(GArray) queens = qs_legend_queens(&decoder->legend, true_variables, 0);
  g_autoptr(GArray) black = decoder->goal->colours == 2
                                ? qs_legend_queens(&decoder->legend, true_variables, 1)
                                : g_array_new(FALSE, FALSE, sizeof(QsSquare));
  const QsGoalClaim claim = {.queens = queens, .black = black, .wanted = decoder->queens};
  QsPosition position;
  const gboolean is_solution =
      qs_goal_verify(decoder->goal, &decoder->legend.problem, claim, &position, error);
  if (is_solution)
    reading->has_enough =
        !reading->callback(position.squares, qs_position_length(&position), reading->data);
  else
    g_prefix_error(error, "the model is no %s: ", position.by_rows ? "board" : "solution");
  g_free(position.squares);
  reading->has_model = TRUE;
  return is_solution &&
         (!reading->has_enough || qs_fail(error, QS_ERROR_CANCELLED, "no more models are wanted"));
}

gboolean qs_decoder_read(const QsDecoder *decoder, const char *answer_path, QsSquaresFunc *callback,
                         gpointer data, GError **error) {
  g_autoptr(QsReader) answer = qs_reader_open(answer_path, error);
  if (!answer)
    return FALSE;
  Reading reading = {.decoder = decoder, .callback = callback, .data = data};
  QsClaim claim;
  if (!qs_answer_read(answer, decoder->legend.variables, take_model, &reading, &claim, error)) {
    if (reading.has_enough)
      g_clear_error(error);
    return reading.has_enough;
  }
  if (reading.has_model)
    return claim != QS_CLAIM_UNSAT ||
           qs_reader_fail(answer, error, "the solver gave a model, but answered unsatisfiable");
  if (claim == QS_CLAIM_SAT)
    return qs_reader_fail(answer, error,
                          "satisfiable, but no model; for MiniSat, decode its result file");
  return claim == QS_CLAIM_UNSAT || qs_reader_fail(answer, error, "the solver gave no answer");
}
