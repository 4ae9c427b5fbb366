#include "solve/export-legend.h"

#include "base/words.h"
#include "encode/dimacs.h"
#include "encode/legend.h"
#include "encode/read/comments.h"
#include "encode/shuffle.h"

enum {
  MAX_PROBLEM_BYTES = 600 /* some readers break on comment lines over 1,024 characters */
};

typedef struct {
  const QsExport *export;
  QsOutput *output;
} Page;

/* Starts a line of comment. Returns the text, for the caller to end it. */
static GString *start_comment(Page page) {
  qs_output_commit(page.output);
  return g_string_append_c(g_string_append_c(page.output->pending, page.export->format->comment),
                           ' ');
}

G_GNUC_PRINTF(2, 3) static void comment(Page page, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_string_append_vprintf(start_comment(page), format, arguments);
  va_end(arguments);
  g_string_append_c(page.output->pending, '\n');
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

/* K in the problem's own terms. */
static gint64 value_at(const QsExport *export, guint64 k) {
  const QsSystem *system = qs_problem_system(export->problem);
  return system ? qs_objective_value(system->objective, k) : (gint64)k;
}

/* The options that shape this goal's formula, defaults included. */
static void describe_options(GString *text, const QsExport *export) {
  const QsEncoding *encoding = &export->encoding;
  const unsigned groups = export->goal->options;
  const QsFormulaFormat *format = export->format;
  const gboolean is_of_file = export->goal->is_of_file;
  const gboolean has_own = qs_encoding_has_own_constraints(encoding);
  if (format != &qs_format_cnf)
    describe_option(text, "format", format->choice.name);
  if (groups & QS_AMK_OPTIONS && !is_of_file)
    describe_option(text, "goal", export->goal->choice.name);
  if (export->goal->direction != QS_NO_OBJECTIVE && export->queens != QS_AT_OPTIMUM)
    g_string_append_printf(text, " --queens %" G_GINT64_FORMAT, value_at(export, export->queens));
  if ((groups & QS_AMK_OPTIONS || has_own) && qs_export_uses_amk(export))
    describe_option(text, "amk", encoding->amk->choice.name);
  if (groups & QS_AMK_OPTIONS && !is_of_file)
    describe_option(text, "literal-order", encoding->literal_order->choice.name);
  if (groups & QS_LINE_OPTIONS)
    describe_option(text, "line-bound", encoding->line_bound->choice.name);
  if (groups & QS_ROW_OPTIONS || encoding->model->user)
    describe_option(text, "model", encoding->model->choice.name);
  if ((groups & QS_AMO_OPTIONS || has_own) && !format->has_cardinality) {
    describe_amo(text, "amo", encoding->amo);
    describe_amo(text, "amo-rows", encoding->amo_rows);
    describe_amo(text, "amo-columns", encoding->amo_columns);
    describe_amo(text, "amo-diagonals", encoding->amo_diagonals);
  }
  if (groups & QS_ROW_OPTIONS)
    describe_option(text, "column-alo", encoding->column_alo ? "yes" : "no");
  describe_option(text, "symmetry", encoding->breaker->choice.name);
  if (encoding->breaker->group == QS_FULL_GROUP && !encoding->breaker->user)
    describe_option(text, "lex", encoding->lex_form->choice.name);
  if (encoding->lex_depth != QS_WHOLE_BOARD)
    g_string_append_printf(text, " --lex-depth %" G_GUINT64_FORMAT, encoding->lex_depth);
  if (encoding->shuffle != QS_NO_SHUFFLE)
    g_string_append_printf(text, " --shuffle %" G_GUINT64_FORMAT, encoding->shuffle);
  if (export->takes_notes)
    g_string_append(text, " --explain");
  if (export->cube_options)
    g_string_append_printf(text, " %s", export->cube_options);
}

static unsigned lowest_version(const QsExport *export) {
  return export->format != &qs_format_cnf || export->goal->is_of_file ? QS_LEGEND_WITH_FORMAT
         : export->formula.cube                                       ? QS_LEGEND_OF_PLACING
                                                                      : QS_LEGEND_WITH_GOAL;
}

static void describe_command(Page page, const char *problem_words, const QsProjection *projection) {
  g_autofree char *problem = g_strdelimit(g_strndup(problem_words, MAX_PROBLEM_BYTES), "\r\n", '?');
  GString *text = start_comment(page);
  g_string_append_printf(text, "command queensat encode %s", problem);
  describe_options(text, page.export);
  if (&projection->choice != qs_projections(0) && page.export->format->is_problem)
    describe_option(text, "projection", projection->choice.name);
  g_string_append_c(text, '\n');
}

/* An objective without literals has its one value, as if that had been asked for. */
static void describe_objective(Page page, const QsObjective *objective) {
  const QsExport *export = page.export;
  if (objective->n > 0) {
    const QsValuation valuation = export->format->valuation(objective);
    comment(page, "objective %s", objective->scale < 0 ? "maximise" : "minimise");
    comment(page, "value %" G_GINT64_FORMAT " %+" G_GINT64_FORMAT " * cost", valuation.base,
            valuation.slope);
  } else if (export->goal->direction != QS_NO_OBJECTIVE) {
    comment(page, "%s %" G_GINT64_FORMAT, export->goal->is_of_file ? "value" : "queens",
            export->queens == QS_AT_OPTIMUM ? objective->offset : value_at(export, export->queens));
  }
}

static gboolean is_shuffled(const QsExport *export) {
  return export->encoding.shuffle != QS_NO_SHUFFLE;
}

/* A formula with variables for every square must say which are blocked. */
static void describe_board(Page page) {
  const QsExport *export = page.export;
  const QsProblem *problem = export->problem;
  const gboolean has_all = qs_export_has_every_square(export);
  const uint32_t size = problem->size;
  const uint32_t count = export->square_count / export->goal->colours;
  const gboolean listed = is_shuffled(export) || count != (guint64)size * size;
  comment(page, "size %u", size);
  comment(page, "variant %s", problem->variant->choice.name);
  comment(page, "squares %s", listed ? "listed" : "row-major");
  for (size_t i = 0; i < problem->placed_count; i++)
    comment(page, "queen %u %u", problem->placed[i].row + 1, problem->placed[i].column + 1);
  for (uint32_t i = 0; has_all && i < count; i++)
    if (qs_problem_blocks(problem, (QsSquare){i / size, i % size}))
      comment(page, "blocked %u %u", i / size + 1, i % size + 1);
  for (uint32_t i = 0; listed && i < count && !page.output->failure; i++) {
    const QsSquare square = has_all ? (QsSquare){i / size, i % size} : export->cube.squares[i];
    GString *text = start_comment(page);
    g_string_append_printf(text, "square %u %u", square.row + 1, square.column + 1);
    for (size_t colour = 0; colour < export->goal->colours; colour++)
      g_string_append_printf(text, " %d",
                             qs_shuffled(export->names, export->squares[colour * count + i]));
    g_string_append_c(text, '\n');
  }
}

static void describe_source(Page page, const QsSystem *source) {
  const QsBoardShape board = source->board;
  comment(page, "source %u %s", source->variables, source->has_names ? "named" : "numbered");
  if (board.rows)
    comment(page, "shape %u %u %u", board.rows, board.columns, board.colours);
  const gboolean listed = is_shuffled(page.export) || source->names;
  for (int variable = 1; listed && variable <= (int)source->variables; variable++) {
    GString *text = g_string_append(start_comment(page), "variable ");
    qs_system_spell(source, variable, text);
    g_string_append_printf(text, " %d\n", qs_shuffled(page.export->names, variable));
  }
}

/* Returns FALSE if the squares are not the first variables, or there are none. */
static gboolean declare_board(Page page) {
  const QsExport *export = page.export;
  const QsSystem *source = qs_problem_system(export->problem);
  const uint32_t size = export->problem->size;
  const QsBoardShape board =
      source ? source->board : (QsBoardShape){size, size, export->goal->colours};
  if (is_shuffled(export) || board.rows == 0 || board.rows > QS_MAX_BOARD_SIDE)
    return FALSE;
  comment(page, "board %u %u%s", board.rows, board.columns, board.colours == 2 ? " colours 2" : "");
  return TRUE;
}

/* One line, however long: today's counters refuse a second. */
static void declare_projection(Page page, const QsProjection *projection) {
  const QsExport *export = page.export;
  if (projection->task && export->format == &qs_format_cnf)
    comment(page, "%s", projection->task);
  g_autofree int *variables = g_new(int, export->square_count + 1);
  for (uint32_t i = 0; i < export->square_count; i++)
    variables[i] = qs_shuffled(export->names, export->squares[i]);
  g_string_append_printf(start_comment(page), "%s ", projection->opening);
  qs_dimacs_append_clause(page.output->pending, variables, export->square_count);
}

static void name_variables(Page page) {
  const QsExport *export = page.export;
  const int count = (int)export->size.variables;
  g_autofree int *written_as = g_new0(int, (gsize)count + 1);
  for (int variable = 1; variable <= count; variable++)
    written_as[qs_shuffled(export->names, variable)] = variable;
  for (int name = 1; name <= count && !page.output->failure; name++) {
    GString *text = start_comment(page);
    g_string_append_printf(text, "var %s%d: ", export->format->has_names ? "x" : "", name);
    qs_notes_describe(export->notes, written_as[name], text);
    g_string_append_c(text, '\n');
  }
}

void qs_export_write_legend(const QsExport *export, const QsOutline *outline,
                            const QsProjection *projection, const char *problem_words) {
  const Page page = {export, outline->output};
  const QsFormulaFormat *format = export->format;
  const gboolean has_format = lowest_version(export) == QS_LEGEND_WITH_FORMAT;
  comment(page, "queensat formula %u", lowest_version(export));
  describe_command(page, problem_words, projection);
  if (has_format) {
    comment(page, "format %s", format->choice.name);
    comment(page, "variables %" G_GUINT64_FORMAT, export->size.variables);
    comment(page, "constraints %" G_GUINT64_FORMAT, export->size.clauses);
  }
  if (qs_export_has_every_square(export) && !export->goal->is_of_file)
    comment(page, "goal %s", export->goal->choice.name);
  describe_objective(page, outline->objective);
  if (export->goal->is_of_file)
    describe_source(page, qs_problem_system(export->problem));
  else
    describe_board(page);
  /* Model counters read CNF, and know no board. */
  const gboolean has_board = has_format && format->is_problem && declare_board(page);
  const gboolean is_wanted =
      !has_board || format == &qs_format_cnf || &projection->choice != qs_projections(0);
  if (format->is_problem && is_wanted && projection->opening && !export->cube_options)
    declare_projection(page, projection);
  if (export->notes)
    name_variables(page);
}
