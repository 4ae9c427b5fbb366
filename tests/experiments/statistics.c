/* Figures from made-up results, against values worked out by hand. */
#include "experiments/report/statistics.h"
#include "experiments/report/analyse.h"

#include <glib/gstdio.h>
#include <math.h>

enum {
  SEEDS = 5
};

static void store(const char *folder, GPtrArray *paths, const char *amo, const double *seconds) {
  g_autoptr(GStringChunk) strings = g_string_chunk_new(256);
  for (int seed = 0; seed < SEEDS; seed++) {
    g_autoptr(QsResult) result = qs_result_new(strings);
    qs_result_set(result, QS_FIELD_RUN, "%s%d", amo, seed);
    qs_result_set(result, QS_FIELD_SEED, "%d", seed);
    qs_result_set(result, QS_FIELD_PROBLEM, "8");
    qs_result_set(result, QS_FIELD_TIME_LIMIT, "10");
    qs_result_set(result, QS_FIELD_WALL_SECONDS, "%g", seconds[seed]);
    qs_result_set(result, QS_FIELD_STATUS,
                  seconds[seed] < 10 ? QS_STATUS_SOLVED : QS_STATUS_TIMEOUT);
    qs_result_add_option(result, "amo", amo);
    g_assert_true(qs_result_store(result, folder, NULL));
    g_ptr_array_add(paths, qs_result_path(result, folder));
  }
}

static void test_figures(void) {
  g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
  g_autofree char *runs = g_build_filename(folder, "runs", NULL);
  g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
  g_mkdir(runs, 0700);
  store(folder, paths, "steady", (double[]){1, 2, 3, 4, 5});
  store(folder, paths, "noisy", (double[]){2, 1, 4, 3, 6});
  store(folder, paths, "slow", (double[]){7, 8, 9, 10, 10});
  g_autoptr(QsAnalysis) analysis = qs_analysis_load(folder, NULL, NULL);
  for (guint i = 0; i < paths->len; i++)
    g_unlink(paths->pdata[i]);
  g_rmdir(runs);
  g_rmdir(folder);

  QsConfiguration **ranked = (QsConfiguration **)analysis->configurations->pdata;
  g_assert_cmpstr(ranked[0]->name, ==, "amo=steady");
  g_assert_cmpfloat_with_epsilon(ranked[0]->par2, 3, 1e-9);
  g_assert_cmpfloat_with_epsilon(ranked[2]->par2, (7 + 8 + 9 + 20 + 20) / 5.0, 1e-9);
  g_assert_cmpuint(ranked[2]->timeouts, ==, 2);
  g_assert_cmpfloat_with_epsilon(analysis->virtual_best->par2, (1 + 1 + 3 + 3 + 5) / 5.0, 1e-9);

  g_assert_false(ranked[1]->to_best.told_apart);
  g_assert_true(ranked[2]->to_best.told_apart);

  const QsSpread spread = qs_metric_spread(ranked[2], analysis->problems->pdata[0], qs_wall_time());
  g_assert_cmpfloat(spread.median, ==, 9);
  g_assert_cmpfloat(spread.least, ==, 7);
  g_assert_true(isinf(spread.most));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/statistics/figures", test_figures);
  return g_test_run();
}
