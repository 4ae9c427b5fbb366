/* DRAT: the checker finds each lemma's conflict by itself, with two watched literals a clause. */
#include "base/bits.h"
#include "proof/check/assignment.h"
#include "proof/check/checker.h"

/* Many proofs never delete a lemma, although few stay useful. So clauses that have not propagated
 * for a while are idle, and get a visit only when the busy ones find no conflict. */
typedef enum {
  BUSY,
  IDLE,
  TIERS
} Tier;

enum {
  LEMMAS_PER_SORTING = 1000, /* at least */
  CLAUSES_SORTED_PER_LEMMA = 64
};

/* A deletion finds its clause by a fingerprint. If two clauses should ever share one, the wrong one
 * goes, which can only make a valid proof fail. */
typedef struct Clause {
  guint64 fingerprint;
  struct Clause *twin; /* the next with that fingerprint */
  guint length;
  guint8 tier;
  guint8 has_propagated; /* since the last sorting */
  int literals[];
} Clause;

/* A clause is in the watch lists of its first two literals, and needs a visit only when one of
 * those becomes false. If `blocker`, another of its literals, is true, not even then. */
typedef struct {
  Clause *clause;
  int blocker;
  gboolean is_binary; /* then the blocker is all the rest of it */
} Watch;

typedef struct {
  Watch *entries;
  guint length, capacity;
} Watches;

/* Between lemmas, the assignment is what the clauses propagate to. It stands for unit clauses that
 * are never deleted. */
typedef struct {
  QsAssignment assignment;
  guint propagated[TIERS];
  guint64 added, unsorted_lemmas;
  GArray *watches;     /* of Watches, by slot and tier */
  GHashTable *clauses; /* a set, by fingerprint */
  Clause *unfiled;     /* the rest, linked as twins: many proofs never look a clause up */
  gboolean refuted;    /* the clauses propagate to a conflict by themselves */
} Drat;

static gpointer drat_create(void) {
  Drat *self = g_new0(Drat, 1);
  self->watches = g_array_new(FALSE, TRUE, sizeof(Watches));
  self->clauses = g_hash_table_new(g_int64_hash, g_int64_equal);
  return self;
}

static void file_clauses(Drat *self) {
  while (self->unfiled) {
    Clause *clause = self->unfiled;
    self->unfiled = clause->twin;
    clause->twin = g_hash_table_lookup(self->clauses, clause);
    g_hash_table_add(self->clauses, clause);
  }
}

static void free_twins(Clause *first) {
  for (Clause *clause = first, *twin; clause; clause = twin) {
    twin = clause->twin;
    g_free(clause);
  }
}

static void drat_destroy(gpointer clauses) {
  Drat *self = clauses;
  GHashTableIter all;
  g_hash_table_iter_init(&all, self->clauses);
  for (gpointer first; g_hash_table_iter_next(&all, &first, NULL);)
    free_twins(first);
  free_twins(self->unfiled);
  g_hash_table_unref(self->clauses);
  for (guint slot = 0; slot < self->watches->len; slot++)
    g_free(g_array_index(self->watches, Watches, slot).entries);
  g_array_unref(self->watches);
  qs_assignment_clear(&self->assignment);
  g_free(self);
}

static void make_room(Drat *self, const GArray *literals) {
  qs_assignment_make_room(&self->assignment, literals);
  if (self->watches->len <= TIERS * 2 * self->assignment.variables)
    g_array_set_size(self->watches, TIERS * (2 * self->assignment.variables + 2));
}

static Watches *watches_of(const Drat *self, int literal, Tier tier) {
  return &g_array_index(self->watches, Watches, TIERS * qs_literal_slot(literal) + tier);
}

static inline void watch(Drat *self, int literal, Clause *clause, int blocker) {
  Watches *list = watches_of(self, literal, clause->tier);
  if (list->length == list->capacity) {
    list->capacity = 2 * list->capacity + 8;
    list->entries = g_renew(Watch, list->entries, list->capacity);
  }
  list->entries[list->length++] = (Watch){clause, blocker, clause->length == 2};
}

static void unwatch(Drat *self, int literal, const Clause *clause) {
  Watches *list = watches_of(self, literal, clause->tier);
  guint at = 0;
  while (list->entries[at].clause != clause)
    at++;
  list->entries[at] = list->entries[--list->length];
}

/* Moves the watch on the clause's second literal to one that is not false, if there is one. */
static gboolean move_watch(Drat *self, Clause *clause) {
  int *literals = clause->literals;
  guint other = 2;
  while (other < clause->length && self->assignment.values[literals[other]] < 0)
    other++;
  if (other == clause->length)
    return FALSE;
  const int falsified = literals[1];
  literals[1] = literals[other];
  literals[other] = falsified;
  watch(self, literals[1], clause, literals[0]);
  return TRUE;
}

/* This and the next return FALSE on a conflict. */
static gboolean visit_watches(Drat *self, int falsified, Tier tier) {
  const gint8 *values = self->assignment.values;
  Watches *list = watches_of(self, falsified, tier);
  Watch *kept = list->entries;
  const Watch *next = kept;
  gboolean consistent = TRUE;
  guint left = list->length;
  for (; consistent && left > 0; left--) {
    Watch entry = *next++;
    if (values[entry.blocker] <= 0 && !entry.is_binary) {
      int *literals = entry.clause->literals;
      entry.blocker = literals[0] = literals[0] == falsified ? literals[1] : literals[0];
      literals[1] = falsified;
      if (values[entry.blocker] <= 0 && move_watch(self, entry.clause)) {
        list->length--;
        continue;
      }
      entry.clause->has_propagated |= values[entry.blocker] <= 0;
    }
    consistent = qs_assign(&self->assignment, entry.blocker);
    *kept++ = entry;
  }
  if (left > 0 && kept != next)
    memmove(kept, next, left * sizeof *kept);
  return consistent;
}

