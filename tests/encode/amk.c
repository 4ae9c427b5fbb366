/* The at-most-k encodings, against counting the true inputs and against PySAT's and PBLib's sizes.
 */
#include "base/words.h"
#include "sat/audit.h"
#include "tests/support/oracle.h"

enum {
  EVERY_ASSIGNMENT_LENGTH = 9,
  EVERY_RANGE_LENGTH = 7,
  MAX_LENGTH = 200
};

/* A counter gets variable n + 1 + k - least for each output k, which then implies that variable. */
typedef struct {
  const QsAmk *amk;
  size_t n, least, most; /* a plain bound is `most` */
  gboolean counts;
  int x[MAX_LENGTH]; /* variables 1 to n, in any order and with any signs */
} Case;

static void encode_case(QsCnf *cnf, G_GNUC_UNUSED const int *inputs, size_t n, gconstpointer data) {
  const Case *test = data;
  if (!test->counts) {
    qs_amk_encode(test->amk, cnf, test->x, n, test->most);
    return;
  }
  const int first = qs_cnf_variables(cnf, test->most - test->least + 1);
  g_autofree int *more_than = qs_amk_count(test->amk, cnf, test->x, n, test->least, test->most);
  for (size_t k = test->least; k <= test->most; k++)
    QS_CLAUSE(cnf, -more_than[k], first + (int)(k - test->least));
}

static QsSolver *solver_for(const Case *test) {
  g_autoptr(GError) error = NULL;
  g_autoptr(QsTemplate) template = qs_template_record(encode_case, test, test->n, &error);
  g_assert_no_error(error);
  return qs_audit_solver_new(template, NULL, NULL);
}

static void shuffle(GRand *random, int *values, size_t count) {
  for (size_t i = count; i > 1; i--) {
    const size_t other = random_below(random, (uint32_t)i);
    const int value = values[other];
    values[other] = values[i - 1];
    values[i - 1] = value;
  }
}

static void mix_literals(GRand *random, Case *test) {
  for (int i = 0; i < (int)test->n; i++)
    test->x[i] = random_below(random, 2) ? i + 1 : -(i + 1);
  shuffle(random, test->x, test->n);
}

static void expect_bound(QsSolver *solver, const Case *test, const int *is_true, size_t k) {
  int assumptions[MAX_LENGTH + 1];
  size_t true_count = 0;
  for (size_t i = 0; i < test->n; i++) {
    assumptions[i] = is_true[i] ? test->x[i] : -test->x[i];
    true_count += is_true[i] != 0;
  }
  assumptions[test->n] = -(int)(test->n + 1 + k - test->least);
  gboolean has_model;
  g_assert_true(
      qs_audit_solve(solver, assumptions, test->n + (test->counts ? 1 : 0), &has_model, NULL));
  if (has_model != (true_count <= k))
    g_error("%s, built for %zu to %zu of %zu: at most %zu is wrong with %zu true",
            test->amk->choice.name, test->least, test->most, test->n, k, true_count);
}

static void try_every_assignment(const Case *test) {
  QsSolver *solver = solver_for(test);
  int is_true[MAX_LENGTH] = {0};
  for (unsigned bits = 0; bits < 1U << test->n; bits++) {
    for (size_t i = 0; i < test->n; i++)
      is_true[i] = (int)(bits >> i & 1);
    for (size_t k = test->least; k <= test->most; k++)
      expect_bound(solver, test, is_true, k);
  }
  qs_backend_picosat.destroy(solver);
}

static void test_every_bound(gconstpointer amk) {
  g_autoptr(GRand) random = test_random();
  for (size_t n = 0; n <= EVERY_ASSIGNMENT_LENGTH; n++)
    for (size_t k = 0; k <= n + 1; k++) {
      Case test = {.amk = amk, .n = n, .least = k, .most = k};
      mix_literals(random, &test);
      try_every_assignment(&test);
    }
}

static void test_every_range(gconstpointer amk) {
  g_autoptr(GRand) random = test_random();
  for (size_t n = 1; n <= EVERY_RANGE_LENGTH; n++)
    for (size_t most = 0; most < n; most++)
      for (size_t least = 0; least <= most; least++) {
        Case test = {.amk = amk, .n = n, .least = least, .most = most, .counts = TRUE};
        mix_literals(random, &test);
        try_every_assignment(&test);
      }
}

/* Mostly on either side of the bound; half the time in one run, which fills whole subtrees. */
static void try_random_assignment(GRand *random, QsSolver *solver, const Case *test) {
  const uint32_t n = (uint32_t)test->n;
  const size_t k = test->least + random_below(random, (uint32_t)(test->most - test->least + 1));
  const size_t true_count =
      random_below(random, 4) ? k + random_below(random, 2) : random_below(random, n + 1);
  const size_t start = random_below(random, n);
  int is_true[MAX_LENGTH] = {0};
  for (size_t i = 0; i < true_count; i++)
    is_true[(start + i) % n] = TRUE;
  if (random_below(random, 2))
    shuffle(random, is_true, n);
  expect_bound(solver, test, is_true, k);
}

