#include "library/decoder.h"

#include "encode/read/file.h"
#include "encode/reread.h"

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
  if (!legend->has_queens)
    return TRUE;
  if (decoder->queens != QS_AT_OPTIMUM && decoder->queens != legend->queens)
    return qs_fail(error, QS_ERROR_INPUT,
                   "--queens is %" G_GINT64_FORMAT ", but the formula asks for %" G_GUINT64_FORMAT,
                   (gint64)decoder->queens, legend->queens);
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

static gboolean take_queens(QsDecoder *decoder, const QsOptions *options, GError **error) {
  QsLegend *legend = &decoder->legend;
  if (qs_options_chose(options, "variant"))
    legend->problem.variant = options->problem.variant;
  return (legend->version == 0 || take_goal_from_legend(decoder, options, error)) &&
         suits_goal(decoder, error);
}

/* The file's objective gets no literals: its cost is that of the formula. */
static gboolean take_encoded_file(QsDecoder *decoder, GError **error) {
  QsLegend *legend = &decoder->legend;
  const QsObjective *cost = decoder->encoded->objective;
  QsObjective value = {.offset = legend->valuation.base, .scale = 1};
  gint64 worst;
  if (cost && (!qs_legend_value(legend, cost->offset, &value.offset) ||
               !qs_legend_value(legend, qs_objective_value(cost, (guint64)cost->total), &worst) ||
               __builtin_mul_overflow(cost->scale, legend->valuation.slope, &value.scale)))
    return qs_fail(error, QS_ERROR_TOO_LARGE, "the objective's values are too large");
  if (!cost && legend->has_valuation && decoder->queens != QS_AT_OPTIMUM &&
      (gint64)decoder->queens != value.offset)
    return qs_fail(error, QS_ERROR_INPUT,
                   "--queens is %" G_GINT64_FORMAT ", but the formula asks for %" G_GINT64_FORMAT,
                   (gint64)decoder->queens, value.offset);
  if (legend->has_valuation)
    legend->source->objective = g_memdup2(&value, sizeof value);
  qs_problem_clear(&legend->problem);
  legend->problem = qs_problem_of_system(g_steal_pointer(&legend->source));
  return TRUE;
}

static gboolean read_legend(QsDecoder *decoder, QsReader *formula, uint32_t size,
                            const QsOptions *options, GError **error) {
  if (!qs_legend_read(&decoder->legend, formula, size, error))
    return FALSE;
  const gboolean is_of_file = decoder->legend.source != NULL;
  if (is_of_file && !(decoder->encoded = qs_formula_reread(&decoder->legend, formula, error)))
    return FALSE;
  if (is_of_file ? take_encoded_file(decoder, error) : take_queens(decoder, options, error))
    return TRUE;
  g_prefix_error(error, "%s: ", qs_reader_name(formula));
  return FALSE;
}

/* Solvers differ on the sign of their cost under "max:", so there only the model counts. */
static gboolean read_file(QsDecoder *decoder, QsReader *formula, const char *path, GError **error) {
  const gboolean may_be_packed =
      qs_system_is_named(path) && g_file_test(path, G_FILE_TEST_IS_REGULAR);
  QsSystem *system = may_be_packed ? qs_system_load(path, error) : qs_system_read(formula, error);
  if (!system)
    return FALSE;
  const QsDirection direction = !system->objective             ? QS_NO_OBJECTIVE
                                : system->objective->scale < 0 ? QS_MAXIMISE
                                                               : QS_MINIMISE;
  decoder->legend = (QsLegend){.format = system->has_names ? &qs_format_opb : &qs_format_cnf,
                               .variables = system->variables,
                               .direction = direction,
                               .has_valuation = direction == QS_MINIMISE,
                               .valuation.slope = 1,
                               .problem = qs_problem_of_system(system)};
  return TRUE;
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
  g_autoptr(QsReader) formula = qs_reader_open(formula_path, error);
  if (!formula)
    return NULL;
  const gboolean is_foreign = size == 0 && !qs_legend_is_next(formula);
  if (is_foreign ? !read_file(decoder, formula, formula_path ? formula_path : "-", error)
                 : !read_legend(decoder, formula, size, options, error))
    return NULL;
  decoder->goal = qs_problem_goal(&decoder->legend.problem, decoder->goal);
  if (qs_options_suit_goal(options, decoder->goal, error))
    return g_steal_pointer(&decoder);
  if (is_foreign)
    qs_error_append(error, "; if its first variables are queens, row by row, give --size N");
  return NULL;
}

void qs_decoder_free(QsDecoder *decoder) {
  if (!decoder)
    return;
  qs_legend_clear(&decoder->legend);
  g_clear_pointer(&decoder->encoded, qs_system_free);
  g_free(decoder);
}

uint32_t qs_decoder_get_size(const QsDecoder *decoder) {
  return decoder->legend.problem.size;
}

const char *qs_decoder_get_goal(const QsDecoder *decoder) {
  return decoder->goal->choice.name;
}

QsPosition qs_decoder_position(const QsDecoder *decoder) {
  const QsProblem *problem = &decoder->legend.problem;
  return problem->file ? qs_system_position(qs_problem_system(problem), TRUE)
                       : qs_goal_position(decoder->goal, problem->size, 0);
}
