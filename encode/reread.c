#include "encode/reread.h"

#include "base/words.h"
#include "encode/sum.h"

typedef struct {
  const QsLegend *legend;
  QsSystem *system;
  QsSum *constraint, *objective;
  guint64 constraints;
  gint64 hard_weight; /* of the old WCNF */

  /* In OPB and LP: */
  gboolean is_in_objective, is_maximised, has_ended;
  gint64 factor; /* of the variable that comes next */
  QsRelation relation;
} Parser;

static gboolean parse(const char *word, gint64 most, gint64 *number, GError **error) {
  return (word && g_ascii_string_to_signed(word, 10, -most, most, number, NULL)) ||
         qs_fail(error, QS_ERROR_INPUT,
                 "expected a number up to %" G_GINT64_FORMAT
                 " as 'queensat encode' wrote it, not %s",
                 most, word ? qs_quote(word).text : "the end of the line");
}

static gboolean end_constraint(Parser *self, QsRelation relation, gint64 bound, GError **error) {
  self->constraints++;
  return qs_sum_constrain(self->constraint, relation, bound, self->system, error);
}

static gboolean read_dimacs_header(Parser *self, char *rest, GError **error) {
  const char *word = NULL;
  for (int i = 0; i < 4; i++)
    word = qs_next_word(&rest);
  return self->legend->format != &qs_format_old_wcnf ||
         parse(word, G_MAXINT64, &self->hard_weight, error);
}

/* A soft clause has one literal, and costs its weight if that is false. */
static gboolean read_soft(Parser *self, gint64 weight, char *rest, GError **error) {
  gint64 literal = 0;
  if (!parse(qs_next_word(&rest), self->system->variables, &literal, error))
    return FALSE;
  if (literal == 0 || weight <= 0 || weight > QS_MAX_WEIGHT ||
      g_strcmp0(qs_next_word(&rest), "0") != 0)
    return qs_fail(error, QS_ERROR_INPUT, "expected a soft clause of one literal");
  qs_sum_add(self->objective, weight, (int)-literal);
  return TRUE;
}

static gboolean read_dimacs_line(Parser *self, char *line, GError **error) {
  const char kind = *line;
  gint64 bound = 1;
  gint64 number = 0;
  line += g_ascii_isalpha(kind);
  if (kind == 'p')
    return read_dimacs_header(self, line, error);
  if (kind == 'k' && !parse(qs_next_word(&line), G_MAXINT, &bound, error))
    return FALSE;
  if (self->legend->format->valuation && kind != 'h') {
    if (!parse(qs_next_word(&line), G_MAXINT64, &number, error))
      return FALSE;
    if (number != self->hard_weight)
      return read_soft(self, number, line, error);
  }
  while (parse(qs_next_word(&line), self->system->variables, &number, error)) {
    if (number == 0)
      return end_constraint(self, QS_AT_LEAST, bound, error);
    qs_sum_add(self->constraint, 1, (int)number);
  }
  return FALSE;
}

static gboolean take_keyword(Parser *self, const char *word) {
  static const char *const opening[] = {"min:", "Minimize", "Maximize", "value:", NULL};
  static const char *const closing[] = {";", "Subject", "To", "Binary", NULL};
  self->is_maximised |= g_str_equal(word, "Maximize");
  self->has_ended = g_str_equal(word, "Binary");
  if (!g_strv_contains(opening, word) && !g_strv_contains(closing, word))
    return FALSE;
  self->is_in_objective = g_strv_contains(opening, word);
  return TRUE;
}

static gboolean read_linear_word(Parser *self, const char *word, GError **error) {
  gint64 number = 0;
  if (g_str_equal(word, ">=") || g_str_equal(word, "<=")) {
    self->relation = *word == '>' ? QS_AT_LEAST : QS_AT_MOST;
  } else if (g_str_equal(word, "+") || g_str_equal(word, "-")) {
    self->factor = *word == '-' ? -1 : 1;
  } else if (*word == 'x') {
    if (!parse(word + 1, self->system->variables, &number, error))
      return FALSE;
    if (self->factor != 0 && number != 0)
      qs_sum_add(self->is_in_objective ? self->objective : self->constraint, self->factor,
                 (int)number);
  } else if (!take_keyword(self, word)) {
    const QsRelation relation = self->relation;
    self->relation = 0;
    if (!parse(word, (relation ? 2 : 1) * QS_MAX_WEIGHT, &number, error))
      return FALSE;
    if (relation)
      return end_constraint(self, relation, number, error);
    self->factor = g_ascii_isdigit(*word) && self->factor < 0 ? -number : number;
  }
  return TRUE;
}

static gboolean read_line(Parser *self, char *line, GError **error) {
  const QsFormulaFormat *format = self->legend->format;
  if (!*line || *line == format->comment)
    return TRUE;
  if (!format->has_names)
    return read_dimacs_line(self, line, error);
  for (const char *word; !self->has_ended && (word = qs_next_word(&line));)
    if (!read_linear_word(self, word, error))
      return FALSE;
  return TRUE;
}

static gboolean finish(const Parser *self, GError **error) {
  if (self->constraints < self->legend->constraints)
    return qs_fail(error, QS_ERROR_INPUT,
                   "the formula ends after %" G_GUINT64_FORMAT " of its %" G_GUINT64_FORMAT
                   " constraints",
                   self->constraints, self->legend->constraints);
  return self->legend->direction == QS_NO_OBJECTIVE ||
         qs_sum_optimise(self->objective, self->is_maximised, self->system, error);
}

QsSystem *qs_formula_reread(const QsLegend *legend, QsReader *reader, GError **error) {
  g_autoptr(QsSystem) system = qs_system_new();
  g_autoptr(QsSum) constraint = qs_sum_new();
  g_autoptr(QsSum) objective = qs_sum_new();
  system->variables = (uint32_t)legend->variables;
  system->has_names = legend->format->has_names;
  Parser self = {
      .legend = legend, .system = system, .constraint = constraint, .objective = objective};
  g_autofree char *first = g_strdup(legend->first_line);
  gboolean is_read = TRUE;
  for (char *line = first; is_read && line; line = is_read ? qs_reader_next(reader) : NULL)
    is_read = read_line(&self, line, error);
  if (is_read && !qs_reader_finish(reader, error))
    return NULL;
  if (is_read && finish(&self, error))
    return g_steal_pointer(&system);
  qs_reader_locate(reader, error);
  return NULL;
}
