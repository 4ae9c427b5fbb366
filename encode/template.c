#include "encode/template.h"

#include "base/words.h"

enum {
  MAX_VARIABLES = 100000000
};

static QsTemplate *template_new(size_t inputs, QsCnf *cnf) {
  QsTemplate *template = g_atomic_rc_box_new0(QsTemplate);
  template->inputs = inputs;
  *cnf = qs_clauses_init(&template->clauses);
  qs_cnf_variables(cnf, inputs);
  return template;
}

QsTemplate *qs_template_ref(QsTemplate *template) {
  return g_atomic_rc_box_acquire(template);
}

static void template_clear(gpointer template) {
  g_clear_pointer(&((QsTemplate *)template)->system, qs_system_free);
  qs_clauses_clear(&((QsTemplate *)template)->clauses);
}

void qs_template_unref(QsTemplate *template) {
  g_atomic_rc_box_release_full(template, template_clear);
}

QsTemplate *qs_template_record(QsTemplateFunc *encode, gconstpointer data, size_t inputs,
                               GError **error) {
  QsCnf cnf;
  g_autoptr(QsTemplate) template = template_new(inputs, &cnf);
  g_autofree int *x = qs_literal_run(1, inputs);
  encode(&cnf, x, inputs, data);
  template->size = cnf.size;
  const gint64 variables = (gint64)MIN(cnf.size.variables, MAX_VARIABLES);
  for (guint i = 0; i < template->clauses.literals->len; i++) {
    const int literal = g_array_index(template->clauses.literals, int, i);
    if (literal == 0 || literal > variables || literal < -variables) {
      qs_fail(error, QS_ERROR_INPUT,
              "for %zu inputs, it uses the literal %d, which is 0 or was never allocated", inputs,
              literal);
      return NULL;
    }
  }
  return g_steal_pointer(&template);
}

typedef struct {
  QsCnf cnf;
  GArray *clause; /* the literals since the last 0 */
  gboolean has_header;
  QsCnfSize declared;
} Parser;

static gboolean read_header(Parser *parser, char *line, GError **error) {
  const char *words[5];
  for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
    words[i] = qs_next_word(&line);
  if (parser->has_header)
    return qs_fail(error, QS_ERROR_INPUT, "a second header");
  parser->has_header = TRUE;
  if (!words[3] || words[4] || g_ascii_strcasecmp(words[1], "cnf") != 0)
    return qs_fail(error, QS_ERROR_INPUT, "expected the header 'p cnf VARIABLES CLAUSES'");
  return qs_parse_number(words[2], 0, MAX_VARIABLES, &parser->declared.variables, error) &&
         qs_parse_number(words[3], 0, G_MAXINT, &parser->declared.clauses, error);
}

static gboolean read_literals(Parser *parser, char *line, GError **error) {
  if (!parser->has_header)
    return qs_fail(error, QS_ERROR_INPUT, "expected the header 'p cnf VARIABLES CLAUSES', not %s",
                   qs_quote(line).text);
  for (const char *word; (word = qs_next_word(&line));) {
    const char *digits = word + (*word == '-');
    guint64 variable;
    if (!qs_scan_number(&digits, &variable) || *digits)
      return qs_fail(error, QS_ERROR_INPUT, "%s is not a literal", qs_quote(word).text);
    if (variable > parser->declared.variables)
      return qs_fail(error, QS_ERROR_INPUT,
                     "the variable of %s is not declared: the header has only %u variables",
                     qs_quote(word).text, (guint)parser->declared.variables);
    const int literal = *word == '-' ? -(int)variable : (int)variable;
    if (literal != 0) {
      g_array_append_val(parser->clause, literal);
      continue;
    }
    qs_cnf_add(&parser->cnf, (const int *)(void *)parser->clause->data, parser->clause->len);
    g_array_set_size(parser->clause, 0);
  }
  return TRUE;
}

static gboolean is_whole(const Parser *parser, GError **error) {
  if (!parser->has_header)
    return qs_fail(error, QS_ERROR_INPUT, "no formula: expected 'p cnf VARIABLES CLAUSES'");
  if (parser->clause->len > 0)
    return qs_fail(error, QS_ERROR_INPUT, "the last clause is cut off before its 0");
  return parser->cnf.size.clauses == parser->declared.clauses ||
         qs_fail(error, QS_ERROR_INPUT, "the header declares %u clauses, but %u follow",
                 (guint)parser->declared.clauses, (guint)parser->cnf.size.clauses);
}

QsTemplate *qs_template_read(QsReader *reader, size_t inputs, GError **error) {
  g_autoptr(GArray) clause = g_array_sized_new(FALSE, FALSE, sizeof(int), 1);
  Parser parser = {.clause = clause};
  g_autoptr(QsTemplate) template = template_new(inputs, &parser.cnf);
  gboolean valid = TRUE;
  /* SATLIB's files end with a percent sign and a stray 0. */
  for (char *line; valid && (line = qs_reader_next(reader)) && !g_str_equal(line, "%");) {
    const char kind = g_ascii_tolower(*line);
    if (kind == 'p' && g_ascii_isspace(line[1]))
      valid = read_header(&parser, line, error);
    else if (kind && kind != 'c')
      valid = read_literals(&parser, line, error);
  }
  if (valid && !qs_reader_finish(reader, error))
    return NULL;
  if (!valid || !is_whole(&parser, error)) {
    qs_reader_locate(reader, error);
    return NULL;
  }
  template->size = parser.cnf.size;
  template->size.variables = MAX(parser.declared.variables, inputs);
  return g_steal_pointer(&template);
}

void qs_template_apply(const QsTemplate *template, QsCnf *cnf, const int *x) {
  const int inputs = (int)template->inputs;
  const int variables = (int)template->size.variables;
  const int first_auxiliary = qs_cnf_variables(cnf, (size_t)(variables - inputs));
  g_autofree int *table = g_new(int, 2 * (size_t)variables + 1);
  int *names = table + variables; /* by literal */
  gboolean has_constants = FALSE;
  for (int variable = 1; variable <= variables; variable++) {
    names[variable] =
        variable <= inputs ? x[variable - 1] : first_auxiliary + variable - inputs - 1;
    names[-variable] = -names[variable];
    has_constants |= ABS(names[variable]) == QS_TRUE;
  }
  qs_cnf_add_renamed(cnf, &template->clauses, names, has_constants);
}
