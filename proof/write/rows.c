#include "proof/write/rows.h"

#include "proof/write/refute.h"

enum {
  SAMPLED_CUBES = 16,
  MOST_SOLUTIONS = 200 /* in an easy cube, images included */
};

typedef struct {
  const QsProver *prover;
  guint stride, sampled, hard;
} Sample;

static gboolean try_cube(const QsCase *of_case, gpointer data, GError **error) {
  Sample *sample = data;
  if ((of_case->number - 1) % sample->stride != 0)
    return TRUE;
  g_auto(QsRefutation) scouted = {.enough = MOST_SOLUTIONS};
  const gboolean is_done = qs_prover_scout(sample->prover, of_case, &scouted, error);
  sample->sampled++;
  sample->hard += !scouted.is_exhausted;
  return is_done;
}

gboolean qs_prover_lower_depth(const QsProver *prover, QsStatement *statement, GError **error) {
  const uint32_t deepest = statement->depth;
  for (statement->depth = 0; statement->depth < deepest; statement->depth++) {
    guint cubes;
    if (!qs_cases_count(statement, prover->stop, &cubes, error))
      return FALSE;
    Sample sample = {.prover = prover, .stride = cubes / SAMPLED_CUBES + 1};
    if (!qs_cases_walk(statement, prover->stop, try_cube, &sample, error))
      return FALSE;
    if (2 * sample.hard <= sample.sampled)
      break;
  }
  return TRUE;
}
