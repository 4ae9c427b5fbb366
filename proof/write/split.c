/* Each solution found slows the search for the next, so a cube should hold few. PicoSAT samples the
 * solutions, the variable that divides them most evenly is fixed, and the larger part is sampled
 * again. A hard refutation stays whole unless a depth is given: cubes repeat much of its work. */
#include "proof/write/split.h"

#include "proof/write/refute.h"
#include "solve/split/splitter.h"

enum {
  SAMPLE = 1000,
  SAMPLE_LITERALS = 4000000, /* with many variables, a sample is smaller */
  MOST_AUTO_DEPTH = 10,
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

gboolean qs_prover_split(const QsProver *prover, QsStatement *statement, GError **error) {
  const QsSystem *system = statement->file->system;
  const gboolean is_auto = statement->depth == QS_CUBES_AUTO;
  const uint32_t depth = MIN(is_auto ? MOST_AUTO_DEPTH : MIN(statement->depth, QS_MAX_SPLIT),
                             qs_system_shown_count(system));
  const guint enough = CLAMP(SAMPLE_LITERALS / (system->variables + 1), 2, SAMPLE);
  g_autofree guint64 *scores = weigh_occurrences(system);
  g_autoptr(GPtrArray) none = g_ptr_array_new();
  gboolean has_solutions = !qs_statement_denies_solutions(statement);
  QsCase larger = {.statement = statement, .number = 1, .is_of_list = TRUE};
  for (statement->depth = 0; statement->depth < depth; larger.depth = ++statement->depth) {
    g_auto(QsRefutation) scouted = {.enough = enough};
    if (has_solutions && !qs_prover_scout(prover, &larger, &scouted, error))
      return FALSE;
    const GPtrArray *sample = has_solutions ? scouted.solutions : none;
    has_solutions = sample->len > 0;
    if (is_auto && (sample->len < enough ||
                    scouted.built_literals > (guint)MOST_STORED_LITERALS >> (larger.depth + 1)))
      break;
    statement->split[larger.depth] =
        most_even(statement, sample, scores, &larger.choices[larger.depth]);
  }
  return TRUE;
}