static gboolean propagate(Drat *self) {
  while (self->propagated[IDLE] < self->assignment.assigned) {
    const Tier tier = self->propagated[BUSY] < self->assignment.assigned ? BUSY : IDLE;
    if (!visit_watches(self, -self->assignment.trail[self->propagated[tier]++], tier))
      return FALSE;
  }
  return TRUE;
}

static void undo(Drat *self, guint kept) {
  qs_assignment_undo(&self->assignment, kept);
  self->propagated[BUSY] = self->propagated[IDLE] = kept;
}

static void sort_twins(Drat *self, Clause *first) {
  for (Clause *clause = first; clause; clause = clause->twin) {
    clause->tier = clause->has_propagated || clause->length == 2 ? BUSY : IDLE;
    clause->has_propagated = FALSE;
    watch(self, clause->literals[0], clause, clause->literals[1]);
    watch(self, clause->literals[1], clause, clause->literals[0]);
  }
}

static void sort_into_tiers(Drat *self) {
  self->unsorted_lemmas = 0;
  for (guint list = 0; list < self->watches->len; list++)
    g_array_index(self->watches, Watches, list).length = 0;
  GHashTableIter all;
  g_hash_table_iter_init(&all, self->clauses);
  for (gpointer first; g_hash_table_iter_next(&all, &first, NULL);)
    sort_twins(self, first);
  sort_twins(self, self->unfiled);
}

/* A sum, since the order of the literals must not matter. */
static guint64 fingerprint(const GArray *literals) {
  guint64 sum = 0;
  for (guint i = 0; i < literals->len; i++)
    sum += qs_random_bits(0, qs_literal_slot(g_array_index(literals, int, i)));
  return sum;
}

/* Assuming the clause false puts its open literals on the trail, once each. */
static void drat_add(gpointer clauses, const QsStep *step) {
  Drat *self = clauses;
  QsAssignment *assignment = &self->assignment;
  make_room(self, step->literals);
  const guint lasting = assignment->assigned;
  const gboolean is_needed =
      !self->refuted && qs_assume_false(assignment, (const int *)(void *)step->literals->data,
                                        step->literals->len, 0);
  const guint length = assignment->assigned - lasting;
  g_autofree Clause *clause = g_malloc(sizeof *clause + length * sizeof(int));
  for (guint i = 0; i < length; i++)
    clause->literals[i] = -assignment->trail[lasting + i];
  undo(self, lasting);
  if (!is_needed)
    return;
  if (length < 2) {
    self->refuted = length == 0 || !qs_assign(assignment, clause->literals[0]) || !propagate(self);
    return;
  }
  self->added++;
  clause->length = length;
  clause->tier = BUSY;
  clause->has_propagated = TRUE;
  clause->fingerprint = fingerprint(step->literals);
  clause->twin = self->unfiled;
  watch(self, clause->literals[0], clause, clause->literals[1]);
  watch(self, clause->literals[1], clause, clause->literals[0]);
  self->unfiled = g_steal_pointer(&clause);
}

/* A clause that is not found was a unit or already true, or never there. */
static void drat_remove(gpointer clauses, const QsStep *step) {
  Drat *self = clauses;
  file_clauses(self);
  g_autofree Clause *clause =
      g_hash_table_lookup(self->clauses, &(guint64){fingerprint(step->literals)});
  if (!clause)
    return;
  if (clause->twin)
    g_hash_table_add(self->clauses, clause->twin);
  else
    g_hash_table_remove(self->clauses, clause);
  unwatch(self, clause->literals[0], clause);
  unwatch(self, clause->literals[1], clause);
}

static gboolean is_conflict(Drat *self, const int *literals, guint count, int spared) {
  return !qs_assume_false(&self->assignment, literals, count, spared) || !propagate(self);
}

/* The lemma is assumed false already. */
static gboolean resolvents_follow(Drat *self, int pivot) {
  const guint assumed = self->assignment.assigned;
  file_clauses(self);
  GHashTableIter all;
  g_hash_table_iter_init(&all, self->clauses);
  for (gpointer first; g_hash_table_iter_next(&all, &first, NULL);)
    for (const Clause *clause = first; clause; clause = clause->twin) {
      if (qs_literals_contain(clause->literals, clause->length, -pivot) &&
          !is_conflict(self, clause->literals, clause->length, -pivot))
        return FALSE;
      undo(self, assumed);
    }
  return TRUE;
}

static gboolean drat_accepts(gpointer clauses, const QsStep *lemma) {
  Drat *self = clauses;
  make_room(self, lemma->literals);
  if (++self->unsorted_lemmas >= MAX(LEMMAS_PER_SORTING, self->added / CLAUSES_SORTED_PER_LEMMA))
    sort_into_tiers(self);
  const int *literals = (const int *)(void *)lemma->literals->data;
  const guint count = lemma->literals->len;
  const guint lasting = self->assignment.assigned;
  /* A pivot that is false for good has a unit clause against it, whose resolvent would not follow.
   */
  const gboolean has_pivot = count > 0 && self->assignment.values[literals[0]] == 0;
  const gboolean follows = self->refuted || is_conflict(self, literals, count, 0) ||
                           (has_pivot && resolvents_follow(self, literals[0]));
  undo(self, lasting);
  return follows;
}

const QsChecker qs_drat_checker = {.create = drat_create,
                                   .destroy = drat_destroy,
                                   .add = drat_add,
                                   .remove = drat_remove,
                                   .accepts = drat_accepts};
