#include "goal/file.h"

#include "encode/automorphism.h"
#include "goal/constraints.h"

static void constrain(const QsBoardPart *part, QsSink *sink) {
  const QsSystem *system = qs_problem_system(part->problem);
  const QsObjective *objective = system->objective;
  qs_system_state(system, sink);
  QS_GROUP(sink->cnf, "the objective has its value");
  if (objective)
    sink->objective(sink, objective->x, objective->weights, objective->n);
}

static QsBounds easy_bounds(G_GNUC_UNUSED const QsGoal *goal, const QsProblem *problem) {
  return (QsBounds){.most = (guint64)qs_problem_system(problem)->objective->total};
}

static QsGroup find_group(const QsProblem *problem, const QsStop *stop, GError **error) {
  QsProblemFile *file = problem->file;
  if (!file->group)
    file->group = qs_system_symmetries(file->system, stop, error);
  return file->group;
}

static void file_free(QsProblemFile *file) {
  qs_system_free(file->system);
  g_free(file);
}

QsProblem qs_problem_of_system(QsSystem *system) {
  QsProblem problem = qs_problem_plain(MAX(system->board.rows, 1));
  problem.remark = system->remark;
  problem.free_file = file_free;
  problem.file = g_new0(QsProblemFile, 1);
  problem.file->system = system;
  problem.file->goal = (QsGoal){.choice = {.name = "file"},
                                .is_of_file = TRUE,
                                .colours = MAX(system->board.colours, 1),
                                .direction = system->objective ? QS_MINIMISE : QS_NO_OBJECTIVE,
                                .options = QS_AMO_OPTIONS | QS_AMK_OPTIONS,
                                .constrain = constrain,
                                .find_group = find_group,
                                .easy_bounds = system->objective ? easy_bounds : NULL};
  return problem;
}

QsPosition qs_system_position(const QsSystem *system, gboolean has_model) {
  const QsBoardShape board = system->board;
  return (QsPosition){.by_bits = true,
                      .size = MAX(board.rows, 1),
                      .columns = board.rows ? board.columns : qs_system_shown_count(system),
                      .colours = MAX(board.colours, 1),
                      .model_variables = has_model && !board.rows ? system->variables : 0};
}

gboolean qs_system_read_model(const QsSystem *system, const uint64_t *values,
                              const QsPosition *solution, GError **error) {
  if (!qs_system_check(system, values, error))
    return FALSE;
  qs_position_clear_bits(solution);
  for (uint32_t i = 0; i < qs_position_bit_count(solution); i++)
    if (qs_bits_test(values, (size_t)qs_system_shown(system, i)))
      qs_position_set_bit(solution, i);
  for (uint32_t variable = 1; variable <= solution->model_variables; variable++)
    if (qs_bits_test(values, variable))
      qs_position_set_bit(solution, qs_position_variable_bit(solution, variable));
  qs_position_set_cost(solution, qs_system_cost(system, values));
  return TRUE;
}
