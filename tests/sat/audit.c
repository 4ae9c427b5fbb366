/* The audit must notice each way of being broken. */
#include "sat/audit.h"
#include "sat/propagation.h"
#include "tests/support/oracle.h"

static void forgets_a_pair(QsCnf *cnf, const int *x, size_t n, unsigned parameter) {
  qs_amo_pairwise(cnf, x, n - 1, parameter);
  for (size_t i = n == 11; i + 1 < n; i++)
    QS_CLAUSE(cnf, -x[i], -x[n - 1]);
}

static void forgets_long_tails(QsCnf *cnf, const int *x, size_t n, unsigned parameter) {
  qs_amo_sequential(cnf, x, n > 100 ? n - 1 : n, parameter);
}

static void demands_one(QsCnf *cnf, const int *x, size_t n, unsigned parameter) {
  qs_amo_pairwise(cnf, x, n, parameter);
  qs_cnf_add(cnf, x, n);
}

/* Right, but it takes a decision on `coin` to see a conflict. */
static void hides_from_propagation(QsCnf *cnf, const int *x, size_t n,
                                   G_GNUC_UNUSED unsigned parameter) {
  const int coin = qs_cnf_variables(cnf, 1);
  qs_amo_pairwise(cnf, x + 1, n - 1, 0);
  for (size_t i = 1; i < n; i++) {
    QS_CLAUSE(cnf, -x[0], -x[i], coin);
    QS_CLAUSE(cnf, -x[0], -x[i], -coin);
  }
}

static void expect(QsAmoFunc *encode, const char *verdicts) {
  const QsAmoEncoding encoding = {.encode = encode};
  QsAudit audit = {.last = QS_PROPAGATION_COMPLETE};
  g_assert_true(qs_audit_amo(&audit, (QsAmo){&encoding, 0}, &(QsUserCost){0}, NULL));
  char found[QS_PROPERTY_COUNT + 1] = "";
  for (QsProperty property = 0; property < QS_PROPERTY_COUNT; property++)
    found[property] = *audit.counterexample[property] ? 'n' : 'y';
  g_assert_cmpstr(found, ==, verdicts);
}

static void test_broken_encodings(void) {
  expect(qs_amo_ladder, "yyyyy");
  expect(forgets_a_pair, "nynny");
  expect(forgets_long_tails, "nynny");
  expect(demands_one, "ynyny");
  expect(hides_from_propagation, "yynnn");
}

static void allows_one_more(QsCnf *cnf, const int *x, size_t n, size_t k) {
  qs_amk_sequential(cnf, x, n, n == 5 && k < 4 ? k + 1 : k);
}

/* Like a binary count that overflows: only a count well above k shows it. */
static void allows_all(QsCnf *cnf, const int *x, size_t n, size_t k) {
  const int first = qs_cnf_variables(cnf, n + 1);
  const int all = first + (int)n;
  g_autofree int *counted = qs_literal_run(first, n);
  for (size_t i = 0; i < n; i++) {
    QS_CLAUSE(cnf, k + 1 < n ? -all : QS_TRUE, x[i]);
    QS_CLAUSE(cnf, k + 1 < n ? all : QS_FALSE, -x[i], counted[i]);
  }
  qs_amk_sequential(cnf, counted, n, k);
}

static void forbids_many(QsCnf *cnf, const int *x, size_t n, size_t k) {
  qs_amk_sequential(cnf, x, n, k > 15 ? k - 1 : k);
}

static void expect_fault(QsAmkFunc *encode, QsProperty property, const char *counterexample) {
  QsAudit audit = {.last = QS_COMPLETE};
  g_assert_true(qs_audit_amk(&audit, &(QsAmk){.encode = encode}, NULL, NULL));
  g_assert_cmpstr(audit.counterexample[property], ==, counterexample);
  g_assert_cmpstr(audit.counterexample[property == QS_SOUND ? QS_COMPLETE : QS_SOUND], ==, "");
}

static void test_broken_bounds(void) {
  expect_fault(allows_one_more, QS_SOUND, "5 inputs, at most 1, true: x1 x2");
  expect_fault(allows_all, QS_SOUND, "3 inputs, at most 1, true: x1 x2 x3");
  expect_fault(forbids_many, QS_COMPLETE, "25 inputs, at most 19, true: x1..x19");
}

static void forbids_scattered(QsCnf *cnf, const int *x, size_t n,
                              G_GNUC_UNUSED gconstpointer data) {
  qs_amk_modulo(cnf, x, n, 100);
  QS_CLAUSE(cnf, -x[0], x[1]);
}

