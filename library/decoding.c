/* A decoder at work on a solver's answer. */
#include "goal/claim.h"
#include "library/decoder.h"
#include "library/problem.h"
#include "library/search.h"

typedef struct {
  const QsDecoder *decoder;
  QsPositionFunc *callback;
  gpointer data;
  QsFinding *finding;
  gboolean has_enough;

  /* With an objective: the squares of the best solutions so far, as GBytes. */
  GPtrArray *best;
  GHashTable *is_among_best;
  QsPosition kind;
} Reading;

static gboolean has_objective(const QsDecoder *decoder) {
  return decoder->legend.direction != QS_NO_OBJECTIVE;
}

/* Each of these two makes a position, whose squares the caller frees. */
static gboolean check_queens(const QsDecoder *decoder, const GArray *true_variables,
                             QsPosition *position, GError **error) {
  g_autoptr(GArray) queens = qs_legend_queens(&decoder->legend, true_variables, 0);
  g_autoptr(GArray) black = decoder->goal->colours == 2
                                ? qs_legend_queens(&decoder->legend, true_variables, 1)
                                : g_array_new(FALSE, FALSE, sizeof(QsSquare));
  const QsGoalClaim claim = {.queens = queens,
                             .black = black,
                             .wanted = has_objective(decoder) ? QS_AT_OPTIMUM : decoder->queens};
  return qs_goal_verify(decoder->goal, &decoder->legend.problem, claim, position, error);
}

static gboolean check_constraints(const QsDecoder *decoder, const GArray *true_variables,
                                  QsPosition *position, GError **error) {
  const QsLegend *legend = &decoder->legend;
  const QsSystem *source = qs_problem_system(&legend->problem);
  *position = qs_decoder_position(decoder);
  position->squares = g_new(uint32_t, qs_position_length(position));
  g_autofree uint64_t *values = g_new0(uint64_t, legend->variables / 64 + 1);
  for (guint i = 0; i < true_variables->len; i++)
    qs_bits_set(values, g_array_index(true_variables, uint32_t, i));
  if (!decoder->encoded)
    return qs_system_read_model(source, values, position, error);

  g_autofree uint64_t *own = g_new0(uint64_t, source->variables / 64 + 1);
  const GArray *places = legend->places;
  for (uint32_t i = 0; i < source->variables; i++)
    if (qs_bits_test(values, places->len > 0 ? (size_t)g_array_index(places, int, i) : i + 1))
      qs_bits_set(own, i + 1);
  if (!qs_system_check(decoder->encoded, values, error) ||
      !qs_system_read_model(source, own, position, error))
    return FALSE;
  qs_position_set_cost(position, qs_system_cost(decoder->encoded, values));
  return TRUE;
}

static gint64 value_of(const QsDecoder *decoder, const QsPosition *position) {
  const QsSystem *source = qs_problem_system(&decoder->legend.problem);
  return source ? qs_objective_value(source->objective, qs_position_cost(position))
                : position->queens;
}

static void keep_if_best(Reading *self, const QsPosition *position) {
  QsFinding *finding = self->finding;
  const gint64 value = value_of(self->decoder, position);
  const gboolean is_maximised = self->decoder->legend.direction == QS_MAXIMISE;
  if (!finding->has_value || (is_maximised ? value > finding->value : value < finding->value)) {
    g_hash_table_remove_all(self->is_among_best);
    g_ptr_array_set_size(self->best, 0);
    finding->has_value = TRUE;
    finding->value = value;
    self->kind = *position;
  }
  g_autoptr(GBytes) squares =
      g_bytes_new(position->squares, qs_position_length(position) * sizeof *position->squares);
  if (value != finding->value || g_hash_table_contains(self->is_among_best, squares))
    return;
  g_hash_table_add(self->is_among_best, squares);
  g_ptr_array_add(self->best, g_steal_pointer(&squares));
}

static gboolean take_model(const GArray *true_variables, gpointer data, GError **error) {
  Reading *self = data;
  const QsDecoder *decoder = self->decoder;
  QsPosition position;
  const gboolean is_solution = (decoder->goal->is_of_file ? check_constraints : check_queens)(
      decoder, true_variables, &position, error);
  self->finding->models += is_solution ? 1 : 0;
  if (!is_solution)
    g_prefix_error(error, "the model is no %s: ", position.by_rows ? "board" : "solution");
  else if (has_objective(decoder))
    keep_if_best(self, &position);
  else if (self->callback)
    self->has_enough = !self->callback(&position, self->data);
  g_free(position.squares);
  return is_solution &&
         (!self->has_enough || qs_fail(error, QS_ERROR_CANCELLED, "no more models are wanted"));
}

