/* Counting by a totalizer (Bailleux and Boufkhad, 2003). The literals are halved again and again,
 * and each part gets variables that say "at least 1 is true", "at least 2", and so on. Giving those
 * their stated meaning satisfies every clause, so the clauses lose no solution. */
#include "proof/claim/counter.h"

typedef struct {
  QsCaseFormula *formula;
  size_t highest; /* no sum above it matters */
  gboolean bounds_above, bounds_below;
} Counter;

static int reaches(const GArray *sums, size_t sum) {
  return sum == 0 ? QS_ALWAYS : sum > sums->len ? QS_NEVER : g_array_index(sums, int, sum - 1);
}

/* A literal of weight w says by itself "at least 1", and so on up to "at least w". */
static GArray *add_up(const Counter *counter, const int *literals, const gint64 *weights,
                      size_t count) {
  GArray *sums = g_array_new(FALSE, FALSE, sizeof(int));
  while (count == 1 && sums->len < MIN(weights ? (size_t)*weights : 1, counter->highest))
    g_array_append_val(sums, *literals);
  if (count <= 1)
    return sums;
  const size_t half = count / 2;
  g_autoptr(GArray) left = add_up(counter, literals, weights, half);
  g_autoptr(GArray) right =
      add_up(counter, literals + half, weights ? weights + half : NULL, count - half);
  if (qs_case_formula_is_full(counter->formula))
    return sums;
  while (sums->len < MIN(left->len + right->len, counter->highest))
    g_array_append_vals(sums, &(int){qs_case_formula_fresh(counter->formula)}, 1);
  for (size_t i = 0; i <= left->len; i++)
    for (size_t j = 0; j <= right->len; j++) {
      if (counter->bounds_above && i + j <= sums->len)
        QS_CASE_CLAUSE(counter->formula, -reaches(left, i), -reaches(right, j),
                       reaches(sums, i + j));
      if (counter->bounds_below && i + j < sums->len)
        QS_CASE_CLAUSE(counter->formula, reaches(left, i + 1), reaches(right, j + 1),
                       -reaches(sums, i + j + 1));
    }
  return sums;
}

void qs_case_formula_weigh(QsCaseFormula *formula, const int *literals, const gint64 *weights,
                           size_t count, uint32_t at_least, uint32_t at_most) {
  size_t total = 0;
  for (size_t i = 0; i < count; i++)
    total += weights ? (size_t)weights[i] : 1;
  const size_t too_many = (size_t)at_most + 1;
  const Counter counter = {.formula = formula,
                           .highest = too_many <= total ? too_many : at_least,
                           .bounds_above = too_many <= total,
                           .bounds_below = at_least > 0};
  if (counter.highest == 0)
    return;
  g_autoptr(GArray) sums = add_up(&counter, literals, weights, count);
  QS_CASE_CLAUSE(formula, reaches(sums, at_least));
  QS_CASE_CLAUSE(formula, -reaches(sums, too_many));
}

void qs_case_formula_count(QsCaseFormula *formula, const int *literals, size_t count,
                           uint32_t at_least, uint32_t at_most) {
  g_autofree int *open = g_new(int, count);
  size_t open_count = 0;
  uint32_t certain = 0;
  for (size_t i = 0; i < count; i++)
    if (literals[i] == QS_ALWAYS)
      certain++;
    else if (literals[i] != QS_NEVER)
      open[open_count++] = literals[i];
  if (certain > at_most || certain + open_count < at_least) {
    QS_CASE_CLAUSE(formula, QS_NEVER);
    return;
  }
  qs_case_formula_weigh(formula, open, NULL, open_count, at_least - MIN(certain, at_least),
                        at_most - certain);
}
