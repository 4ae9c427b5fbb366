#include "board/read/terms.h"

enum {
  MAX_DEPTH = 100,
  MAX_RANGES = 10 * QS_MAX_INSTANCE_SIZE,
  MAX_WORK = 4 * QS_MAX_LISTED_SQUARES
};

typedef struct {
  const char *symbol;
  int strength;
} Operator;

static const Operator operators[] = {{"..", 1}, {"+", 2}, {"-", 2}, {"*", 3}, {"/", 3}, {"\\", 3}};

typedef struct {
  QsTerms *terms;
  QsTokens *tokens;
  int depth;
} Reading;

gboolean qs_refuse_rule(QsTokens *tokens) {
  qs_tokens_expected(tokens, "only facts, not the rule or variable");
  qs_error_append(tokens->error, "; gringo --text turns rules into facts");
  return FALSE;
}

gboolean qs_constant_name(QsTokens *tokens, QsName *name) {
  if (!qs_tokens_name(tokens, name))
    return FALSE;
  const size_t length = strlen(name->text);
  if (!g_str_equal(name->text, "n"))
    memcpy(name->text, tokens->at - length, length);
  return TRUE;
}

static GArray *no_values(void) {
  return g_array_new(FALSE, FALSE, sizeof(QsRange));
}

static gboolean add_range(Reading self, GArray *values, gint64 first, gint64 last) {
  if (first <= last)
    g_array_append_vals(values, &(QsRange){.first = first, .last = last}, 1);
  if (++self.terms->work > MAX_WORK || values->len > MAX_RANGES)
    return qs_tokens_fail(self.tokens, "the ranges and pools stand for too many numbers");
  return ABS(last) <= G_MAXINT32 || qs_tokens_fail(self.tokens, "a term's value is too large");
}

/* Like gringo, it rounds a quotient towards zero. */
static gboolean apply(Reading self, char symbol, gint64 left, gint64 right, GArray *values) {
  if (symbol == '.')
    return add_range(self, values, left, right);
  if (right == 0 && strchr("/\\", symbol))
    return qs_tokens_fail(self.tokens, "a term divides by zero");
  const gint64 value = symbol == '+'   ? left + right
                       : symbol == '-' ? left - right
                       : symbol == '*' ? left * right
                       : symbol == '/' ? left / right
                                       : left % right;
  return add_range(self, values, value, value);
}

static gboolean apply_to_all(Reading self, char symbol, QsRange lefts, const GArray *rights,
                             GArray *values) {
  for (guint i = 0; i < rights->len; i++) {
    const QsRange range = g_array_index(rights, QsRange, i);
    for (gint64 left = lefts.first; left <= lefts.last; left++)
      for (gint64 right = range.first; right <= range.last; right++)
        if (!apply(self, symbol, left, right, values))
          return FALSE;
  }
  return TRUE;
}

static gboolean read_operation(Reading self, int strength, GArray *values);

/* A constant's term is read where it stands, each time that it is used. */
static gboolean read_constant(Reading self, GArray *values) {
  QsName name;
  if (!qs_constant_name(self.tokens, &name))
    return FALSE;
  const QsTokens *definition = g_hash_table_lookup(self.terms->constants, name.text);
  const QsGivenNumber size = self.tokens->entries->size;
  if (!definition && size.line && g_str_equal(name.text, "n"))
    return add_range(self, values, size.value, size.value);
  if (!definition)
    return qs_tokens_fail(self.tokens, "%s has no value; give it one with #const", name.text);
  QsTokens there = *definition;
  return read_operation((Reading){self.terms, &there, self.depth}, 0, values);
}

static gboolean read_operand(Reading self, GArray *values) {
  QsTokens *tokens = self.tokens;
  if (++self.depth > MAX_DEPTH)
    return qs_tokens_fail(tokens, "a term is nested too deeply, or a constant depends on itself");
  const char next = qs_tokens_peek(tokens);
  if (g_ascii_isupper(next) || next == '_')
    return qs_refuse_rule(tokens);
  if (g_ascii_islower(next))
    return read_constant(self, values);
  if (qs_tokens_accept(tokens, "(")) {
    do {
      if (!read_operation(self, 0, values))
        return FALSE;
    } while (qs_tokens_accept(tokens, ";"));
    return qs_tokens_expect(tokens, ")");
  }
  if (qs_tokens_accept(tokens, "-")) {
    g_autoptr(GArray) operand = no_values();
    return read_operand(self, operand) && apply_to_all(self, '-', (QsRange){0, 0}, operand, values);
  }
  uint32_t number = 0;
  return qs_tokens_number(tokens, &number) && add_range(self, values, number, number);
}

static const Operator *accept_operator(QsTokens *tokens, int strength) {
  for (size_t i = 0; i < G_N_ELEMENTS(operators); i++)
    if (operators[i].strength > strength && qs_tokens_accept(tokens, operators[i].symbol))
      return &operators[i];
  return NULL;
}

/* Reads operands for as long as operators stronger than `strength` join them. */
static gboolean read_operation(Reading self, int strength, GArray *values) {
  const guint start = values->len;
  if (!read_operand(self, values))
    return FALSE;
  for (const Operator *joint; (joint = accept_operator(self.tokens, strength));) {
    g_autoptr(GArray) rights = no_values();
    if (!read_operation(self, joint->strength, rights))
      return FALSE;
    const guint end = values->len;
    for (guint i = start; i < end; i++)
      if (!apply_to_all(self, *joint->symbol, g_array_index(values, QsRange, i), rights, values))
        return FALSE;
    g_array_remove_range(values, start, end - start);
  }
  return TRUE;
}

GArray *qs_term_read(QsTerms *terms, QsTokens *tokens) {
  g_autoptr(GArray) values = no_values();
  return read_operation((Reading){terms, tokens, 0}, 0, values) ? g_steal_pointer(&values) : NULL;
}
