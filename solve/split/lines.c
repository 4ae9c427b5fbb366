#include "solve/split/lines.h"

#include "solve/split/line-walk.h"
#include "solve/split/units.h"

#define WITHOUT_SYMMETRY " without symmetry"

typedef struct {
  QsUnits units;
  QsLineRules rules;
} Lines;

const char *qs_lines_refusal(const QsPlan *plan) {
  const QsVariant *variant = plan->problem->variant;
  if (plan->problem->file)
    return "that is only for the built-in goals";
  if (plan->problem->size > QS_MAX_CUBE_SIZE)
    return "that is for boards up to N=32";
  if (qs_goal_has(plan->goal, QS_COVERS_BOARD) && (variant->wraps || variant->knights))
    return "that is only for --variant classic";
  return NULL;
}

gboolean qs_lines_resume_without_symmetry(const QsPlan *plan) {
  g_autofree char *stored = NULL;
  return plan->counter.checkpoint &&
         g_file_get_contents(plan->counter.checkpoint, &stored, NULL, NULL) &&
         strstr(stored, WITHOUT_SYMMETRY);
}

static gpointer create(const QsQuery *query, G_GNUC_UNUSED const QsMethod *method,
                       G_GNUC_UNUSED guint attempt, G_GNUC_UNUSED GError **error) {
  const QsPlan *plan = query->plan;
  Lines *lines = g_new(Lines, 1);
  lines->rules = qs_line_rules(query);
  qs_units_init(&lines->units, query, qs_line_units(plan->problem->size));
  g_autofree char *task = g_strdup_printf("%s %s %u%s", plan->problem->variant->choice.name,
                                          plan->goal->choice.name, (uint32_t)query->queens,
                                          plan->group == QS_TRIVIAL_GROUP ? WITHOUT_SYMMETRY : "");
  qs_checkpoint_name_task(&lines->units.state, task, plan->problem);
  return lines;
}

static gboolean may_have_cubes(gconstpointer splitter, guint64 unit) {
  return qs_line_unit_is_viable(&((const Lines *)splitter)->rules, unit);
}

static QsSplitStep next(gpointer splitter, QsTask *task) {
  return qs_units_next(splitter, may_have_cubes, task);
}

const QsSplit qs_split_lines = {.choice = {.name = "lines"},
                                .is_numbered = TRUE,
                                .create = create,
                                .destroy = g_free,
                                .next = next};
