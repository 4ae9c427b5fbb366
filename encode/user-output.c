#include "encode/user-output.h"

#include "base/words.h"
#include "encode/read/syntaxes.h"

/* A copy of DIMACS without its comments, and what its header should say. */
typedef struct {
  GString *text;
  gsize header_at;
  gboolean has_header, is_open, awaits_bound;
  guint64 variables, declared, found;
  guint64 first_open_line; /* that ends within a constraint; or 0 */
} Copy;

static gboolean take_header(Copy *copy, const char *line) {
  g_autofree char *words = g_ascii_strdown(line, -1);
  char *rest = words;
  const char *word[5];
  for (size_t i = 0; i < G_N_ELEMENTS(word); i++)
    word[i] = qs_next_word(&rest);
  if (copy->has_header || copy->found > 0 || !word[3] || word[4] || !g_str_equal(word[0], "p") ||
      !(g_str_equal(word[1], "cnf") || g_str_equal(word[1], "knf")) ||
      !qs_parse_number(word[2], 0, G_MAXUINT64, &copy->variables, NULL) ||
      !qs_parse_number(word[3], 0, G_MAXUINT64, &copy->declared, NULL))
    return FALSE;
  copy->header_at = copy->text->len;
  return copy->has_header = TRUE;
}

/* What is wrong with a word is for the reader to say. */
static void count_words(Copy *copy, char *line) {
  for (const char *word; (word = qs_next_word(&line)) && !g_str_equal(word, "c");) {
    guint64 number = 0;
    word += *word == '-' || *word == '+';
    const gboolean is_number = qs_scan_number(&word, &number);
    const gboolean is_literal = is_number && !copy->awaits_bound;
    copy->awaits_bound = !is_number && g_ascii_tolower(*word) == 'k';
    copy->is_open = !is_literal || number != 0;
    copy->found += !copy->is_open;
    if (is_literal)
      copy->variables = MAX(copy->variables, number);
  }
}

static gboolean read_dimacs(QsReader *reader, QsSystem *system, GError **error) {
  g_autoptr(GString) text = g_string_new(NULL);
  Copy copy = {.text = text};
  for (char *line; (line = qs_reader_next(reader)) && *line != '%'; g_string_append_c(text, '\n')) {
    const char kind = g_ascii_tolower(*line);
    if (kind == 'c' || (kind == 'p' && take_header(&copy, line)))
      continue;
    g_string_append(text, line);
    count_words(&copy, line);
    if (copy.is_open && !copy.first_open_line)
      copy.first_open_line = qs_reader_line_number(reader);
  }
  if (!qs_reader_finish(reader, error))
    return FALSE;
  g_autofree char *header =
      g_strdup_printf("p knf %" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT,
                      MAX(copy.variables, qs_board_shape_squares(system->board)), copy.found);
  if (copy.has_header)
    g_string_insert(text, (gssize)copy.header_at, header);
  g_autoptr(QsReader) mended = qs_reader_new_for_data(text->str, text->len, qs_reader_name(reader));
  if (!qs_read_dimacs(mended, system, error))
    return FALSE;
  /* Only the header's count could show that a forgotten 0 has joined two constraints. */
  return copy.found == copy.declared || !copy.first_open_line ||
         qs_fail(error, QS_ERROR_INPUT,
                 "%s:%" G_GUINT64_FORMAT ": end this line with 0; if its constraint does go on, "
                 "change the header's %" G_GUINT64_FORMAT " constraints to %" G_GUINT64_FORMAT,
                 qs_reader_name(reader), copy.first_open_line, copy.declared, copy.found);
}

static gboolean read_opb(QsReader *reader, QsSystem *system, GError **error) {
  return qs_read_opb(reader, system, error) &&
         (!system->objective ||
          qs_fail(error, QS_ERROR_INPUT,
                  "%s has an objective, but must be for one number of queens; give 'queensat "
                  "encode' --queens K",
                  qs_reader_name(reader)));
}

static void add_nothing(G_GNUC_UNUSED QsCnf *cnf, G_GNUC_UNUSED const int *x,
                        G_GNUC_UNUSED size_t inputs, G_GNUC_UNUSED gconstpointer data) {
}

QsTemplate *qs_read_own_constraints(QsReader *reader, QsBoardShape board, GError **error) {
  g_autoptr(QsTemplate) template =
      qs_template_record(add_nothing, NULL, qs_board_shape_squares(board), error);
  QsSystem *system = template->system = qs_system_new();
  system->board = board; /* so that a square keeps its number even if no constraint names it */
  const gboolean is_opb = g_regex_match_simple("^\\s*(\\*|[^cC\\s].*;)", qs_reader_peek(reader),
                                               G_REGEX_MULTILINE | G_REGEX_RAW, 0);
  if (!(is_opb ? read_opb : read_dimacs)(reader, system, error))
    return NULL;
  template->size = (QsCnfSize){.variables = system->variables,
                               .clauses = system->constraints,
                               .literals = system->word_count - system->constraints};
  return g_steal_pointer(&template);
}

static gboolean take_square(const char *word, uint32_t size, gboolean *is_listed, GArray *order,
                            GError **error) {
  guint64 number;
  if (!qs_parse_number(word, 1, (guint64)size * size, &number, error)) {
    qs_error_append(error, "; the squares are counted from 1, row by row");
    return FALSE;
  }
  const uint32_t square = (uint32_t)number - 1;
  if (is_listed[square])
    return qs_fail(error, QS_ERROR_WRONG,
                   "it is no order: %u, which is square (%u,%u), comes twice", square + 1,
                   square / size + 1, square % size + 1);
  g_array_append_vals(order, &(int){(int)number}, 1);
  return is_listed[square] = TRUE;
}

static void add_order(QsCnf *cnf, G_GNUC_UNUSED const int *x, size_t inputs, gconstpointer order) {
  qs_cnf_add(cnf, order, inputs);
}

QsTemplate *qs_read_own_order(QsReader *reader, uint32_t size, GError **error) {
  const uint32_t area = size * size;
  g_autofree gboolean *is_listed = g_new0(gboolean, area);
  g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(int));
  for (char *line; (line = qs_reader_next(reader));) {
    g_strdelimit(line, ",;[]", ' '); /* as a program prints a list */
    const gboolean is_comment = *line == '#' || *line == 'c';
    for (const char *word; !is_comment && (word = qs_next_word(&line));)
      if (!take_square(word, size, is_listed, order, error)) {
        qs_reader_locate(reader, error);
        return NULL;
      }
  }
  if (!qs_reader_finish(reader, error))
    return NULL;
  for (uint32_t square = 0; square < area; square++)
    if (!is_listed[square]) {
      qs_fail(error, QS_ERROR_WRONG, "%s is no order: %u, which is square (%u,%u), is missing",
              qs_reader_name(reader), square + 1, square / size + 1, square % size + 1);
      return NULL;
    }
  return qs_template_record(add_order, order->data, area, error);
}
