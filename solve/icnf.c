#include "solve/icnf.h"

#include "base/words.h"
#include "encode/dimacs.h"
#include "encode/shuffle.h"
#include "encode/whole.h"
#include "solve/enumerate.h"
#include "solve/planner.h"

enum {
  CUBES_FOR_A_FORECAST = 100,
  FORECAST_MARGIN = 1000 /* the first cubes may be far from typical */
};

/* Returns the number of literals. */
static size_t append_cube(GString *text, const QsCube *cube, const QsCube *whole,
                          const int *names) {
  g_autofree int *literals = g_new(int, whole->open_count + 1);
  size_t count = 0;
  for (uint32_t i = 0; i < whole->open_count; i++) {
    const QsSquare queen = {whole->open_rows[i], cube->columns[whole->open_rows[i]]};
    if (queen.column != QS_NO_QUEEN)
      literals[count++] = qs_shuffled(names, (int)qs_cube_find(whole, queen) + 1);
  }
  qs_dimacs_append_clause(g_string_append(text, "a "), literals, count);
  return count;
}

static gboolean append_cubes(GString *text, const QsExport *export, const QsSplit *way,
                             gpointer splitter, GError **error) {
  guint64 cubes = 0;
  guint64 literals = 0;
  for (QsSplitStep step = {.status = QS_SPLIT_PAUSED}; step.status != QS_SPLIT_END;) {
    QsTask task = {0};
    step = way->next(splitter, &task);
    g_auto(QsCube) cube = task.cube;
    if (!qs_cube_check(step.made, error))
      return FALSE;
    if (step.status != QS_SPLIT_CUBE)
      continue;
    literals += append_cube(text, &cube, &export->cube, export->names);
    const double share = ++cubes < CUBES_FOR_A_FORECAST ? 1 : step.progress * FORECAST_MARGIN;
    if ((double)literals > QS_MAX_ICNF_LITERALS * MIN(share, 1))
      return qs_fail(
          error, QS_ERROR_TOO_LARGE,
          "the cubes would hold more than %u queens in all; give --cubes a smaller depth",
          QS_MAX_ICNF_LITERALS);
  }
  return TRUE;
}

GString *qs_icnf_cubes(const QsExport *export, const QsSatOptions *sat, GError **error) {
  QsPlan plan = {
      .goal = export->goal,
      .problem = export->problem,
      .encoding = export->encoding,
      .search = {.engine = (const QsEngine *)qs_choice_lookup(qs_engines, "sat"), .shard.count = 1},
      .sat = *sat};
  const QsQuery query = {.plan = &plan};
  gpointer splitter = qs_plan_choose_routes(&plan, error)
                          ? plan.main.split->create(&query, &qs_method_sat, 0, error)
                          : NULL;
  if (!splitter)
    return NULL;
  g_autoptr(GString) text = g_string_new(NULL);
  const gboolean done = append_cubes(text, export, plan.main.split, splitter, error);
  plan.main.split->destroy(splitter);
  return done ? g_steal_pointer(&text) : NULL;
}
