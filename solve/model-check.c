#include "solve/model-check.h"

#include "base/words.h"
#include "encode/whole.h"
#include "solve/direct/dfs.h"

enum {
  MOST_SIZE = 10
};

typedef struct {
  const QsUserEncoding *user;
  uint32_t size;
  QsSolver *solver;
  int squares[MOST_SIZE * MOST_SIZE]; /* the literal of each */
} Check;

static gboolean fail_with_board(const Check *check, const char *fault, const char *advice,
                                GError **error) {
  g_autoptr(GString) queens = g_string_new(NULL);
  for (uint32_t i = 0; i < check->size * check->size; i++)
    if (check->squares[i] > 0)
      g_string_append_printf(queens, " (%u,%u)", i / check->size + 1, i % check->size + 1);
  return qs_fail(error, QS_ERROR_WRONG, "the model %s is wrong for N=%u: it %s%s%s",
                 qs_quote(check->user->name).text, check->size, fault,
                 queens->len > 0 ? queens->str : " no queens", advice);
}

/* Each solution must have a model, and is then blocked. */
static gboolean allows_all_solutions(Check *check, QsDfs *dfs, GError **error) {
  const uint32_t size = check->size;
  while (qs_dfs_next(dfs, G_MAXUINT64) == QS_DFS_BOARD) {
    int blocking[MOST_SIZE * MOST_SIZE] = {0};
    for (uint32_t i = 0; i < size * size; i++) {
      check->squares[i] = dfs->choices[i / size] == i % size ? (int)i + 1 : -(int)i - 1;
      blocking[i] = -check->squares[i];
    }
    gboolean has_model = FALSE;
    if (!qs_audit_solve(check->solver, check->squares, (size_t)size * size, &has_model, error))
      return FALSE;
    if (!has_model)
      return fail_with_board(check, "forbids the solution",
                             "; leave symmetry breaking to --symmetry", error);
    if (!qs_backend_picosat.add(check->solver, blocking, (size_t)size * size))
      return qs_fail_memory(error);
  }
  return TRUE;
}

static gboolean allows_nothing_else(Check *check, GError **error) {
  gboolean has_model = FALSE;
  if (!qs_audit_solve(check->solver, NULL, 0, &has_model, error))
    return FALSE;
  if (!has_model)
    return TRUE;
  for (int square = 1; square <= (int)(check->size * check->size); square++)
    check->squares[square - 1] =
        qs_backend_picosat.is_true(check->solver, square) ? square : -square;
  return fail_with_board(check, "allows", ", which is no solution", error);
}

gboolean qs_model_examine(const QsUserEncoding *user, QsRequest request, const QsTemplate *template,
                          const QsStop *stop, GError **error) {
  if (request.n > MOST_SIZE)
    return TRUE;
  const QsProblem problem = qs_problem_plain(request.n);
  g_auto(QsCube) cube = {0};
  if (!qs_cube_init_whole(&cube, &problem, error))
    return FALSE;
  g_autofree QsDfs *dfs = qs_dfs_new(&cube);
  if (!dfs)
    return qs_fail_memory(error);
  Check check = {
      .user = user, .size = request.n, .solver = qs_audit_solver_new(template, stop, error)};
  if (!check.solver)
    return FALSE;
  const gboolean holds =
      allows_all_solutions(&check, dfs, error) && allows_nothing_else(&check, error);
  qs_backend_picosat.destroy(check.solver);
  return holds;
}
