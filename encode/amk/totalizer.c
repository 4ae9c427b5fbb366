/* Totalizer (Bailleux and Boufkhad, "Efficient CNF Encoding of Boolean Cardinality Constraints",
 * CP 2003): a binary tree adds the inputs in unary, and sums are cut off at k + 1. O(n log k)
 * auxiliary variables, O(nk) clauses.
 *
 * An adder has the clauses of PySAT's ITotalizer. That pairs subtrees off a queue, whereas this
 * tree halves its inputs, so that each sum is of neighbours. The two agree if n is a power of two.
 *
 * Unlike there, if k is more than half of n, a sum is also left out when it is too small to reach
 * k + 1 even with all the other inputs true. That makes "at least" as cheap as "at most". */
#include "encode/amk.h"

/* sum[i] says that at least i of the inputs are true, up to `cap`. The sums that are more than
 * `slack` below n are taken for true. */
static int *add_up(QsCnf *cnf, const int *x, size_t n, size_t cap, size_t slack) {
  const size_t top = MIN(n, cap);
  const size_t bottom = n > slack ? n - slack : 1;
  int *sum = g_new(int, top + 1);
  for (size_t i = 0; i <= top; i++)
    sum[i] = i < bottom ? QS_TRUE : n == 1 ? x[0] : qs_cnf_variables(cnf, 1);
  if (n == 1)
    return sum;
  const size_t half = n - n / 2;
  g_autofree int *a = add_up(cnf, x, half, cap, slack);
  g_autofree int *b = add_up(cnf, x + half, n - half, cap, slack);
  for (size_t i = 0; i <= MIN(half, cap); i++)
    for (size_t j = i < bottom ? bottom - i : 0; j <= n - half && i + j <= top; j++)
      QS_CLAUSE(cnf, -a[i], -b[j], sum[i + j]);
  return sum;
}

void qs_amk_totalizer(QsCnf *cnf, const int *x, size_t n, size_t least, size_t most,
                      int *more_than) {
  g_autofree int *at_least = add_up(cnf, x, n, most + 1, 2 * least > n ? n - least - 1 : n);
  memcpy(more_than, at_least + 1, (most + 1) * sizeof(int));
}
