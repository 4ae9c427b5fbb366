/* libFuzzer's entry point for every parser. QS_FUZZ_TARGET names the one to run. */
#include "board/read/scanner.h"
#include "board/validity.h"
#include "encode/answer.h"
#include "encode/automorphism.h"
#include "encode/legend.h"
#include "encode/read/file.h"
#include "encode/template.h"
#include "experiments/report/analyse.h"
#include "experiments/report/report.h"
#include "experiments/run/claim.h"
#include "experiments/run/position.h"
#include "experiments/spec/read.h"
#include "goal/claim.h"
#include "judge/score.h"
#include "library/options.h"
#include "solve/checkpoint.h"
#include "tests/fuzz/input.h"

static void fuzz_instance(Input input) {
  g_auto(QsProblem) problem = {0};
  const QsProblemOptions options = {.variant = qs_problem_plain(1).variant,
                                    .first_diagonals = QS_ALL_DIAGONALS};
  if (qs_problem_read(&problem, input.reader, options, input.error) && problem.size < 1000)
    g_assert(qs_problem_group(&problem) & QS_TRIVIAL_GROUP);
}

/* A model of all false is checked, and the symmetries of a small board are found. */
static void fuzz_system(Input input) {
  g_autoptr(QsSystem) system = qs_system_read(input.reader, input.error);
  if (!system || system->variables > 1000)
    return;
  const uint64_t values[1000 / 64 + 1] = {0};
  qs_system_check(system, values, input.error);
  g_assert(!system->objective ||
           qs_system_cost(system, values) <= (guint64)system->objective->total);
  g_assert(qs_system_symmetries(system, NULL, NULL) & QS_TRIVIAL_GROUP);
}

static void fuzz_boards(Input input) {
  g_autoptr(GArray) queens = g_array_new(FALSE, FALSE, sizeof(QsSquare));
  QsScanner scanner = {.reader = input.reader, .queens = queens};
  while (qs_scanner_next(&scanner, input.error) && scanner.size > 0 &&
         qs_scanner_check_rows(&scanner, input.error)) {
    const QsProblem problem = qs_problem_plain(queens->len);
    g_autofree uint32_t *board = g_new(uint32_t, queens->len);
    if (qs_queens_to_board(&problem, (const QsSquare *)(void *)queens->data, board, NULL))
      g_assert(qs_board_check(&problem, board, NULL));
  }
}

static void assert_on_board(const GArray *queens, uint32_t size) {
  for (guint i = 0; i < queens->len; i++) {
    const QsSquare queen = g_array_index(queens, QsSquare, i);
    g_assert(queen.row < size && queen.column < size);
  }
}

static void fuzz_positions(Input input) {
  g_autoptr(GArray) queens = g_array_new(FALSE, FALSE, sizeof(QsSquare));
  g_autoptr(GArray) black = g_array_new(FALSE, FALSE, sizeof(QsSquare));
  QsScanner scanner = {
      .reader = input.reader,

      .position = {.colours = input.length % 2 ? 1 : 2, .size = input.length % 3 ? 6 : 0},
      .queens = queens,
      .black = black};
  while (qs_scanner_next(&scanner, input.error) && scanner.size > 0) {
    assert_on_board(queens, scanner.size);
    assert_on_board(black, scanner.size);
  }
}

static void fuzz_judge(Input input) {
  QsScore score;
  qs_score_read(input.reader, 5, input.length % 2 == 1, NULL, NULL, &score, input.error);
  g_assert(score.points <= score.maximum);
}

static gboolean decode(const GArray *true_variables, gpointer data, GError **error) {
  const QsLegend *legend = data;
  g_autoptr(GArray) queens = qs_legend_queens(legend, true_variables, 0);
  QsPosition board;
  const gboolean is_board = qs_goal_verify(&qs_goal_place, &legend->problem,
                                           (QsGoalClaim){.queens = queens}, &board, error);
  g_free(board.squares);
  return is_board;
}

static void fuzz_dimacs(Input input) {
  g_auto(QsLegend) legend = {0};
  QsClaim claim;
  if (qs_legend_read(&legend, input.reader, input.length % 2 ? 4 : 0, input.error) &&
      legend.problem.size < 1000)
    qs_answer_read(input.reader, legend.variables, decode, &legend, &claim, input.error);
}

static void fuzz_answer(Input input) {
  g_auto(QsLegend) legend = {.problem = qs_problem_plain(4),
                             .squares = g_hash_table_new(NULL, NULL)};
  QsClaim claim;
  qs_answer_read(input.reader, 40, decode, &legend, &claim, input.error);
}

static gboolean check_variables(const GArray *true_variables, gpointer terms, GError **error) {
  (void)error;
  for (guint i = 0; i < true_variables->len; i++)
    g_assert(g_array_index(true_variables, uint32_t, i) - 1 < ((QsAnswerTerms *)terms)->variables);
  return TRUE;
}

/* What an optimiser prints, taken as the answer to each format in turn. */
static void fuzz_optimiser(Input input) {
  for (size_t i = 0; qs_formula_formats(i); i++) {
    g_autoptr(QsReader) reader = qs_reader_new_for_data(input.text, (size_t)input.length, "input");
    QsAnswerTerms terms = {.format = (const QsFormulaFormat *)qs_formula_formats(i),
                           .variables = 16};
    QsAnswerSummary summary;
    qs_answer_read_as(reader, terms, check_variables, &terms, &summary, NULL);
  }
}

