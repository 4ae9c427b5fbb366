/* DIMACS CNF, and the KNF of Reeves, Heule and Bryant (github.com/jreeves3/Cardinality-CDCL), in
 * which "k 2 1 3 -5 0" says that at least 2 of the literals are true. */
#include "base/words.h"
#include "encode/read/comments.h"
#include "encode/read/syntaxes.h"
#include "encode/sum.h"

typedef struct {
  QsSystem *system;
  QsSum *sum;
  gboolean has_header, is_knf;
  guint64 declared, found; /* constraints */
  gboolean is_open;        /* a constraint has begun, and its 0 has not come */
  gboolean awaits_bound;
  gint64 bound;
} Parser;

static gboolean read_header(Parser *self, char *rest, GError **error) {
  if (self->has_header)
    return qs_fail(error, QS_ERROR_INPUT, "a second header");
  const char *format = qs_next_word(&rest);
  const char *variables = qs_next_word(&rest);
  const char *constraints = qs_next_word(&rest);
  self->is_knf = format && g_ascii_strcasecmp(format, "knf") == 0;
  if (format && !self->is_knf && g_ascii_strcasecmp(format, "cnf") != 0)
    return qs_fail(error, QS_ERROR_INPUT,
                   "the format %s is not supported; a problem is CNF, KNF or OPB",
                   qs_quote(format).text);
  guint64 count;
  if (!constraints || qs_next_word(&rest) ||
      !qs_parse_number(variables, 0, G_MAXUINT64, &count, NULL) ||
      !qs_parse_number(constraints, 0, G_MAXUINT64, &self->declared, NULL))
    return qs_fail(error, QS_ERROR_INPUT,
                   "expected the header 'p cnf VARIABLES CLAUSES', or 'p knf'");
  if (count > QS_MAX_VARIABLES || self->declared > QS_MAX_LITERALS)
    return qs_fail(
        error, QS_ERROR_TOO_LARGE,
        "a problem may have up to %d variables, and %d literals and constraints together",
        QS_MAX_VARIABLES, QS_MAX_LITERALS);
  self->system->variables = (uint32_t)count;
  return self->has_header = TRUE;
}

static gboolean refuse_word(const Parser *self, char *at, GError **error) {
  const char *word = qs_next_word(&at);
  const char *hint = self->is_open            ? ""
                     : *word == 'x'           ? "; XOR constraints are not supported"
                     : g_str_equal(word, "g") ? "; guarded constraints are not supported"
                     : g_str_equal(word, "k")
                         ? "; a cardinality constraint needs the header 'p knf'"
                     : strchr("ae", *word) ? "; quantifiers are not supported"
                                           : "";
  return qs_fail(error, QS_ERROR_INPUT, "expected %s, not %s%s",
                 self->awaits_bound ? "a bound" : "a literal", qs_quote(word).text, hint);
}

static gboolean take_number(Parser *self, gint64 number, GError **error) {
  if (self->awaits_bound) {
    self->awaits_bound = FALSE;
    self->bound = number;
    return TRUE;
  }
  if (ABS(number) > self->system->variables)
    return qs_fail(error, QS_ERROR_INPUT, "a literal is beyond the header's %u variables",
                   self->system->variables);
  self->is_open = number != 0;
  if (self->is_open) {
    qs_sum_add(self->sum, 1, (int)number);
    return TRUE;
  }
  if (++self->found > self->declared)
    return qs_fail(error, QS_ERROR_INPUT,
                   "one more constraint than the header's %" G_GUINT64_FORMAT, self->declared);
  const gint64 bound = self->bound;
  self->bound = 1;
  return qs_sum_constrain(self->sum, QS_AT_LEAST, bound, self->system, error);
}

/* A constraint may span lines, or share one with others. */
static gboolean read_constraints(Parser *self, char *at, GError **error) {
  if (!self->has_header)
    return qs_fail(error, QS_ERROR_INPUT,
                   "expected the header 'p cnf VARIABLES CLAUSES', or 'p knf', before %s%s",
                   qs_quote(at).text, *at == 'h' ? "; WCNF is not supported, but OPB is" : "");
  for (; *at; at += *at != '\0') {
    if (g_ascii_isspace(*at))
      continue;
    char *word = at;
    const gboolean is_negative = *at == '-';
    at += is_negative || *at == '+';
    const char *digits = at;
    gint64 number = 0;
    for (; g_ascii_isdigit(*at); at++)
      number = MIN(10 * number + (*at - '0'), G_MAXINT);
    if (at > digits && (!*at || g_ascii_isspace(*at))) {
      if (!take_number(self, is_negative ? -number : number, error))
        return FALSE;
    } else if (self->is_knf && !self->is_open && g_ascii_tolower(*word) == 'k') {
      self->is_open = self->awaits_bound = TRUE;
      if (word[1] && !g_ascii_isspace(word[1]))
        return refuse_word(self, word, error);
    } else {
      return (*word == 'c' && (!word[1] || g_ascii_isspace(word[1]))) ||
             refuse_word(self, word, error);
    }
  }
  return TRUE;
}

static gboolean finish(const Parser *self, GError **error) {
  if (!self->has_header)
    return qs_fail(error, QS_ERROR_INPUT,
                   "expected the header 'p cnf VARIABLES CLAUSES', or 'p knf'");
  if (self->is_open)
    return qs_fail(error, QS_ERROR_INPUT, "the last constraint has no closing 0");
  if (self->found < self->declared)
    return qs_fail(error, QS_ERROR_INPUT,
                   "the file ends after %" G_GUINT64_FORMAT " of the header's %" G_GUINT64_FORMAT
                   " constraints",
                   self->found, self->declared);
  return qs_settle_comments(self->system, error);
}

gboolean qs_read_dimacs(QsReader *reader, QsSystem *system, GError **error) {
  g_autoptr(QsSum) sum = qs_sum_new();
  Parser self = {.system = system, .sum = sum, .bound = 1};
  /* SATLIB's files end in a line "%" and a stray 0. */
  for (char *line; (line = qs_reader_next(reader)) && *line != '%';) {
    const char kind = g_ascii_tolower(*line);
    const gboolean is_read = kind == 'c'   ? qs_read_comment(system, line + 1, error)
                             : kind == 'p' ? read_header(&self, line + 1, error)
                                           : !kind || read_constraints(&self, line, error);
    if (!is_read)
      return qs_reader_locate(reader, error);
  }
  return qs_reader_finish(reader, error) &&
         (finish(&self, error) || qs_reader_locate(reader, error));
}
