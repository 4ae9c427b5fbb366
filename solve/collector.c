/* Solutions wait here for two reasons.
 *
 * Small boards come out in order, although a solver finds them in any order and finds only one of
 * each class. Their cubes arrive in lexicographic order. Each board found, and each of its images,
 * waits in a sorted list. The board found is the smallest of its class, so an image never belongs
 * to an earlier cube. When a cube is done, every board up to its end is therefore known. For N=6
 * with one queen in a cube, the cube 1????? finds 135024. Its images 251403, 304152 and 420531 wait
 * too. When that cube is done only 135024 goes out; 251403 follows after the cube 2?????. A
 * question mark is QS_NO_QUEEN, which is larger than any column.
 *
 * And someone who asks for a few solutions wants different ones, not the reflections of one. So
 * under a limit, images wait until the classes run out. */
#include "solve/collector.h"

enum {
  WAITING_OVERHEAD_BYTES = 80,
  MOST_WAITING_BYTES = 8 << 20
};

typedef struct {
  QsFinder finder;
  uint32_t squares[];
} Waiting;

static uint32_t length_of(const QsCollector *collector) {
  return qs_position_length(&collector->shape);
}

gboolean qs_collector_init(QsCollector *collector, GError **error) {
  collector->shape = qs_query_position(collector->query);
  const size_t positions = collector->query->plan->group == QS_TRIVIAL_GROUP ? 0 : 3;
  collector->seen = qs_seen_new(MAX(qs_position_key_length(&collector->shape), 1));
  collector->waiting = g_sequence_new(g_free);
  collector->scratch = g_try_new(uint32_t, positions * length_of(collector) + 1);
  collector->may_repeat = TRUE;
  return collector->scratch || qs_fail_memory(error);
}

void qs_collector_clear(QsCollector *collector) {
  g_clear_pointer(&collector->seen, qs_seen_free);
  g_clear_pointer(&collector->waiting, g_sequence_free);
  g_clear_error(&collector->failure);
  g_free(collector->scratch);
}

void qs_collector_count(QsCollector *collector, const guint64 *classes) {
  const gboolean unique = collector->query->plan->search.unique;
  for (guint64 members = 1; members <= QS_MAX_CLASS_SIZE; members *= 2) {
    collector->tally->classes[members] += classes[members];
    collector->tally->boards[collector->finder] += classes[members] * (unique ? 1 : members);
  }
}

static void hand_over(QsCollector *collector, const uint32_t *squares, QsFinder finder) {
  const QsPosition position = qs_position_with(collector->shape, squares);
  collector->tally->boards[finder]++;
  collector->stopped = !collector->callback(&position, collector->data) ||
                       qs_tally_boards(collector->tally) == qs_query_limit(collector->query);
}

/* Hands over the waiting solutions whose first `count` squares are at most those of `bound`. */
static void release(QsCollector *collector, const uint32_t *bound, uint32_t count) {
  while (!collector->stopped && !g_sequence_is_empty(collector->waiting)) {
    GSequenceIter *first = g_sequence_get_begin_iter(collector->waiting);
    const Waiting *waiting = g_sequence_get(first);
    if (qs_board_compare(count, waiting->squares, bound) > 0)
      break;
    hand_over(collector, waiting->squares, waiting->finder);
    g_sequence_remove(first);
  }
}

void qs_collector_flush(QsCollector *collector) {
  release(collector, NULL, 0);
}

gboolean qs_collector_end_task(QsCollector *collector, const QsTask *task) {
  const QsPlan *plan = collector->query->plan;
  /* With a user's predicate, a class may be found in a later cube than its smallest board's. */
  if (plan->ordered && !(plan->encoding.breaker->user && collector->finder == QS_BY_SAT))
    release(collector, task->cube.columns, length_of(collector));
  return !collector->stopped;
}

static int compare_waiting(gconstpointer a, gconstpointer b, gpointer collector) {
  return qs_board_compare(length_of(collector), ((const Waiting *)a)->squares,
                          ((const Waiting *)b)->squares);
}