static void test_many_inputs(gconstpointer data) {
  const QsAmk *amk = data;
  g_autoptr(GRand) random = test_random();
  for (int round = 0; round < 30; round++) {
    const uint32_t n = 10 + random_below(random, MAX_LENGTH - 9);
    Case test = {
        .amk = amk, .n = n, .most = random_below(random, n), .counts = amk->count && round % 2};
    test.least = test.counts ? random_below(random, (uint32_t)test.most + 1) : test.most;
    mix_literals(random, &test);
    QsSolver *solver = solver_for(&test);
    for (int i = 0; i < 24; i++)
      try_random_assignment(random, solver, &test);
    qs_backend_picosat.destroy(solver);
  }
}

/* The squares of N=13. tests/cli/docs.sh runs the full audit, whose constraints are shorter. */
static void test_audit(gconstpointer data) {
  const QsAmk *amk = data;
  QsAudit audit = {.last = QS_COMPLETE};
  for (size_t k = 6; k < 169; k += 157) {
    const QsRequest request = qs_amk_request(169, amk->count ? k - 1 : k, k);
    g_autoptr(QsTemplate) template = qs_amk_template(amk, request, NULL, NULL);
    g_assert_true(qs_audit_request(&audit, template, request, NULL));
  }
  g_assert_cmpstr(audit.counterexample[QS_SOUND], ==, "");
  g_assert_cmpstr(audit.counterexample[QS_COMPLETE], ==, "");
}

static QsCnfSize size_of(const char *name, size_t n, size_t k) {
  const QsAmk *amk = (const QsAmk *)qs_choice_lookup(qs_amk_encodings, name);
  QsCnfSize size = qs_amk_size(amk, n, k);
  size.variables -= n;
  return size;
}

/* What PySAT's cardenc (commit 152884a) and PBLib (02e388a) produce. PBLib's BDD has one more
 * variable and clause, for "true". Where ours leaves out parts, the reference is a ceiling. */
static void test_sizes(void) {
  static const struct {
    const char *name;
    size_t n, k;
    guint64 variables, clauses;
    gboolean is_ceiling;
  } references[] = {
      {"sequential", 16, 3, 39, 88, FALSE},        {"sequential", 169, 6, 978, 2113, FALSE},
      {"sequential", 169, 163, 978, 1799, FALSE},  {"totalizer", 16, 3, 44, 99, FALSE},
      {"totalizer", 64, 17, 310, 1292, FALSE},     {"totalizer", 256, 9, 1078, 3584, FALSE},
      {"totalizer", 64, 59, 380, 2391, TRUE},      {"modulo", 16, 3, 45, 102, FALSE},
      {"modulo", 64, 17, 248, 738, FALSE},         {"modulo", 169, 163, 816, 3689, FALSE},
      {"modulo", 361, 10, 1351, 3754, FALSE},      {"network", 64, 5, 584, 877, FALSE},
      {"network", 64, 17, 988, 1483, FALSE},       {"network", 256, 9, 3456, 5185, FALSE},
      {"network", 169, 6, 1677, 2516, TRUE},       {"sorter", 16, 3, 126, 190, FALSE},
      {"sorter", 256, 9, 7678, 11518, FALSE},      {"sorter", 169, 6, 7679, 11519, TRUE},
      {"bdd", 16, 3, 52 - 1, 101 - 1, FALSE},      {"bdd", 169, 6, 1141 - 1, 2276 - 1, FALSE},
      {"bdd", 169, 163, 984 - 1, 1805 - 1, FALSE}, {"adder", 16, 3, 30, 251, FALSE},
      {"adder", 169, 6, 330, 3254, FALSE},         {"adder", 169, 163, 330, 3252, FALSE},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(references); i++) {
    const QsCnfSize size = size_of(references[i].name, references[i].n, references[i].k);
    if (references[i].is_ceiling) {
      g_assert_cmpuint(size.variables, <, references[i].variables);
      g_assert_cmpuint(size.clauses, <, references[i].clauses);
    } else {
      g_assert_cmpuint(size.variables, ==, references[i].variables);
      g_assert_cmpuint(size.clauses, ==, references[i].clauses);
    }
  }
}

static void test_at_least_is_cheap(void) {
  for (size_t k = 1; k < 40; k++)
    g_assert_cmpuint(size_of("totalizer", 100, 100 - k).clauses, <=,
                     size_of("totalizer", 100, k).clauses);
}

static void add_test(const QsAmk *amk, const char *name, GTestDataFunc test) {
  g_autofree char *path = g_strdup_printf("/amk/%s/%s", amk->choice.name, name);
  g_test_add_data_func(path, amk, test);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (size_t i = 0; qs_amk_encodings(i); i++) {
    const QsAmk *amk = (const QsAmk *)qs_amk_encodings(i);
    add_test(amk, "every-bound", test_every_bound);
    if (amk->count)
      add_test(amk, "every-range", test_every_range);
    add_test(amk, "many-inputs", test_many_inputs);
    add_test(amk, "audit", test_audit);
  }
  g_test_add_func("/amk/sizes", test_sizes);
  g_test_add_func("/amk/at-least", test_at_least_is_cheap);
  return g_test_run();
}
