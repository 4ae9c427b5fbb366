#include "solve/split/halves.h"

QsHalf *qs_half_new(void) {
  QsHalf *half = g_new0(QsHalf, 1);
  half->units = g_array_new(FALSE, FALSE, sizeof(int));
  half->more_blocking = qs_clauses_init(&half->blocking);
  return half;
}

QsHalf *qs_half_finish(QsHalf *half) {
  QsHalf *next = half->next;
  g_array_unref(half->units);
  qs_clauses_clear(&half->blocking);
  g_free(half);
  return next;
}

/* The square on which nearest to half of the solutions have a queen. */
static int most_even_square(const QsHalf *half) {
  const GArray *literals = half->blocking.literals;
  g_autoptr(GArray) queens = g_array_new(FALSE, TRUE, sizeof(int)); /* by variable */
  for (guint i = 0; i < literals->len; i++) {
    const int variable = -g_array_index(literals, int, i);
    if (variable >= (int)queens->len)
      g_array_set_size(queens, (guint)variable + 1);
    if (variable > 0)
      g_array_index(queens, int, variable)++;
  }
  const int solutions = (int)half->more_blocking.size.clauses;
  int best = 0;
  for (int variable = 1; variable < (int)queens->len; variable++)
    if (ABS(2 * g_array_index(queens, int, variable) - solutions) <
        ABS(2 * g_array_index(queens, int, best) - solutions))
      best = variable;
  return best;
}

QsHalf *qs_half_split(QsHalf *half) {
  const int square = most_even_square(half);
  QsHalf *halves[2] = {qs_half_new(), qs_half_new()};
  for (int has_queen = 0; has_queen < 2; has_queen++) {
    g_array_append_vals(halves[has_queen]->units, half->units->data, half->units->len);
    g_array_append_vals(halves[has_queen]->units, &(int){has_queen ? square : -square}, 1);
  }
  for (size_t i = 0; i < half->more_blocking.size.clauses; i++) {
    size_t count;
    const int *clause = qs_clauses_get(&half->blocking, i, &count);
    gboolean has_queen = FALSE;
    for (size_t j = 0; j < count; j++)
      has_queen |= clause[j] == -square;
    qs_cnf_add(&halves[has_queen]->more_blocking, clause, count);
  }
  halves[0]->next = qs_half_finish(half);
  halves[1]->next = halves[0];
  return halves[1];
}

void qs_half_encode(const QsHalf *half, QsCnf *cnf) {
  for (guint i = 0; i < half->units->len; i++)
    qs_cnf_add(cnf, &g_array_index(half->units, int, i), 1);
  for (size_t i = 0; i < half->more_blocking.size.clauses; i++) {
    size_t count;
    const int *clause = qs_clauses_get(&half->blocking, i, &count);
    qs_cnf_add(cnf, clause, count);
  }
}
