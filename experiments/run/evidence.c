#include "experiments/run/evidence.h"

typedef enum {
  CLAIMED,   /* by another program, or with the help of a user's solver or encoding */
  DERIVED,   /* by queensat alone */
  WITNESSED, /* by positions that have passed the checker */
  FIRMNESS_COUNT
} Firmness;

/* Whatever a run says is put as bounds on these. All but the first are for a number of queens. */
typedef enum {
  OPTIMUM, /* if there is one */
  EXISTS,  /* 1 or 0 */
  SOLUTIONS,
  CLASSES
} Quantity;

typedef enum {
  AT_LEAST,
  AT_MOST,
  SIDE_COUNT
} Side;

/* In place of a number of queens or a file's value, which may be negative. */
#define AT_OPTIMUM G_MININT64

typedef struct {
  const char *subject; /* the board, the goal and the quantity */
  Side side;
  gint64 value;
  Firmness firmness;
  QsResult *result;
  const char *words; /* such as "answered 12" */
  gboolean is_own;   /* and not the second search's */
} Bound;

/* A result while its bounds are being listed. */
typedef struct {
  GArray *bounds;
  GStringChunk *strings;
  const char *board;
  QsDirection direction;
  gboolean are_parts_solutions; /* see QS_PARTS_ARE_SOLUTIONS */
  gint64 queens;
  Bound source; /* what all of them have in common */
} Reading;

static void add_bound(const Reading *reading, Quantity quantity, gint64 queens, Side side,
                      gint64 value, Firmness firmness) {
  g_autofree char *subject =
      g_strdup_printf("%s\n%d %" G_GINT64_FORMAT, reading->board, quantity, queens);
  Bound bound = reading->source;
  bound.subject = g_string_chunk_insert_const(reading->strings, subject);
  bound.side = side;
  bound.value = value;
  bound.firmness = firmness;
  g_array_append_val(reading->bounds, bound);
}

/* The side from which a position bounds the optimum. */
static Side side_of_positions(const Reading *reading) {
  return reading->direction == QS_MINIMISE ? AT_MOST : AT_LEAST;
}

static void add_solution(const Reading *reading, gint64 queens, Firmness firmness) {
  add_bound(reading, EXISTS, AT_OPTIMUM, AT_LEAST, 1, firmness);
  if (queens == AT_OPTIMUM)
    return;
  add_bound(reading, EXISTS, queens, AT_LEAST, 1, firmness);
  add_bound(reading, OPTIMUM, 0, side_of_positions(reading), queens, firmness);
}

static void add_no_solution(const Reading *reading, Firmness firmness) {
  const gint64 queens = reading->queens;
  add_bound(reading, EXISTS, queens, AT_MOST, 0, firmness);
  if (queens != AT_OPTIMUM && queens > 0 && reading->are_parts_solutions)
    add_bound(reading, OPTIMUM, 0, AT_MOST, queens - 1, firmness);
}

static gboolean has_task(const QsResult *result, const char *task) {
  return g_str_equal(result->fields[QS_FIELD_TASK], task);
}

static gboolean counts(const QsResult *result) {
  return has_task(result, "count") || has_task(result, "unique");
}

static void add_count(const Reading *reading, Side side, gint64 count, Firmness firmness) {
  const Quantity quantity = has_task(reading->source.result, "unique") ? CLASSES : SOLUTIONS;
  add_bound(reading, quantity, reading->queens, side, count, firmness);
  if (side == AT_LEAST && count > 0)
    add_solution(reading, reading->queens, firmness);
  if (side == AT_MOST && count == 0)
    add_no_solution(reading, firmness);
}

/* A count may have any number of digits. One that does not fit is at least the most that does. */
static gboolean read_number(const char *text, gint64 *number) {
  char *end;
  *number = g_ascii_strtoll(text, &end, 10);
  return end != text;
}

