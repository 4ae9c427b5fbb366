#include "encode/read/names.h"

/* For the time being xI is number I, and the other names follow the largest possible one. */
enum {
  X0 = QS_MAX_VARIABLES + 1,
  FIRST_NAMED
};

struct QsVariableNames {
  uint64_t *occurs; /* a bit for each xI */
  uint32_t highest; /* I */
  GHashTable *numbers;
  GPtrArray *others; /* owns their names */
  GString *scratch;
};

QsVariableNames *qs_variable_names_new(void) {
  QsVariableNames *names = g_new(QsVariableNames, 1);
  *names = (QsVariableNames){.occurs = g_new0(uint64_t, QS_MAX_VARIABLES / 64 + 1),
                             .numbers = g_hash_table_new(g_str_hash, g_str_equal),
                             .others = g_ptr_array_new_with_free_func(g_free),
                             .scratch = g_string_new(NULL)};
  return names;
}

void qs_variable_names_free(QsVariableNames *names) {
  g_free(names->occurs);
  g_hash_table_unref(names->numbers);
  g_ptr_array_unref(names->others);
  g_string_free(names->scratch, TRUE);
  g_free(names);
}

static gboolean fail_too_many(GError **error) {
  return qs_fail(error, QS_ERROR_TOO_LARGE, "a problem may have up to %d variables",
                 QS_MAX_VARIABLES);
}

static int find_other(QsVariableNames *names, const char *name, size_t length, GError **error) {
  g_string_append_len(g_string_truncate(names->scratch, 0), name, (gssize)length);
  const int known = GPOINTER_TO_INT(g_hash_table_lookup(names->numbers, names->scratch->str));
  if (known)
    return known;
  if (names->others->len == QS_MAX_VARIABLES)
    return fail_too_many(error);
  const int number = FIRST_NAMED + (int)names->others->len;
  char *copy = g_strdup(names->scratch->str);
  g_ptr_array_add(names->others, copy);
  g_hash_table_insert(names->numbers, copy, GINT_TO_POINTER(number));
  return number;
}

int qs_variable_names_find(QsVariableNames *names, const char *name, size_t length,
                           GError **error) {
  guint64 index = 0;
  size_t end = 1;
  for (; end < length && g_ascii_isdigit(name[end]) && index <= QS_MAX_VARIABLES; end++)
    index = 10 * index + (guint64)(name[end] - '0');
  if (*name != 'x' || length == 1 || end < length || index > QS_MAX_VARIABLES ||
      (name[1] == '0' && length > 2))
    return find_other(names, name, length, error);
  qs_bits_set(names->occurs, index);
  names->highest = MAX(names->highest, (uint32_t)index);
  return index > 0 ? (int)index : X0;
}

typedef struct {
  uint32_t *of_index; /* the final number of each xI, or 0 */
  uint32_t indices;   /* entries in that */
  uint32_t first_named;
} Numbering;

static void renumber(const Numbering *numbering, int *x, size_t n) {
  for (size_t i = 0; i < n; i++) {
    const uint32_t old = (uint32_t)ABS(x[i]);
    const uint32_t number = old >= FIRST_NAMED ? numbering->first_named + (old - FIRST_NAMED)
                                               : numbering->of_index[old == X0 ? 0 : old];
    x[i] = x[i] < 0 ? -(int)number : (int)number;
  }
}

static void renumber_system(const Numbering *numbering, QsSystem *system) {
  QsConstraint constraint;
  for (QsSystemCursor cursor = {0}; qs_system_next(system, &cursor, &constraint);)
    renumber(numbering, (int *)constraint.x, constraint.n);
  if (system->objective)
    renumber(numbering, system->objective->x, system->objective->n);
  if (system->projection)
    renumber(numbering, (int *)(void *)system->projection->data, system->projection->len);
}

static uint32_t count_occurring(const QsVariableNames *names, uint32_t first, uint32_t last) {
  uint32_t count = 0;
  for (uint32_t index = first; index <= last; index++)
    count += qs_bits_test(names->occurs, index);
  return count;
}

/* A number in a comment stands for xI, which may occur nowhere else. Among other names that is a
 * slip. */
static gboolean admit_projection(QsVariableNames *names, const QsSystem *system, GError **error) {
  for (guint i = 0; system->projection && i < system->projection->len; i++) {
    const uint32_t shown = (uint32_t)g_array_index(system->projection, int, i);
    if (shown >= X0)
      continue;
    if (!qs_bits_test(names->occurs, shown) && names->others->len > 0)
      return qs_fail(
          error, QS_ERROR_INPUT,
          "the projection names x%u, which the file does not have; 'preserved: a b ;' takes names",
          shown);
    qs_bits_set(names->occurs, shown);
    names->highest = MAX(names->highest, shown);
  }
  return TRUE;
}

/* x0 might be the first square, or none. */
static gboolean has_squares(const QsVariableNames *names, const QsSystem *system, GError **error) {
  const uint32_t squares = qs_board_shape_squares(system->board);
  return (!qs_bits_test(names->occurs, 0) &&
          (names->others->len == 0 || 2 * count_occurring(names, 1, squares) > squares)) ||
         qs_fail(error, QS_ERROR_INPUT,
                 "a board's squares must be named x1 to x%u, row by row, and no variable x0",
                 squares);
}

gboolean qs_variable_names_settle(QsVariableNames *names, guint64 declared, QsSystem *system,
                                  GError **error) {
  if (!admit_projection(names, system, error) ||
      (system->board.rows && !has_squares(names, system, error)))
    return FALSE;
  const uint32_t first = qs_bits_test(names->occurs, 0) ? 0 : 1;
  const uint32_t occurring = count_occurring(names, 0, names->highest);
  /* So many from the first exist, whether they occur or not. */
  const guint64 left_by_names = declared - MIN(declared, names->others->len);
  const gboolean is_declared =
      occurring < left_by_names && (occurring > 0 || names->others->len == 0);
  const uint32_t given =
      MAX(is_declared ? (uint32_t)left_by_names : 0, qs_board_shape_squares(system->board));
  if (is_declared && names->highest >= first + given)
    system->remark = "the file has variables beyond its header's count; those that the header "
                     "promises count too";
  system->has_names = TRUE;
  system->variables = 0;
  Numbering numbering = {.indices = MAX(names->highest + 1, first + given)};
  for (uint32_t index = first; index < numbering.indices; index++)
    system->variables += index < first + given || qs_bits_test(names->occurs, index);
  if (system->variables == numbering.indices - 1 && first == 1 && names->others->len == 0)
    return TRUE;
  if (system->variables + names->others->len > QS_MAX_VARIABLES)
    return fail_too_many(error);

  g_autofree uint32_t *of_index = numbering.of_index = g_try_new0(uint32_t, numbering.indices);
  if (!of_index)
    return qs_fail_memory(error);
  system->names = g_ptr_array_new_with_free_func(g_free);
  for (uint32_t index = first; index < numbering.indices; index++)
    if (index < first + given || qs_bits_test(names->occurs, index)) {
      g_ptr_array_add(system->names, g_strdup_printf("x%u", index));
      of_index[index] = system->names->len;
    }
  numbering.first_named = system->names->len + 1;
  for (guint i = 0; i < names->others->len; i++)
    g_ptr_array_add(system->names, g_steal_pointer(&names->others->pdata[i]));
  system->variables = system->names->len;
  renumber_system(&numbering, system);
  return TRUE;
}
