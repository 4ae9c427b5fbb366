#include "encode/legend.h"

#include "base/words.h"

#define NO_COUNT G_MAXUINT64

/* What a variable stands for: a queen of this colour on this square. */
typedef struct {
  QsSquare square;
  uint32_t colour;
} Meaning;

static gboolean next_number(char **cursor, guint64 least, guint64 most, guint64 *number,
                            GError **error) {
  const char *word = qs_next_word(cursor);
  return qs_parse_number(word ? word : "", least, most, number, error);
}

static gboolean read_variable(QsLegend *legend, Meaning meaning, char **rest, GError **error) {
  guint64 variable;
  if (!next_number(rest, 1, G_MAXINT, &variable, error))
    return FALSE;
  g_hash_table_insert(legend->squares, GSIZE_TO_POINTER(variable),
                      g_memdup2(&meaning, sizeof meaning));
  return TRUE;
}

/* The comments "queen", "blocked" and "square". The last may end in a black queen's variable. */
static gboolean read_square(QsLegend *legend, const char *key, char *rest, GError **error) {
  guint64 row;
  guint64 column;
  if (legend->problem.size == 0)
    return qs_fail(error, QS_ERROR_INPUT, "a square comes before the board's size");
  if (!next_number(&rest, 1, legend->problem.size, &row, error) ||
      !next_number(&rest, 1, legend->problem.size, &column, error))
    return FALSE;
  const QsSquare square = {(uint32_t)row - 1, (uint32_t)column - 1};
  if (g_str_equal(key, "queen"))
    return qs_problem_add_queen(&legend->problem, square) || qs_fail_memory(error);
  if (g_str_equal(key, "blocked"))
    return (legend->problem.size <= QS_MAX_INSTANCE_SIZE ||
            qs_fail(error, QS_ERROR_TOO_LARGE, "an instance may have up to %u rows",
                    QS_MAX_INSTANCE_SIZE)) &&
           (qs_problem_add_block(&legend->problem, square) || qs_fail_memory(error));
  if (!read_variable(legend, (Meaning){.square = square}, &rest, error))
    return FALSE;
  return legend->version < QS_LEGEND_WITH_GOAL || !*g_strchug(rest) ||
         read_variable(legend, (Meaning){.square = square, .colour = 1}, &rest, error);
}

static gboolean read_comment(QsLegend *legend, char *rest, GError **error) {
  const char *key = qs_next_word(&rest);
  const gboolean has_goal = legend->version >= QS_LEGEND_WITH_GOAL;
  guint64 number = 0;
  if (!g_strcmp0(key, "queensat") && !g_strcmp0(qs_next_word(&rest), "formula"))
    return next_number(&rest, QS_LEGEND_OF_PLACING, QS_LEGEND_WITH_GOAL, &legend->version, NULL) ||
           qs_fail(error, QS_ERROR_INPUT, "this formula is from a later version of queensat");
  if (has_goal && !g_strcmp0(key, "goal") && !legend->goal)
    legend->goal = g_strdup(g_strstrip(rest));
  if (has_goal && !g_strcmp0(key, "queens"))
    return next_number(&rest, 0, G_MAXINT, &legend->queens, error);
  if (!g_strcmp0(key, "size") && legend->problem.size == 0) {
    const gboolean valid = next_number(&rest, 1, QS_MAX_SIZE, &number, error);
    legend->problem.size = (uint32_t)number;
    return valid;
  }
  if (!g_strcmp0(key, "variant")) {
    const QsChoice *variant = qs_choice_find(qs_variants, "variant", g_strstrip(rest), error);
    if (variant)
      legend->problem.variant = (const QsVariant *)variant;
    return variant != NULL;
  }
  if (!g_strcmp0(key, "squares"))
    legend->lists_squares = !g_strcmp0(qs_next_word(&rest), "listed");
  if (!g_strcmp0(key, "queen") || !g_strcmp0(key, "square") ||
      (has_goal && !g_strcmp0(key, "blocked")))
    return read_square(legend, key, rest, error);
  return TRUE;
}