/* A search that was cut short may have told of a better model than it printed. */
static gboolean settle_value(const QsDecoder *decoder, QsAnswerSummary said, QsFinding *finding,
                             GError **error) {
  gint64 stated = 0;
  const gboolean is_stated = said.has_cost && said.claim != QS_CLAIM_UNSAT &&
                             qs_legend_value(&decoder->legend, said.cost, &stated);
  if (finding->models == 0) {
    finding->has_value = is_stated;
    finding->value = stated;
  }
  if (said.claim == QS_CLAIM_OPTIMUM && is_stated && stated != finding->value)
    return qs_fail(error, QS_ERROR_WRONG,
                   "the solver says that the optimum is %" G_GINT64_FORMAT
                   ", but its best model has %" G_GINT64_FORMAT,
                   stated, finding->value);
  return finding->models == 0 || decoder->queens == QS_AT_OPTIMUM ||
         finding->value == (gint64)decoder->queens ||
         qs_fail(error, QS_ERROR_INPUT,
                 "--queens is %" G_GINT64_FORMAT ", but the best model has %" G_GINT64_FORMAT,
                 (gint64)decoder->queens, finding->value);
}

gboolean qs_decoder_examine(const QsDecoder *decoder, QsReader *answer, QsPositionFunc *callback,
                            gpointer data, QsFinding *finding, GError **error) {
  const QsLegend *legend = &decoder->legend;
  const QsSystem *source = qs_problem_system(&legend->problem);
  const QsAnswerTerms terms = {.format = legend->format,
                               .variables = legend->variables,
                               .names = source && !decoder->encoded ? source->names : NULL};
  g_autoptr(GPtrArray) best = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
  g_autoptr(GHashTable) is_among_best = g_hash_table_new(g_bytes_hash, g_bytes_equal);
  Reading reading = {.decoder = decoder,
                     .callback = callback,
                     .data = data,
                     .finding = finding,
                     .best = best,
                     .is_among_best = is_among_best};
  *finding = (QsFinding){0};
  QsAnswerSummary said;
  if (!qs_answer_read_as(answer, terms, take_model, &reading, &said, error)) {
    if (reading.has_enough)
      g_clear_error(error);
    return reading.has_enough;
  }
  if (finding->models > 0 && said.claim == QS_CLAIM_UNSAT)
    return qs_reader_fail(answer, error, "the solver gave a model, but answered unsatisfiable");
  /* To a MIP solver, any solution of a problem without an objective is optimal. */
  finding->claim =
      said.claim == QS_CLAIM_OPTIMUM && !has_objective(decoder) ? QS_CLAIM_SAT : said.claim;
  if (has_objective(decoder) && !settle_value(decoder, said, finding, error))
    return qs_reader_locate(answer, error);
  for (guint i = 0; callback && i < best->len && !reading.has_enough; i++) {
    const uint32_t *squares = g_bytes_get_data(best->pdata[i], NULL);
    const QsPosition position = qs_position_with(reading.kind, squares ? squares : &(uint32_t){0});
    reading.has_enough = !callback(&position, data);
  }
  return TRUE;
}

gboolean qs_decoder_read_positions(const QsDecoder *decoder, const char *answer_path,
                                   QsPositionFunc *callback, gpointer data, QsFinding *finding,
                                   GError **error) {
  g_autoptr(QsReader) answer = qs_reader_open(answer_path, error);
  if (!answer || !qs_decoder_examine(decoder, answer, callback, data, finding, error))
    return FALSE;
  if (finding->models > 0 || finding->claim == QS_CLAIM_UNSAT)
    return TRUE;
  const QsFormulaFormat *format = decoder->legend.format;
  const char *hint = format == &qs_format_lp ? "decode the solver's solution file"
                     : format->valuation     ? "have the solver print it, as z3 does with -model"
                                             : "for MiniSat, decode its result file";
  if (finding->has_value)
    return qs_reader_fail(answer, error, "the value %" G_GINT64_FORMAT ", but no model; %s",
                          finding->value, hint);
  if (finding->claim == QS_CLAIM_SAT || finding->claim == QS_CLAIM_OPTIMUM)
    return qs_reader_fail(answer, error, "satisfiable, but no model; %s", hint);
  return qs_reader_fail(answer, error, "the solver gave no answer");
}

gboolean qs_decoder_read_optimum(const QsDecoder *decoder, const char *answer_path,
                                 QsSquaresFunc *callback, gpointer data, QsDecoded *result,
                                 GError **error) {
  QsFinding finding = {0};
  const gboolean is_read =
      qs_decoder_read_positions(decoder, answer_path, callback ? qs_pass_squares : NULL,
                                &(QsListener){callback, data}, &finding, error);
  *result = (QsDecoded){.has_value = is_read && finding.has_value,
                        .is_proved = is_read && finding.claim == QS_CLAIM_OPTIMUM,
                        .value = finding.value};
  return is_read;
}

gboolean qs_decoder_read(const QsDecoder *decoder, const char *answer_path, QsSquaresFunc *callback,
                         gpointer data, GError **error) {
  return qs_decoder_read_optimum(decoder, answer_path, callback, data, &(QsDecoded){0}, error);
}
