#include "experiments/run/file-models.h"

typedef struct {
  const QsSystem *file;
  const QsLegend *legend;
  guint64 wanted;
  QsFinding *finding;
} Check;

/* Solvers differ on the sign of their cost under "max:", so there only a model gives a value. */
QsLegend qs_legend_of_file(const QsSystem *file) {
  return (QsLegend){.format = file->has_names ? &qs_format_opb : &qs_format_cnf,
                    .variables = file->variables,
                    .has_valuation = file->objective && file->objective->scale > 0,
                    .valuation.slope = 1};
}

/* Bit v is the file's variable v, wherever a shuffle has put that. */
static uint64_t *values_in(const Check *check, const GArray *true_variables) {
  g_autofree uint64_t *of_formula = g_new0(uint64_t, check->legend->variables / 64 + 1);
  for (guint i = 0; i < true_variables->len; i++)
    qs_bits_set(of_formula, g_array_index(true_variables, uint32_t, i));
  const GArray *places = check->legend->places;
  if (!places || places->len == 0)
    return g_steal_pointer(&of_formula);
  uint64_t *values = g_new0(uint64_t, places->len / 64 + 1);
  for (guint i = 0; i < places->len; i++)
    if (qs_bits_test(of_formula, (size_t)g_array_index(places, int, i)))
      qs_bits_set(values, i + 1);
  return values;
}

static gboolean take_model(const GArray *true_variables, gpointer data, GError **error) {
  const Check *check = data;
  QsFinding *finding = check->finding;
  g_autofree uint64_t *values = values_in(check, true_variables);
  if (!qs_system_check(check->file, values, error)) {
    g_prefix_error(error, "the model is no solution: ");
    return FALSE;
  }
  finding->models++;
  const QsObjective *objective = check->file->objective;
  if (!objective)
    return TRUE;
  const gint64 value = qs_objective_value(objective, qs_system_cost(check->file, values));
  if (!finding->has_value ||
      (objective->scale < 0 ? value > finding->value : value < finding->value))
    finding->value = value;
  finding->has_value = TRUE;
  return check->wanted == QS_AT_OPTIMUM || value == (gint64)check->wanted ||
         qs_fail(error, QS_ERROR_WRONG,
                 "the model's value is %" G_GINT64_FORMAT ", not %" G_GUINT64_FORMAT, value,
                 check->wanted);
}

gboolean qs_examine_for_file(const QsSystem *file, const QsLegend *legend, guint64 wanted,
                             QsReader *answer, QsFinding *finding, GError **error) {
  const gboolean is_file_itself = legend->version == 0;
  const QsAnswerTerms terms = {.format = legend->format,
                               .variables = legend->variables,
                               .names = is_file_itself ? file->names : NULL};
  Check check = {.file = file, .legend = legend, .wanted = wanted, .finding = finding};
  *finding = (QsFinding){0};
  QsAnswerSummary said;
  if (!qs_answer_read_as(answer, terms, take_model, &check, &said, error))
    return FALSE;
  finding->claim = said.claim;
  gint64 stated;
  if (!said.has_cost || said.claim == QS_CLAIM_UNSAT || wanted != QS_AT_OPTIMUM ||
      !qs_legend_value(legend, said.cost, &stated))
    return TRUE;
  if (finding->models == 0)
    *finding = (QsFinding){.claim = said.claim, .has_value = TRUE, .value = stated};
  return said.claim != QS_CLAIM_OPTIMUM || stated == finding->value ||
         qs_fail(error, QS_ERROR_WRONG,
                 "answered %" G_GINT64_FORMAT ", but its best model has %" G_GINT64_FORMAT, stated,
                 finding->value);
}