/* `rest` is NULL for iCNF, whose header has no numbers. */
static gboolean read_header(QsLegend *legend, char *rest, uint32_t size, GError **error) {
  QsProblem *problem = &legend->problem;
  if (problem->size == 0 && size == 0)
    return qs_fail(error, QS_ERROR_INPUT,
                   "no 'c size' comment: 'queensat encode' did not write this; if its first "
                   "variables are the squares, row by row, give --size N");
  if (problem->size != 0 && size != 0 && problem->size != size)
    return qs_fail(error, QS_ERROR_INPUT, "--size is %u, but the formula says that N is %u", size,
                   problem->size);
  if (legend->version >= QS_LEGEND_WITH_GOAL && (!legend->goal || legend->queens == NO_COUNT))
    return qs_fail(error, QS_ERROR_INPUT, "the comment 'c %s' is missing",
                   legend->goal ? "queens" : "goal");
  legend->variables = G_MAXINT;
  if (rest && !next_number(&rest, 0, G_MAXINT, &legend->variables, error))
    return FALSE;
  if (problem->size != 0)
    return TRUE;
  problem->size = size;
  return legend->variables >= (guint64)size * size ||
         qs_fail(error, QS_ERROR_INPUT, "%u variables are too few for the squares of --size %u",
                 (guint)legend->variables, size);
}

gboolean qs_legend_read(QsLegend *legend, QsReader *reader, uint32_t size, GError **error) {
  /* Another program's comments may use our words for other things. */
  gboolean is_ours = size == 0;
  *legend = (QsLegend){.queens = NO_COUNT,
                       .problem = qs_problem_plain(0),
                       .squares = g_hash_table_new_full(NULL, NULL, NULL, g_free)};
  for (char *line; (line = qs_reader_next(reader));) {
    for (char *letter = line; *letter; letter++)
      *letter = g_ascii_tolower(*letter);
    const char *kind = qs_next_word(&line);
    if (!kind)
      continue;
    if (*kind == 'c') {
      is_ours |= g_str_has_prefix(g_strchug(line), "queensat formula");
      if (is_ours && !read_comment(legend, line, error))
        return qs_reader_locate(reader, error);
      continue;
    }
    const char *format = g_str_equal(kind, "p") ? qs_next_word(&line) : NULL;
    if (!g_strcmp0(format, "inccnf"))
      line = NULL;
    else if (g_strcmp0(format, "cnf") != 0)
      break;
    return read_header(legend, line, size, error) || qs_reader_locate(reader, error);
  }
  return qs_reader_finish(reader, error) &&
         qs_reader_fail(reader, error, "expected the header 'p cnf VARIABLES CLAUSES'");
}

void qs_legend_clear(QsLegend *legend) {
  qs_problem_clear(&legend->problem);
  g_clear_pointer(&legend->goal, g_free);
  g_clear_pointer(&legend->squares, g_hash_table_unref);
}

/* Unless they are listed, the squares of one colour follow those of the other, row by row. */
static gboolean find_square(const QsLegend *legend, uint32_t variable, uint32_t colour,
                            QsSquare *square) {
  const uint32_t size = legend->problem.size;
  const uint32_t row = (variable - 1) / size;
  const Meaning *listed = g_hash_table_lookup(legend->squares, GUINT_TO_POINTER(variable));
  const Meaning meaning =
      listed ? *listed
             : (Meaning){.square = {row % size, (variable - 1) % size}, .colour = row / size};
  *square = meaning.square;
  return (listed || !legend->lists_squares) && meaning.colour == colour;
}

static int compare_squares(gconstpointer left, gconstpointer right) {
  const QsSquare *a = left;
  const QsSquare *b = right;
  return a->row != b->row ? (int)a->row - (int)b->row : (int)a->column - (int)b->column;
}

GArray *qs_legend_queens(const QsLegend *legend, const GArray *true_variables, uint32_t colour) {
  g_autoptr(GArray) named = g_array_new(FALSE, FALSE, sizeof(QsSquare));
  /* Without a goal, placed queens have no variables. */
  if (!legend->goal && colour == 0)
    g_array_append_vals(named, legend->problem.placed, (guint)legend->problem.placed_count);
  for (guint i = 0; i < true_variables->len; i++) {
    QsSquare square;
    if (find_square(legend, g_array_index(true_variables, uint32_t, i), colour, &square))
      g_array_append_val(named, square);
  }
  g_array_sort(named, compare_squares);
  GArray *queens = g_array_new(FALSE, FALSE, sizeof(QsSquare));
  for (guint i = 0; i < named->len; i++) {
    const QsSquare *queen = &g_array_index(named, QsSquare, i);
    if (i == 0 || !qs_same_square(queen[-1], *queen))
      g_array_append_vals(queens, queen, 1);
  }
  return queens;
}
