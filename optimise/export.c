#include "optimise/export.h"

#include "canon/position.h"
#include "encode/legend.h"
#include "encode/shuffle.h"

gboolean qs_goal_export_prepare(QsGoalExport *export, GError **error) {
  const QsGoal *goal = export->goal;
  if (!qs_goal_accepts(goal, export->problem, error))
    return FALSE;
  if (export->queens == QS_AT_OPTIMUM)
    return qs_fail(error, QS_ERROR_INPUT,
                   "a formula for --goal %s needs --queens K; 'queensat optimum' finds the best K",
                   goal->choice.name);
  if (!export->encoding.breaker)
    export->encoding.breaker = qs_breaker_default(FALSE);
  const QsGroup broken = export->encoding.breaker->group;
  if (broken != QS_TRIVIAL_GROUP && broken != QS_FULL_GROUP)
    return qs_fail(error, QS_ERROR_INPUT,
                   "--symmetry %s does not go with --goal %s; use --symmetry lex",
                   export->encoding.breaker->choice.name, goal->choice.name);
  export->formula = (QsGoalFormula){.goal = goal,
                                    .problem = export->problem,
                                    .encoding = &export->encoding,
                                    .group = broken == QS_FULL_GROUP
                                                 ? qs_position_group(export->problem, goal->colours)
                                                 : QS_TRIVIAL_GROUP,
                                    .least = (uint32_t) export->queens,
                                    .most = (uint32_t) export->queens,
                                    .is_exact = TRUE,
                                    .budget = export->budget,
                                    .cost = &export->cost};
  return (export->formula.group || qs_fail_memory(error)) &&
         qs_goal_formula_measure(&export->formula, &export->size, error);
}

void qs_goal_export_clear(QsGoalExport *export) {
  qs_goal_formula_clear(&export->formula);
}

static size_t count_square_variables(const QsGoalExport *export) {
  return (size_t) export->goal->colours * export->problem->size * export->problem->size;
}

void qs_goal_export_encode(QsGoalExport *export, QsCnf *cnf) {
  g_free(qs_shuffle_any(cnf, &export->encoding, qs_goal_formula_encode, &export->formula,
                        count_square_variables(export)));
}

/* The options that shape this goal's formula, defaults included. */
static char *describe(const QsGoalExport *export) {
  const QsEncoding *encoding = &export->encoding;
  GString *text = g_string_new(NULL);
  g_string_printf(text, "--goal %s --queens %" G_GUINT64_FORMAT, export->goal->choice.name,
                  export->queens);
  qs_encoding_describe_option(text, "amk", encoding->amk->choice.name);
  qs_encoding_describe_option(text, "literal-order", encoding->literal_order->choice.name);
  if (export->goal->dominates)
    qs_encoding_describe_option(text, "line-bound", encoding->line_bound->choice.name);
  if (export->goal->is_independent)
    qs_encoding_describe_amo(text, encoding);
  qs_encoding_describe_symmetry(text, encoding);
  return g_string_free(text, FALSE);
}

static void write_legend(const QsGoalExport *export, GString *text, const int *variables) {
  const QsProblem *problem = export->problem;
  const uint32_t area = problem->size * problem->size;
  const gboolean listed = export->encoding.shuffle != QS_NO_SHUFFLE;
  g_string_append_printf(text, "c goal %s\nc queens %" G_GUINT64_FORMAT "\n",
                         export->goal->choice.name, export->queens);
  qs_export_describe_board(text, problem, listed);
  for (uint32_t i = 0; i < area; i++) {
    const QsSquare square = {i / problem->size, i % problem->size};
    if (qs_problem_blocks(problem, square))
      g_string_append_printf(text, "c blocked %u %u\n", square.row + 1, square.column + 1);
  }
  for (uint32_t i = 0; listed && i < area; i++) {
    g_string_append_printf(text, "c square %u %u", i / problem->size + 1, i % problem->size + 1);
    for (uint32_t colour = 0; colour < export->goal->colours; colour++)
      g_string_append_printf(text, " %d", variables[colour * area + i]);
    g_string_append_c(text, '\n');
  }
}

QsCnf qs_goal_export_write(QsGoalExport *export, const QsProjection *projection, QsOutput *output,
                           const char *problem_words) {
  g_autofree char *options = describe(export);
  qs_export_describe_command(output->pending, QS_LEGEND_WITH_GOAL, problem_words, options,
                             projection);
  const size_t squares = count_square_variables(export);
  const gboolean shuffled = export->encoding.shuffle != QS_NO_SHUFFLE;
  g_autofree int *variables =
      qs_shuffle_variables(&export->encoding, shuffled ? export->size.variables : squares);
  write_legend(export, output->pending, variables);
  QsCnf cnf = qs_export_start_clauses(output, projection, variables, squares, export->size);
  qs_goal_export_encode(export, &cnf);
  return cnf;
}
