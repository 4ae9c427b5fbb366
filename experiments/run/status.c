#include "experiments/run/status.h"

#include "experiments/run/answer.h"
#include "experiments/run/claim.h"
#include "experiments/run/reference.h"
#include "sat/counters.h"

enum {
  EXIT_PARTIAL = 3,    /* queensat gave up on a solver library that would not stop */
  EXIT_BY_SIGNAL = 128 /* and more: a shell's way to say so */
};

void qs_read_statistics(QsExecution *execution) {
  g_autoptr(QsReader) reader = qs_scratch_reader(execution->capture.errors, "statistics");
  for (char *line; (line = qs_reader_next(reader));) {
    char *value = strstr(line, ": ");
    if (!value)
      continue;
    *value = '\0';
    value += 2;
    for (QsField field = 0; field < QS_FIELD_COUNT; field++)
      if (qs_field_is_statistic(field) && g_str_equal(line, qs_field_name(field)))
        qs_result_set(execution->result, field, "%s", value);
    if (g_str_equal(line, "queensat"))
      qs_result_set(execution->result, QS_FIELD_MESSAGE, "%s", value);
    if (g_str_equal(line, "stopped-by") && !execution->stopped_by)
      execution->stopped_by = g_strdup(value);
    const char *unstored = g_str_equal(line, "queensat") ? strstr(value, QS_NOT_STORED) : NULL;
    if (execution->commands.rehearsal && !execution->lacking &&
        (unstored || g_str_equal(line, "script-lacking")))
      execution->lacking =
          g_string_chunk_insert_const(execution->result->strings, unstored ? unstored : value);
  }
}

void qs_forget_statistics(QsExecution *execution) {
  const char **fields = execution->result->fields;
  for (QsField field = 0; field < QS_FIELD_COUNT; field++)
    if (qs_field_is_statistic(field))
      fields[field] = "";
  fields[QS_FIELD_MESSAGE] = fields[QS_FIELD_WALL_SECONDS] = fields[QS_FIELD_CPU_SECONDS] = "";
  g_clear_pointer(&execution->stopped_by, g_free);
  execution->lacking = NULL;
}

/* The status that a queensat child gave as its reason to stop, or NULL. */
static const char *stated_status(const QsExecution *execution) {
  const char *stopped_by = execution->stopped_by ? execution->stopped_by : "";
  if (g_str_equal(stopped_by, "memory") || g_str_equal(stopped_by, "size"))
    return QS_STATUS_OUT_OF_MEMORY;
  if (g_str_equal(stopped_by, "time"))
    return QS_STATUS_TIMEOUT;
  return g_str_equal(stopped_by, "wrong-answer") ? QS_STATUS_WRONG : NULL;
}

static gboolean has_succeeded(const QsProcessResult *process) {
  return process->end == QS_PROCESS_EXITED && process->code == 0;
}

static const char *crash(QsExecution *execution) {
  g_autofree char *ending = qs_process_describe(&execution->process);
  g_autofree char *said =
      execution->program ? qs_scratch_last_line(execution->capture.errors) : NULL;
  if (!*execution->result->fields[QS_FIELD_MESSAGE])
    qs_result_set(execution->result, QS_FIELD_MESSAGE, "%s%s%.500s", ending,
                  said && *said ? ": " : "", said ? said : "");
  return QS_STATUS_CRASHED;
}

static const char *explained(QsExecution *execution, const char *status, const GError *fault) {
  qs_result_set(execution->result, QS_FIELD_MESSAGE, "%s", fault->message);
  return status;
}

static const char *verdict(QsExecution *execution) {
  g_autoptr(GError) fault = NULL;
  return qs_check_answer(execution, &fault) ? QS_STATUS_SOLVED
                                            : explained(execution, QS_STATUS_WRONG, fault);
}

static gboolean is_late(const QsExecution *execution) {
  return execution->process.end == QS_PROCESS_TIMED_OUT ||
         qs_result_number(execution->result, QS_FIELD_WALL_SECONDS) >
             execution->study->spec->time_limit;
}

const char *qs_status_of_queensat(QsExecution *execution) {
  const char *stated = stated_status(execution);
  if (stated)
    return stated;
  if (is_late(execution))
    return QS_STATUS_TIMEOUT;
  return has_succeeded(&execution->process) ? verdict(execution) : crash(execution);
}

/* Most solvers print their counters, on one stream or the other. */
static void read_counters(QsExecution *execution) {
  static const QsField fields[QS_COUNTER_COUNT] = {[QS_DECISIONS] = QS_FIELD_DECISIONS,
                                                   [QS_PROPAGATIONS] = QS_FIELD_PROPAGATIONS,
                                                   [QS_CONFLICTS] = QS_FIELD_CONFLICTS};
  const int streams[] = {execution->capture.errors, execution->capture.output};
  QsCounters counters = {0};
  for (size_t i = 0; i < G_N_ELEMENTS(streams); i++) {
    g_autoptr(QsReader) reader = qs_scratch_reader(streams[i], "output");
    qs_counters_read(&counters, reader);
  }
  for (QsCounter counter = 0; counter < QS_COUNTER_COUNT; counter++)
    if (counters.is_known[counter])
      qs_result_set(execution->result, fields[counter], "%" G_GUINT64_FORMAT,
                    counters.values[counter]);
}

