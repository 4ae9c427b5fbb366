#include "board/read/entries.h"

QsEntries qs_entries_new(const char *file_name) {
  return (QsEntries){.file_name = file_name, .list = g_array_new(FALSE, FALSE, sizeof(QsEntry))};
}

void qs_entries_clear(QsEntries *entries) {
  g_clear_pointer(&entries->list, g_array_unref);
  g_clear_pointer(&entries->length_name, g_free);
}

gboolean qs_entries_add(QsEntries *entries, QsEntry entry, GError **error) {
  if (entries->list->len == QS_MAX_LISTED_SQUARES)
    return qs_fail_at_line(entries, error, entry.line,
                           "more than %d entries; draw so large an instance as a grid",
                           QS_MAX_LISTED_SQUARES);
  g_array_append_val(entries->list, entry);
  return TRUE;
}

gboolean qs_fail_at_line(const QsEntries *entries, GError **error, uint32_t line,
                         const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  return qs_fail(error, QS_ERROR_INPUT, "%s:%u: %s", entries->file_name, line, message);
}

static int compare_ranges(gconstpointer left, gconstpointer right) {
  return (int)((const QsEntry *)left)->first - (int)((const QsEntry *)right)->first;
}

/* The facts num(1) to num(n) give the size, and must leave no gap. */
static gboolean settle_size(QsEntries *entries, GError **error) {
  g_autoptr(GArray) ranges = g_array_new(FALSE, FALSE, sizeof(QsEntry));
  for (guint i = 0; i < entries->list->len; i++)
    if (g_array_index(entries->list, QsEntry, i).kind == QS_ENTRY_NUMBER_RANGE)
      g_array_append_val(ranges, g_array_index(entries->list, QsEntry, i));
  g_array_sort(ranges, compare_ranges);
  QsGivenNumber size = {0};
  for (guint i = 0; i < ranges->len; i++) {
    const QsEntry range = g_array_index(ranges, QsEntry, i);
    if (range.first == 0 || range.first > size.value + 1)
      return qs_fail_at_line(entries, error, range.line,
                             "num facts must run from 1 without a gap, not reach %u first",
                             range.first);
    size = (QsGivenNumber){.value = MAX(size.value, range.second), .line = range.line};
  }
  if (size.line && entries->size.line && size.value != entries->size.value)
    return qs_fail_at_line(entries, error, size.line, "the num facts disagree with n = %u",
                           entries->size.value);
  if (size.line)
    entries->size = size;
  if (!entries->size.line)
    return qs_fail_at_line(entries, error, 1, "no board size: expected n or num facts");
  const uint32_t most = entries->list->len > ranges->len ? QS_MAX_INSTANCE_SIZE : QS_MAX_SIZE;
  return (entries->size.value >= 1 && entries->size.value <= most) ||
         qs_fail_at_line(entries, error, entries->size.line, "the board size must be from 1 to %u",
                         most);
}

static gboolean block_diagonal(QsProblem *problem, QsEntry entry) {
  const uint32_t last = problem->size - 1;
  for (uint32_t row = 0; row <= last; row++) {
    const uint32_t column = entry.second ? entry.first - row : row + last - entry.first;
    if (column <= last && !qs_problem_add_block(problem, (QsSquare){row, column}))
      return FALSE;
  }
  return TRUE;
}

/* Squares whose syntax has no convention count as the first that shows how. */
static QsOrigin origin_shown(const QsEntries *entries) {
  QsOrigin origin = QS_ORIGIN_UNKNOWN;
  for (guint i = 0; !origin && i < entries->list->len; i++) {
    const QsEntry entry = g_array_index(entries->list, QsEntry, i);
    if (entry.kind <= QS_ENTRY_QUEEN && !entry.origin)
      origin = qs_origin_shown((QsSquare){entry.first, entry.second}, entries->size.value);
  }
  return origin;
}

static gboolean apply_square(const QsEntries *entries, QsProblem *problem, QsEntry entry,
                             GError **error) {
  if (!entry.origin)
    return qs_fail_at_line(entries, error, entry.line, QS_ORIGIN_IN_DOUBT, problem->size);
  const uint32_t first = entry.origin == QS_FROM_1;
  const QsSquare square = {.row = entry.first - first, .column = entry.second - first};
  if (square.row >= problem->size || square.column >= problem->size)
    return qs_fail_at_line(
        entries, error, entry.line,
        "square (%u,%u) is off the board, which counts from %u to %u here; see --count-from",
        entry.first, entry.second, first, problem->size - 1 + first);
  return (entry.kind == QS_ENTRY_BLOCK ? qs_problem_add_block : qs_problem_add_queen)(problem,
                                                                                      square) ||
         qs_fail_memory(error);
}

