#include "encode/template.h"

#include "base/words.h"

enum {
  MAX_VARIABLES = 100000000
};

static QsTemplate *template_new(size_t inputs, QsCnf *cnf) {
  QsTemplate *template = g_atomic_rc_box_new0(QsTemplate);
  template->inputs = inputs;
  template->outputs = g_array_new(FALSE, FALSE, sizeof(int));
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
  g_array_unref(((QsTemplate *)template)->outputs);
}

void qs_template_unref(QsTemplate *template) {
  g_atomic_rc_box_release_full(template, template_clear);
}

static gboolean are_allocated(const QsTemplate *template, const GArray *literals, GError **error) {
  const gint64 variables = (gint64)MIN(template->size.variables, MAX_VARIABLES);
  for (guint i = 0; i < literals->len; i++) {
    const int literal = g_array_index(literals, int, i);
    if (literal == 0 || literal > variables || literal < -variables)
      return qs_fail(error, QS_ERROR_INPUT,
                     "for %zu inputs, it uses the literal %d, which is 0 or was never allocated",
                     template->inputs, literal);
  }
  return TRUE;
}

QsTemplate *qs_template_record(QsTemplateFunc *encode, gconstpointer data, size_t inputs,
                               GError **error) {
  QsCnf cnf;
  g_autoptr(QsTemplate) template = template_new(inputs, &cnf);
  g_autofree int *x = qs_literal_run(1, inputs);
  encode(&cnf, x, inputs, data);
  template->size = cnf.size;
  return are_allocated(template, template->clauses.literals, error) ? g_steal_pointer(&template)
                                                                    : NULL;
}

typedef struct {
  QsCounterFunc *count;
  size_t least, most;
  int *more_than;
} CounterCall;

static void call_counter(QsCnf *cnf, const int *x, size_t inputs, gconstpointer data) {
  const CounterCall *call = data;
  call->count(cnf, x, inputs, call->least, call->most, call->more_than);
}

QsTemplate *qs_template_record_counter(QsCounterFunc *count, size_t inputs, size_t least,
                                       size_t most, GError **error) {
  g_autofree int *more_than = g_new0(int, most + 1);
  const CounterCall call = {.count = count, .least = least, .most = most, .more_than = more_than};
  g_autoptr(QsTemplate) template = qs_template_record(call_counter, &call, inputs, error);
  if (!template)
    return NULL;
  g_array_append_vals(template->outputs, more_than + least, (guint)(most - least + 1));
  return are_allocated(template, template->outputs, error) ? g_steal_pointer(&template) : NULL;
}

