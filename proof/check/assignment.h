/* The truth values that a checker has assumed or derived, and their order. */
#ifndef QS_PROOF_CHECK_ASSIGNMENT_H
#define QS_PROOF_CHECK_ASSIGNMENT_H

#include "proof/check/steps.h"

/* Starts as all zeros. */
typedef struct {
  guint variables; /* that there is room for */
  gint8 *storage;
  gint8 *values; /* by literal, so it points to the middle: 1 if that is true, -1 if false */
  int *trail;    /* the true literals */
  guint assigned;
} QsAssignment;

/* A proof may bring new variables at any step. */
static inline void qs_assignment_make_room(QsAssignment *self, const GArray *literals) {
  guint needed = 1;
  for (guint i = 0; i < literals->len; i++)
    needed = MAX(needed, (guint)ABS(g_array_index(literals, int, i)));
  if (needed <= self->variables)
    return;
  const guint old = self->variables;
  self->variables = 2 * needed;
  gint8 *storage = g_new0(gint8, 2 * self->variables + 1);
  if (self->storage)
    memcpy(storage + self->variables - old, self->storage, 2 * old + 1);
  g_free(self->storage);
  self->storage = storage;
  self->values = storage + self->variables;
  self->trail = g_renew(int, self->trail, self->variables);
}

static inline void qs_assignment_clear(QsAssignment *self) {
  g_free(self->storage);
  g_free(self->trail);
}

/* Returns FALSE if the literal is false already. */
static inline gboolean qs_assign(QsAssignment *self, int literal) {
  if (self->values[literal] == 0) {
    self->values[literal] = 1;
    self->values[-literal] = -1;
    self->trail[self->assigned++] = literal;
  }
  return self->values[literal] > 0;
}

/* Makes all the literals false but `spared`. Returns FALSE if one is true already. */
static inline gboolean qs_assume_false(QsAssignment *self, const int *literals, guint count,
                                       int spared) {
  for (guint i = 0; i < count; i++)
    if (literals[i] != spared && !qs_assign(self, -literals[i]))
      return FALSE;
  return TRUE;
}

/* Keeps only the first values. */
static inline void qs_assignment_undo(QsAssignment *self, guint kept) {
  while (self->assigned > kept) {
    const int literal = self->trail[--self->assigned];
    self->values[literal] = self->values[-literal] = 0;
  }
}

static inline gboolean qs_literals_contain(const int *literals, guint count, int sought) {
  for (guint i = 0; i < count; i++)
    if (literals[i] == sought)
      return TRUE;
  return FALSE;
}

#endif
