#include "solve/direct/armies/choices.h"

enum {
  STEPS_PER_WORK = 8
};

void qs_chooser_start(QsChooser *self, const QsArmy *army, uint32_t queens) {
  self->army = army;
  self->queens = queens;
  self->depth = self->chosen[0] = 0;
  self->is_over = FALSE;
  memcpy(self->lacking[0].lines, army->needed, sizeof army->needed);
  self->reachable[army->count] = (QsLineSets){0};
  for (uint32_t i = army->count; i-- > 0;)
    for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++)
      self->reachable[i].lines[family] =
          self->reachable[i + 1].lines[family] | qs_bit(army->candidates[i].of[family]);
}

/* Whether the candidates from the next one on might complete the army. */
static gboolean may_go_on(const QsChooser *self) {
  const uint32_t next = self->chosen[self->depth];
  const uint32_t left = self->queens - self->depth;
  gboolean may = next + left <= self->army->count;
  for (QsFamily family = 0; may && family < QS_FAMILY_COUNT; family++) {
    const uint64_t lacking = self->lacking[self->depth].lines[family];
    may = !(lacking & ~self->reachable[next].lines[family]) && qs_bit_count(lacking) <= left;
  }
  return may;
}

static void take_next(QsChooser *self) {
  const uint32_t depth = self->depth++;
  const QsCandidateLines queen = self->army->candidates[self->chosen[depth]];
  for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++)
    self->lacking[depth + 1].lines[family] =
        self->lacking[depth].lines[family] & ~qs_bit(queen.of[family]);
  self->chosen[depth + 1] = (uint16_t)(self->chosen[depth] + 1);
}

static void give_up_last(QsChooser *self) {
  self->is_over = self->depth == 0;
  if (!self->is_over)
    self->chosen[--self->depth]++;
}

gboolean qs_chooser_next(QsChooser *self, uint32_t size, uint32_t *squares, guint64 *work,
                         guint64 pause_at) {
  for (guint step = 0; !self->is_over && *work < pause_at; step++) {
    *work += step % STEPS_PER_WORK == 0;
    const gboolean may = may_go_on(self);
    if (may && self->depth < self->queens) {
      take_next(self);
      continue;
    }
    for (uint32_t i = 0; may && i < self->queens; i++) {
      const QsCandidateLines queen = self->army->candidates[self->chosen[i]];
      squares[i] = queen.of[QS_ROWS] * size + queen.of[QS_COLUMNS];
    }
    give_up_last(self);
    if (may)
      return TRUE;
  }
  return FALSE;
}
