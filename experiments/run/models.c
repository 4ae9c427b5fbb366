#include "experiments/run/models.h"

#include "base/words.h"
#include "experiments/run/file-models.h"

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

typedef struct {
  const QsExecution *execution;
  const QsLegend *legend;
  const QsDecoder *decoder; /* NULL for a file of constraints */
  QsFinding *finding;
} Examiner;

static gboolean examine(const Examiner *self, QsReader *answer, GError **error) {
  const QsExecution *execution = self->execution;
  return self->decoder
             ? qs_decoder_examine(self->decoder, answer, NULL, NULL, self->finding, error)
             : qs_examine_for_file(qs_problem_system(execution->file), self->legend,
                                   execution->options->queens, answer, self->finding, error);
}

static gboolean examine_output(const Examiner *self, KeepFunc *keep, gboolean is_cut_off,
                               GError **error) {
  g_autoptr(GString) kept = g_string_new(NULL);
  g_autoptr(QsReader) all = qs_scratch_reader(self->execution->capture.output, "output");
  for (char *line;
       (line = qs_reader_next(all)) && (!is_cut_off || qs_reader_line_was_ended(all));) {
    const gsize before = kept->len;
    keep(kept, line, self->legend);
    if (kept->len == before)
      g_string_append_c(kept, '\n'); /* so that a message has the line's number */
  }
  g_autoptr(QsReader) answer = qs_reader_new_for_data(kept->str, kept->len, "output");
  return examine(self, answer, error);
}

/* A model that was cut off is no fault. The costs before it still stand. */
static gboolean examine_cut_off(const Examiner *self) {
  if (!examine_output(self, keep_any, TRUE, NULL) && !examine_output(self, keep_cost, TRUE, NULL))
    *self->finding = (QsFinding){0};
  return TRUE;
}

static gboolean examine_finished(const Examiner *self, GError **error) {
  const char *path = self->execution->commands.solution;
  g_autoptr(QsReader) solution =
      path && g_file_test(path, G_FILE_TEST_IS_REGULAR) ? qs_reader_open(path, NULL) : NULL;
  if (solution && !examine(self, solution, error))
    return FALSE;
  return self->finding->claim != QS_CLAIM_NONE || self->finding->models > 0 ||
         examine_output(self, self->legend->format->valuation ? keep_any : keep_literals, FALSE,
                        error);
}

static gboolean read_legend(const QsExecution *execution, QsLegend *legend, GError **error) {
  const char *path = execution->commands.formula;
  if (!path) {
    *legend = qs_legend_of_file(qs_problem_system(execution->file));
    return TRUE;
  }
  g_autoptr(QsReader) formula = qs_reader_open(path, error);
  if (!formula || !qs_legend_read(legend, formula, 0, error))
    return FALSE;
  return (legend->source &&
          legend->source->variables == qs_problem_system(execution->file)->variables) ||
         qs_fail(error, QS_ERROR_INPUT, "the file or its formula changed during the run");
}

gboolean qs_read_models(const QsExecution *execution, gboolean is_cut_off, QsModels *models,
                        GError **error) {
  *models = (QsModels){.costs = {.has_valuation = TRUE, .valuation.slope = 1}};
  const char *formula = execution->commands.formula;
  if (!formula && !(execution->file && qs_program_takes(execution->program, QS_FOR_PROBLEM)))
    return TRUE;
  g_auto(QsLegend) of_file = {0};
  g_autoptr(QsOptions) options = qs_options_new();
  g_autoptr(QsDecoder) decoder =
      execution->file ? NULL : qs_decoder_new(formula, 0, options, error);
  if (execution->file ? !read_legend(execution, &of_file, error) : !decoder)
    return FALSE;
  const Examiner examiner = {.execution = execution,
                             .legend = decoder ? &decoder->legend : &of_file,
                             .decoder = decoder,
                             .finding = &models->finding};
  if (formula) {
    models->costs.has_valuation = examiner.legend->has_valuation;
    models->costs.valuation = examiner.legend->valuation;
  }
  models->were_read = TRUE;
  return is_cut_off ? examine_cut_off(&examiner) : examine_finished(&examiner, error);
}
