/* Addition as on paper, in base 2. A column holds each literal whose weight has that bit, and the
 * carries from the column before. Every new variable is defined by a whole truth table, so the
 * clauses lose no solution. */
#include "proof/claim/adder.h"

enum {
  COLUMNS = 62, /* more than QS_MAX_WEIGHT needs */
  MOST_INPUTS = 3
};

/* `digit` + 2 * `carry` is the number of true inputs. */
static void add_digits(QsCaseFormula *formula, const int *inputs, guint count, int digit,
                       int carry) {
  for (guint row = 0; row < 1U << count; row++) {
    int clause[MOST_INPUTS + 1];
    guint ones = 0;
    for (guint i = 0; i < count; i++) {
      const guint value = row >> i & 1;
      ones += value;
      clause[i] = value ? -inputs[i] : inputs[i];
    }
    clause[count] = ones % 2 ? digit : -digit;
    qs_case_formula_add(formula, clause, count + 1);
    clause[count] = ones / 2 ? carry : -carry;
    qs_case_formula_add(formula, clause, count + 1);
  }
}

/* Replaces the first two or three literals by their digit, until one is left, and returns that. */
static int add_column(QsCaseFormula *formula, GArray *column, GArray *carries) {
  guint first = 0;
  while (column->len - first > 1 && !qs_case_formula_is_full(formula)) {
    const guint count = MIN(column->len - first, MOST_INPUTS);
    const int digit = qs_case_formula_fresh(formula);
    const int carry = qs_case_formula_fresh(formula);
    add_digits(formula, &g_array_index(column, int, first), count, digit, carry);
    g_array_append_val(column, digit);
    g_array_append_val(carries, carry);
    first += count;
  }
  return column->len > 0 ? g_array_index(column, int, first) : QS_NEVER;
}

/* A number is below the bound if it lacks one of the bound's ones, and has no one further up where
 * the bound has none. */
static void compare(QsCaseFormula *formula, const int *digits, gint64 at_least) {
  int clause[COLUMNS];
  size_t further_up = 0;
  for (guint bit = COLUMNS; bit-- > 0;) {
    /* A literal that is alone in several columns is the digit of each, but comes once a clause. */
    gboolean is_new = digits[bit] != QS_NEVER;
    for (size_t i = 0; i < further_up; i++)
      is_new &= clause[i] != digits[bit];
    clause[further_up] = digits[bit];
    const size_t length = further_up + (is_new ? 1 : 0);
    if (at_least >> bit & 1)
      qs_case_formula_add(formula, clause, length);
    else
      further_up = length;
  }
}

void qs_case_formula_add_in_binary(QsCaseFormula *formula, QsConstraint sum) {
  int digits[COLUMNS];
  g_autoptr(GArray) carries = g_array_new(FALSE, FALSE, sizeof(int));
  for (guint bit = 0; bit < COLUMNS; bit++) {
    g_autoptr(GArray) column = carries;
    carries = g_array_new(FALSE, FALSE, sizeof(int));
    for (size_t i = 0; i < sum.n; i++)
      if ((sum.weights ? sum.weights[i] : 1) >> bit & 1)
        g_array_append_val(column, sum.x[i]);
    digits[bit] = add_column(formula, column, carries);
  }
  compare(formula, digits, sum.at_least);
}
