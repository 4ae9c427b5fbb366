#include "solve/export.h"

#include "base/words.h"
#include "encode/dimacs.h"
#include "encode/legend.h"
#include "encode/shuffle.h"
#include "encode/whole.h"
#include "solve/admit.h"

enum {
  MAX_PROBLEM_BYTES = 600 /* some readers break on comment lines over 1,024 characters */
};

static const QsProjection projections[] = {
    {.choice = {.name = "show", .summary = "'c p show', as in the model counting competition"},
     .opening = "c t pmc\nc p show "},
    {.choice = {.name = "ind", .summary = "'c ind', for older CryptoMiniSat and ApproxMC"},
     .opening = "c ind "},
    {.choice = {.name = "none", .summary = "no list, for readers that cannot take a long line"}},
};
QS_DEFINE_CHOICES(qs_projections, projections)

gboolean qs_export_prepare(QsExport *export, GError **error) {
  const QsGoal *goal = export->goal;
  const gboolean by_rows = qs_goal_has(goal, QS_ONE_QUEEN_A_ROW);
  if (!export->encoding.breaker)
    export->encoding.breaker = qs_breaker_default(FALSE);
  if (!qs_goal_accepts(goal, export->problem, error))
    return FALSE;
  if (goal->direction != QS_NO_OBJECTIVE && export->queens == QS_AT_OPTIMUM)
    return qs_fail(error, QS_ERROR_INPUT,
                   "a formula for --goal %s needs --queens K; 'queensat optimum' finds the best K",
                   goal->choice.name);
  if (!qs_goal_accepts_breaker(goal, export->encoding.breaker, error) ||
      (by_rows && !qs_cube_init_whole(&export->cube, export->problem, error)))
    return FALSE;
  const uint32_t queens = by_rows ? export->problem->size : (uint32_t) export->queens;
  export->formula = (QsFormula){.goal = goal,
                                .problem = export->problem,
                                .encoding = export->encoding,
                                .cube = by_rows ? &export->cube : NULL,
                                .group = qs_goal_group(goal, export->problem),
                                .target = {.least = queens, .most = queens, .is_exact = TRUE}};
  qs_formula_init(&export->formula);
  return (export->formula.group || qs_fail_memory(error)) &&
         qs_admit_first(goal, &export->encoding, export->problem, export->budget, &export->cost,
                        error) &&
         qs_admit_formula(&export->formula, export->budget, &export->cost, &export->size, error);
}

void qs_export_clear(QsExport *export) {
  qs_formula_clear(&export->formula);
  qs_cube_clear(&export->cube);
}

int *qs_export_variables(const QsExport *export) {
  return export->encoding.shuffle == QS_NO_SHUFFLE
             ? qs_literal_run(1, export->formula.part.squares.variable_count)
             : qs_shuffle_variables(export->encoding.shuffle, export->size.variables);
}

static void describe_option(GString *text, const char *option, const char *value) {
  g_autofree char *quoted = qs_shell_join((const char *const[]){value, NULL});
  g_string_append_printf(text, " --%s %s", option, g_strdelimit(quoted, "\r\n", '?'));
}

static void describe_amo(GString *text, const char *option, QsAmo amo) {
  g_autofree char *name = amo.encoding ? qs_amo_name(amo) : NULL;
  if (name)
    describe_option(text, option, name);
}

/* The options that shape this goal's formula, defaults included. */
static void describe_options(GString *text, const QsExport *export) {
  const QsEncoding *encoding = &export->encoding;
  const unsigned groups = export->goal->options;
  if (groups & QS_AMK_OPTIONS) {
    g_string_append_printf(text, " --goal %s --queens %" G_GUINT64_FORMAT,
                           export->goal->choice.name, export->queens);
    describe_option(text, "amk", encoding->amk->choice.name);
    describe_option(text, "literal-order", encoding->literal_order->choice.name);
  }
  if (groups & QS_LINE_OPTIONS)
    describe_option(text, "line-bound", encoding->line_bound->choice.name);
  if (groups & QS_ROW_OPTIONS)
    describe_option(text, "model", encoding->model->choice.name);
  if (groups & QS_AMO_OPTIONS) {
    describe_amo(text, "amo", encoding->amo);
    describe_amo(text, "amo-rows", encoding->amo_rows);
    describe_amo(text, "amo-columns", encoding->amo_columns);
    describe_amo(text, "amo-diagonals", encoding->amo_diagonals);
  }
  if (groups & QS_ROW_OPTIONS)
    describe_option(text, "column-alo", encoding->column_alo ? "yes" : "no");
  describe_option(text, "symmetry", encoding->breaker->choice.name);
  if (encoding->breaker->group == QS_FULL_GROUP)
    describe_option(text, "lex", encoding->lex_form->choice.name);
  if (encoding->lex_depth != QS_WHOLE_BOARD)
    g_string_append_printf(text, " --lex-depth %" G_GUINT64_FORMAT, encoding->lex_depth);
  if (encoding->shuffle != QS_NO_SHUFFLE)
    g_string_append_printf(text, " --shuffle %" G_GUINT64_FORMAT, encoding->shuffle);
  if (export->cube_options)
    g_string_append_printf(text, " %s", export->cube_options);
}

