#include "proof/claim/statement.h"

#include "board/read/instance.h"
#include "proof/claim/frames.h"

/* Each set of maps is a group: two of them in turn make a third. */
static const QsSymmetryUse uses[] = {
    {.choice = {.name = "none"}, .maps = 1},
    {.choice = {.name = "mirror"}, .maps = QS_MAP_MIRROR + 1},
    {.choice = {.name = "lex"}, .maps = QS_MAP_COUNT},
};
QS_DEFINE_CHOICES(qs_symmetry_uses, uses)

const char *qs_statement_why_no_frames(const QsStatement *statement) {
  const QsProblem *problem = statement->problem;
  if (!statement->goal->reaches_every_square || statement->goal->is_placing ||
      problem->variant->wraps || problem->variant->knights)
    return "frames are for domination under the classic rules";
  if (statement->is_unlisted && (statement->queens == 0 || statement->queens >= problem->size))
    return "frames need an optimum from 1 to N - 1";
  if (!statement->is_unlisted && (guint64)statement->queens + 2 > problem->size)
    return "a list by frames may have up to N - 2 queens";
  return NULL;
}

static gboolean fits_goal(const QsStatement *statement, GError **error) {
  const uint32_t size = statement->problem->size;
  const uint32_t most_depth = MIN(2 * size, QS_MAX_CERTIFIED_LINES);
  if (size > (statement->by_frames ? QS_MAX_FRAMED_SIZE : QS_MAX_SYMMETRIC_SIZE))
    return qs_fail(error, QS_ERROR_TOO_LARGE,
                   "a certificate of the goal %s may have up to N=%d; by frames up to N=%d, but "
                   "those need --cubes auto, and a --witness or --queens of at most %u",
                   statement->goal->choice.name, QS_MAX_SYMMETRIC_SIZE, QS_MAX_FRAMED_SIZE,
                   qs_frames_most_queens(size));
  if (statement->goal->colours > 1 && statement->problem->placed_count > 0)
    return qs_fail(error, QS_ERROR_INPUT,
                   "the goal %s does not go with placed queens, which have no colour",
                   statement->goal->choice.name);
  if (statement->is_optimum && statement->goal->optimum == QS_PROOF_NO_OPTIMUM)
    return qs_fail(error, QS_ERROR_INPUT, "the goal %s has no optimum",
                   statement->goal->choice.name);
  if (statement->queens > size * size &&
      !(statement->queens == QS_NO_SOLUTION && statement->is_optimum))
    return qs_fail(error, QS_ERROR_INPUT, "a board of N=%u holds at most %u queens", size,
                   size * size);
  return statement->depth <= most_depth ||
         qs_fail(error, QS_ERROR_TOO_LARGE, "a cube may fix up to %u lines here", most_depth);
}

static gboolean fits_file(const QsStatement *statement, GError **error) {
  return !statement->file->system->objective || statement->is_optimum || statement->has_value ||
         qs_fail(error, QS_ERROR_INPUT, "without an optimum, the objective needs a value");
}

gboolean qs_statement_complete(QsStatement *statement, GError **error) {
  statement->map_count = 1;
  if (statement->file)
    return fits_file(statement, error);
  const QsProblem *problem = statement->problem;
  if (problem->size > QS_MAX_INSTANCE_SIZE)
    return qs_fail(error, QS_ERROR_TOO_LARGE, "a certificate may have up to N=%u",
                   QS_MAX_INSTANCE_SIZE);
  if (statement->by_frames && qs_statement_why_no_frames(statement))
    return qs_fail(error, QS_ERROR_INPUT, "%s", qs_statement_why_no_frames(statement));
  if (statement->goal->is_placing)
    statement->queens = problem->size;
  else if (!fits_goal(statement, error))
    return FALSE;
  const guint maps = MIN(statement->symmetry->maps,
                         statement->goal->keeps_peace ? QS_MAP_COUNT : QS_MAP_SWAP_COLOURS);
  const gboolean uses_maps = problem->size <= QS_MAX_SYMMETRIC_SIZE || statement->by_frames;
  for (QsMap map = 1; uses_maps && map < maps; map++)
    if (qs_map_is_symmetry(map, problem))
      statement->maps[statement->map_count++] = map;
  return TRUE;
}

void qs_statement_set_value(QsStatement *statement, const gint64 *value) {
  if (statement->file) {
    statement->has_value = value != NULL;
    statement->value = value ? *value : 0;
  } else {
    statement->queens = value ? (uint32_t)*value : QS_NO_SOLUTION;
  }
}

gboolean qs_statement_evaluate(const QsStatement *statement, const QsSolution *solution,
                               gint64 *value, GError **error) {
  if (!statement->file) {
    *value = solution->length / statement->goal->colours;
    return qs_solution_check(solution, statement->goal, statement->problem, error);
  }
  guint64 cost;
  if (!qs_proof_file_check(statement->file, solution, &cost, error))
    return FALSE;
  const QsObjective *objective = statement->file->system->objective;
  *value = objective ? qs_objective_value(objective, cost) : 0;
  return TRUE;
}

gboolean qs_statement_check(const QsStatement *statement, const QsSolution *solution,
                            GError **error) {
  if (!statement->file && solution->length != statement->queens * statement->goal->colours)
    return qs_fail(error, QS_ERROR_WRONG, "not a solution: it has another number of queens");
  gint64 value;
  return qs_statement_evaluate(statement, solution, &value, error) &&
         (value == qs_statement_value(statement) ||
          qs_fail(error, QS_ERROR_WRONG,
                  "not a solution: its objective is %" G_GINT64_FORMAT ", not %" G_GINT64_FORMAT,
                  value, qs_statement_value(statement)));
}
