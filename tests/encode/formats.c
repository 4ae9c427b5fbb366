/* Each format, read back and solved, has the problem's solutions and its optimum, and a decoder
 * turns its models into those. The goals are listed by direct search where there is one, and files
 * by brute force. */
#include "base/scratch-folder.h"
#include "encode/reread.h"
#include "encode/sum.h"
#include "library/decoder.h"
#include "tests/support/problems.h"

#include <fcntl.h>
#include <glib/gstdio.h>

enum {
  FORMATS = 6,
  FILE_VARIABLES = 6
};

static char *path;

/* As text, so that sets of solutions can be compared. */
static gboolean collect(const uint32_t *squares, uint32_t count, gpointer set) {
  GString *text = g_string_new(NULL);
  for (uint32_t i = 0; i < count; i++)
    g_string_append_printf(text, "%u ", squares[i]);
  g_assert_true(g_hash_table_add(set, g_string_free(text, FALSE)));
  return TRUE;
}

static GHashTable *new_set(void) {
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static gboolean print_model(const uint32_t *variables, uint32_t count, gpointer answer) {
  g_string_append_c(answer, 'v');
  for (uint32_t i = 0; i < count; i++)
    g_string_append_printf(answer, " %u", variables[i] + 1);
  g_string_append(answer, " 0\n");
  return TRUE;
}

/* The variables that the legend says are the problem's own. */
static GArray *own_variables(const QsLegend *legend, uint32_t count) {
  GArray *own = g_array_new(FALSE, FALSE, sizeof(int));
  g_array_append_vals(own, legend->places->data, legend->places->len);
  const gboolean are_listed = legend->lists_squares || own->len > 0;
  for (int variable = 1; variable <= (int)legend->variables; variable++)
    if (are_listed ? g_hash_table_contains(legend->squares, GINT_TO_POINTER(variable))
                   : variable <= (int)count)
      g_array_append_val(own, variable);
  return own;
}

/* Plays a solver that prints every best model, and then its cost. */
static GString *solve_formula(uint32_t own_count) {
  g_autoptr(QsReader) reader = qs_reader_open(path, NULL);
  g_auto(QsLegend) legend = {0};
  g_autoptr(GError) error = NULL;
  QsSystem *system = qs_legend_read(&legend, reader, 0, &error)
                         ? qs_formula_reread(&legend, reader, &error)
                         : NULL;
  g_assert_no_error(error);
  g_assert(system);
  system->projection = own_variables(&legend, own_count);
  g_auto(QsProblem) problem = qs_problem_of_system(system);
  g_autoptr(QsOptions) options = options_from("symmetry=none");
  g_autoptr(QsSearch) search = qs_search_new(&problem, options);
  GString *answer = g_string_new(NULL);
  g_assert_true(qs_search_enumerate_squares(search, print_model, answer, NULL));
  gint64 least;
  gint64 most;
  qs_search_bounds(search, &least, &most);
  if (answer->len == 0)
    g_string_append(answer, "s UNSATISFIABLE\n");
  else if (system->objective)
    g_string_append_printf(answer, "o %" G_GINT64_FORMAT "\ns OPTIMUM FOUND\n", least);
  return answer;
}

/* `optimum` is looked at only if the formula is left to find it. */
static void assert_round_trip(const QsProblem *problem, const QsOptions *options,
                              uint32_t own_count, GHashTable *expected, gint64 optimum) {
  const int fd = g_creat(path, 0600);
  g_autoptr(GError) error = NULL;
  qs_problem_write_formula(problem, options, "problem", fd, &error);
  g_assert_no_error(error);
  g_assert_true(g_close(fd, NULL));
  g_autoptr(GString) answer = solve_formula(own_count);
  g_autofree char *answer_path = g_strconcat(path, ".answer", NULL);
  g_assert_true(qs_file_write(answer_path, answer->str, -1, NULL));

  g_autoptr(QsOptions) defaults = qs_options_new();
  g_autoptr(QsDecoder) decoder = qs_decoder_new(path, 0, defaults, &error);
  g_assert_no_error(error);
  g_autoptr(GHashTable) found = new_set();
  QsDecoded result;
  qs_decoder_read_optimum(decoder, answer_path, collect, found, &result, &error);
  g_assert_no_error(error);
  g_assert_cmpuint(g_hash_table_size(found), ==, g_hash_table_size(expected));
  g_autofree gpointer *solutions = g_hash_table_get_keys_as_array(expected, NULL);
  for (gpointer *solution = solutions; *solution; solution++)
    g_assert_true(g_hash_table_contains(found, *solution));
  const gboolean is_optimised = decoder->legend.direction != QS_NO_OBJECTIVE && *solutions;
  g_assert_cmpint(result.is_proved, ==, is_optimised);
  if (is_optimised)
    g_assert_cmpint(result.value, ==, optimum);
  g_assert_cmpint(g_remove(path) + g_remove(answer_path), ==, 0);
}

static void set(QsOptions *options, const char *name, const char *value) {
  g_test_message("  --%s %s", name, value);
  g_assert_true(qs_options_set(options, name, value, NULL));
}

static void set_number(QsOptions *options, const char *name, gint64 number) {
  g_autofree char *text = g_strdup_printf("%" G_GINT64_FORMAT, number);
  set(options, name, text);
}

static void pick(QsOptions *options, const char *name, QsChoices *choices, GRand *random) {
  uint32_t count = 0;
  while (choices(count) && !g_str_equal(choices(count)->name, "exec"))
    count++;
  set(options, name, choices(random_below(random, MAX(count, 1)))->name);
}

static void pick_form(QsOptions *options, const QsGoal *goal, int round, GRand *random) {
  set(options, "format", qs_formula_formats((size_t)round % FORMATS)->name);
  if (g_rand_boolean(random))
    set_number(options, "shuffle", round);
  else if (g_rand_boolean(random))
    set(options, "explain", "yes");
  if (goal->options & QS_AMO_OPTIONS)
    pick(options, "amo", qs_amo_encodings, random);
  if (goal->options & QS_AMK_OPTIONS)
    pick(options, "amk", qs_amk_encodings, random);
  if (goal->options & QS_LINE_OPTIONS)
    pick(options, "line-bound", qs_line_bounds, random);
  if (goal->options & QS_ROW_OPTIONS)
    pick(options, "model", qs_models, random);
}

static gboolean gives_value(int round, GRand *random) {
  const QsFormulaFormat *format =
      (const QsFormulaFormat *)qs_formula_formats((size_t)round % FORMATS);
  return !format->valuation || random_below(random, 3) == 0;
}

static void check_goal(const QsGoal *goal, int round, GRand *random) {
  const gboolean is_placing = goal->direction == QS_NO_OBJECTIVE;
  const uint32_t size = 1 + random_below(random, 4) + (is_placing ? 3 : 0);
  g_auto(QsProblem) problem = qs_problem_plain(size);
  if (random_below(random, 3) == 0)
    problem.variant = (const QsVariant *)qs_variants(1 + random_below(random, 2));
  block_at_random(&problem, random, round, random_below(random, size));
  if (goal->colours == 1 && random_below(random, 3) == 0)
    g_assert_true(qs_problem_add_queen(
        &problem, (QsSquare){random_below(random, size), random_below(random, size)}));
  g_test_message("round %d, N=%u, %s", round, size, problem.variant->choice.name);
  g_autoptr(QsOptions) options = qs_options_new();
  if (goal->colours == 1 && problem.variant == (const QsVariant *)qs_variants(0))
    set(options, "engine", "dfs");
  set(options, "goal", goal->choice.name);
  if (!is_placing && gives_value(round, random))
    set_number(options, "queens", random_below(random, 4));
  const gboolean is_by_class = random_below(random, 3) == 0;
  set(options, "unique", is_by_class ? "yes" : "no");

  g_autoptr(GHashTable) expected = new_set();
  g_autoptr(QsSearch) search = qs_search_new(&problem, options);
  g_autoptr(GError) error = NULL;
  (is_placing ? qs_search_enumerate : qs_search_enumerate_squares)(search, collect, expected,
                                                                   &error);
  g_assert_no_error(error);
  gint64 least;
  gint64 most;
  qs_search_bounds(search, &least, &most);
  set(options, "symmetry", is_by_class ? "lex" : "none");
  pick_form(options, goal, round, random);
  assert_round_trip(&problem, options, size * size * goal->colours, expected, least);
}

static void test_goals(void) {
  g_autoptr(GRand) random = test_random();
  for (int round = 0; round < FORMATS * (int)quick_or_thorough(6, 60); round++)
    for (size_t i = 0; qs_goals(i); i++)
      check_goal((const QsGoal *)qs_goals(i), round, random);
}

typedef struct {
  gint64 weights[FILE_VARIABLES];
  guint opposites; /* a bit for each variable */
} Terms;

static Terms add_random_terms(QsSum *sum, GRand *random) {
  Terms terms = {.opposites = random_below(random, 1 << FILE_VARIABLES)};
  const int most = g_rand_boolean(random) ? 1 : 6;
  for (int i = 0; i < FILE_VARIABLES; i++)
    if ((terms.weights[i] = g_rand_int_range(random, -most, most + 1)) != 0)
      qs_sum_add(sum, terms.weights[i], terms.opposites >> i & 1 ? -i - 1 : i + 1);
  return terms;
}

static gint64 evaluate(const Terms *terms, guint model) {
  gint64 value = 0;
  for (int i = 0; i < FILE_VARIABLES; i++)
    value += (model ^ terms->opposites) >> i & 1 ? terms->weights[i] : 0;
  return value;
}

/* Returns a bit for each model. */
static guint64 constrain_at_random(QsSystem *system, QsSum *sum, GRand *random) {
  guint64 models = G_MAXUINT64;
  for (uint32_t count = random_below(random, 4); count > 0; count--) {
    const Terms terms = add_random_terms(sum, random);
    const gint64 bound = evaluate(&terms, random_below(random, 1 << FILE_VARIABLES));
    g_assert_true(qs_sum_constrain(sum, QS_AT_LEAST, bound, system, NULL));
    for (guint model = 0; model < 1 << FILE_VARIABLES; model++)
      models &= evaluate(&terms, model) >= bound ? G_MAXUINT64 : ~qs_bit(model);
  }
  return models;
}

static GHashTable *models_at(guint64 models, const Terms *objective, gint64 value) {
  GHashTable *set = new_set();
  for (guint model = 0; model < 1 << FILE_VARIABLES; model++) {
    uint32_t variables[FILE_VARIABLES];
    uint32_t count = 0;
    for (uint32_t i = 0; i < FILE_VARIABLES; i++)
      if (model >> i & 1)
        variables[count++] = i;
    if (models >> model & 1 && evaluate(objective, model) == value)
      collect(variables, count, set);
  }
  return set;
}

static void check_file(int round, GRand *random) {
  g_test_message("round %d", round);
  QsSystem *system = qs_system_new();
  system->variables = FILE_VARIABLES;
  g_autoptr(QsSum) sum = qs_sum_new();
  const guint64 models = constrain_at_random(system, sum, random);
  const Terms objective = add_random_terms(sum, random);
  const gint64 sign = g_rand_boolean(random) ? -1 : 1;
  g_assert_true(qs_sum_optimise(sum, sign < 0, system, NULL));
  gint64 value = sign * G_MAXINT;
  for (guint model = 0; model < 1 << FILE_VARIABLES; model++)
    if (models >> model & 1 && sign * evaluate(&objective, model) < sign * value)
      value = evaluate(&objective, model);
  g_auto(QsProblem) problem = qs_problem_of_system(system);
  g_autoptr(QsOptions) options = qs_options_new();
  if (gives_value(round, random))
    set_number(options, "queens", value = g_rand_int_range(random, -3, 4));
  pick_form(options, &problem.file->goal, round, random);
  g_autoptr(GHashTable) expected = models_at(models, &objective, value);
  assert_round_trip(&problem, options, FILE_VARIABLES, expected, value);
}

static void test_files(void) {
  g_autoptr(GRand) random = test_random();
  for (int round = 0; round < FORMATS * (int)quick_or_thorough(25, 250); round++)
    check_file(round, random);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  QsScratchFolder *folder = qs_scratch_folder_new(NULL);
  path = g_build_filename(qs_scratch_folder_path(folder), "formula", NULL);
  g_test_add_func("/formats/goals", test_goals);
  g_test_add_func("/formats/files", test_files);
  const int status = g_test_run();
  g_free(path);
  qs_scratch_folder_free(folder);
  return status;
}
