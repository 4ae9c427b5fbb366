/* The back end for any program that reads DIMACS. If one launch prints several models, they are
 * handed out one by one before the program is started again. */
#include "base/output.h"
#include "base/process.h"
#include "base/words.h"
#include "encode/answer.h"
#include "encode/dimacs.h"
#include "sat/solver.h"

#include <glib/gstdio.h>

enum {
  CALL_WORK = 20000,
  MODEL_WORK = 100
};
#define MAX_OUTPUT_BYTES ((guint64)512 << 20)

typedef struct {
  char **words;
  gboolean names_formula, names_result;
  atomic_bool needs_result_file; /* learnt from an answer without a model, such as MiniSat's */
} Program;

typedef struct {
  QsSolver base;
  Program *program;
  guint64 memory_limit;
  QsScratchFolder *folder;
  char *formula_path, *result_path; /* in that folder */
  GString *clauses;
  QsCnfSize size;
  GArray *assumptions;
  GArray
      *models; /* of uint32_t: the true variables of the last launch's models, each ending in 0 */
  guint next;  /* where the first of those starts that has not been handed out */
  gboolean has_all_models;
  QsCounters counters; /* of all launches */
  guint8 *model;       /* the current one, by variable */
  guint64 model_variables;
} Exec;

static gpointer exec_load(const char *command, GError **error) {
  char **words = qs_command_parse(command, "solver", QS_ERROR_SOLVER, error);
  if (!words)
    return NULL;
  Program *program = g_new0(Program, 1);
  program->words = words;
  program->names_formula = strstr(command, "{cnf}") != NULL;
  program->names_result = strstr(command, "{out}") != NULL;
  return program;
}

static void exec_unload(gpointer shared) {
  g_strfreev(((Program *)shared)->words);
  g_free(shared);
}

/* Solvers have no common way to give their version, so the program's file stands for it. */
static char *exec_version(gpointer shared) {
  g_autofree char *path = g_find_program_in_path(((const Program *)shared)->words[0]);
  struct stat status;
  if (!path || stat(path, &status) != 0)
    return g_strdup("unknown");
  return g_strdup_printf("%s, %lld bytes, modified %lld", path, (long long)status.st_size,
                         (long long)status.st_mtime);
}

static QsSolver *exec_create(gpointer shared, guint64 memory_limit, GError **error) {
  QsScratchFolder *folder = qs_scratch_folder_new(error);
  if (!folder)
    return NULL;
  const char *path = qs_scratch_folder_path(folder);
  Exec *exec = g_new(Exec, 1);
  *exec = (Exec){.program = shared,
                 .memory_limit = memory_limit,
                 .folder = folder,
                 .formula_path = g_build_filename(path, "formula.cnf", NULL),
                 .result_path = g_build_filename(path, "result.txt", NULL),
                 .clauses = g_string_new(NULL),
                 .assumptions = g_array_new(FALSE, FALSE, sizeof(int)),
                 .models = g_array_new(FALSE, FALSE, sizeof(uint32_t))};
  return &exec->base;
}

static void exec_destroy(QsSolver *solver) {
  Exec *exec = (Exec *)solver;
  qs_scratch_folder_free(exec->folder);
  g_free(exec->formula_path);
  g_free(exec->result_path);
  g_string_free(exec->clauses, TRUE);
  g_array_unref(exec->assumptions);
  g_array_unref(exec->models);
  g_free(exec->model);
  g_free(exec);
}

static gboolean exec_add(QsSolver *solver, const int *literals, size_t count) {
  Exec *exec = (Exec *)solver;
  qs_dimacs_append_clause(exec->clauses, literals, count);
  exec->size.clauses++;
  for (size_t i = 0; i < count; i++)
    exec->size.variables = MAX(exec->size.variables, (guint64)ABS(literals[i]));
  return TRUE;
}

