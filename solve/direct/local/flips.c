#include "solve/direct/local/flips.h"

/* What a constraint's sum gains when a costly literal becomes false. */
typedef struct {
  guint constraint;
  gint64 gain;
} Effect;

typedef struct {
  int literal;
  gint64 weight;
  GArray *effects;
} Costly;

static gboolean is_true(const uint64_t *values, int literal) {
  return qs_bits_test(values, (size_t)ABS(literal)) == (literal > 0);
}

static int heaviest_first(gconstpointer left, gconstpointer right) {
  const gint64 a = ((const Costly *)left)->weight;
  const gint64 b = ((const Costly *)right)->weight;
  return (a < b) - (a > b);
}

/* Returns by how much each constraint's sum exceeds its bound, and notes the effects. */
static GArray *find_surpluses(const QsSystem *system, const uint64_t *values,
                              GHashTable *effects_by_variable) {
  GArray *surpluses = g_array_new(FALSE, FALSE, sizeof(gint64));
  QsConstraint constraint;
  for (QsSystemCursor cursor = {0}; qs_system_next(system, &cursor, &constraint);) {
    gint64 surplus = -constraint.at_least;
    for (size_t i = 0; i < constraint.n; i++) {
      const gint64 weight = constraint.weights ? constraint.weights[i] : 1;
      const gboolean holds = is_true(values, constraint.x[i]);
      GArray *effects =
          g_hash_table_lookup(effects_by_variable, GINT_TO_POINTER(ABS(constraint.x[i])));
      surplus += holds ? weight : 0;
      if (effects)
        g_array_append_vals(effects, &(Effect){surpluses->len, holds ? -weight : weight}, 1);
    }
    g_array_append_val(surpluses, surplus);
  }
  return surpluses;
}

static gboolean try_flip(const GArray *effects, GArray *surpluses) {
  for (guint i = 0; i < effects->len; i++) {
    const Effect effect = g_array_index(effects, Effect, i);
    if (g_array_index(surpluses, gint64, effect.constraint) + effect.gain < 0)
      return FALSE;
  }
  for (guint i = 0; i < effects->len; i++) {
    const Effect effect = g_array_index(effects, Effect, i);
    g_array_index(surpluses, gint64, effect.constraint) += effect.gain;
  }
  return TRUE;
}

void qs_flip_to_lower_cost(const QsSystem *system, uint64_t *values) {
  const QsObjective *objective = system->objective;
  g_autoptr(GArray) costly = g_array_new(FALSE, FALSE, sizeof(Costly));
  g_autoptr(GHashTable) effects_by_variable =
      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
  for (size_t i = 0; i < objective->n; i++)
    if (is_true(values, objective->x[i])) {
      const Costly one = {objective->x[i], objective->weights ? objective->weights[i] : 1,
                          g_array_new(FALSE, FALSE, sizeof(Effect))};
      g_array_append_val(costly, one);
      g_hash_table_insert(effects_by_variable, GINT_TO_POINTER(ABS(one.literal)), one.effects);
    }
  g_array_sort(costly, heaviest_first);
  g_autoptr(GArray) surpluses = find_surpluses(system, values, effects_by_variable);
  for (guint i = 0; i < costly->len; i++)
    if (try_flip(g_array_index(costly, Costly, i).effects, surpluses))
      qs_bits_flip(values, (size_t)ABS(g_array_index(costly, Costly, i).literal));
}
