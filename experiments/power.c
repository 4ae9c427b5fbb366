#include "experiments/power.h"

#include "experiments/report/ratio.h"
#include "library/options.h"

#define LARGEST_QUOTED 1000.0 /* a larger ratio is as good as none */

/* A spec as its report will see it. There, an option that changes the question, such as the goal,
 * makes problems and not rows. */
typedef struct {
  guint rows, problems, seeds;
  gboolean has_effects; /* more than one factor varies */
} Design;

static Design design_of(const QsSpec *spec) {
  Design design = {.seeds = MAX(spec->seeds->len, 1)};
  g_autoptr(GHashTable) factors = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < spec->sections->len; i++) {
    const QsSection *section = spec->sections->pdata[i];
    guint questions = 1;
    for (guint j = 0; j < section->axes->len; j++) {
      const QsAxis *axis = section->axes->pdata[j];
      const guint values = g_strv_length(axis->values);
      if (qs_options_shape_problem(axis->option))
        questions *= values;
      else if (values > 1)
        g_hash_table_add(factors, (gpointer)axis->option);
    }
    design.rows += (guint)qs_section_rows(section) / questions;
    design.problems = MAX(design.problems, spec->problems->len * questions);
  }
  design.has_effects = g_hash_table_size(factors) + (spec->sections->len > 1) > 1;
  return design;
}

char *qs_power_doubt(const QsSpec *spec) {
  const Design design = design_of(spec);
  if (design.rows < 2)
    return NULL;
  g_autoptr(QsJudge) judge =
      qs_judge_new(qs_pairs_among(design.rows) / (design.has_effects ? QS_PAIR_SHARE : 1));
  guint enough = 2;
  while (qs_judge_least_ratio(judge, enough) > QS_CLEAR_RATIO)
    enough++;
  /* The intervals of a lone problem are over its seeds. */
  const guint count = design.problems > 1 ? design.problems : design.seeds;
  if (count >= enough)
    return NULL;
  if (count == 1)
    return g_strdup_printf("one run of each row can tell no rows apart; use %u problems, or as "
                           "many seeds of one",
                           enough);
  const char *unit = design.problems > 1 ? "problems" : "seeds";
  const double least = qs_judge_least_ratio(judge, count);
  g_autofree char *unless =
      g_strdup_printf("one is about %s times as slow as another or ", qs_figure(least).text);
  return g_strdup_printf(
      "%u %s are too few to tell %u rows apart, unless %stheir ratio hardly varies; %u %s would "
      "show a factor of %g%s",
      count, unit, design.rows, least < LARGEST_QUOTED ? unless : "", enough, unit, QS_CLEAR_RATIO,
      design.seeds >= enough ? ", and so would a report on one problem, by --where" : "");
}