/* `of_solution` is how firm it is that a solution which the answer implies exists. */
static void add_answer(const Reading *reading, const char *answer, Firmness firmness,
                       Firmness of_solution) {
  gint64 number;
  if (g_str_equal(answer, "UNSAT")) {
    add_no_solution(reading, firmness);
  } else if (g_str_equal(answer, "SAT")) {
    add_solution(reading, reading->queens, of_solution);
  } else if (read_number(answer, &number) && counts(reading->source.result)) {
    add_count(reading, AT_LEAST, number, firmness);
    add_count(reading, AT_MOST, number, firmness);
  } else if (read_number(answer, &number)) {
    add_solution(reading, number, of_solution);
    add_bound(reading, OPTIMUM, 0, AT_LEAST, number, firmness);
    add_bound(reading, OPTIMUM, 0, AT_MOST, number, firmness);
  }
}

static void say(Reading *reading, const char *before, const char *value, const char *after) {
  g_autofree char *words = g_strconcat(before, value, after, NULL);
  reading->source.words = g_string_chunk_insert_const(reading->strings, words);
}

/* What a search had reached when it ended, however it ended. */
static void add_progress(Reading *reading, Firmness firmness, Firmness of_solution) {
  const QsResult *result = reading->source.result;
  const char *const ends[SIDE_COUNT] = {[AT_LEAST] = result->fields[QS_FIELD_OPTIMUM_AT_LEAST],
                                        [AT_MOST] = result->fields[QS_FIELD_OPTIMUM_AT_MOST]};
  /* Bounds that have crossed mean that there is no solution, which the answer says. */
  gint64 least;
  gint64 most;
  const gboolean have_crossed =
      read_number(ends[AT_LEAST], &least) && read_number(ends[AT_MOST], &most) && least > most;
  gint64 number;
  for (Side side = 0; !have_crossed && side < SIDE_COUNT; side++) {
    if (!read_number(ends[side], &number))
      continue;
    say(reading,
        side == AT_LEAST ? "found the optimum to be at least " : "found the optimum to be at most ",
        ends[side], "");
    const gboolean has_position = side == side_of_positions(reading);
    add_bound(reading, OPTIMUM, 0, side, number, has_position ? of_solution : firmness);
    /* Our own search may have that bound before it has any solution. */
    if (has_position && (reading->are_parts_solutions || *result->fields[QS_FIELD_PROGRAM]))
      add_solution(reading, number, of_solution);
  }
  if (!counts(result) || !read_number(result->fields[QS_FIELD_BOARDS], &number))
    return;
  /* SAT's boards are each checked, but not that their number of queens is the best. */
  const gboolean are_checked =
      g_strcmp0(qs_result_option(result, "engine"), "sat") == 0 &&
      (reading->queens != AT_OPTIMUM || reading->direction == QS_NO_OBJECTIVE);
  say(reading, "found ", result->fields[QS_FIELD_BOARDS], " so far");
  add_count(reading, AT_LEAST, number, are_checked ? WITNESSED : firmness);
}

static void add_result(GArray *bounds, GStringChunk *strings, QsResult *result) {
  const char *const *fields = result->fields;
  const char *queens = qs_result_option(result, "queens");
  const QsGoal *goal = qs_result_goal(result);
  g_autofree char *board = qs_result_board(result);
  Reading reading = {.bounds = bounds,
                     .strings = strings,
                     .board = board,
                     .direction = qs_result_direction(result),
                     .are_parts_solutions = goal && qs_goal_has(goal, QS_PARTS_ARE_SOLUTIONS),
                     .source = {.result = result, .is_own = TRUE}};
  if ((!goal && !*fields[QS_FIELD_OBJECTIVE]) || has_task(result, "judge"))
    return;
  if (!queens || !read_number(queens, &reading.queens))
    reading.queens = AT_OPTIMUM;
  const gboolean is_program = *fields[QS_FIELD_PROGRAM] != '\0';
  const Firmness firmness = is_program || qs_result_has_users_code(result) ? CLAIMED : DERIVED;
  /* A program's solution is firm only if it printed the model. */
  const Firmness of_solution =
      is_program && qs_result_number(result, QS_FIELD_BOARDS) == 0 ? CLAIMED : WITNESSED;
  say(&reading, "answered ", fields[QS_FIELD_ANSWER], "");
  if (qs_result_has_status(result, QS_STATUS_SOLVED))
    add_answer(&reading, fields[QS_FIELD_ANSWER], firmness, of_solution);
  add_progress(&reading, firmness, of_solution);
  reading.source.is_own = FALSE;
  say(&reading, "had a second search that found ", fields[QS_FIELD_DFS_ANSWER], "");
  add_answer(&reading, fields[QS_FIELD_DFS_ANSWER], DERIVED, DERIVED);
}