static char **command_line(const Exec *exec, gboolean add_result) {
  const Program *program = exec->program;
  const char *formula = exec->formula_path;
  const char *result = exec->result_path;
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  for (char **word = program->words; *word; word++) {
    g_autoptr(GString) text = g_string_new(*word);
    g_string_replace(text, "{cnf}", formula, 0);
    g_string_replace(text, "{out}", result, 0);
    g_strv_builder_add(builder, text->str);
  }
  if (!program->names_formula)
    g_strv_builder_add(builder, formula);
  if (add_result)
    g_strv_builder_add(builder, result);
  return g_strv_builder_end(builder);
}

static gboolean keep_model(const GArray *true_variables, gpointer data,
                           G_GNUC_UNUSED GError **error) {
  Exec *exec = data;
  g_array_append_vals(exec->models, true_variables->data, true_variables->len);
  g_array_append_vals(exec->models, &(uint32_t){0}, 1);
  return TRUE;
}

static QsAnswer fail(const Exec *exec, const QsCapture *files, const QsProcessResult *result,
                     const char *what, GError **error) {
  g_autofree char *ending = qs_process_describe(result);
  g_autofree char *said = qs_scratch_last_line(files->errors);
  const gboolean starved = strstr(said, "bad_alloc") || strstr(said, "out of memory");
  qs_fail(error, starved ? QS_ERROR_MEMORY : QS_ERROR_SOLVER, "solver %s %s%s%s%s",
          qs_quote(exec->program->words[0]).text, ending, what, *said ? ": " : "", said);
  return QS_ANSWER_FAILED;
}

static gboolean read_part(Exec *exec, QsReader *reader, QsClaim *claim, GError **error) {
  return qs_answer_read(reader, exec->size.variables, keep_model, exec, claim, error);
}

/* MiniSat puts its whole answer into the result file. Glucose puts only the model there, and prints
 * the status. */
static gboolean read_answer(Exec *exec, const QsCapture *files, QsClaim *claim, GError **error) {
  *claim = QS_CLAIM_NONE;
  g_autoptr(QsReader) file = qs_reader_open(exec->result_path, NULL);
  if (file && !read_part(exec, file, claim, error))
    return FALSE;
  g_autoptr(QsReader) printed = qs_scratch_reader(files->output, "the solver's answer");
  return *claim != QS_CLAIM_NONE || read_part(exec, printed, claim, error);
}

static void add_counters(Exec *exec, const QsCapture *files) {
  QsCounters printed = {0};
  const int streams[] = {files->output, files->errors};
  for (size_t i = 0; i < G_N_ELEMENTS(streams); i++) {
    g_autoptr(QsReader) reader = qs_scratch_reader(streams[i], "the solver's statistics");
    qs_counters_read(&printed, reader);
  }
  qs_counters_add(&exec->counters, &printed);
}

static QsCounters exec_counters(QsSolver *solver) {
  return ((const Exec *)solver)->counters;
}

static QsAnswer run_once(Exec *exec, const QsCapture *files, GError **error) {
  Program *program = exec->program;
  const gboolean add_result = program->needs_result_file;
  g_auto(GStrv) argv = command_line(exec, add_result);
  const QsProcessSpec spec = {.argv = (const char *const *)argv,
                              .capture = files,
                              .stop = exec->base.stop,
                              .watchdog = qs_scratch_folder_watchdog(exec->folder),
                              .memory_limit = exec->memory_limit,
                              .output_limit = MAX_OUTPUT_BYTES};
  QsProcessResult result;
  if (!qs_process_run(&spec, &result, error))
    return QS_ANSWER_FAILED;
  if (result.end == QS_PROCESS_STOPPED)
    return QS_ANSWER_UNDECIDED;
  if (result.end != QS_PROCESS_EXITED)
    return fail(exec, files, &result, "", error);

  QsClaim claim;
  if (!read_answer(exec, files, &claim, error))
    return QS_ANSWER_FAILED;
  const gboolean has_model = exec->models->len > 0;
  if (claim == QS_CLAIM_UNSAT && !has_model)
    return QS_ANSWER_UNSAT;
  if ((claim == QS_CLAIM_SAT || claim == QS_CLAIM_ALL) && has_model) {
    exec->has_all_models = claim == QS_CLAIM_ALL;
    return QS_ANSWER_SAT;
  }
  if (claim == QS_CLAIM_SAT && !add_result && !program->names_result) {
    program->needs_result_file = TRUE;
    return QS_ANSWER_UNDECIDED;
  }
  return fail(exec, files, &result,
              claim == QS_CLAIM_SAT || add_result ? " without giving a model"
                                                  : " without an answer",
              error);
}

