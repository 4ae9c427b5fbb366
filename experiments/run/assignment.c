#include "experiments/run/assignment.h"

#include "base/words.h"

/* A position gives only the squares, which are the first variables. */
typedef struct {
  const QsSystem *system;
  uint64_t *values; /* bit v is variable v */
  uint32_t known;
} Assignment;

static gboolean read_literals(Assignment *assignment, char *line, GError **error) {
  g_autoptr(GString) due = g_string_new(NULL);
  for (const char *word;
       assignment->known < assignment->system->variables && (word = qs_next_word(&line));) {
    qs_system_spell(assignment->system, (int)++assignment->known, g_string_truncate(due, 0));
    if (!g_str_equal(word + (*word == '-'), due->str))
      return qs_fail(error, QS_ERROR_WRONG, "its model has %s in place of %s", qs_quote(word).text,
                     qs_quote(due->str).text);
    if (*word != '-')
      qs_bits_set(assignment->values, assignment->known);
  }
  return TRUE;
}

static gboolean read_model(Assignment *assignment, char *line, QsReader *rest, GError **error) {
  for (; line; line = qs_reader_next(rest))
    if (*line == 'v' && !read_literals(assignment, line + 1, error))
      return FALSE;
  return assignment->known == assignment->system->variables ||
         qs_fail(error, QS_ERROR_WRONG, "its model is cut short");
}

/* Pairs of a row and a column. Two armies are of one size, unless a slash parts them. */
static gboolean read_position(Assignment *assignment, char *line, GError **error) {
  const QsBoardShape board = assignment->system->board;
  g_autoptr(GArray) squares = g_array_new(FALSE, FALSE, sizeof(guint64));
  guint white = G_MAXUINT;
  for (const char *word; (word = qs_next_word(&line));) {
    if (g_str_equal(word, "/")) {
      white = squares->len;
      continue;
    }
    const char *second = qs_next_word(&line);
    guint64 row;
    guint64 column;
    if (!qs_parse_number(word, 1, board.rows, &row, error) ||
        !qs_parse_number(second ? second : "", 1, board.columns, &column, error))
      return FALSE;
    g_array_append_vals(squares, &(guint64){(row - 1) * board.columns + column}, 1);
  }
  if (white == G_MAXUINT || board.colours == 1)
    white = squares->len / board.colours;
  for (guint i = 0; i < squares->len; i++)
    qs_bits_set(assignment->values,
                g_array_index(squares, guint64, i) + (i < white ? 0 : board.rows * board.columns));
  assignment->known = qs_board_shape_squares(board);
  return TRUE;
}

/* The weight of the true literals, if all those that are not known have this value. */
static gint64 weigh(const Assignment *assignment, QsConstraint sum, gboolean unknown_value) {
  gint64 weight = 0;
  for (size_t i = 0; i < sum.n; i++) {
    const uint32_t variable = (uint32_t)ABS(sum.x[i]);
    if (variable > assignment->known ? unknown_value
                                     : qs_bits_test(assignment->values, variable) == (sum.x[i] > 0))
      weight += sum.weights ? sum.weights[i] : 1;
  }
  return weight;
}

static gboolean check(const Assignment *assignment, gint64 value, GError **error) {
  QsConstraint constraint;
  for (QsSystemCursor cursor = {0}; qs_system_next(assignment->system, &cursor, &constraint);)
    if (weigh(assignment, constraint, TRUE) < constraint.at_least)
      return qs_fail(error, QS_ERROR_WRONG, "its solution breaks a constraint of the file");
  const QsObjective *objective = assignment->system->objective;
  if (!objective)
    return TRUE;
  const QsConstraint terms = {.x = objective->x, .weights = objective->weights, .n = objective->n};
  const gint64 cost = (gint64)qs_objective_cost(objective, value);
  return (cost >= weigh(assignment, terms, FALSE) && cost <= weigh(assignment, terms, TRUE)) ||
         qs_fail(error, QS_ERROR_WRONG, "its solution's value is not %" G_GINT64_FORMAT, value);
}

gboolean qs_check_assignment(const QsSystem *system, QsReader *output, gint64 value,
                             gboolean *is_satisfiable, GError **error) {
  char *line = qs_reader_next(output);
  *is_satisfiable = line && !g_str_equal(line, "s UNSATISFIABLE");
  if (!*is_satisfiable)
    return TRUE;
  g_autofree uint64_t *values = g_new0(uint64_t, system->variables / 64 + 1);
  Assignment assignment = {.system = system, .values = values};
  return (system->board.rows ? read_position(&assignment, line, error)
                             : read_model(&assignment, line, output, error)) &&
         check(&assignment, value, error);
}
