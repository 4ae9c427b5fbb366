#include "experiments/run/models.h"

#include "base/words.h"

typedef void KeepFunc(GString *kept, char *line, const QsLegend *legend);

static void keep_any(GString *kept, char *line, G_GNUC_UNUSED const QsLegend *legend) {
  g_string_append_printf(kept, "%s\n", line);
}

static void keep_cost(GString *kept, char *line, const QsLegend *legend) {
  if (g_str_has_prefix(line, "o "))
    keep_any(kept, line, legend);
}

/* A counter's bare number is no model, and a preprocessor may have added variables. */
static void keep_literals(GString *kept, char *line, const QsLegend *legend) {
  if (g_strcmp0(qs_next_word(&line), "v") != 0)
    return;
  g_string_append(kept, "v ");
  for (const char *word; (word = qs_next_word(&line));)
    if (g_ascii_strtoull(word + (*word == '-'), NULL, 10) <= legend->variables)
      g_string_append_c(g_string_append(kept, word), ' ');
  g_string_append(kept, "\n");
}

static gboolean examine_output(const QsDecoder *decoder, int output, KeepFunc *keep,
                               gboolean is_cut_off, QsFinding *finding, GError **error) {
  g_autoptr(GString) kept = g_string_new(NULL);
  g_autoptr(QsReader) all = qs_scratch_reader(output, "output");
  for (char *line;
       (line = qs_reader_next(all)) && (!is_cut_off || qs_reader_line_was_ended(all));) {
    const gsize before = kept->len;
    keep(kept, line, &decoder->legend);
    if (kept->len == before)
      g_string_append_c(kept, '\n'); /* so that a message has the line's number */
  }
  g_autoptr(QsReader) answer = qs_reader_new_for_data(kept->str, kept->len, "output");
  return qs_decoder_examine(decoder, answer, NULL, NULL, finding, error);
}

static gboolean examine(const QsExecution *execution, const QsDecoder *decoder, gboolean is_cut_off,
                        QsModels *models, GError **error) {
  const int output = execution->capture.output;
  QsFinding *finding = &models->finding;
  models->were_read = TRUE;
  if (is_cut_off) {
    if (!examine_output(decoder, output, keep_any, TRUE, finding, NULL) &&
        !examine_output(decoder, output, keep_cost, TRUE, finding, NULL))
      *finding = (QsFinding){0};
    return TRUE;
  }
  const char *path = execution->commands.solution;
  g_autoptr(QsReader) solution =
      path && g_file_test(path, G_FILE_TEST_IS_REGULAR) ? qs_reader_open(path, NULL) : NULL;
  if (solution && !qs_decoder_examine(decoder, solution, NULL, NULL, finding, error))
    return FALSE;
  KeepFunc *keep = decoder->legend.format->valuation ? keep_any : keep_literals;
  return finding->claim != QS_CLAIM_NONE || finding->models > 0 ||
         examine_output(decoder, output, keep, FALSE, finding, error);
}

/* It borrows the file that the runner has read already. Solvers differ on the sign of their cost
 * under "max:", so there only a model gives a value. */
static QsDecoder decoder_of_file(const QsExecution *execution) {
  const QsSystem *system = qs_problem_system(execution->file);
  const QsDirection direction = qs_result_direction(execution->result);
  return (QsDecoder){.legend = {.format = system->has_names ? &qs_format_opb : &qs_format_cnf,
                                .variables = system->variables,
                                .direction = direction,
                                .has_valuation = direction == QS_MINIMISE,
                                .valuation.slope = 1,
                                .problem = *execution->file},
                     .goal = qs_execution_goal(execution),
                     .queens = execution->options->queens};
}

gboolean qs_read_models(const QsExecution *execution, gboolean is_cut_off, QsModels *models,
                        GError **error) {
  *models = (QsModels){.costs = {.has_valuation = TRUE, .valuation.slope = 1}};
  if (!execution->commands.formula) {
    if (!execution->file || !qs_program_takes(execution->program, QS_FOR_PROBLEM))
      return TRUE;
    const QsDecoder decoder = decoder_of_file(execution);
    return examine(execution, &decoder, is_cut_off, models, error);
  }
  g_autoptr(QsOptions) options = qs_options_new();
  g_autoptr(QsDecoder) decoder = qs_decoder_new(execution->commands.formula, 0, options, error);
  if (!decoder)
    return FALSE;
  models->costs.has_valuation = decoder->legend.has_valuation;
  models->costs.valuation = decoder->legend.valuation;
  return examine(execution, decoder, is_cut_off, models, error);
}
