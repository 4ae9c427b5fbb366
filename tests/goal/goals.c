/* The goals' searches against brute force over sets of squares, and against published tables. */
#include "tests/support/oracle.h"

enum {
  MOST_SQUARES = 64
};

typedef uint64_t Squares; /* a bit for each */

typedef struct {
  Squares white, black;
} Solution;

/* It takes the marks from the problem, and works out attacks and symmetries for itself. */
typedef struct {
  const char *goal;
  int n;
  Squares all, blocked, placed, attacks[MOST_SQUARES];
  gboolean unique;
  GPtrArray *found;
} Brute;

static gboolean attacks(const char *variant, int n, int from, int to) {
  const int down = to / n - from / n;
  const int right = to % n - from % n;
  return down == 0 || right == 0 || abs(down) == abs(right) ||
         (g_str_equal(variant, "superqueens") && abs(down * right) == 2) ||
         (g_str_equal(variant, "toroidal") && ((down + right) % n == 0 || (down - right) % n == 0));
}

static Brute brute_for(const char *goal, const QsProblem *problem) {
  Brute brute = {.goal = goal, .n = (int)problem->size};
  const uint32_t size = problem->size;
  for (uint32_t from = 0; from < size * size; from++) {
    brute.all |= qs_bit(from);
    if (qs_problem_blocks(problem, (QsSquare){from / size, from % size}))
      brute.blocked |= qs_bit(from);
    for (uint32_t to = 0; to < size * size; to++)
      if (attacks(problem->variant->choice.name, brute.n, (int)from, (int)to))
        brute.attacks[from] |= qs_bit(to);
  }
  for (size_t i = 0; i < problem->placed_count; i++)
    brute.placed |= qs_bit(problem->placed[i].row * size + problem->placed[i].column);
  return brute;
}

/* Image 0 to 7: quarter turns, then a mirror for the upper four. */
static Squares image_of(int n, int image, Squares squares) {
  Squares moved = 0;
  for (; squares; squares &= squares - 1) {
    int square = (int)qs_lowest_bit(squares);
    for (int turn = 0; turn < image % 4; turn++)
      square = square % n * n + n - 1 - square / n;
    moved |= qs_bit((size_t)(image < 4 ? square : square / n * n + n - 1 - square % n));
  }
  return moved;
}

/* As letters, so that strcmp orders solutions. */
static char *solution_text(Solution solution) {
  GString *text = g_string_new(NULL);
  for (Squares *rest = &solution.white; *rest || *(rest = &solution.black); *rest &= *rest - 1)
    g_string_append_c(text, (char)('0' + qs_lowest_bit(*rest)));
  return g_string_free(text, FALSE);
}

static void record(const Brute *brute, Solution solution) {
  g_autofree char *text = solution_text(solution);
  for (int image = 0; brute->unique && image < (solution.black ? 16 : 8); image++) {
    const Squares white = image_of(brute->n, image % 8, solution.white);
    const Squares black = image_of(brute->n, image % 8, solution.black);
    g_autofree char *other =
        solution_text(image < 8 ? (Solution){white, black} : (Solution){black, white});
    if (image_of(brute->n, image % 8, brute->blocked) == brute->blocked &&
        image_of(brute->n, image % 8, brute->placed) == brute->placed && strcmp(other, text) < 0)
      return;
  }
  g_ptr_array_add(brute->found, g_steal_pointer(&text));
}

static void add_black(const Brute *brute, Solution solution, Squares open, uint32_t left) {
  if (left == 0)
    record(brute, solution);
  for (; left > 0 && qs_bit_count(open) >= left; open &= open - 1)
    add_black(brute, (Solution){solution.white, solution.black | (open & -open)}, open & (open - 1),
              left - 1);
}

static gboolean each_is_attacked(const Brute *brute, Squares queens) {
  for (Squares rest = queens; rest; rest &= rest - 1)
    if (!(brute->attacks[qs_lowest_bit(rest)] & queens & ~(rest & -rest)))
      return FALSE;
  return TRUE;
}

