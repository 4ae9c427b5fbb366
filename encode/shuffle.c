#include "encode/shuffle.h"

#include "base/bits.h"

static void shuffle(int *values, size_t count, uint64_t seed) {
  for (size_t i = count; i > 1; i--) {
    const uint32_t other = qs_random_below(seed, i, (uint32_t)i);
    const int kept = values[i - 1];
    values[i - 1] = values[other];
    values[other] = kept;
  }
}

int *qs_shuffle_variables(guint64 seed, size_t count) {
  int *names = qs_literal_run(1, count);
  shuffle(names, count, seed);
  return names;
}

int *qs_shuffle_encode(QsCnf *cnf, guint64 seed, QsFormulaFunc *encode, gpointer data) {
  g_auto(QsClauses) stored;
  QsCnf plain = qs_clauses_init(&stored);
  encode(&plain, data);

  qs_cnf_variables(cnf, plain.size.variables);
  int *names = qs_shuffle_variables(seed, plain.size.variables);
  g_autofree int *order = qs_literal_run(0, plain.size.clauses);
  shuffle(order, plain.size.clauses, ~seed);
  for (size_t i = 0; i < plain.size.clauses && cnf->state != QS_CNF_ABANDONED; i++) {
    size_t count;
    int *clause = qs_clauses_get(&stored, (size_t)order[i], &count);
    for (size_t j = 0; j < count; j++)
      clause[j] = qs_shuffled(names, clause[j]);
    qs_cnf_add(cnf, clause, count);
  }
  return names;
}
