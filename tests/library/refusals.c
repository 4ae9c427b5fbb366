/* Through the public interface: the library refuses and warns as the command line does. */
#include "queensat.h"

#include <glib/gstdio.h>

/* What the message about an unknown name offers in its place. */
static GStrv offered(const char *name) {
  g_autoptr(QsOptions) options = qs_options_new();
  g_autoptr(GError) error = NULL;
  const char *list =
      qs_options_set(options, name, "?", &error) ? NULL : strstr(error->message, "one of: ");
  g_autofree char *names = list ? g_strndup(list + 8, strcspn(list + 8, ")")) : g_strdup("");
  return g_strsplit(names, ", ", -1);
}

/* The last of its choices that needs no file, or else the first of some plain values that it takes.
 */
static char *some_value(const char *name) {
  /* Before installation, only the program finds the solver modules, which lie beside it. */
  if (g_str_equal(name, "solver"))
    return g_strdup("exec:false");
  g_autoptr(QsOptions) options = qs_options_new();
  g_auto(GStrv) choices = offered(name);
  for (guint i = g_strv_length(choices); i-- > 0;)
    if (!strchr(choices[i], ':') && qs_options_set(options, name, choices[i], NULL))
      return g_strdup(choices[i]);
  const char *const values[] = {"no", "3", "1/2", "1G", "1"};
  for (size_t i = 0; i < G_N_ELEMENTS(values); i++)
    if (qs_options_set(options, name, values[i], NULL))
      return g_strdup(values[i]);
  g_error("no value for %s", name);
}

static void note(const char *message, gpointer said) {
  g_string_append_printf(said, "queensat: %s\n", message);
}

/* Returns whether both refuse. */
static gboolean compare(const char *goal, const char *name, const char *value) {
  g_autofree char *program = g_build_filename(g_getenv("QS_BUILD"), "queensat", NULL);
  g_autofree char *word = g_strdup_printf("--%s=%s", name, value);
  const char *argv[] = {program, "count", "4", "--threads=1", "--goal", goal, word, NULL};
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;
  int status;
  g_test_message("count 4 --goal %s %s", goal, word);
  g_assert_true(g_spawn_sync(NULL, (char **)argv, NULL, 0, NULL, NULL, &out, &err, &status, NULL));
  if (strstr(err, "count does not take"))
    return FALSE;
  (void)g_remove(value); /* a checkpoint */

  g_autoptr(QsOptions) options = qs_options_new();
  g_autoptr(GString) said = g_string_new(NULL);
  qs_options_on_warning(options, note, said);
  g_assert_true(qs_options_set(options, "threads", "1", NULL) &&
                qs_options_set(options, name, value, NULL) &&
                qs_options_set(options, "goal", goal, NULL));
  g_autoptr(GError) error = NULL;
  g_autoptr(QsProblem) problem = qs_problem_new(4, options, &error);
  g_autoptr(QsSearch) search = qs_search_new(problem, options);
  guint64 count = 0;
  const gboolean is_done = problem && qs_search_count(search, &count, &error);
  (void)g_remove(value);
  if (!is_done)
    note(error->message, said);
  else if (strstr(err, "queensat: no solution\n"))
    note("no solution", said);
  g_assert_cmpint(is_done, ==, status == 0);
  g_assert_cmpstr(said->str, ==, err);
  g_assert_cmpuint(count, ==, g_ascii_strtoull(out, NULL, 10));
  if (is_done || !strstr(error->message, ": it is for --goal"))
    return FALSE;

  g_autoptr(GError) other = NULL;
  g_assert_false(qs_problem_write_formula(problem, options, "4", -1, &other));
  g_assert_cmpstr(other->message, ==, error->message);
  g_clear_error(&other);
  g_assert_false(qs_search_certify(search, "unused", &(QsCertified){0}, &other));
  g_assert_cmpstr(other->message, ==, error->message);
  g_assert_true(qs_options_set(options, name, NULL, NULL) && qs_search_count(search, &count, NULL));
  return TRUE;
}

static void test_every_goal_and_option(void) {
  g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
  g_assert_cmpint(g_chdir(folder), ==, 0);
  g_auto(GStrv) goals = offered("goal");
  g_auto(GStrv) names = offered("?");
  g_assert_true(g_strv_contains((const char *const *)goals, "armies"));
  g_assert_true(g_strv_contains((const char *const *)names, "model"));
  for (char **name = names; *name; name++) {
    if (g_str_equal(*name, "format")) /* that of count is another option */
      continue;
    g_autofree char *value = some_value(*name);
    for (char **goal = goals; *goal && !g_str_equal(*name, "goal"); goal++) {
      const gboolean is_refused = compare(*goal, *name, value);
      if (g_str_equal(*name, "model"))
        g_assert_cmpint(is_refused, ==, !g_str_equal(*goal, "place"));
      if (g_str_equal(*name, "amk"))
        g_assert_cmpint(is_refused, ==, g_str_equal(*goal, "place"));
    }
  }
  g_assert_cmpint(g_rmdir(folder), ==, 0);
}

static void test_default_is_no_choice(void) {
  const char *const settings[][3] = {
      {"model", "log", "Direct"}, {"column-alo", "no", "true"}, {"amo-rows", "ladder", NULL}};
  for (size_t i = 0; i < G_N_ELEMENTS(settings); i++) {
    g_autoptr(QsOptions) options = qs_options_new();
    g_autoptr(QsProblem) problem = qs_problem_new(4, options, NULL);
    g_autoptr(QsSearch) search = qs_search_new(problem, options);
    guint64 count;
    g_assert_true(qs_options_set(options, settings[i][0], settings[i][1], NULL));
    g_assert_true(qs_search_count(search, &count, NULL));
    g_assert_true(qs_options_set(options, "goal", "dominate", NULL));
    g_assert_false(qs_search_count(search, &count, NULL));
    g_assert_true(qs_options_set(options, settings[i][0], settings[i][2], NULL));
    g_assert_true(qs_search_count(search, &count, NULL));
    g_assert_cmpuint(count, ==, 12); /* A002564 */
  }
}

static void test_warnings(void) {
  g_autoptr(QsOptions) options = qs_options_new();
  g_autoptr(GString) said = g_string_new(NULL);
  qs_options_on_warning(options, note, said);
  g_autoptr(QsProblem) problem = qs_problem_new(6, options, NULL);
  g_autoptr(QsSearch) search = qs_search_new(problem, options);
  guint64 count;
  g_assert_true(qs_options_set(options, "engine", "dfs", NULL) &&
                qs_options_set(options, "cubes", "auto", NULL));
  g_assert_true(qs_search_count(search, &count, NULL));
  g_assert_cmpstr(said->str, ==, "");
  g_assert_true(qs_options_set(options, "amo", "ladder", NULL) &&
                qs_search_count(search, &count, NULL));
  g_assert_nonnull(strstr(said->str, "--amo applies only to SAT, which found 0 of 4"));
  g_assert_true(qs_problem_place(problem, 0, 1, NULL) && qs_problem_place(problem, 0, 2, NULL));
  g_assert_true(qs_options_set(options, "symmetry", "lex", NULL) &&
                qs_search_count(search, &count, NULL));
  g_assert_nonnull(strstr(said->str, "attack each other"));
  g_assert_nonnull(strstr(said->str, "--symmetry lex has no effect"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/refusals/every-goal-and-option", test_every_goal_and_option);
  g_test_add_func("/refusals/default-is-no-choice", test_default_is_no_choice);
  g_test_add_func("/refusals/warnings", test_warnings);
  return g_test_run();
}
