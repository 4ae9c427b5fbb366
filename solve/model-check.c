/* Two solvers take part. The reference has the goal's own formula, and gives one solution of each
 * class. The subject has the user's constraints, and is asked about that solution's images. */
#include "solve/model-check.h"

#include "canon/position.h"
#include "encode/whole.h"
#include "goal/constraints.h"
#include "goal/formula.h"

enum {
  MOST_SIZE = 12,
  MOST_SQUARES = QS_MAX_COLOURS * MOST_SIZE * MOST_SIZE,
  MOST_CLASSES = 150,
  EASY_SIZE = 6, /* up to here a solver may take all the work that it needs */
  EASY_PLACING_SIZE = 10,
  MOST_WORK = 3000000
};

static const QsBackend *const backend = &qs_backend_picosat;

typedef struct {
  int x[MOST_SQUARES]; /* the literal of each square, colour by colour */
} Board;

typedef struct {
  const QsUserEncoding *user;
  const QsGoal *goal;
  QsProblem problem;
  uint32_t queens;
  const QsStop *stop;
  QsSolver *reference, *subject;
  GError *failure; /* once it is set, no solver finds anything */
} Check;

static uint32_t square_count(const Check *check) {
  return check->goal->colours * check->problem.size * check->problem.size;
}

static gboolean is_placing(const Check *check) {
  return qs_goal_has(check->goal, QS_ONE_QUEEN_A_ROW);
}

static gboolean finish(Check *check, GError **error) {
  g_clear_pointer(&check->reference, backend->destroy);
  g_clear_pointer(&check->subject, backend->destroy);
  if (!check->failure)
    return TRUE;
  g_propagate_error(error, check->failure);
  return FALSE;
}

static gboolean add_clause(const int *literals, size_t count, gpointer solver) {
  return backend->add(solver, literals, count);
}

/* A solver that holds these constraints; or with NULL, the goal's own and lex-leader clauses. */
static QsSolver *load(Check *check, const QsSystem *system) {
  g_auto(QsCube) cube = {0};
  if (check->failure ||
      (is_placing(check) && !qs_cube_init_whole(&cube, &check->problem, &check->failure)))
    return NULL;
  QsSolver *solver = backend->create(NULL, G_MAXUINT64, &check->failure);
  if (!solver)
    return NULL;
  solver->stop = check->stop;
  g_auto(QsFormula) formula = {
      .goal = check->goal,
      .problem = &check->problem,
      .encoding = qs_encoding_for_audits(),
      .cube = is_placing(check) ? &cube : NULL,
      .group = qs_goal_group(check->goal, &check->problem),
      .target = {.least = check->queens, .most = check->queens, .is_exact = TRUE}};
  qs_formula_init(&formula);
  QsCnf cnf = qs_cnf_to(add_clause, solver);
  QsClauseSink clauses = qs_clause_sink(&cnf, &formula.encoding, formula.target);
  if (system) {
    qs_cnf_variables(&cnf, square_count(check));
    qs_system_state_on(system, &formula.part.squares, "the script", &clauses.sink);
  } else {
    qs_formula_state(&formula, &clauses.sink);
  }
  if (cnf.state == QS_CNF_ABANDONED)
    qs_fail_memory(&check->failure);
  return solver;
}

/* `assumed` may be NULL. The answer is undecided after a failure, or once the work is spent. */
static QsAnswer solve(Check *check, QsSolver *solver, const Board *assumed) {
  const gboolean is_easy =
      check->problem.size <= (is_placing(check) ? EASY_PLACING_SIZE : EASY_SIZE);
  QsAnswer answer = QS_ANSWER_UNDECIDED;
  while (answer == QS_ANSWER_UNDECIDED && !check->failure &&
         (is_easy || solver->work < MOST_WORK) && qs_stop_check(check->stop, &check->failure)) {
    for (uint32_t i = 0; assumed && i < square_count(check) && !check->failure; i++)
      if (!backend->assume(solver, assumed->x[i]))
        qs_fail_memory(&check->failure);
    if (!check->failure)
      answer =
          backend->solve(solver, is_easy ? G_MAXUINT64 : MOST_WORK - solver->work, &check->failure);
  }
  return answer;
}

static void block(Check *check, QsSolver *solver, const Board *board) {
  Board clause;
  for (uint32_t i = 0; i < square_count(check); i++)
    clause.x[i] = -board->x[i];
  if (!check->failure && !backend->add(solver, clause.x, square_count(check)))
    qs_fail_memory(&check->failure);
}

/* Returns whether the solver has another board. */
static gboolean next_board(Check *check, QsSolver *solver, Board *board) {
  if (solve(check, solver, NULL) != QS_ANSWER_SAT)
    return FALSE;
  for (int square = 1; square <= (int)square_count(check); square++)
    board->x[square - 1] = backend->is_true(solver, square) ? square : -square;
  block(check, solver, board);
  return !check->failure;
}

static void fail_with_board(Check *check, const char *fault, const Board *board,
                            const char *remark) {
  const uint32_t size = check->problem.size;
  const uint32_t area = size * size;
  g_autoptr(GString) text = g_string_new(NULL);
  g_string_printf(text, "N=%u", size);
  if (!is_placing(check))
    g_string_append_printf(text, ", K=%u of --goal %s", check->queens, check->goal->choice.name);
  if (!qs_problem_is_plain(&check->problem))
    g_string_append_printf(text, " --variant %s", check->problem.variant->choice.name);
  g_string_append_printf(text, ": it %s", fault);
  for (uint32_t colour = 0; colour < check->goal->colours; colour++) {
    if (check->goal->colours > 1)
      g_string_append(text, colour == 0 ? " white" : " and black");
    const gsize before = text->len;
    for (uint32_t i = 0; i < area; i++)
      if (board->x[colour * area + i] > 0)
        g_string_append_printf(text, " (%u,%u)", i / size + 1, i % size + 1);
    if (text->len == before)
      g_string_append(text, " no queens");
  }
  qs_fail(&check->failure, QS_ERROR_WRONG, "the %s %s is wrong for %s%s",
          check->user->kind == QS_USER_MODEL ? "model" : "symmetry predicate",
          qs_quote(check->user->name).text, text->str, remark);
}