static void describe_command(GString *text, const QsExport *export, const char *problem_words,
                             const QsProjection *projection) {
  g_autofree char *problem = g_strdelimit(g_strndup(problem_words, MAX_PROBLEM_BYTES), "\r\n", '?');
  g_string_append_printf(text, "c queensat formula %u\nc command queensat encode %s",
                         export->formula.cube ? QS_LEGEND_OF_PLACING : QS_LEGEND_WITH_GOAL,
                         problem);
  describe_options(text, export);
  if (projection != projections)
    describe_option(text, "projection", projection->choice.name);
  g_string_append_c(text, '\n');
}

/* A cube of queens has variables only for its open squares. Any other formula has them for all, and
 * so must say which are blocked. */
static void write_legend(QsOutput *output, const QsExport *export, const int *variables) {
  GString *text = output->pending;
  const QsProblem *problem = export->problem;
  const QsCube *cube = export->formula.cube;
  const uint32_t size = problem->size;
  const uint32_t count = export->formula.part.squares.variable_count / export->goal->colours;
  const gboolean listed =
      export->encoding.shuffle != QS_NO_SHUFFLE || count != (guint64)size * size;
  if (!cube)
    g_string_append_printf(text, "c goal %s\nc queens %" G_GUINT64_FORMAT "\n",
                           export->goal->choice.name, export->queens);
  g_string_append_printf(text, "c size %u\nc variant %s\nc squares %s\n", size,
                         problem->variant->choice.name, listed ? "listed" : "row-major");
  for (size_t i = 0; i < problem->placed_count; i++)
    g_string_append_printf(text, "c queen %u %u\n", problem->placed[i].row + 1,
                           problem->placed[i].column + 1);
  for (uint32_t i = 0; !cube && i < count; i++)
    if (qs_problem_blocks(problem, (QsSquare){i / size, i % size}))
      g_string_append_printf(text, "c blocked %u %u\n", i / size + 1, i % size + 1);
  for (uint32_t i = 0; listed && i < count && qs_output_commit(output); i++) {
    const QsSquare square = cube ? cube->squares[i] : (QsSquare){i / size, i % size};
    g_string_append_printf(text, "c square %u %u", square.row + 1, square.column + 1);
    for (size_t colour = 0; colour < export->goal->colours; colour++)
      g_string_append_printf(text, " %d", variables[colour * count + i]);
    g_string_append_c(text, '\n');
  }
}

static gboolean write_clause(const int *literals, size_t count, gpointer data) {
  QsOutput *output = data;
  qs_dimacs_append_clause(output->pending, literals, count);
  return qs_output_commit(output);
}

QsCnf qs_export_write(QsExport *export, const QsProjection *projection, QsOutput *output,
                      const char *problem_words) {
  g_autofree int *variables = qs_export_variables(export);
  describe_command(output->pending, export, problem_words, projection);
  write_legend(output, export, variables);
  if (export->cube_options) {
    g_string_append(output->pending, "p inccnf\n");
  } else {
    /* One line, however long: today's counters refuse a second. */
    if (projection->opening)
      qs_dimacs_append_clause(g_string_append(output->pending, projection->opening), variables,
                              export->formula.part.squares.variable_count);
    qs_dimacs_append_header(output->pending, export->size);
  }
  QsCnf cnf = qs_cnf_to(write_clause, output);
  g_free(qs_formula_encode(&export->formula, &cnf));
  return cnf;
}
