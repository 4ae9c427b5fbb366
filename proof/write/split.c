/* Each solution found slows the search for the next, so a cube should hold few. PicoSAT samples the
 * solutions, and the sample decides between two ways to divide them.
 *
 * Where few variables are true, as on most boards, fixing some would leave nearly everything to the
 * cube that makes them all false. So a cube says which are the first true ones.
 *
 * Otherwise the variable that divides the sample most evenly is fixed, and the larger part is
 * sampled again. A hard refutation then stays whole unless a depth is given, since cubes would
 * repeat much of its work. */
#include "proof/write/split.h"

#include "proof/write/refute.h"
#include "solve/split/splitter.h"

enum {
  SAMPLE = 1000,
  SAMPLE_LITERALS = 4000000, /* with many variables, a sample is smaller */
  SPARSE = 4,                /* under one in so many of the shown variables is true */
  CREDIT_PER_PAIR = 1000,    /* of shown variables */
  MOST_CREDIT = 10000000,
  MOST_EVEN_DEPTH = 18,
  MOST_AUTO_CUBES = 4096,
  MOST_STORED_LITERALS = 64000000 /* every cube has its own copy of the formula */
};

/* By variable. One counts for more in a constraint that few false literals make tight. */
static guint64 *weigh_occurrences(const QsSystem *system) {
  guint64 *scores = g_new0(guint64, system->variables + 1);
  QsConstraint constraint;
  for (QsSystemCursor cursor = {0}; qs_system_next(system, &cursor, &constraint);) {
    const gint64 slack = (gint64)constraint.n - (constraint.weights ? 1 : constraint.at_least);
    for (size_t i = 0; i < constraint.n; i++)
      scores[ABS(constraint.x[i])] += 1 + (256U >> CLAMP(slack, 0, 8));
  }
  return scores;
}

/* `scores` break ties. Gives the value that most of the sample has. */
static int most_even(const QsStatement *statement, const GPtrArray *sample, const guint64 *scores,
                     uint32_t *majority) {
  const QsSystem *system = statement->file->system;
  g_autofree gint64 *ones = g_new0(gint64, system->variables + 1);
  for (guint i = 0; i < sample->len; i++) {
    const QsSolution *solution = sample->pdata[i];
    for (uint32_t j = 0; j < solution->length; j++)
      ones[solution->pieces[j] + 1]++;
  }
  for (uint32_t level = 0; level < statement->depth; level++)
    ones[statement->split[level]] = -1; /* worse than any other */
  int best = 0;
  gint64 best_minority = -1;
  for (uint32_t i = 0; i < qs_system_shown_count(system); i++) {
    const int variable = qs_system_shown(system, i);
    const gint64 minority = MIN(ones[variable], sample->len - ones[variable]);
    if (minority > best_minority ||
        (minority == best_minority && scores[variable] > scores[best])) {
      best = variable;
      best_minority = minority;
    }
  }
  *majority = ones[best] > best_minority;
  return best;
}

static guint sample_size(const QsStatement *statement) {
  return CLAMP(SAMPLE_LITERALS / (statement->file->system->variables + 1), 2, SAMPLE);
}

/* Without a list, only the bound is left to divide, and its sample is empty. */
static gboolean has_list(const QsStatement *statement) {
  return !statement->is_unlisted && !qs_statement_denies_solutions(statement);
}

static gboolean scout(const QsProver *prover, const QsCase *of_case, QsRefutation *scouted,
                      GError **error) {
  /* Each cube repeats the formula, so a split must save more work than that costs. */
  const QsSystem *system = of_case->statement->file->system;
  const guint64 shown = qs_system_shown_count(system);
  scouted->credit = MIN(CREDIT_PER_PAIR * shown * shown, MOST_CREDIT);
  scouted->enough = sample_size(of_case->statement);
  return qs_prover_scout(prover, of_case, scouted, error);
}

static gboolean can_afford(guint64 cubes, const QsRefutation *scouted) {
  return cubes <= MOST_AUTO_CUBES && cubes * scouted->built_literals <= MOST_STORED_LITERALS;
}

static gboolean split_evenly(const QsProver *prover, QsStatement *statement, uint32_t wanted,
                             const QsRefutation *whole, GError **error) {
  const QsSystem *system = statement->file->system;
  g_autofree guint64 *scores = weigh_occurrences(system);
  QsCase larger = {.statement = statement, .number = 1, .is_of_list = TRUE};
  while (larger.depth < MIN(MIN(wanted, MOST_EVEN_DEPTH), qs_system_shown_count(system))) {
    g_auto(QsRefutation) part = {0};
    const gboolean samples_again = larger.depth > 0 && whole->solutions->len > 0;
    if (samples_again && !scout(prover, &larger, &part, error))
      return FALSE;
    const GPtrArray *sample = samples_again ? part.solutions : whole->solutions;
    if (wanted == QS_CUBES_AUTO &&
        (sample->len < sample_size(statement) || !can_afford(2U << larger.depth, whole)))
      break;
    statement->split[larger.depth] =
        most_even(statement, sample, scores, &larger.choices[larger.depth]);
    statement->ones = statement->depth = ++larger.depth;
  }
  return TRUE;
}

static gboolean is_sparse(const QsSystem *system, const GPtrArray *sample) {
  guint64 ones = 0;
  for (guint i = 0; i < sample->len; i++)
    ones += ((const QsSolution *)sample->pdata[i])->length;
  return sample->len > 0 ? ones * SPARSE < (guint64)sample->len * qs_system_shown_count(system)
                         : system->board.rows > 0;
}

static gboolean split_by_first_ones(const QsProver *prover, QsStatement *statement, uint32_t wanted,
                                    const QsRefutation *whole, GError **error) {
  const QsSystem *system = statement->file->system;
  const uint32_t count = MIN(qs_system_shown_count(system), QS_MAX_SPLIT);
  if (wanted == QS_CUBES_AUTO && (whole->is_exhausted || !can_afford(count + 1, whole)))
    return TRUE;
  for (; statement->depth < count; statement->depth++)
    statement->split[statement->depth] = qs_system_shown(system, statement->depth);
  statement->ones = wanted == QS_CUBES_AUTO ? 1 : MIN(wanted, count);
  if (wanted != QS_CUBES_AUTO || !can_afford(count * (count + 1) / 2 + 1, whole))
    return TRUE;
  /* The cube of the first variable leaves the most open. */
  const QsCase first = {.statement = statement,
                        .number = 1,
                        .is_of_list = has_list(statement),
                        .depth = 1,
                        .choices = {1}};
  g_auto(QsRefutation) part = {0};
  if (!scout(prover, &first, &part, error))
    return FALSE;
  statement->ones = part.is_exhausted ? 1 : MIN(2, count);
  return TRUE;
}

gboolean qs_prover_split(const QsProver *prover, QsStatement *statement, GError **error) {
  const uint32_t wanted = statement->depth;
  statement->depth = statement->ones = 0;
  if (wanted == 0)
    return TRUE;
  const QsCase all = {.statement = statement, .number = 1, .is_of_list = has_list(statement)};
  g_auto(QsRefutation) whole = {0};
  return scout(prover, &all, &whole, error) &&
         (is_sparse(statement->file->system, whole.solutions) ? split_by_first_ones : split_evenly)(
             prover, statement, wanted, &whole, error);
}
