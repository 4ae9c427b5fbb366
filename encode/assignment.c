#include "encode/assignment.h"

#include "base/words.h"

#define TOLERANCE 1e-4 /* a MIP solver's whole numbers are only nearly so */
#define NO_VARIABLE G_MAXUINT64

QsAssignment qs_assignment_new(QsAnswerTerms terms, QsModelFunc *take, gpointer data) {
  GHashTable *numbers = terms.names ? g_hash_table_new(g_str_hash, g_str_equal) : NULL;
  for (guint i = 0; numbers && i < terms.names->len; i++)
    g_hash_table_insert(numbers, terms.names->pdata[i], GUINT_TO_POINTER(i + 1));
  return (QsAssignment){.terms = terms,
                        .numbers = numbers,
                        .take = take,
                        .data = data,
                        .true_variables = g_array_new(FALSE, FALSE, sizeof(uint32_t))};
}

void qs_assignment_clear(QsAssignment *self) {
  g_clear_pointer(&self->numbers, g_hash_table_unref);
  g_array_unref(self->true_variables);
}

gboolean qs_assignment_close(QsAssignment *self, GError **error) {
  if (!self->is_open)
    return TRUE;
  const gboolean taken = self->take(self->true_variables, self->data, error);
  g_array_set_size(self->true_variables, 0);
  self->is_open = FALSE;
  self->first = 0;
  self->closed++;
  return taken;
}

/* An optimiser's model has no closing 0. It ends where its first variable comes again. */
static gboolean assign(QsAssignment *self, const char *word, guint64 variable, gboolean value,
                       GError **error) {
  if (variable > self->terms.variables)
    return qs_fail(error, QS_ERROR_INPUT,
                   "literal %s is not among the formula's %" G_GUINT64_FORMAT " variables",
                   qs_quote(word).text, self->terms.variables);
  if (variable == self->first && self->terms.format->valuation && !qs_assignment_close(self, error))
    return FALSE;
  self->is_open = TRUE;
  self->first = self->first ? self->first : variable;
  if (value)
    g_array_append_vals(self->true_variables, &(uint32_t){(uint32_t)variable}, 1);
  return TRUE;
}

static guint64 number_in(const char *word) {
  guint64 number;
  return qs_scan_number(&word, &number) && !*word ? MIN(number, NO_VARIABLE - 1) : NO_VARIABLE;
}

static guint64 variable_named(const QsAssignment *self, const char *name) {
  const guint64 variable = self->numbers
                               ? GPOINTER_TO_UINT(g_hash_table_lookup(self->numbers, name))
                           : *name == 'x' && self->terms.format->has_names ? number_in(name + 1)
                                                                           : 0;
  return variable > 0 ? variable : NO_VARIABLE;
}

/* For a solver that drops the x. */
static guint64 variable_numbered(const QsAssignment *self, const char *digits) {
  const guint64 number = number_in(digits);
  g_autofree char *name = self->numbers && number != 0 ? g_strconcat("x", digits, NULL) : NULL;
  return name ? variable_named(self, name) : number;
}

/* "10" is a literal if there are ten variables, and a model if there are two. */
static gboolean is_bit_string(const QsAssignment *self, const char *text) {
  const size_t length = strspn(text, "01");
  const QsAnswerTerms *terms = &self->terms;
  if (text[length] || length == 0 || self->is_open || terms->variables == 0 ||
      terms->format->has_names || !terms->format->valuation)
    return FALSE;
  return length == terms->variables || *text == '0' || number_in(text) > terms->variables;
}

static gboolean read_bits(QsAssignment *self, const char *bits, GError **error) {
  const size_t length = strlen(bits);
  if (length > self->terms.variables)
    return qs_fail(error, QS_ERROR_INPUT,
                   "the model has %zu values, but the formula only %" G_GUINT64_FORMAT " variables",
                   length, self->terms.variables);
  for (uint32_t variable = 1; variable <= length; variable++)
    if (bits[variable - 1] == '1')
      g_array_append_val(self->true_variables, variable);
  self->is_open = TRUE;
  return qs_assignment_close(self, error);
}

gboolean qs_assignment_read_literals(QsAssignment *self, char *line, GError **error) {
  if (is_bit_string(self, g_strchug(line)))
    return read_bits(self, line, error);
  if (!self->numbers) /* a name may have a comma */
    g_strdelimit(line, ",", ' ');
  for (const char *word; (word = qs_next_word(&line));) {
    const char *name = word + (*word == '-' || (*word == '~' && self->terms.format->has_names));
    const guint64 variable =
        g_ascii_isdigit(*name) ? variable_numbered(self, name) : variable_named(self, name);
    if (variable == NO_VARIABLE)
      return qs_fail(error, QS_ERROR_INPUT, "%s is not a literal%s", qs_quote(word).text,
                     self->numbers ? " of the formula" : "");
    self->is_open |= variable == 0;
    if (variable == 0 ? !qs_assignment_close(self, error)
                      : !assign(self, word, variable, name == word, error))
      return FALSE;
  }
  return TRUE;
}

/* The next word that is not one of the marks that solvers put around a name. */
static char *next_content(char **line) {
  static const char *const marks[] = {"*", "**", "=", "()", "Bool", "Int", "(define-fun", NULL};
  char *word;
  while ((word = qs_next_word(line)) && g_strv_contains(marks, word))
    continue;
  return word;
}

/* The line is "x3 1" from HiGHS and SCIP, with an index before it from CBC and GLPK, "j 3 1" in
 * GLPK's own format, or "(define-fun k!3 () Bool true)" from z3. */
gboolean qs_assignment_read_value(QsAssignment *self, char *line, GError **error) {
  const char *name = next_content(&line);
  const gboolean is_numbered = !g_strcmp0(name, "j") && self->terms.format == &qs_format_lp;
  if (name && (is_numbered || number_in(name) != NO_VARIABLE))
    name = next_content(&line);
  const char *text = next_content(&line);
  if (!name || !text)
    return TRUE;
  const guint64 variable = is_numbered                    ? number_in(name)
                           : g_str_has_prefix(name, "k!") ? variable_numbered(self, name + 2)
                                                          : variable_named(self, name);
  char *end;
  const double number = g_ascii_strtod(text, &end);
  const gboolean is_true = g_str_has_prefix(text, "true") || ABS(number - 1) < TOLERANCE;
  const gboolean is_value = end > text || is_true || g_str_has_prefix(text, "false");
  if (variable == NO_VARIABLE || variable == 0 || !is_value)
    return TRUE;
  if (!is_true && !(ABS(number) < TOLERANCE))
    return qs_fail(error, QS_ERROR_INPUT,
                   "variable %s has the value %s, not 0 or 1; was only the relaxation solved?",
                   qs_quote(name).text, qs_quote(text).text);
  return assign(self, name, variable, is_true, error);
}
