/* Certificates of the goals with one colour, beside a trial of every set of squares. The optimum
 * is told to the certifier, truly or falsely, so no engine takes part. */
#include "base/scratch-folder.h"
#include "proof/check/verify.h"
#include "proof/write/certify.h"
#include "tests/support/oracle.h"

enum {
  MOST_SIZE = 4,
  MOST_SQUARES = MOST_SIZE * MOST_SIZE,
  ROUNDS = 24
};

/* Sets of squares have a bit for each. `attacked` has those that a queen on another attacks. */
typedef struct {
  const char *name;
  gboolean (*holds)(guint board, guint queens, guint attacked);
} Definition;

static gboolean dominates(guint board, guint queens, guint attacked) {
  return (queens | attacked) == board;
}

static gboolean dominates_independently(guint board, guint queens, guint attacked) {
  return dominates(board, queens, attacked) && !(queens & attacked);
}

static gboolean dominates_totally(guint board, G_GNUC_UNUSED guint queens, guint attacked) {
  return attacked == board;
}

static const Definition definitions[] = {{"dominate", dominates},
                                         {"independent", dominates_independently},
                                         {"total", dominates_totally}};

static QsSquare square_at(const QsProblem *problem, guint index) {
  return (QsSquare){index / problem->size, index % problem->size};
}

/* Counts the solutions of each number of queens. Returns the least number that has any. */
static uint32_t try_every_set(const Definition *goal, const QsProblem *problem, guint *counts) {
  const guint area = problem->size * problem->size;
  guint attacks[MOST_SQUARES] = {0};
  guint blocked = 0;
  guint placed = 0;
  for (guint from = 0; from < area; from++) {
    blocked |= (guint)qs_problem_blocks(problem, square_at(problem, from)) << from;
    for (guint to = 0; to < area; to++)
      if (to != from &&
          qs_problem_attacks(problem, square_at(problem, from), square_at(problem, to)))
        attacks[from] |= 1U << to;
  }
  for (size_t i = 0; i < problem->placed_count; i++)
    placed |= 1U << (problem->placed[i].row * problem->size + problem->placed[i].column);
  uint32_t least = QS_NO_SOLUTION;
  for (guint queens = 0; queens < 1U << area; queens++) {
    if ((queens & (blocked | placed)) != placed || (queens & blocked))
      continue;
    guint attacked = 0;
    for (guint from = 0; from < area; from++)
      attacked |= queens >> from & 1 ? attacks[from] : 0;
    if (goal->holds((1U << area) - 1, queens, attacked)) {
      counts[qs_bit_count(queens)]++;
      least = MIN(least, (uint32_t)qs_bit_count(queens));
    }
  }
  return least;
}

static gboolean tell_optimum(QsStatement *statement, G_GNUC_UNUSED QsSolution **witness,
                             gpointer told, G_GNUC_UNUSED GError **error) {
  statement->queens = *(const uint32_t *)told;
  return TRUE;
}

static QsScratchFolder *scratch;

/* The number of solutions of a certificate that verifies, or -1 if the claim is found wrong. */
static gint64 certified(QsStatement statement, uint32_t queens, gboolean is_optimum) {
  g_autofree char *name = g_uuid_string_random();
  g_autofree char *folder = g_build_filename(qs_scratch_folder_path(scratch), name, NULL);
  statement.queens = is_optimum ? 0 : queens;
  statement.is_optimum = is_optimum;
  QsCertifyJob job = {.statement = statement,
                      .folder = folder,
                      .solver = &(QsSolverChoice){.backend = &qs_backend_picosat},
                      .memory = {.bytes = G_MAXUINT64},
                      .run_options = {.threads = 1, .shard = {.count = 1}},
                      .find_optimum = tell_optimum,
                      .data = &queens};
  QsCertified result;
  g_autofree char *summary = NULL;
  g_autoptr(GError) error = NULL;
  if (qs_certify(&job, &result, &error) &&
      qs_verify(folder, NULL, &job.run_options, &summary, &error))
    return (gint64)result.solutions;
  g_assert_error(error, QS_ERROR, QS_ERROR_WRONG);
  return -1;
}

static void check_claims(GRand *random, const Definition *goal, const QsProblem *problem) {
  const uint32_t area = problem->size * problem->size;
  guint counts[MOST_SQUARES + 1] = {0};
  const uint32_t optimum = try_every_set(goal, problem, counts);
  const QsStatement statement = {
      .problem = problem,
      .goal = (const QsProofGoal *)qs_choice_lookup(qs_proof_goals, goal->name),
      .symmetry = (const QsSymmetryUse *)qs_choice_lookup(qs_symmetry_uses, "lex"),
      .depth = random_below(random, 3)};
  g_assert_cmpint(certified(statement, optimum, TRUE), ==,
                  optimum == QS_NO_SOLUTION ? 0 : counts[optimum]);
  const uint32_t queens = random_below(random, MIN(area, 3) + 1);
  g_assert_cmpint(certified(statement, queens, FALSE), ==, counts[queens]);
  const uint32_t guess = g_rand_boolean(random) ? queens : QS_NO_SOLUTION;
  if (guess != optimum)
    g_assert_cmpint(certified(statement, guess, TRUE), ==, -1);
}

/* The first round of each size and variant has the empty board. */
static void test_goal(gconstpointer goal) {
  g_autoptr(GRand) random = test_random();
  for (uint32_t round = 0; round < ROUNDS; round++) {
    g_auto(QsProblem) problem = qs_problem_plain(1 + round % MOST_SIZE);
    problem.variant = (const QsVariant *)qs_variants(round % 3);
    for (guint i = 0; round >= 3 * MOST_SIZE && i < problem.size * problem.size; i++) {
      const uint32_t lot = random_below(random, 10);
      g_assert_true(lot != 0 || qs_problem_add_queen(&problem, square_at(&problem, i)));
      g_assert_true(lot < 6 || qs_problem_add_block(&problem, square_at(&problem, i)));
    }
    check_claims(random, goal, &problem);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(definitions); i++) {
    g_autofree char *test = g_strconcat("/certified/", definitions[i].name, NULL);
    g_test_add_data_func(test, &definitions[i], test_goal);
  }
  scratch = qs_scratch_folder_new(NULL);
  const int status = g_test_run();
  qs_scratch_folder_free(scratch);
  return status;
}
