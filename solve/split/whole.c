#include "solve/split/whole.h"

#include "encode/whole.h"

typedef struct {
  QsCube cube;
  gboolean is_taken;
} Whole;

static void destroy(gpointer splitter) {
  qs_cube_clear(&((Whole *)splitter)->cube);
  g_free(splitter);
}

static gpointer create(const QsQuery *query, G_GNUC_UNUSED const QsMethod *method,
                       G_GNUC_UNUSED guint attempt, GError **error) {
  Whole *whole = g_new0(Whole, 1);
  if (!qs_query_position(query).by_rows ||
      qs_cube_init_whole(&whole->cube, query->plan->problem, error))
    return whole;
  destroy(whole);
  return NULL;
}

static QsSplitStep next(gpointer splitter, QsTask *task) {
  Whole *whole = splitter;
  const QsSplitStatus status = whole->is_taken ? QS_SPLIT_END : QS_SPLIT_CUBE;
  task->cube = whole->cube;
  *whole = (Whole){.is_taken = TRUE};
  return (QsSplitStep){.status = status, .progress = 1};
}

const QsSplit qs_split_whole = {
    .choice = {.name = "none"}, .create = create, .destroy = destroy, .next = next};