static void add_white(const Brute *brute, Squares white, Squares covered, Squares open,
                      uint32_t left) {
  if (left == 0 && g_str_equal(brute->goal, "armies"))
    add_black(brute, (Solution){white, 0}, brute->all & ~covered & ~brute->blocked,
              qs_bit_count(white));
  else if (left == 0 && covered == brute->all && !(brute->placed & ~white) &&
           (!g_str_equal(brute->goal, "total") || each_is_attacked(brute, white)))
    record(brute, (Solution){white, 0});
  for (; left > 0 && open; open &= open - 1)
    if (!(covered & open & -open) || !g_str_equal(brute->goal, "independent"))
      add_white(brute, white | (open & -open), covered | brute->attacks[qs_lowest_bit(open)],
                open & (open - 1), left - 1);
}

static int compare_texts(gconstpointer a, gconstpointer b) {
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* Sorted, and each followed by a newline. */
static char *join(GPtrArray *solutions) {
  g_ptr_array_sort(solutions, compare_texts);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < solutions->len; i++)
    g_string_append_printf(text, "%s\n", (const char *)solutions->pdata[i]);
  return g_string_free(text, FALSE);
}

static char *brute_solutions(Brute brute, uint32_t queens, gboolean unique) {
  g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
  brute.found = found;
  brute.unique = unique;
  add_white(&brute, 0, 0, brute.all & ~brute.blocked, queens);
  return join(found);
}

/* -1 if there is no solution. */
static int brute_optimum(Brute brute) {
  const gboolean is_most = g_str_equal(brute.goal, "armies");
  for (int queens = 1; queens <= 2 * brute.n + 2; queens++) {
    g_autofree char *solutions = brute_solutions(brute, (uint32_t)queens, FALSE);
    if (is_most == (*solutions == '\0'))
      return is_most ? queens - 1 : queens;
  }
  return -1;
}

static gboolean add_listed(const uint32_t *squares, uint32_t count, gpointer listed) {
  char *text = g_malloc0(count + 1);
  for (uint32_t i = 0; i < count; i++)
    text[i] = (char)('0' + squares[i]);
  g_ptr_array_add(listed, text);
  return TRUE;
}

static char *listed_solutions(const QsProblem *problem, const char *settings) {
  g_test_message("list N=%u %s", problem->size, settings);
  g_autoptr(QsOptions) options = options_from(settings);
  g_autoptr(QsSearch) search = qs_search_new(problem, options);
  g_autoptr(GPtrArray) listed = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GError) error = NULL;
  qs_search_enumerate_squares(search, add_listed, listed, &error);
  g_assert_no_error(error);
  return join(listed);
}

static int found_optimum(const QsProblem *problem, const char *settings) {
  g_test_message("optimum N=%u %s", problem->size, settings);
  g_autoptr(QsOptions) options = options_from(settings);
  g_autoptr(QsSearch) search = qs_search_new(problem, options);
  g_autoptr(GError) error = NULL;
  uint32_t least;
  uint32_t most;
  qs_search_optimum(search, &least, &most, &error);
  g_assert_no_error(error);
  g_assert_cmpuint(least, >=, most);
  return least == most ? (int)least : -1;
}

static const char *random_name(GRand *random, QsChoices *choices) {
  uint32_t count = 0;
  while (choices(count))
    count++;
  return choices(random_below(random, count))->name;
}

/* The line search comes last, because only classic domination has it. */
static const char *const routes[] = {"engine=sat cubes=none", "engine=sat", "sat-budget=3000",
                                     "engine=dfs"};

static char *random_settings(GRand *random, const char *goal, const char *route) {
  const unsigned takes = ((const QsGoal *)qs_choice_lookup(qs_goals, goal))->options;
  GString *text = g_string_new(NULL);
  g_string_printf(text,
                  "goal=%s %s amk=%s literal-order=%s blocking=%s symmetry=%s lex=%s shuffle=%u "
                  "threads=%u seed=%u",
                  goal, route, random_name(random, qs_amk_encodings),
                  random_name(random, qs_literal_orders), random_name(random, qs_blockings),
                  random_below(random, 3) ? "lex" : "none", random_name(random, qs_lex_forms),
                  random_below(random, 2), 1 + random_below(random, 2), random_below(random, 3));
  if (takes & QS_LINE_OPTIONS)
    g_string_append_printf(text, " line-bound=%s", random_name(random, qs_line_bounds));
  if (takes & QS_AMO_OPTIONS)
    g_string_append_printf(text, " amo=%s", random_name(random, qs_amo_encodings));
  return g_string_free(text, FALSE);
}