static void list(QsCollector *collector, const uint32_t *squares, gboolean is_image) {
  const QsPlan *plan = collector->query->plan;
  if (!plan->ordered && !(is_image && plan->search.limit != G_MAXUINT64)) {
    hand_over(collector, squares, collector->finder);
    return;
  }
  const gsize bytes = length_of(collector) * sizeof *squares;
  Waiting *waiting = g_malloc(sizeof *waiting + bytes);
  waiting->finder = collector->finder;
  memcpy(waiting->squares, squares, bytes);
  if (plan->ordered) {
    g_sequence_insert_sorted(collector->waiting, waiting, compare_waiting, collector);
    return;
  }
  g_sequence_append(collector->waiting, waiting);
  if ((gsize)g_sequence_get_length(collector->waiting) * (bytes + WAITING_OVERHEAD_BYTES) >
      MIN(MOST_WAITING_BYTES, plan->memory.bytes / 8))
    qs_collector_flush(collector);
}

static void take_class(QsCollector *collector, const uint32_t *canonical) {
  const QsPlan *plan = collector->query->plan;
  const QsPosition position = qs_position_with(collector->shape, canonical);
  uint32_t *image =
      collector->scratch + (plan->group == QS_TRIVIAL_GROUP ? 0 : 2 * (size_t)length_of(collector));
  const QsGroup orbit = qs_position_orbit(plan->group, &position, image);
  const QsGroup wanted = plan->search.unique ? QS_TRIVIAL_GROUP : orbit;
  collector->tally->classes[qs_bit_count(orbit)]++;
  if (!collector->callback) {
    collector->tally->boards[collector->finder] += qs_bit_count(wanted);
    return;
  }
  list(collector, canonical, FALSE);
  for (QsSymmetry symmetry = 1; wanted >> symmetry && !collector->stopped; symmetry++)
    if (qs_group_has(wanted, symmetry)) {
      qs_position_apply(symmetry, &position, image);
      list(collector, image, TRUE);
    }
}

static gboolean take_canonical(QsCollector *collector, const uint32_t *canonical,
                               gboolean may_return) {
  const QsPlan *plan = collector->query->plan;
  const gboolean is_last =
      collector->callback && qs_query_limit(collector->query) == 1 && !plan->ordered;
  if (may_return && !is_last ? qs_seen_add(collector->seen, canonical, 1)
                             : qs_seen_find(collector->seen, canonical)) {
    collector->tally->repeats++;
    return TRUE;
  }
  take_class(collector, canonical);
  /* The table needs room to grow, since GLib aborts if it has none. */
  if (!collector->stopped && qs_seen_bytes(collector->seen) > plan->memory.bytes / 3 * 2)
    return qs_fail(&collector->failure, QS_ERROR_MEMORY,
                   "out of memory for the classes seen; --symmetry lex needs almost none");
  return !collector->stopped;
}

static const uint32_t *canonical_form(const QsCollector *collector, const uint32_t *squares) {
  const QsPosition position = qs_position_with(collector->shape, squares);
  return qs_position_canonical(collector->query->plan->group, &position, collector->scratch);
}

gboolean qs_collector_take_any(QsCollector *collector, const uint32_t *squares) {
  return take_canonical(collector, canonical_form(collector, squares), TRUE);
}

/* If only canonical solutions are taken, one route never repeats a class, and needs no memory. DFS
 * finishes its lex-leader test this way. */
static gboolean takes_leaders_only(const QsPlan *plan) {
  return plan->group == QS_TRIVIAL_GROUP ||
         (plan->rule.group == plan->group && plan->rule.depth == QS_WHOLE_BOARD);
}

gboolean qs_collector_take(QsCollector *collector, const QsTask *task, const uint32_t *squares) {
  if (collector->query->plan->encoding.breaker->user)
    return qs_collector_take_any(collector, squares);
  if (task->frame.size && !qs_frame_case_owns(&task->frame, squares))
    return TRUE;
  const QsPosition position = qs_position_with(collector->shape, squares);
  if (task->own_group &&
      qs_position_canonical(task->own_group, &position, collector->scratch) != squares)
    return TRUE;
  const uint32_t *canonical = canonical_form(collector, squares);
  if (task->own_group || task->split->is_numbered || collector->query->wants_witness)
    return take_canonical(collector, canonical, collector->may_repeat);
  if (!takes_leaders_only(collector->query->plan))
    return take_canonical(collector, canonical, TRUE);
  return canonical != squares || take_canonical(collector, canonical, collector->may_repeat);
}
