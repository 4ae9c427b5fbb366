#include "encode/legend.h"

#include "base/words.h"
#include "encode/read/comments.h"

#define MOST_VALUE (4 * QS_MAX_WEIGHT)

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

static gboolean next_signed(char **cursor, gint64 *number, GError **error) {
  const char *word = qs_next_word(cursor);
  return (word && g_ascii_string_to_signed(word, 10, -MOST_VALUE, MOST_VALUE, number, NULL)) ||
         qs_fail(error, QS_ERROR_INPUT, "expected the form 'value 64 -1 * cost'");
}

static gboolean read_shape(QsSystem *source, char *rest, GError **error) {
  guint64 rows;
  guint64 columns;
  guint64 colours;
  if (!next_number(&rest, 1, QS_MAX_BOARD_SIDE, &rows, error) ||
      !next_number(&rest, 1, QS_MAX_BOARD_SIDE, &columns, error) ||
      !next_number(&rest, 1, QS_MAX_COLOURS, &colours, error))
    return FALSE;
  source->board = (QsBoardShape){(uint32_t)rows, (uint32_t)columns, (uint32_t)colours};
  return qs_settle_comments(source, error);
}

/* The file's next variable: its name there, and its number here. */
static gboolean read_place(QsLegend *legend, char *rest, GError **error) {
  const char *name = qs_next_word(&rest);
  guint64 place;
  if (!next_number(&rest, 1, legend->variables, &place, error))
    return FALSE;
  g_array_append_vals(legend->places, &(int){(int)place}, 1);
  QsSystem *source = legend->source;
  if (source->has_names && !source->names)
    source->names = g_ptr_array_new_with_free_func(g_free);
  if (source->has_names)
    g_ptr_array_add(source->names, g_strdup(name));
  return TRUE;
}

static gboolean read_source(QsLegend *legend, char *rest, GError **error) {
  guint64 variables;
  if (!next_number(&rest, 0, legend->variables, &variables, error))
    return FALSE;
  legend->source = qs_system_new();
  legend->source->variables = (uint32_t)variables;
  legend->source->has_names = !g_strcmp0(qs_next_word(&rest), "named");
  return TRUE;
}

/* The comments that came with version 3. */
static gboolean read_format_comment(QsLegend *legend, const char *key, char *rest, GError **error) {
  if (g_str_equal(key, "format")) {
    legend->format = (const QsFormulaFormat *)qs_choice_find(qs_formula_formats, "format",
                                                             g_strstrip(rest), error);
    return legend->format != NULL;
  }
  if (g_str_equal(key, "variables") && !legend->source)
    return next_number(&rest, 0, G_MAXINT, &legend->variables, error);
  if (g_str_equal(key, "constraints"))
    return next_number(&rest, 0, G_MAXINT64, &legend->constraints, error);
  if (g_str_equal(key, "objective"))
    legend->direction = strstr(rest, "max") ? QS_MAXIMISE : QS_MINIMISE;
  if (g_str_equal(key, "value"))
    return (legend->has_valuation = next_signed(&rest, &legend->valuation.base, error)) &&
           (!*g_strchug(rest) || next_signed(&rest, &legend->valuation.slope, error));
  if (!legend->source)
    return !g_str_equal(key, "source") || read_source(legend, rest, error);
  if (g_str_equal(key, "shape"))
    return read_shape(legend->source, rest, error);
  return !g_str_equal(key, "variable") || read_place(legend, rest, error);
}

static void lower_case(char *text) {
  for (; *text; text++)
    *text = g_ascii_tolower(*text);
}

static gboolean read_comment(QsLegend *legend, char *rest, GError **error) {
  char *key = qs_next_word(&rest);
  if (!key)
    return TRUE;
  lower_case(key);
  if (!g_str_equal(key, "variable"))
    lower_case(rest);
  const gboolean has_goal = legend->version >= QS_LEGEND_WITH_GOAL;
  guint64 number = 0;
  if (!g_strcmp0(key, "queensat") && !g_strcmp0(qs_next_word(&rest), "formula"))
    return next_number(&rest, QS_LEGEND_OF_PLACING, QS_LEGEND_WITH_FORMAT, &legend->version,
                       NULL) ||
           qs_fail(error, QS_ERROR_INPUT, "this formula is from a later version of queensat");
  if (has_goal && !g_strcmp0(key, "goal") && !legend->goal)
    legend->goal = g_strdup(g_strstrip(rest));
  if (has_goal && !g_strcmp0(key, "queens"))
    return legend->has_queens = next_number(&rest, 0, G_MAXINT, &legend->queens, error);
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
  return legend->version < QS_LEGEND_WITH_FORMAT || read_format_comment(legend, key, rest, error);
}

/* NULL if the comments are complete. */
static const char *missing_comment(const QsLegend *legend) {
  if (legend->version == QS_LEGEND_WITH_GOAL)
    return !legend->goal ? "goal" : !legend->has_queens ? "queens" : NULL;
  if (legend->version < QS_LEGEND_WITH_FORMAT)
    return NULL;
  if (legend->direction != QS_NO_OBJECTIVE && legend->valuation.slope == 0)
    return "value";
  if (legend->source && legend->places->len > 0 && legend->places->len != legend->source->variables)
    return "variable";
  return legend->format ? NULL : "format";
}