/* With `queens` below 0, at the optimum. */
static void compare(const QsProblem *problem, const char *settings, int queens, gboolean unique,
                    const char *expected) {
  g_autofree char *number = queens < 0 ? g_strdup("") : g_strdup_printf("queens=%d", queens);
  g_autofree char *all = g_strdup_printf("%s unique=%d %s", settings, unique, number);
  g_autofree char *listed = listed_solutions(problem, all);
  g_assert_cmpstr(listed, ==, expected);
  guint64 lines = 0;
  for (const char *at = expected; *at; at++)
    lines += *at == '\n';
  g_assert_cmpuint(counted_boards(problem, all), ==, lines);
}

/* Below the optimum, at it and above. Returns the optimum. */
static int compare_routes(GRand *random, const char *goal, const QsProblem *problem) {
  const Brute brute = brute_for(goal, problem);
  const int optimum = brute_optimum(brute);
  const gboolean has_lines =
      (g_str_equal(goal, "armies") || !problem->variant->wraps) && !problem->variant->knights;
  for (int queens = MAX(optimum - 1, 0); queens <= optimum + 1; queens++) {
    const gboolean unique = g_rand_boolean(random);
    g_autofree char *expected = brute_solutions(brute, (uint32_t)queens, unique);
    for (size_t route = strlen(expected) > 3000 ? 2 + !has_lines : 0;
         route < G_N_ELEMENTS(routes) - !has_lines; route++) {
      g_autofree char *settings = random_settings(random, goal, routes[route]);
      compare(problem, settings, queens, unique, expected);
      /* More queens make thousands of frames. */
      if (route == 1 && has_lines && !g_str_equal(goal, "armies") && queens <= 3) {
        g_autofree char *framed = g_strdup_printf("%s split=frame waste=%s", settings,
                                                  random_name(random, qs_waste_bounds));
        compare(problem, framed, queens, unique, expected);
      }
      if (queens == optimum || optimum < 0) {
        g_assert_cmpint(found_optimum(problem, settings), ==, optimum);
        compare(problem, settings, -1, unique, expected);
      }
    }
  }
  return optimum;
}

static void test_empty_boards(gconstpointer goal) {
  g_autoptr(GRand) random = test_random();
  for (uint32_t size = 1; size <= (g_str_equal(goal, "armies") ? 5 : quick_or_thorough(5, 7));
       size++) {
    g_auto(QsProblem) problem = qs_problem_plain(size);
    const gboolean has_none = size == 1 && g_str_equal(goal, "total");
    g_assert_cmpint(compare_routes(random, goal, &problem) < 0, ==, has_none);
  }
}

static void mark(QsProblem *problem, GRand *random, QsGroup group,
                 bool (*add)(QsProblem *, QsSquare)) {
  const QsSquare square = {random_below(random, problem->size),
                           random_below(random, problem->size)};
  for (QsSymmetry symmetry = 0; symmetry < QS_SYMMETRY_COUNT; symmetry++)
    if (qs_group_has(group, symmetry))
      g_assert_true(add(problem, qs_symmetry_move(symmetry, problem->size, square)));
}

