#include "encode/system.h"

enum {
  MOST_QUOTED_LITERALS = 8
};

QsSystem *qs_system_new(void) {
  return g_new0(QsSystem, 1);
}

void qs_system_free(QsSystem *system) {
  if (system->objective) {
    g_free(system->objective->x);
    g_free(system->objective->weights);
    g_free(system->objective);
  }
  g_clear_pointer(&system->projection, g_array_unref);
  g_clear_pointer(&system->names, g_ptr_array_unref);
  g_free(system->words);
  g_free(system->numbers);
  g_free(system);
}

/* A GArray would end the process when memory runs out. Returns NULL then, and `items` stay. */
static gpointer with_room(gpointer items, size_t item_bytes, size_t *room, size_t needed) {
  if (items && needed <= *room)
    return items;
  gpointer larger = g_try_realloc_n(items, needed + needed / 2 + 1, item_bytes);
  if (larger)
    *room = needed + needed / 2 + 1;
  return larger;
}

static gboolean add_numbers(QsSystem *system, QsConstraint constraint) {
  const size_t weights = constraint.weights ? constraint.n : 0;
  gint64 *numbers = with_room(system->numbers, sizeof *numbers, &system->number_room,
                              system->number_count + 1 + weights);
  if (!numbers)
    return FALSE;
  system->numbers = numbers;
  numbers[system->number_count++] = weights ? -constraint.at_least : constraint.at_least;
  for (size_t i = 0; i < weights; i++)
    numbers[system->number_count++] = constraint.weights[i];
  return TRUE;
}

gboolean qs_system_add(QsSystem *system, QsConstraint constraint, GError **error) {
  const size_t needed = system->word_count + 1 + constraint.n;
  if (needed > QS_MAX_LITERALS)
    return qs_fail(error, QS_ERROR_TOO_LARGE,
                   "a problem may have up to %d literals and constraints together",
                   QS_MAX_LITERALS);
  const gboolean has_numbers = constraint.weights || constraint.at_least != 1;
  int *words = with_room(system->words, sizeof *words, &system->word_room, needed);
  system->words = words ? words : system->words;
  if (!words || (has_numbers && !add_numbers(system, constraint)))
    return qs_fail_memory(error);
  words[system->word_count++] = 2 * (int)constraint.n + has_numbers;
  for (size_t i = 0; i < constraint.n; i++)
    words[system->word_count++] = constraint.x[i];
  system->constraints++;
  if (!constraint.weights && constraint.at_least + 1 == (gint64)constraint.n)
    system->longest_at_most_one = MAX(system->longest_at_most_one, constraint.n);
  return TRUE;
}

gboolean qs_system_next(const QsSystem *system, QsSystemCursor *cursor, QsConstraint *constraint) {
  if (cursor->word == system->word_count)
    return FALSE;
  const int head = system->words[cursor->word++];
  const gint64 bound = head % 2 ? system->numbers[cursor->number++] : 1;
  *constraint = (QsConstraint){.x = system->words + cursor->word,
                               .weights = bound < 0 ? system->numbers + cursor->number : NULL,
                               .n = (size_t)head / 2,
                               .at_least = ABS(bound)};
  cursor->word += constraint->n;
  cursor->number += bound < 0 ? constraint->n : 0;
  return TRUE;
}

uint32_t qs_system_shown_count(const QsSystem *system) {
  return system->board.rows   ? qs_board_shape_squares(system->board)
         : system->projection ? system->projection->len
                              : system->variables;
}

void qs_system_spell(const QsSystem *system, int literal, GString *text) {
  if (literal < 0)
    g_string_append_c(text, '-');
  if (system->names)
    g_string_append(text, system->names->pdata[ABS(literal) - 1]);
  else
    g_string_append_printf(text, system->has_names ? "x%d" : "%d", ABS(literal));
}

static gint64 weigh(const int *x, const gint64 *weights, size_t n, const uint64_t *values) {
  gint64 sum = 0;
  for (size_t i = 0; i < n; i++)
    if (qs_bits_test(values, (size_t)ABS(x[i])) == (x[i] > 0))
      sum += weights ? weights[i] : 1;
  return sum;
}

gboolean qs_system_check(const QsSystem *system, const uint64_t *values, GError **error) {
  QsConstraint constraint;
  for (QsSystemCursor cursor = {0}; qs_system_next(system, &cursor, &constraint);) {
    if (weigh(constraint.x, constraint.weights, constraint.n, values) >= constraint.at_least)
      continue;
    g_autoptr(GString) literals = g_string_new(NULL);
    for (size_t i = 0; i < MIN(constraint.n, MOST_QUOTED_LITERALS); i++)
      qs_system_spell(system, constraint.x[i], g_string_append_c(literals, ' '));
    return qs_fail(error, QS_ERROR_WRONG, "it breaks the constraint on%s%s",
                   constraint.n > 0 ? literals->str : " no literal",
                   constraint.n > MOST_QUOTED_LITERALS ? " ..." : "");
  }
  return TRUE;
}

guint64 qs_system_cost(const QsSystem *system, const uint64_t *values) {
  const QsObjective *objective = system->objective;
  return objective ? (guint64)weigh(objective->x, objective->weights, objective->n, values) : 0;
}

guint64 qs_objective_cost(const QsObjective *objective, gint64 value) {
  const gint64 rise = CLAMP(value, -4 * QS_MAX_WEIGHT, 4 * QS_MAX_WEIGHT) - objective->offset;
  const gint64 cost = rise / objective->scale;
  const gboolean is_given = rise % objective->scale == 0 && cost >= 0 && cost <= objective->total;
  return (guint64)(is_given ? cost : objective->total + 1);
}