static gboolean settle(QsLegend *legend, uint32_t size, GError **error) {
  QsProblem *problem = &legend->problem;
  if (missing_comment(legend))
    return qs_fail(error, QS_ERROR_INPUT, "the comment 'c %s' is missing", missing_comment(legend));
  if (legend->source)
    return (size == 0 ||
            qs_fail(error, QS_ERROR_INPUT, "--size does not go with our formula for a file")) &&
           (legend->variables <= QS_MAX_LITERALS ||
            qs_fail(error, QS_ERROR_TOO_LARGE, "a formula to check may have up to %d variables",
                    QS_MAX_LITERALS));
  if (problem->size == 0 && size == 0)
    return qs_fail(error, QS_ERROR_INPUT,
                   "no 'c size' comment: 'queensat encode' did not write this; if its first "
                   "variables are the squares, row by row, give --size N");
  if (problem->size != 0 && size != 0 && problem->size != size)
    return qs_fail(error, QS_ERROR_INPUT, "--size is %u, but the formula says that N is %u", size,
                   problem->size);
  if (problem->size != 0)
    return TRUE;
  problem->size = size;
  return legend->variables >= (guint64)size * size ||
         qs_fail(error, QS_ERROR_INPUT, "%u variables are too few for the squares of --size %u",
                 (guint)legend->variables, size);
}

/* A header has the last word on the number of variables, in case somebody has added some. That of
 * iCNF has no numbers. */
static gboolean read_header(QsLegend *legend, char *line, GError **error) {
  lower_case(line);
  const char *name = !g_strcmp0(qs_next_word(&line), "p") ? qs_next_word(&line) : NULL;
  const gboolean has_cubes = !g_strcmp0(name, "inccnf");
  const QsFormulaFormat *format = has_cubes || !g_strcmp0(name, "cnf") ? &qs_format_cnf
                                  : !g_strcmp0(name, "knf")            ? &qs_format_knf
                                  : !g_strcmp0(name, "wcnf")           ? &qs_format_old_wcnf
                                                                       : NULL;
  if (!format)
    return legend->format ||
           qs_fail(error, QS_ERROR_INPUT, "expected the header 'p cnf VARIABLES CLAUSES'");
  legend->format = format;
  if (has_cubes)
    legend->variables = G_MAXINT;
  return has_cubes || next_number(&line, legend->source ? legend->variables : 0, G_MAXINT,
                                  &legend->variables, error);
}

static gboolean read_opb_header(QsLegend *legend, char *rest, GError **error) {
  legend->format = &qs_format_opb;
  return next_number(&rest, 0, G_MAXINT, &legend->variables, error);
}

gboolean qs_legend_is_next(QsReader *reader) {
  return g_regex_match_simple("^[^\\w\\n]{0,8}(c +size +\\d+ *$|[c*\\\\] *queensat formula )",
                              qs_reader_peek(reader),
                              G_REGEX_MULTILINE | G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

gboolean qs_legend_read(QsLegend *legend, QsReader *reader, uint32_t size, GError **error) {
  static const char opb_header[] = "* #variable=";
  static const char opening[] = "queensat formula";
  /* Another program's comments may use our words for other things. */
  gboolean is_ours = size == 0;
  *legend = (QsLegend){.problem = qs_problem_plain(0),
                       .squares = g_hash_table_new_full(NULL, NULL, NULL, g_free),
                       .places = g_array_new(FALSE, FALSE, sizeof(int))};
  char *line;
  while ((line = qs_reader_next(reader)) && (!*line || strchr("cC*\\", *line))) {
    gboolean is_read = TRUE;
    if (g_str_has_prefix(line, opb_header) && legend->version == 0) {
      is_read = read_opb_header(legend, line + strlen(opb_header), error);
    } else if (qs_next_word(&line)) {
      is_ours |= g_ascii_strncasecmp(g_strchug(line), opening, strlen(opening)) == 0;
      is_read = !is_ours || read_comment(legend, line, error);
    }
    if (!is_read)
      return qs_reader_locate(reader, error);
  }
  legend->first_line = g_strdup(line);
  return qs_reader_finish(reader, error) &&
         ((read_header(legend, line ? line : (char[]){""}, error) && settle(legend, size, error)) ||
          qs_reader_locate(reader, error));
}

void qs_legend_clear(QsLegend *legend) {
  qs_problem_clear(&legend->problem);
  g_clear_pointer(&legend->first_line, g_free);
  g_clear_pointer(&legend->goal, g_free);
  g_clear_pointer(&legend->squares, g_hash_table_unref);
  g_clear_pointer(&legend->source, qs_system_free);
  g_clear_pointer(&legend->places, g_array_unref);
}

gboolean qs_legend_value(const QsLegend *legend, gint64 cost, gint64 *value) {
  return legend->has_valuation && !__builtin_mul_overflow(cost, legend->valuation.slope, value) &&
         !__builtin_add_overflow(*value, legend->valuation.base, value);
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
