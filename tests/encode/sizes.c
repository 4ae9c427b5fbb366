#include "tests/support/oracle.h"

#include <math.h>

static QsCnfSize amo_size(const char *name, size_t n) {
  g_autofree char *settings = g_strconcat("amo=", name, NULL);
  g_autoptr(QsOptions) options = options_from(settings);
  g_auto(QsClauses) clauses;
  QsCnf cnf = qs_clauses_init(&clauses);
  g_autofree int *x = qs_literal_run(qs_cnf_variables(&cnf, n), n);
  qs_amo_encode(options->encoding.amo, &cnf, x, n);
  cnf.size.variables -= n;
  return cnf.size;
}

static void expect(const char *name, size_t n, guint64 variables, guint64 clauses) {
  g_test_message("%s, %zu inputs", name, n);
  const QsCnfSize size = amo_size(name, n);
  g_assert_cmpuint(size.variables, ==, variables);
  g_assert_cmpuint(size.clauses, ==, clauses);
}

static void test_closed_forms(void) {
  for (size_t n = 4; n <= 70; n++) {
    const guint64 bits = (guint64)ceil(log2((double)n));
    expect("pairwise", n, 0, n * (n - 1) / 2);
    expect("sequential", n, n - 1, 3 * n - 4);
    expect("ladder", n, n, 4 * n - 2);
    expect("bitwise", n, bits, n * bits);
    expect("split", n, (n - 3) / 2, 3 * n - 6);
    expect("totalizer", n, 2 * (n - 1), 7 * n - 7);
    if (n % 2 == 0) {
      expect("bimander", n, bits - 1, n / 2 + n * (bits - 1));
      expect("network", n, 4 * n - 6, 6 * n - 8);
    }
  }
  /* Seven clauses for each group of three, and three for the last commanders. */
  for (size_t n = 9; n <= 729; n *= 3)
    expect("commander", n, (n - 3) / 2, 7 * (n - 3) / 2 + 3);
  /* Chen's recurrence: f(p * p) = 2 p * p + 2 f(p). */
  expect("product", 16, 8, 2 * 16 + 2 * 6);
  expect("product", 256, 32 + 2 * 8, 2 * 256 + 2 * 44);
  /* Three parts of four vertices hold 48 edges; their flags need two clauses and one variable. */
  expect("multipartite", 48, 12 + 3 + 1, 2 * 48 + 3 * 6 + 12 + 2);
  /* The paper's bound, with room for its lower terms. */
  for (size_t n = 1000; n <= 10000000; n *= 10) {
    const guint64 clauses = amo_size("multipartite", n).clauses;
    g_assert_cmpfloat((double)clauses, <,
                      2.0 * (double)n + 2 * sqrt(2.0 * (double)n) + 12 * cbrt((double)n));
  }
  g_assert_cmpuint(amo_size("multipartite", 1000).clauses, ==, 2000 + 172);
  g_assert_cmpuint(amo_size("product", 1000).clauses, ==, 2000 + 192);
}

/* Sizes on which PySAT's encoders and a second public implementation agree. */
static void test_published_formulas(void) {
  static const struct {
    const char *settings;
    guint64 sizes[3][2];
  } rows[] = {
      {"amo=pairwise symmetry=none", {{64, 744}, {256, 6352}, {1024, 52640}}},
      {"amo=bitwise symmetry=none", {{170, 724}, {568, 3924}, {1846, 19796}}},
      {"amo=sequential symmetry=none", {{270, 600}, {1182, 2728}, {4926, 11592}}},
  };
  for (size_t row = 0; row < G_N_ELEMENTS(rows); row++)
    for (uint32_t i = 0; i < 3; i++) {
      g_autoptr(QsOptions) options = options_from(rows[row].settings);
      const QsProblem problem = qs_problem_plain(8U << i);
      g_auto(QsExport) export = qs_options_export(options, &problem);
      g_assert_true(qs_export_prepare(&export, NULL));
      const QsCnfSize size = export.size;
      g_assert_cmpuint(size.variables, ==, rows[row].sizes[i][0]);
      g_assert_cmpuint(size.clauses, ==, rows[row].sizes[i][1]);
    }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sizes/closed-forms", test_closed_forms);
  g_test_add_func("/sizes/published", test_published_formulas);
  return g_test_run();
}