typedef struct {
  QsCnf cnf;
  GArray *clause; /* the literals since the last 0 */
  GArray *outputs;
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

static gboolean read_literal(const char *word, guint64 variables, int *literal, GError **error) {
  const char *digits = word + (*word == '-');
  guint64 variable;
  if (!qs_scan_number(&digits, &variable) || *digits)
    return qs_fail(error, QS_ERROR_INPUT, "%s is not a literal", qs_quote(word).text);
  if (variable > variables)
    return qs_fail(error, QS_ERROR_INPUT,
                   "the variable of %s is not declared: the header has only %u variables",
                   qs_quote(word).text, (guint)variables);
  *literal = *word == '-' ? -(int)variable : (int)variable;
  return TRUE;
}

/* Outputs may come before the header, so is_whole checks them against it. A 0 may close them. */
static gboolean read_comment(Parser *parser, char *line, GError **error) {
  qs_next_word(&line);
  const char *word = qs_next_word(&line);
  if (!word || g_ascii_strcasecmp(word, QS_OUTPUTS_WORD) != 0)
    return TRUE;
  for (int literal = 1; (word = qs_next_word(&line));) {
    if (literal == 0)
      return qs_fail(error, QS_ERROR_INPUT, "0 cannot be an output");
    if (!read_literal(word, G_MAXINT, &literal, error))
      return FALSE;
    if (literal != 0)
      g_array_append_val(parser->outputs, literal);
  }
  return TRUE;
}

static gboolean read_literals(Parser *parser, char *line, GError **error) {
  if (!parser->has_header)
    return qs_fail(error, QS_ERROR_INPUT, "expected the header 'p cnf VARIABLES CLAUSES', not %s",
                   qs_quote(line).text);
  for (const char *word; (word = qs_next_word(&line));) {
    int literal = 0;
    if (!read_literal(word, parser->declared.variables, &literal, error))
      return FALSE;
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
  for (guint i = 0; i < parser->outputs->len; i++) {
    const int output = g_array_index(parser->outputs, int, i);
    if ((guint64)ABS(output) > parser->declared.variables)
      return qs_fail(error, QS_ERROR_INPUT,
                     "the output %d is not declared: the header has only %u variables", output,
                     (guint)parser->declared.variables);
  }
  return parser->cnf.size.clauses == parser->declared.clauses ||
         qs_fail(error, QS_ERROR_INPUT, "the header declares %u clauses, but %u follow",
                 (guint)parser->declared.clauses, (guint)parser->cnf.size.clauses);
}

QsTemplate *qs_template_read(QsReader *reader, size_t inputs, GError **error) {
  g_autoptr(GArray) clause = g_array_sized_new(FALSE, FALSE, sizeof(int), 1);
  Parser parser = {.clause = clause};
  g_autoptr(QsTemplate) template = template_new(inputs, &parser.cnf);
  parser.outputs = template->outputs;
  gboolean valid = TRUE;
  /* SATLIB's files end with a percent sign and a stray 0. */
  for (char *line; valid && (line = qs_reader_next(reader)) && !g_str_equal(line, "%");) {
    const char kind = g_ascii_tolower(*line);
    if (kind == 'p' && g_ascii_isspace(line[1]))
      valid = read_header(&parser, line, error);
    else if (kind == 'c')
      valid = read_comment(&parser, line, error);
    else if (kind)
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

/* What one of the template's literals becomes. */
static int renamed(const QsTemplate *template, const int *x, int first_auxiliary, int literal) {
  const int inputs = (int)template->inputs;
  const int variable = ABS(literal);
  const int name = variable <= inputs ? x[variable - 1] : first_auxiliary + variable - inputs - 1;
  return literal < 0 ? -name : name;
}

void qs_template_apply(const QsTemplate *template, QsCnf *cnf, const int *x) {
  const int inputs = (int)template->inputs;
  const int variables = (int)template->size.variables;
  const int first_auxiliary = qs_cnf_variables(cnf, (size_t)(variables - inputs));
  g_autofree int *table = g_new(int, 2 * (size_t)variables + 1);
  int *names = table + variables; /* by literal */
  gboolean has_constants = FALSE;
  for (int variable = 1; variable <= variables; variable++) {
    names[variable] = renamed(template, x, first_auxiliary, variable);
    names[-variable] = -names[variable];
    has_constants |= ABS(names[variable]) == QS_TRUE;
  }
  qs_cnf_add_renamed(cnf, &template->clauses, names, has_constants);
}

static int output_for(const QsTemplate *counter, size_t k, size_t most) {
  return g_array_index(counter->outputs, int, counter->outputs->len - 1 - (most - k));
}

void qs_template_count(const QsTemplate *template, QsCnf *cnf, const int *x, size_t least,
                       size_t most, int *more_than) {
  const int first_auxiliary = qs_cnf_variables(cnf, 0);
  qs_template_apply(template, cnf, x);
  for (size_t k = least; k <= most; k++)
    more_than[k] = renamed(template, x, first_auxiliary, output_for(template, k, most));
}

QsTemplate *qs_template_bounded(const QsTemplate *counter, size_t k, size_t most) {
  QsCnf cnf;
  QsTemplate *template = template_new(counter->inputs, &cnf);
  g_autofree int *x = qs_literal_run(1, counter->inputs);
  qs_template_apply(counter, &cnf, x);
  QS_CLAUSE(&cnf, -output_for(counter, k, most));
  template->size = cnf.size;
  return template;
}