static void forget_models(Exec *exec) {
  g_array_set_size(exec->models, 0);
  exec->next = 0;
  exec->has_all_models = FALSE;
}

static QsAnswer launch(Exec *exec, GError **error) {
  forget_models(exec);
  g_autoptr(GString) text = g_string_new(NULL);
  QsCnfSize size = exec->size;
  size.clauses += exec->assumptions->len;
  qs_dimacs_append_header(text, size);
  g_string_append_len(text, exec->clauses->str, (gssize)exec->clauses->len);
  for (guint i = 0; i < exec->assumptions->len; i++)
    qs_dimacs_append_clause(text, &g_array_index(exec->assumptions, int, i), 1);

  g_auto(QsCapture) files = {0};
  g_unlink(exec->result_path);
  if (!qs_capture_init(&files, text->str, error) ||
      !qs_file_write(exec->formula_path, text->str, (gssize)text->len, error))
    return QS_ANSWER_FAILED;
  const QsAnswer answer = run_once(exec, &files, error);
  /* Whether a thread had to learn about the result file must not show in the work. */
  if (answer != QS_ANSWER_UNDECIDED) {
    exec->base.work += CALL_WORK + exec->size.clauses;
    add_counters(exec, &files);
  }
  return answer;
}

static void take_next_model(Exec *exec) {
  exec->base.model_is_early = exec->next > 0;
  exec->base.work += exec->next > 0 ? MODEL_WORK : 0;
  g_free(exec->model);
  exec->model_variables = exec->size.variables;
  exec->model = g_malloc0(exec->model_variables + 1);
  for (uint32_t variable; (variable = g_array_index(exec->models, uint32_t, exec->next++));)
    exec->model[variable] = 1;
}

static gboolean exec_assume(QsSolver *solver, int literal) {
  Exec *exec = (Exec *)solver;
  g_array_append_val(exec->assumptions, literal);
  exec->size.variables = MAX(exec->size.variables, (guint64)ABS(literal));
  forget_models(exec);
  return TRUE;
}

static QsAnswer exec_solve(QsSolver *solver, G_GNUC_UNUSED guint64 patience, GError **error) {
  Exec *exec = (Exec *)solver;
  QsAnswer answer = QS_ANSWER_SAT;
  if (exec->next == exec->models->len)
    answer = exec->has_all_models ? QS_ANSWER_UNSAT : launch(exec, error);
  if (answer == QS_ANSWER_SAT)
    take_next_model(exec);
  /* What was found under assumptions says nothing about the formula without them. */
  if (answer != QS_ANSWER_SAT || exec->assumptions->len > 0)
    forget_models(exec);
  g_array_set_size(exec->assumptions, 0);
  return answer;
}

static gboolean exec_is_true(QsSolver *solver, int variable) {
  const Exec *exec = (Exec *)solver;
  return (guint64)variable <= exec->model_variables && exec->model[variable];
}

const QsBackend qs_backend_exec = {
    .choice = {.name = "exec", .summary = "any program that reads DIMACS", .parameter = ":COMMAND"},
    .cannot_pause = TRUE,
    .load = exec_load,
    .unload = exec_unload,
    .version = exec_version,
    .create = exec_create,
    .destroy = exec_destroy,
    .add = exec_add,
    .assume = exec_assume,
    .counters = exec_counters,
    .solve = exec_solve,
    .is_true = exec_is_true,
};
