/* OPB, the format of the pseudo-Boolean competition, and what other tools write under that name:
 *
 *     * #variable= 3 #constraint= 1
 *     min: +1 x1 +2 x2 ;
 *     +5 x1 -3 ~x3 >= 2 ;
 *
 * A statement may span lines, or share one with others. */
#include "base/words.h"
#include "encode/read/comments.h"
#include "encode/read/names.h"
#include "encode/read/syntaxes.h"
#include "encode/sum.h"

typedef enum {
  NOTHING, /* no statement is open */
  CONSTRAINT,
  MINIMUM,
  MAXIMUM,
  PROJECTION
} Statement;

typedef struct {
  QsSystem *system;
  QsSum *sum;
  QsVariableNames *names;
  guint64 declared_variables, declared, found; /* the last two count constraints */

  Statement statement;
  gboolean follows_literal;
  int sign; /* of the term or the bound in hand; 0 until one is written */
  gboolean has_number;
  gint64 number;
  QsRelation relation; /* 0 until one is written */
  gboolean is_strict;
} Parser;

static gboolean is_in_name(char letter) {
  return g_ascii_isalnum(letter) || letter == '_' || (guchar)letter > 127 ||
         (letter > '"' && strchr("[]{}()^.,#$@'", letter));
}

static gboolean refuse(const Parser *self, const char *at, GError **error) {
  const char *expected =
      !self->relation
          ? (self->has_number ? "a variable" : "a term such as '+2 x1', a relation or ';'")
      : self->has_number ? "';'"
                         : "a whole number";
  const char *hint = *at == '['                 ? "; soft constraints are not supported"
                     : *at == '!'               ? "; '!=' is not supported"
                     : *at == '.' || *at == '/' ? "; weights must be whole numbers"
                     : g_str_has_prefix(at, "==>") || g_str_has_prefix(at, "<==")
                         ? "; implications are not supported"
                         : "";
  return qs_fail(error, QS_ERROR_INPUT, "expected %s, not %s%s", expected, qs_quote(at).text, hint);
}

static gint64 take_signed_number(Parser *self, gint64 unless_written) {
  const gint64 number =
      (self->has_number ? self->number : unless_written) * (self->sign < 0 ? -1 : 1);
  self->sign = 0;
  self->has_number = FALSE;
  return number;
}

static gboolean read_number(Parser *self, const char **at, GError **error) {
  guint64 number = 0;
  if (self->has_number || self->statement == PROJECTION)
    return refuse(self, *at, error);
  for (; g_ascii_isdigit(**at) && number <= QS_MAX_WEIGHT; ++*at)
    number = 10 * number + (guint64)(**at - '0');
  if (number > QS_MAX_WEIGHT)
    return qs_fail(error, QS_ERROR_TOO_LARGE, "a number may be 2^60 at most");
  self->number = (gint64)number;
  self->has_number = TRUE;
  /* 1e3 would otherwise be the variable e3. */
  return g_ascii_tolower(**at) != 'e' ||
         qs_fail(error, QS_ERROR_INPUT,
                 "a weight must be written out, and stand apart from its variable");
}

static gboolean read_keyword(Parser *self, const char *word, size_t length, GError **error) {
  static const char *const minima[] = {"min", "minimise", "minimize", NULL};
  static const char *const maxima[] = {"max", "maximise", "maximize", NULL};
  g_autofree char *name = g_ascii_strdown(word, (gssize)length);
  const Statement statement = g_strv_contains(minima, name)    ? MINIMUM
                              : g_strv_contains(maxima, name)  ? MAXIMUM
                              : g_str_equal(name, "preserved") ? PROJECTION
                                                               : NOTHING;
  if (self->statement != NOTHING)
    return qs_fail(error, QS_ERROR_INPUT, "expected ';' before %s", qs_quote(name).text);
  if (statement == NOTHING)
    return qs_fail(error, QS_ERROR_INPUT,
                   "a statement %s is not supported; only 'min:' and 'max:' are",
                   qs_quote(name).text);
  if (statement != PROJECTION && self->system->objective)
    return qs_fail(error, QS_ERROR_INPUT, "a second objective is not supported");
  if (statement == PROJECTION && !self->system->projection)
    self->system->projection = g_array_new(FALSE, FALSE, sizeof(int));
  self->statement = statement;
  return TRUE;
}

/* A literal, or the word before a colon. */
static gboolean read_name(Parser *self, const char **at, GError **error) {
  const char *start = *at;
  const char *name = start + (*start == '~');
  for (*at = name; is_in_name(**at);)
    ++*at;
  while (*at > name && (*at)[-1] == ',') /* only one between indices belongs to the name */
    --*at;
  const size_t length = (size_t)(*at - name);
  if (length == 0 || self->relation)
    return refuse(self, start, error);
  const char *next = *at + (**at == ' ');
  if (*next == ':') {
    *at = next + 1;
    return read_keyword(self, name, length, error);
  }
  if (self->follows_literal && !self->has_number && !self->sign)
    return qs_fail(error, QS_ERROR_INPUT, "products of literals are not supported");
  const int variable = qs_variable_names_find(self->names, name, length, error);
  const gint64 weight = take_signed_number(self, 1);
  if (variable && self->statement == PROJECTION)
    g_array_append_val(self->system->projection, variable);
  else if (variable && weight != 0)
    qs_sum_add(self->sum, weight, name > start ? -variable : variable);
  self->statement = self->statement == NOTHING ? CONSTRAINT : self->statement;
  self->follows_literal = self->statement != PROJECTION;
  return variable != 0;
}