/* For one subject, the tightest bound of each side and firmness. */
typedef struct {
  const Bound *of[SIDE_COUNT][FIRMNESS_COUNT];
} Tightest;

static gboolean is_beyond(const Bound *bound, gint64 value) {
  return bound->side == AT_LEAST ? bound->value > value : bound->value < value;
}

/* A wrong run's positions are positions all the same. */
static gboolean still_counts(const Bound *bound) {
  return bound->firmness == WITNESSED || !bound->is_own ||
         !qs_result_has_status(bound->result, QS_STATUS_WRONG);
}

static GHashTable *find_tightest(const GArray *bounds) {
  GHashTable *by_subject = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  for (guint i = 0; i < bounds->len; i++) {
    const Bound *bound = &g_array_index(bounds, Bound, i);
    if (!g_hash_table_contains(by_subject, bound->subject))
      g_hash_table_insert(by_subject, (gpointer)bound->subject, g_new0(Tightest, 1));
    Tightest *tightest = g_hash_table_lookup(by_subject, bound->subject);
    const Bound **held = &tightest->of[bound->side][bound->firmness];
    if (still_counts(bound) && (!*held || is_beyond(bound, (*held)->value)))
      *held = bound;
  }
  return by_subject;
}

/* A bound of that firmness which cannot be true if this one is; or NULL. */
static const Bound *opponent_of(GHashTable *by_subject, const Bound *bound, Firmness firmness) {
  const Tightest *tightest = g_hash_table_lookup(by_subject, bound->subject);
  const Bound *other = tightest->of[bound->side == AT_LEAST ? AT_MOST : AT_LEAST][firmness];
  return other && is_beyond(other, bound->value) ? other : NULL;
}

static char *contrast(const Bound *bound, const Bound *other) {
  return g_strdup_printf("%s, but %s %s", bound->words, other->result->fields[QS_FIELD_COMMAND],
                         other->words);
}

static void refute_by(const GArray *bounds, Firmness firmness) {
  g_autoptr(GHashTable) tightest = find_tightest(bounds);
  for (guint i = 0; i < bounds->len; i++) {
    const Bound *bound = &g_array_index(bounds, Bound, i);
    const Bound *other = opponent_of(tightest, bound, firmness);
    if (!other || bound->firmness >= firmness || !bound->is_own || !still_counts(bound))
      continue;
    g_autofree char *message = contrast(bound, other);
    bound->result->fields[QS_FIELD_STATUS] = QS_STATUS_WRONG;
    qs_result_set(bound->result, QS_FIELD_MESSAGE, "%s", message);
  }
}

static GPtrArray *list_disputes(const GArray *bounds) {
  GPtrArray *disputes = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GHashTable) tightest = find_tightest(bounds);
  g_autoptr(GHashTable) named = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < bounds->len; i++) {
    const Bound *bound = &g_array_index(bounds, Bound, i);
    const Tightest *held = g_hash_table_lookup(tightest, bound->subject);
    const Bound *other = opponent_of(tightest, bound, bound->firmness);
    if (!other || bound != held->of[AT_LEAST][bound->firmness] ||
        !g_hash_table_add(named, bound->result))
      continue;
    g_autofree char *words = contrast(bound, other);
    g_ptr_array_add(disputes, g_strjoin(" ", bound->result->fields[QS_FIELD_COMMAND], words, NULL));
  }
  return disputes;
}

GPtrArray *qs_results_cross_check(const GPtrArray *results) {
  g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
  g_autoptr(GArray) bounds = g_array_new(FALSE, FALSE, sizeof(Bound));
  for (guint i = 0; i < results->len; i++)
    add_result(bounds, strings, results->pdata[i]);
  refute_by(bounds, WITNESSED);
  refute_by(bounds, DERIVED);
  return list_disputes(bounds);
}