/* Returns the number of different images. The first is the board itself. */
static size_t list_images(const Check *check, const Board *board, Board *images) {
  const uint32_t size = check->problem.size;
  size_t count = 0;
  for (QsSymmetry symmetry = 0; symmetry < QS_SYMMETRY_COUNT * check->goal->colours; symmetry++) {
    for (uint32_t i = 0; i < square_count(check); i++) {
      const int square = (int)qs_square_number_move(symmetry, size, size, i) + 1;
      images[count].x[square - 1] = board->x[i] > 0 ? square : -square;
    }
    size_t same = 0;
    while (memcmp(images[same].x, images[count].x, square_count(check) * sizeof(int)) != 0)
      same++;
    count += same == count;
  }
  return count;
}

static void keeps_one(Check *check, const Board *images, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (solve(check, check->subject, &images[i]) != QS_ANSWER_UNSAT)
      return;
  fail_with_board(check, "forbids the solution", images, ", and all its images");
}

static void allows_all(Check *check, const Board *images, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (solve(check, check->subject, &images[i]) == QS_ANSWER_UNSAT)
      fail_with_board(check, "forbids the solution", &images[i],
                      "; a model must allow them all, and leave symmetry breaking to --symmetry");
}

static gboolean is_solution(const Check *check, const Board *board, GError **error) {
  const uint32_t size = check->problem.size;
  const uint32_t area = size * size;
  QsSquare queens[MOST_SQUARES];
  uint32_t found = 0;
  for (uint32_t colour = 0; colour < check->goal->colours; colour++) {
    const uint32_t before = found;
    for (uint32_t i = 0; i < area; i++)
      if (board->x[colour * area + i] > 0)
        queens[found++] = (QsSquare){i / size, i % size};
    if (found - before != check->queens)
      return qs_fail(error, QS_ERROR_WRONG, "it must have exactly %u queens%s", check->queens,
                     check->goal->colours > 1 ? " of each colour" : "");
  }
  return qs_goal_check_queens(check->goal, &check->problem, queens, check->queens, error);
}

/* If all solutions have been blocked, the first answer settles this. */
static void allows_nothing_else(Check *check) {
  Board board = {0};
  for (guint tried = 0; tried < MOST_CLASSES && next_board(check, check->subject, &board);
       tried++) {
    g_autoptr(GError) reason = NULL;
    if (is_solution(check, &board, &reason))
      continue;
    g_autofree char *remark = g_strconcat(", which is no solution: ", reason->message, NULL);
    fail_with_board(check, "allows", &board, remark);
  }
}

static void check_predicate(Check *check, const Board *classes, size_t count) {
  g_autofree Board *images = g_new0(Board, QS_POSITION_SYMMETRIES);
  for (size_t i = 0; i < count; i++)
    keeps_one(check, images, list_images(check, &classes[i], images));
}

/* Where there are more classes than these, one image of each makes as good a sample. */
static void check_model(Check *check, const Board *classes, size_t count) {
  g_autofree Board *images = g_new0(Board, QS_POSITION_SYMMETRIES);
  for (size_t i = 0; i < count; i++) {
    const size_t members = list_images(check, &classes[i], images);
    if (count == MOST_CLASSES) {
      allows_all(check, &images[i % members], 1);
      continue;
    }
    allows_all(check, images, members);
    for (size_t j = 0; j < members; j++)
      block(check, check->subject, &images[j]);
  }
  allows_nothing_else(check);
}

gboolean qs_model_examine(const QsUserEncoding *user, QsRequest request, const QsTemplate *template,
                          const QsStop *stop, GError **error) {
  if (request.n > MOST_SIZE)
    return TRUE;
  Check check = {.user = user,
                 .goal = (const QsGoal *)request.goal,
                 .problem = qs_problem_plain(request.n),
                 .queens = request.argument == QS_NO_ARGUMENT ? request.n : request.argument,
                 .stop = stop};
  check.problem.variant = request.variant;
  check.reference = load(&check, NULL);
  check.subject = load(&check, template->system);
  g_autofree Board *classes = g_new0(Board, MOST_CLASSES);
  size_t count = 0;
  while (count < MOST_CLASSES && next_board(&check, check.reference, &classes[count]))
    count++;
  (user->kind == QS_USER_MODEL ? check_model : check_predicate)(&check, classes, count);
  return finish(&check, error);
}

gboolean qs_small_optimum(const QsGoal *goal, const QsProblem *problem, const QsStop *stop,
                          guint64 *optimum, GError **error) {
  const QsBounds bounds = goal->easy_bounds(goal, problem);
  *optimum = QS_AT_OPTIMUM;
  for (guint64 step = 0; bounds.least + step <= bounds.most && *optimum == QS_AT_OPTIMUM; step++) {
    const guint64 queens =
        goal->direction == QS_MINIMISE ? bounds.least + step : bounds.most - step;
    Check check = {.goal = goal, .problem = *problem, .queens = (uint32_t)queens, .stop = stop};
    check.reference = load(&check, NULL);
    if (solve(&check, check.reference, NULL) == QS_ANSWER_SAT)
      *optimum = queens;
    if (!finish(&check, error))
      return FALSE;
  }
  return TRUE;
}
