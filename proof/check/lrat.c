/* LRAT: a lemma's hints name the clauses that propagate, in order, so nothing is sought. A negative
 * hint names a clause to resolve with, and the hints after it are for that resolvent. */
#include "proof/check/assignment.h"
#include "proof/check/checker.h"

typedef struct {
  gint64 number;
  guint length;
  int literals[];
} Clause;

typedef struct {
  QsAssignment assignment; /* empty between lemmas */
  GHashTable *clauses;     /* a set, by number */
} Lrat;

static gpointer lrat_create(void) {
  Lrat *self = g_new0(Lrat, 1);
  self->clauses = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  return self;
}

static void lrat_destroy(gpointer clauses) {
  Lrat *self = clauses;
  g_hash_table_unref(self->clauses);
  qs_assignment_clear(&self->assignment);
  g_free(self);
}

static void lrat_add(gpointer clauses, const QsStep *step) {
  Lrat *self = clauses;
  qs_assignment_make_room(&self->assignment, step->literals);
  Clause *clause = g_malloc(sizeof *clause + step->literals->len * sizeof(int));
  clause->number = step->number;
  clause->length = step->literals->len;
  for (guint i = 0; i < clause->length; i++)
    clause->literals[i] = g_array_index(step->literals, int, i);
  g_hash_table_add(self->clauses, clause);
}

static void lrat_remove(gpointer clauses, const QsStep *step) {
  const Lrat *self = clauses;
  for (guint i = 0; i < step->hints->len; i++)
    g_hash_table_remove(self->clauses, &g_array_index(step->hints, gint64, i));
}

/* Follows the hints from `first` up to the next negative one. */
static gboolean reach_conflict(Lrat *self, const GArray *hints, guint first) {
  for (guint at = first; at < hints->len && g_array_index(hints, gint64, at) > 0; at++) {
    const Clause *clause = g_hash_table_lookup(self->clauses, &g_array_index(hints, gint64, at));
    if (!clause)
      return FALSE;
    int unit = 0;
    for (guint i = 0; i < clause->length; i++) {
      const int literal = clause->literals[i];
      if (self->assignment.values[literal] < 0 || literal == unit)
        continue;
      if (unit != 0)
        return FALSE;
      unit = literal;
    }
    if (unit == 0)
      return TRUE;
    qs_assign(&self->assignment, unit);
  }
  return FALSE;
}

static gboolean resolvent_follows(Lrat *self, const Clause *clause, int pivot,
                                  const GArray *hints) {
  if (!qs_assume_false(&self->assignment, clause->literals, clause->length, -pivot))
    return TRUE;
  for (guint at = 0; at < hints->len; at++)
    if (g_array_index(hints, gint64, at) == -clause->number)
      return reach_conflict(self, hints, at + 1);
  return FALSE;
}

/* The lemma is assumed false already. */
static gboolean resolvents_follow(Lrat *self, int pivot, const GArray *hints) {
  const guint assumed = self->assignment.assigned;
  GHashTableIter all;
  g_hash_table_iter_init(&all, self->clauses);
  for (gpointer entry; g_hash_table_iter_next(&all, &entry, NULL);) {
    const Clause *clause = entry;
    if (qs_literals_contain(clause->literals, clause->length, -pivot) &&
        !resolvent_follows(self, clause, pivot, hints))
      return FALSE;
    qs_assignment_undo(&self->assignment, assumed);
  }
  return TRUE;
}

static gboolean lrat_accepts(gpointer clauses, const QsStep *lemma) {
  Lrat *self = clauses;
  qs_assignment_make_room(&self->assignment, lemma->literals);
  const int *literals = (const int *)(void *)lemma->literals->data;
  const guint count = lemma->literals->len;
  const gboolean follows = !qs_assume_false(&self->assignment, literals, count, 0) ||
                           reach_conflict(self, lemma->hints, 0) ||
                           (count > 0 && resolvents_follow(self, literals[0], lemma->hints));
  qs_assignment_undo(&self->assignment, 0);
  return follows;
}

const QsChecker qs_lrat_checker = {.create = lrat_create,
                                   .destroy = lrat_destroy,
                                   .add = lrat_add,
                                   .remove = lrat_remove,
                                   .accepts = lrat_accepts};