static void test_random_instances(gconstpointer goal) {
  static const QsGroup subgroups[] = {0x01, 0x03, 0x05, 0x09, 0x11, 0x81, 0x0f, 0x69, 0x99, 0xff};
  const gboolean is_armies = g_str_equal(goal, "armies");
  g_autoptr(GRand) random = test_random();
  guint solvable = 0;
  for (size_t round = 0; round < quick_or_thorough(14, 30); round++) {
    g_auto(QsProblem) problem = qs_problem_plain(2 + random_below(random, is_armies ? 4 : 5));
    if (round % 7 >= 5)
      problem.variant = (const QsVariant *)qs_variants(round % 7 - 4);
    const QsGroup group = subgroups[round % 10];
    const uint32_t orbits = problem.size * problem.size / qs_bit_count(group);
    for (uint32_t i = random_below(random, orbits + 1); i > 0; i--)
      mark(&problem, random, group, qs_problem_add_block);
    if (!is_armies && random_below(random, 3) == 0)
      mark(&problem, random, qs_bit_count(group) > 2 ? 0x01 : group, qs_problem_add_queen);
    solvable += compare_routes(random, goal, &problem) > 0;
  }
  g_assert_cmpuint(solvable, >=, quick_or_thorough(4, 10));
}

typedef struct {
  const char *settings;
  guint8 optima[13]; /* from N=1; the table ends at the first board without classes */
  guint16 totals[13], classes[13];
} Table;

/* OEIS A075458, A002564, A002563; A075324, A002568, A002567; A250000 and A260680. */
static const Table tables[] = {
    {.settings = "goal=dominate",
     .optima = {1, 1, 1, 2, 3, 3, 4, 5, 5, 5, 5, 6, 7},
     .totals = {1, 4, 1, 12, 186, 4, 86, 4860, 114, 8, 2, 8, 288},
     .classes = {1, 1, 1, 3, 37, 1, 13, 638, 21, 1, 1, 1, 41}},
    {.settings = "goal=independent",
     .optima = {1, 1, 1, 3, 3, 4, 4, 5, 5, 5, 5, 7, 7},
     .totals = {1, 4, 1, 16, 16, 120, 8, 728, 92, 8, 2, 840, 24},
     .classes = {1, 1, 1, 2, 2, 17, 1, 91, 16, 1, 1, 105, 4}},
    {.settings = "goal=armies",
     .optima = {0, 0, 1, 2, 4, 5, 7},
     .classes = {1, 1, 1, 10, 3, 35, 19}},
};

static void test_published(void) {
  for (const Table *table = tables; table < tables + G_N_ELEMENTS(tables); table++)
    for (uint32_t i = 0;
         i < quick_or_thorough(11, G_N_ELEMENTS(table->classes)) && table->classes[i] > 0; i++) {
      g_auto(QsProblem) problem = qs_problem_plain(i + 1);
      g_autofree char *unique = g_strconcat(table->settings, " unique=yes", NULL);
      g_assert_cmpint(found_optimum(&problem, table->settings), ==, table->optima[i]);
      g_assert_cmpuint(counted_boards(&problem, unique), ==, table->classes[i]);
      if (table->totals[i] > 0)
        g_assert_cmpuint(counted_boards(&problem, table->settings), ==, table->totals[i]);
    }
}

/* OEIS A002566 and A002565, from N=1. */
static void test_published_total(void) {
  static const guint16 totals[] = {0, 6, 20, 12, 70, 960, 22, 352, 10, 216, 4814, 72};
  static const guint16 classes[] = {0, 2, 5, 3, 15, 150, 5, 56, 3, 39, 681};
  for (uint32_t i = 0; i < quick_or_thorough(10, G_N_ELEMENTS(totals)); i++) {
    const QsProblem problem = qs_problem_plain(i + 1);
    g_assert_cmpuint(counted_boards(&problem, "goal=total"), ==, totals[i]);
    if (i < G_N_ELEMENTS(classes))
      g_assert_cmpuint(counted_boards(&problem, "goal=total unique=yes"), ==, classes[i]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (size_t i = 1; qs_goals(i); i++) {
    const char *goal = qs_goals(i)->name;
    g_autofree char *empty = g_strconcat("/goals/empty-boards/", goal, NULL);
    g_autofree char *instances = g_strconcat("/goals/instances/", goal, NULL);
    g_test_add_data_func(empty, goal, test_empty_boards);
    g_test_add_data_func(instances, goal, test_random_instances);
  }
  g_test_add_func("/goals/published", test_published);
  g_test_add_func("/goals/published-total", test_published_total);
  return g_test_run();
}