static gboolean check_diagonal_count(const QsEntries *entries, guint listed,
                                     guint64 first_diagonals, GError **error) {
  const QsGivenNumber declared = entries->diagonal_count;
  if (declared.line && declared.value != listed)
    return qs_fail_at_line(entries, error, declared.line,
                           "numdiags is %u, but %u diagonals are listed", declared.value, listed);
  return first_diagonals == QS_ALL_DIAGONALS || first_diagonals <= listed ||
         qs_fail(error, QS_ERROR_INPUT, "--first-diagonals: %s lists only %u diagonals",
                 entries->file_name, listed);
}

static gboolean check_length(const QsEntries *entries, GError **error) {
  if (!entries->length_name)
    return TRUE;
  guint counts[QS_ENTRY_NUMBER_RANGE + 1] = {0};
  for (guint i = 0; i < entries->list->len; i++)
    counts[g_array_index(entries->list, QsEntry, i).kind]++;
  const guint listed = entries->list->len - counts[QS_ENTRY_NUMBER_RANGE];
  for (int kind = 0; kind <= QS_ENTRY_DIAGONAL; kind++)
    if (counts[kind] == entries->length.value && (counts[kind] > 0 || listed == 0))
      return TRUE;
  return qs_fail_at_line(
      entries, error, entries->length.line,
      "unknown name '%s': the board size is n, and %u is not the length of a list",
      entries->length_name, entries->length.value);
}

/* A fact or a set's member that is stated twice is still one queen, not two that attack. */
static gboolean drop_repeated_queens(QsProblem *problem, GError **error) {
  if (problem->placed_count < 2)
    return TRUE;
  uint64_t *seen = qs_bits_new((size_t)problem->size * problem->size);
  if (!seen)
    return qs_fail_memory(error);
  size_t kept = 0;
  for (size_t i = 0; i < problem->placed_count; i++) {
    const QsSquare queen = problem->placed[i];
    const size_t bit = (size_t)queen.row * problem->size + queen.column;
    if (!qs_bits_test(seen, bit))
      problem->placed[kept++] = queen;
    qs_bits_set(seen, bit);
  }
  problem->placed_count = kept;
  free(seen);
  return TRUE;
}

gboolean qs_entries_apply(QsEntries *entries, QsProblem *problem, QsProblemOptions options,
                          GError **error) {
  if (!check_length(entries, error) || !settle_size(entries, error))
    return FALSE;
  problem->size = entries->size.value;
  const QsOrigin shown = origin_shown(entries);
  guint diagonals = 0;
  /* A flag for each diagonal, so that one listed many times is walked once. */
  g_autofree guint8 *blocked = g_malloc0(4 * (gsize)MIN(problem->size, QS_MAX_INSTANCE_SIZE));
  for (guint i = 0; i < entries->list->len; i++) {
    QsEntry entry = g_array_index(entries->list, QsEntry, i);
    if (entry.kind == QS_ENTRY_NUMBER_RANGE)
      continue;
    if (entry.kind != QS_ENTRY_DIAGONAL) {
      if (options.count_from || !entry.origin)
        entry.origin = options.count_from ? options.count_from : shown;
      if (!apply_square(entries, problem, entry, error))
        return FALSE;
      continue;
    }
    if (entry.first > 2 * problem->size - 2 || entry.second > 1)
      return qs_fail_at_line(entries, error, entry.line,
                             "[%u, %u] is no diagonal: expected [0 to %u, 0 or 1]", entry.first,
                             entry.second, 2 * problem->size - 2);
    if (diagonals++ >= options.first_diagonals || blocked[2 * entry.first + entry.second])
      continue;
    blocked[2 * entry.first + entry.second] = TRUE;
    if (!block_diagonal(problem, entry))
      return qs_fail_memory(error);
  }
  return check_diagonal_count(entries, diagonals, options.first_diagonals, error) &&
         drop_repeated_queens(problem, error);
}
