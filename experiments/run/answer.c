#include "experiments/run/answer.h"

#include "board/validity.h"
#include "experiments/run/assignment.h"
#include "experiments/run/position.h"
#include "experiments/run/reference.h"
#include "goal/file.h"
#include "judge/score.h"

static gboolean check_board(const QsProblem *problem, char *line, GError **error) {
  g_autofree uint32_t *columns = g_new(uint32_t, problem->size);
  for (uint32_t row = 0; row < problem->size; row++) {
    const char *word = qs_next_word(&line);
    guint64 column;
    if (!qs_parse_number(word ? word : "", 1, problem->size, &column, error))
      return FALSE;
    columns[row] = (uint32_t)column - 1;
  }
  return qs_board_check(problem, columns, error);
}

/* The checker shows it to be a solution, but not that none is better. */
static gboolean check_position(QsExecution *execution, const char *first_row, QsReader *rest,
                               GError **error) {
  const QsOptions *options = execution->options;
  uint32_t queens;
  if (!qs_check_drawn_position(options->goal, &execution->board, first_row, rest, &queens, error))
    return FALSE;
  if (options->queens != QS_AT_OPTIMUM)
    return queens == options->queens ||
           qs_fail(error, QS_ERROR_WRONG, "it has %u queens in place of %" G_GUINT64_FORMAT, queens,
                   options->queens);
  qs_result_set(execution->result, QS_FIELD_ANSWER, "%u", queens);
  return qs_agrees_with_reference(execution, error);
}

/* At the optimum, the run's statistics give the value. */
static gboolean check_solution_of_file(QsExecution *execution, QsReader *output, GError **error) {
  const char **fields = execution->result->fields;
  const gboolean is_optimal = qs_execution_yield(execution) == QS_YIELDS_OPTIMUM;
  const char *optimum = fields[QS_FIELD_OPTIMUM_AT_LEAST];
  const gint64 value =
      is_optimal ? g_ascii_strtoll(optimum, NULL, 10) : (gint64)execution->options->queens;
  gboolean is_satisfiable;
  if (!qs_check_assignment(qs_problem_system(execution->file), output, value, &is_satisfiable,
                           error))
    return FALSE;
  fields[QS_FIELD_ANSWER] = !is_satisfiable ? "UNSAT" : is_optimal ? optimum : "SAT";
  return (is_satisfiable && !is_optimal) || qs_agrees_with_reference(execution, error);
}

gboolean qs_check_answer(QsExecution *execution, GError **error) {
  QsResult *result = execution->result;
  const QsYield yield = execution->study->spec->task->yield;
  if (yield == QS_YIELDS_NOTHING)
    return TRUE;
  g_autoptr(QsReader) output = qs_scratch_reader(execution->capture.output, "output");
  if (yield == QS_YIELDS_JUDGE_LINES) {
    QsScore score;
    if (!qs_score_read(output, execution->board.size, FALSE, NULL, NULL, &score, error))
      return FALSE;
    qs_result_set(result, QS_FIELD_ANSWER, "%" G_GINT64_FORMAT, score.points);
    return qs_score_is_full(&score) || qs_fail(error, QS_ERROR_WRONG, "short of full marks");
  }
  if (yield == QS_YIELDS_BOARD && execution->file)
    return check_solution_of_file(execution, output, error);
  char *line = qs_reader_next(output);
  if (yield == QS_YIELDS_COUNT)
    qs_result_set(result, QS_FIELD_ANSWER, "%s", line ? line : "nothing");
  else if (yield == QS_YIELDS_OPTIMUM)
    qs_result_set(result, QS_FIELD_ANSWER, "%s", line ? line : "UNSAT");
  else
    result->fields[QS_FIELD_ANSWER] = line ? "SAT" : "UNSAT";
  if (yield != QS_YIELDS_BOARD || !line)
    return qs_agrees_with_reference(execution, error);
  return qs_goal_has(execution->options->goal, QS_ONE_QUEEN_A_ROW)
             ? check_board(&execution->board, line, error)
             : check_position(execution, line, output, error);
}
