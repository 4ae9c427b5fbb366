#include "solve/split/frame.h"

enum {
  MARGINS = 4,
  CASES_PER_STEP = 2048,
  /* From these sizes on, frames beat the line search: with fewer than N/2 queens, and with N/2. */
  LEAST_SIZE_BELOW_HALF = 19,
  LEAST_SIZE_AT_HALF = 22,
  BYTES_PER_CUBED_SIZE = 1024 /* generously, for one formula */
};

typedef struct {
  const QsPlan *plan;
  QsFrameCase next;
  QsGroup stabiliser; /* of its margins and deficits, while it goes through their shades; or 0 */
  gboolean has_ended;
  double boxes, all_boxes; /* of each class one: those begun, and a guess at all */
} Frames;

const char *qs_frame_refusal(const QsPlan *plan) {
  const QsVariant *variant = plan->problem->variant;
  if (!qs_goal_has(plan->goal, QS_COVERS_BOARD) || qs_goal_has(plan->goal, QS_ONE_QUEEN_A_ROW))
    return "it is for the kinds of domination";
  return variant->wraps || variant->knights ? "it is only for --variant classic" : NULL;
}

/* With more queens than half the size, waste is too plentiful to bind. */
gboolean qs_frame_split_wins(const QsQuery *query) {
  const QsPlan *plan = query->plan;
  const uint32_t size = plan->problem->size;
  return !qs_frame_refusal(plan) && !qs_problem_is_instance(plan->problem) &&
         2 * query->queens <= size &&
         (guint64)size * size * size * BYTES_PER_CUBED_SIZE <= plan->memory.bytes &&
         size >= (2 * query->queens < size ? LEAST_SIZE_BELOW_HALF : LEAST_SIZE_AT_HALF);
}

static gpointer create(const QsQuery *query, G_GNUC_UNUSED const QsMethod *method,
                       G_GNUC_UNUSED guint attempt, G_GNUC_UNUSED GError **error) {
  const double margin_pairs = (double)(query->queens + 1) * (double)(query->queens + 2) / 2;
  Frames *self = g_new(Frames, 1);
  *self =
      (Frames){.plan = query->plan,
               .next = {.size = query->plan->problem->size, .queens = (uint32_t)query->queens},
               .all_boxes = margin_pairs * margin_pairs / qs_bit_count(query->plan->rule.group)};
  return self;
}

/* This and the next count like an odometer, and return FALSE when it turns over. */
static gboolean advance_shades(QsFrameCase *frame) {
  for (QsFamily family = QS_ROWS; family <= QS_COLUMNS; frame->even_empty[family++] = 0)
    if (qs_frame_case_counts_by_parity(frame, family) &&
        ++frame->even_empty[family] <= qs_frame_case_empty_lines(frame, family))
      return TRUE;
  frame->light_queens = (frame->light_queens + 1) % (frame->queens + 1);
  return frame->light_queens > 0;
}

/* First the deficits, then the margins. A larger deficit never makes room, so the first that fails
 * carries. */
static gboolean advance_box(Frames *self) {
  QsFrameCase *next = &self->next;
  const gboolean has_deficits = !qs_goal_has(self->plan->goal, QS_NO_QUEENS_ATTACK);
  for (guint family = 2; has_deficits && family-- > 0; next->deficits[family] = 0) {
    next->deficits[family]++;
    if (qs_frame_case_has_room(next))
      return TRUE;
  }
  for (guint i = MARGINS; i-- > 0; next->margins[i / 2][i % 2] = 0) {
    uint32_t *pair = next->margins[i / 2];
    pair[i % 2]++;
    if (pair[0] + pair[1] <= next->queens)
      return TRUE;
  }
  return FALSE;
}

static gboolean starts_box(const QsFrameCase *frame) {
  return !(frame->deficits[0] | frame->deficits[1] | frame->light_queens | frame->even_empty[0] |
           frame->even_empty[1]);
}

static QsSplitStep next(gpointer splitter, QsTask *task) {
  Frames *self = splitter;
  const QsGroup group = self->plan->rule.group;
  QsSplitStep step = {.status = self->has_ended ? QS_SPLIT_END : QS_SPLIT_PAUSED, .progress = 1};
  /* So many queens may leave no box. The one task is then the whole board. */
  if (!self->has_ended && self->next.queens + 2 > self->next.size) {
    self->has_ended = TRUE;
    step.status = QS_SPLIT_CUBE;
    return step;
  }
  for (; !self->has_ended && step.status == QS_SPLIT_PAUSED && step.work < CASES_PER_STEP;
       step.work++) {
    if (!self->stabiliser)
      self->stabiliser = qs_frame_case_stabiliser(&self->next, group);
    self->boxes += self->stabiliser && starts_box(&self->next);
    if (self->stabiliser && qs_frame_case_is_possible(&self->next)) {
      step.status = QS_SPLIT_CUBE;
      task->frame = self->next;
      task->own_group = group == QS_TRIVIAL_GROUP ? 0 : self->stabiliser;
    }
    if (!self->stabiliser || !qs_frame_case_has_room(&self->next) || !advance_shades(&self->next)) {
      self->stabiliser = 0;
      self->has_ended = !advance_box(self);
    }
    step.progress = MIN(self->boxes / self->all_boxes, 1);
  }
  return step;
}

const QsSplit qs_split_frame = {
    .choice = {.name = "frame",
               .summary = "for domination: by the box of the outermost empty lines"},
    .create = create,
    .destroy = g_free,
    .next = next};