/* A model that has passed the checker makes the run's answer, or its bound, firm evidence. Models
 * that were counted may differ only in auxiliary variables, and so give no bound on a count. */
static void record_models(QsExecution *execution, const QsModels *models) {
  if (models->finding.models > 0 && qs_execution_yield(execution) != QS_YIELDS_COUNT)
    qs_result_set(execution->result, QS_FIELD_BOARDS, "%" G_GUINT64_FORMAT, models->finding.models);
}

/* Returns whether a search for the optimum, which did not finish, had got as far as a solution. */
static gboolean record_bound(QsExecution *execution, const QsModels *models) {
  gint64 value;
  if (qs_execution_yield(execution) != QS_YIELDS_OPTIMUM ||
      !qs_program_best_value(execution, models, &value))
    return FALSE;
  const gboolean minimises = qs_result_direction(execution->result) == QS_MINIMISE;
  qs_result_set(execution->result, minimises ? QS_FIELD_OPTIMUM_AT_MOST : QS_FIELD_OPTIMUM_AT_LEAST,
                "%" G_GINT64_FORMAT, value);
  record_models(execution, models);
  qs_record_reference(execution);
  return TRUE;
}

static gboolean agrees_with_models(const QsExecution *execution, const char *claim,
                                   const QsFinding *finding, GError **error) {
  if (finding->models == 0)
    return TRUE;
  if (g_str_equal(claim, qs_execution_yield(execution) == QS_YIELDS_COUNT ? "0" : "UNSAT"))
    return qs_fail(error, QS_ERROR_WRONG, "answered %s, but printed a solution", claim);
  return qs_execution_yield(execution) != QS_YIELDS_OPTIMUM ||
         g_ascii_strtoll(claim, NULL, 10) == finding->value ||
         qs_fail(error, QS_ERROR_WRONG, "answered %s, but its best model has %" G_GINT64_FORMAT,
                 claim, finding->value);
}

static const char *status_of_claim(QsExecution *execution) {
  g_autoptr(GError) fault = NULL;
  QsModels models;
  if (!qs_read_models(execution, FALSE, &models, &fault))
    return explained(execution, models.were_read ? QS_STATUS_WRONG : QS_STATUS_CRASHED, fault);
  g_autofree char *claim = qs_program_claim(execution, &models, &fault);
  if (!claim && record_bound(execution, &models)) {
    execution->result->fields[QS_FIELD_MESSAGE] = "gave a value, but did not call it optimal";
    return QS_STATUS_UNPROVED;
  }
  if (!claim)
    return explained(execution, QS_STATUS_CRASHED, fault);
  qs_result_set(execution->result, QS_FIELD_ANSWER, "%.100s", claim);
  read_counters(execution);
  record_models(execution, &models);
  return agrees_with_models(execution, claim, &models.finding, &fault) &&
                 qs_agrees_with_reference(execution, &fault)
             ? QS_STATUS_SOLVED
             : explained(execution, QS_STATUS_WRONG, fault);
}

const char *qs_status_of_program(QsExecution *execution) {
  const QsProcessResult *process = &execution->process;
  const QsYield yield = qs_execution_yield(execution);
  const gboolean was_late = is_late(execution);
  /* Solvers exit with 10 for a model, 20 for no more models, and 30 for both. */
  if (!was_late && process->end == QS_PROCESS_EXITED && process->code % 10 == 0 &&
      process->code <= 30)
    return qs_yield_is_claimed(yield) ? status_of_claim(execution) : verdict(execution);
  QsModels models;
  const gboolean has_bound = yield == QS_YIELDS_OPTIMUM &&
                             qs_read_models(execution, TRUE, &models, NULL) &&
                             record_bound(execution, &models);
  if (was_late)
    return QS_STATUS_TIMEOUT;
  if (qs_program_was_starved(&execution->capture))
    return QS_STATUS_OUT_OF_MEMORY;
  /* At a limit of its own, a solver may exit with another status, such as clasp's 11. */
  const char *failure = crash(execution);
  return has_bound && process->end == QS_PROCESS_EXITED && process->code < EXIT_BY_SIGNAL
             ? QS_STATUS_UNPROVED
             : failure;
}

const char *qs_status_of_preparation(QsExecution *execution) {
  qs_read_statistics(execution);
  if (has_succeeded(&execution->process))
    return NULL;
  const QsProcessResult *process = &execution->process;
  if (process->end == QS_PROCESS_TIMED_OUT ||
      (process->end == QS_PROCESS_EXITED && process->code == EXIT_PARTIAL &&
       !execution->stopped_by))
    return QS_STATUS_TIMEOUT;
  const char *stated = stated_status(execution);
  return stated ? stated : crash(execution);
}