/* Specs name files to read and solvers to load, so those that could are passed over. */
static void fuzz_spec(Input input) {
  for (gssize i = 0; i < input.length; i++)
    if (input.text[i] == '/' ||
        (input.text[i] == ':' && (i == 0 || !strchr("0123456789t", input.text[i - 1]))))
      return;
  g_autoptr(QsSpec) spec = qs_spec_read(input.reader, "empty", input.error);
  g_assert(!spec || qs_spec_runs(spec) <= QS_MAX_RUNS);
}

static void fuzz_result(Input input) {
  qs_file_write("results/runs/fuzzed.result", input.text, input.length, NULL);
  g_autoptr(QsAnalysis) analysis = qs_analysis_load("results", NULL, input.error);
  g_autoptr(GString) summary = g_string_new(NULL);
  if (analysis)
    qs_report_summarise(summary, analysis);
}

static void fuzz_checkpoint(Input input) {
  qs_checkpoint_read(&(QsCheckpoint){.size = 15, .shard = 1, .shards = 1}, input.reader,
                     input.error);
}

static gboolean check_literals(const int *literals, size_t count, gpointer cnf) {
  for (size_t i = 0; i < count; i++)
    g_assert(literals[i] != 0 && (guint64)ABS(literals[i]) <= ((QsCnf *)cnf)->size.variables);
  return TRUE;
}

/* What a user's encoding script prints. */
static void fuzz_template(Input input) {
  g_autoptr(QsTemplate) template = qs_template_read(input.reader, 3, input.error);
  QsCnf cnf = qs_cnf_to(check_literals, &cnf);
  const int first = qs_cnf_variables(&cnf, 2);
  if (template)
    qs_template_apply(template, &cnf, (const int[]){first, QS_TRUE, -(first + 1)});
}

static void fuzz_counters(Input input) {
  qs_counters_read(&(QsCounters){0}, input.reader);
}

/* What the programs of a study print: an answer, or a goal's position. */
static void fuzz_program(Input input) {
  g_autofree char *text = g_strndup(input.text, (gsize)input.length);
  QsSpec spec = {0};
  g_auto(QsExecution) execution = {.study = &(QsStudy){.spec = &spec},
                                   .options = qs_options_new(),
                                   .program = &(QsProgram){0},
                                   .capture = {.input = -1,
                                               .output = qs_scratch_new(text, NULL),
                                               .errors = qs_scratch_new("", NULL),
                                               .is_open = TRUE}};
  for (size_t i = 0; (spec.task = (const QsStudyTask *)qs_study_tasks(i)); i++)
    if (qs_yield_is_claimed(spec.task->yield))
      g_free(qs_program_claim(&execution, &(QsModels){0}, NULL));
  const QsProblem problem = qs_problem_plain(4);
  const QsGoal *goal = (const QsGoal *)qs_goals(1 + (size_t)input.length % 3);
  const char *first_row = qs_reader_next(input.reader);
  uint32_t queens;
  if (first_row && qs_check_drawn_position(goal, &problem, first_row, input.reader, &queens, NULL))
    g_assert(queens <= 16);
}

/* The input is a value for every option, and a condition of a report. */
static void fuzz_values(Input input) {
  g_autofree char *text = g_strndup(input.text, (gsize)input.length);
  g_autofree char *lower = g_ascii_strdown(text, -1);
  g_autoptr(QsOptions) options = qs_options_new();
  for (size_t i = 0; qs_search_options(i) && !strstr(lower, "exec") && !strstr(lower, "plugin");
       i++)
    qs_options_set(options, qs_search_options(i)->name, text, NULL);
  const QsReportOptions report = {.where = (const char *const[]){text, NULL}};
  g_autoptr(QsAnalysis) analysis = qs_analysis_load("selection", &report, input.error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const struct {
    const char *name;
    void (*run)(Input input);
  } targets[] = {
      {.name = "instance", .run = fuzz_instance},
      {.name = "knf", .run = fuzz_system},
      {.name = "opb", .run = fuzz_system},
      {.name = "boards", .run = fuzz_boards},
      {.name = "judge", .run = fuzz_judge},
      {.name = "dimacs", .run = fuzz_dimacs},
      {.name = "answer", .run = fuzz_answer},
      {.name = "optimiser", .run = fuzz_optimiser},
      {.name = "proof", .run = fuzz_proof},
      {.name = "spec", .run = fuzz_spec},
      {.name = "checkpoint", .run = fuzz_checkpoint},
      {.name = "result", .run = fuzz_result},
      {.name = "certificate", .run = fuzz_certificate},
      {.name = "positions", .run = fuzz_positions},
      {.name = "unfinished", .run = fuzz_unfinished},
      {.name = "template", .run = fuzz_template},
      {.name = "counters", .run = fuzz_counters},
      {.name = "program", .run = fuzz_program},
      {.name = "values", .run = fuzz_values},
  };
  g_autoptr(QsReader) reader = qs_reader_new_for_data(data, size, "input");
  g_autoptr(GError) error = NULL;
  for (size_t i = 0; i < G_N_ELEMENTS(targets); i++)
    if (g_strcmp0(g_getenv("QS_FUZZ_TARGET"), targets[i].name) == 0)
      targets[i].run((Input){
          .text = (const char *)data, .length = (gssize)size, .reader = reader, .error = &error});
  return 0;
}
