#include "encode/shuffle.h"

#include "base/bits.h"

enum {
  STEPS_PER_STOP_CHECK = 1 << 16
};

static gboolean may_go_on(size_t step, const QsStop *stop) {
  return step % STEPS_PER_STOP_CHECK != 0 || qs_stop_check(stop, NULL);
}

static void shuffle(int *values, size_t count, uint64_t seed, const QsStop *stop) {
  for (size_t i = count; i > 1 && may_go_on(i, stop); i--) {
    const uint32_t other = qs_random_below(seed, i, (uint32_t)i);
    const int kept = values[i - 1];
    values[i - 1] = values[other];
    values[other] = kept;
  }
}

int *qs_shuffle_variables(guint64 seed, size_t count) {
  int *names = qs_literal_run(1, count);
  shuffle(names, count, seed, NULL);
  return names;
}

typedef struct {
  QsCnf cnf;
  const QsStop *stop;
} Store;

static gboolean keep_clause(const int *literals, size_t count, gpointer data) {
  Store *store = data;
  store->cnf.sink(literals, count, store->cnf.data);
  return may_go_on(++store->cnf.size.clauses, store->stop);
}

int *qs_shuffle_encode(QsCnf *cnf, guint64 seed, QsFormulaFunc *encode, gpointer data,
                       const QsStop *stop) {
  g_auto(QsClauses) stored;
  Store store = {.cnf = qs_clauses_init(&stored), .stop = stop};
  QsCnf plain = qs_cnf_to(keep_clause, &store);
  encode(&plain, data);
  if (plain.state == QS_CNF_ABANDONED)
    return NULL;

  qs_cnf_variables(cnf, plain.size.variables);
  int *names = qs_literal_run(1, plain.size.variables);
  shuffle(names, plain.size.variables, seed, stop);
  g_autofree int *order = qs_literal_run(0, plain.size.clauses);
  shuffle(order, plain.size.clauses, ~seed, stop);
  for (size_t i = 0; i < plain.size.clauses && cnf->state != QS_CNF_ABANDONED; i++) {
    size_t count;
    int *clause = qs_clauses_get(&stored, (size_t)order[i], &count);
    for (size_t j = 0; j < count; j++)
      clause[j] = qs_shuffled(names, clause[j]);
    qs_cnf_add(cnf, clause, count);
  }
  return names;
}