static gboolean read_relation(Parser *self, const char **at, GError **error) {
  if (self->statement > CONSTRAINT)
    return qs_fail(error, QS_ERROR_INPUT, "expected ';' to end the objective, not a relation");
  const size_t length = strspn(*at, "<=>");
  const gboolean has_less = memchr(*at, '<', length) != NULL;
  const gboolean has_more = memchr(*at, '>', length) != NULL;
  if (self->relation || self->has_number || self->sign || length > 2 ||
      (length == 2 && (*at)[0] != '=' && (*at)[1] != '='))
    return refuse(self, *at, error);
  self->relation = has_more ? QS_AT_LEAST : has_less ? QS_AT_MOST : QS_EXACTLY;
  self->is_strict = length == 1 && self->relation != QS_EXACTLY;
  *at += length;
  return TRUE;
}

static gboolean end_constraint(Parser *self, GError **error) {
  if (!self->relation)
    return qs_fail(error, QS_ERROR_INPUT, "expected a relation such as '>= 1' before ';'");
  if (!self->has_number)
    return refuse(self, ";", error);
  const gint64 step = !self->is_strict ? 0 : self->relation == QS_AT_LEAST ? 1 : -1;
  self->found++;
  return qs_sum_constrain(self->sum, self->relation, take_signed_number(self, 0) + step,
                          self->system, error);
}

static gboolean end_statement(Parser *self, GError **error) {
  const Statement statement = self->statement;
  if (statement > CONSTRAINT && (self->has_number || self->sign))
    return refuse(self, ";", error);
  const gboolean done = statement == CONSTRAINT ? end_constraint(self, error)
                        : statement == MINIMUM || statement == MAXIMUM
                            ? qs_sum_optimise(self->sum, statement == MAXIMUM, self->system, error)
                            : TRUE;
  self->statement = NOTHING;
  self->relation = 0;
  self->follows_literal = FALSE;
  return done;
}

static gboolean read_token(Parser *self, const char **at, GError **error) {
  const char letter = **at;
  if (g_ascii_isalpha(letter) || letter == '~' || letter == '_')
    return read_name(self, at, error);
  if (letter == ';')
    return ++*at, end_statement(self, error);
  if (letter == '@' && self->statement == NOTHING) { /* a label, for proofs */
    *at += strcspn(*at, " \t");
    return TRUE;
  }
  self->statement = self->statement == NOTHING ? CONSTRAINT : self->statement;
  if (g_ascii_isdigit(letter))
    return read_number(self, at, error);
  if (letter == '<' || letter == '=' || letter == '>')
    return read_relation(self, at, error);
  if ((letter == '+' || letter == '-') && !self->has_number)
    self->sign = (self->sign < 0) == (letter == '-') ? 1 : -1;
  else if (letter != '*' || !self->has_number || self->relation) /* as in the early 2*x1 */
    return letter == '*' && self->follows_literal && !self->relation
               ? qs_fail(error, QS_ERROR_INPUT, "products of literals are not supported")
               : refuse(self, *at, error);
  ++*at;
  return TRUE;
}

static guint64 declared_count(const char *comment, const char *key) {
  const char *found = strstr(comment, key);
  return found ? g_ascii_strtoull(found + strlen(key), NULL, 10) : 0;
}

static gboolean read_comment(Parser *self, const char *text, GError **error) {
  if (!strstr(text, "#variable="))
    return qs_read_comment(self->system, text, error);
  self->declared_variables = declared_count(text, "#variable=");
  self->declared = declared_count(text, "#constraint=");
  return self->declared_variables <= QS_MAX_VARIABLES ||
         qs_fail(error, QS_ERROR_TOO_LARGE, "a problem may have up to %d variables",
                 QS_MAX_VARIABLES);
}

static gboolean read_line(Parser *self, const char *line, GError **error) {
  for (const char *at = line; *at;) {
    if (*at == '*' && (at == line || self->statement == NOTHING))
      return read_comment(self, at + 1, error);
    if (g_ascii_isspace(*at))
      at++;
    else if (!read_token(self, &at, error))
      return FALSE;
  }
  return TRUE;
}

/* Real files' headers are often wrong, so a short one is only remarked on. */
static gboolean finish(const Parser *self, GError **error) {
  if (self->statement != NOTHING)
    return qs_fail(error, QS_ERROR_INPUT, "the last statement has no closing ';'");
  if (self->found + self->declared_variables == 0 && !self->system->objective &&
      !self->system->board.rows)
    return qs_fail(error, QS_ERROR_INPUT, "the file has no variable and no constraint");
  if (self->found < self->declared && self->system->constraints < self->declared)
    self->system->remark = "the file has fewer constraints than its header says; was it cut short?";
  return qs_variable_names_settle(self->names, self->declared_variables, self->system, error) &&
         qs_settle_comments(self->system, error);
}

gboolean qs_read_opb(QsReader *reader, QsSystem *system, GError **error) {
  g_autoptr(QsSum) sum = qs_sum_new();
  g_autoptr(QsVariableNames) names = qs_variable_names_new();
  Parser self = {.system = system, .sum = sum, .names = names};
  for (const char *line; (line = qs_reader_next(reader));)
    if (!read_line(&self, line, error))
      return qs_reader_locate(reader, error);
  return qs_reader_finish(reader, error) &&
         (finish(&self, error) || qs_reader_locate(reader, error));
}