static void test_long_counterexample(void) {
  QsAudit audit = {.last = QS_COMPLETE};
  g_autoptr(QsTemplate) template = qs_template_record(forbids_scattered, NULL, 200, NULL);
  g_assert_true(qs_audit_template(&audit, template, 100, NULL));
  g_assert_true(g_regex_match_simple("^200 inputs, at most 100, true: x1 (x[0-9.x]+ )+[.]{3}$",
                                     audit.counterexample[QS_COMPLETE], 0, 0));
}

static void test_parameters(void) {
  for (size_t i = 0; qs_amo_encodings(i); i++) {
    const QsAmoEncoding *encoding = (const QsAmoEncoding *)qs_amo_encodings(i);
    for (unsigned k = encoding->least_parameter; k > 0 && k < 30; k = 3 * k + 1) {
      QsAudit audit = {.last = QS_ARC_CONSISTENT, .seed = k};
      g_assert_true(qs_audit_amo(&audit, (QsAmo){encoding, k}, &(QsUserCost){0}, NULL));
      for (QsProperty property = QS_SOUND; property <= QS_ARC_CONSISTENT; property++)
        g_assert_cmpstr(audit.counterexample[property], ==, "");
    }
  }
}

/* By the definition: some partial assignment leaves a literal open that no model has. */
static gboolean has_gap_by_brute_force(const int clauses[][3], int count, int variables) {
  int assignments = 1;
  for (int v = 0; v < variables; v++)
    assignments *= 3;
  for (int code = 0; code < assignments; code++) {
    int value[8] = {0};
    for (int v = 1, rest = code; v <= variables; v++, rest /= 3)
      value[v] = rest % 3 - 1;
    gboolean is_closed = TRUE;
    for (int c = 0; c < count; c++) {
      int open = 0;
      int satisfied = 0;
      for (int i = 0; i < 3; i++) {
        open += value[ABS(clauses[c][i])] == 0;
        satisfied += value[ABS(clauses[c][i])] * clauses[c][i] > 0;
      }
      is_closed &= satisfied > 0 || open >= 2;
    }
    unsigned can_be_true = 0;
    unsigned can_be_false = 0;
    for (unsigned model = 0; is_closed && model < 2U << variables; model += 2) {
      gboolean fits = TRUE;
      for (int v = 1; v <= variables; v++)
        fits &= value[v] != (model >> v & 1 ? -1 : 1);
      for (int c = 0; c < count; c++) {
        gboolean holds = FALSE;
        for (int i = 0; i < 3; i++)
          holds |= (model >> ABS(clauses[c][i]) & 1) == (clauses[c][i] > 0);
        fits &= holds;
      }
      can_be_true |= fits ? model : 0;
      can_be_false |= fits ? ~model : 0;
    }
    for (int v = 1; is_closed && v <= variables; v++)
      if (value[v] == 0 && !((can_be_true & can_be_false) >> v & 1))
        return TRUE;
  }
  return FALSE;
}

static void add_five_clauses(QsCnf *cnf, G_GNUC_UNUSED const int *x, G_GNUC_UNUSED size_t n,
                             gconstpointer clauses) {
  for (size_t c = 0; c < 5; c++)
    qs_cnf_add(cnf, (const int *)clauses + 3 * c, 3);
}

static void test_gaps_against_the_definition(void) {
  g_autoptr(GRand) random = test_random();
  int with_gap = 0;
  for (int round = 0; round < 300; round++) {
    int clauses[5][3];
    for (int i = 0; i < 15; i++) {
      const int variable = 1 + i % 3 * 2 + (int)random_below(random, i % 3 == 2 ? 3 : 2);
      clauses[i / 3][i % 3] = random_below(random, 6) ? variable : -variable;
    }
    g_autoptr(QsTemplate) template = qs_template_record(add_five_clauses, clauses, 7, NULL);
    g_autoptr(QsPropagator) propagator = qs_propagator_new(template);
    g_autoptr(GArray) gap = qs_propagator_find_gap(propagator, 0);
    g_assert_cmpint(gap != NULL, ==, has_gap_by_brute_force((const int(*)[3])clauses, 5, 7));
    with_gap += gap != NULL;
  }
  g_assert_cmpint(with_gap, >, 30);
  g_assert_cmpint(with_gap, <, 270);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/audit/broken-encodings", test_broken_encodings);
  g_test_add_func("/audit/broken-bounds", test_broken_bounds);
  g_test_add_func("/audit/long-counterexample", test_long_counterexample);
  g_test_add_func("/audit/parameters", test_parameters);
  g_test_add_func("/audit/gaps", test_gaps_against_the_definition);
  return g_test_run();
}
