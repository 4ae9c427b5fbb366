/* Certificates of random small files, against brute force over the terms as they were written. */
#include "base/output.h"
#include "base/scratch-folder.h"
#include "library/problem.h"
#include "tests/support/oracle.h"

enum {
  MOST_VARIABLES = 8,
  MOST_TERMS = 7,
  MOST_CONSTRAINTS = 4
};

typedef struct {
  guint count;
  int literals[MOST_TERMS];
  gint64 weights[MOST_TERMS];
  gint64 bound;
  const char *relation;
} Sum;

typedef struct {
  guint variables, count;
  Sum constraints[MOST_CONSTRAINTS], objective;
  int direction; /* 1 to minimise, -1 to maximise, or 0 */
  guint shown;   /* bit v - 1 is variable v */
  guint columns; /* of a board with two rows, or 0 */
  gboolean has_names, has_value;
  gint64 value;
} Puzzle;

static gint64 value_of(const Sum *sum, guint values) {
  gint64 value = 0;
  for (guint i = 0; i < sum->count; i++)
    if ((values >> (ABS(sum->literals[i]) - 1) & 1) == (sum->literals[i] > 0))
      value += sum->weights[i];
  return value;
}

/* Small weights go to a totalizer, and large ones to an adder. */
static Sum random_sum(GRand *random, guint variables) {
  static const uint32_t ranges[] = {1, 1, 5, 300, 2000000000};
  static const char *const relations[] = {">=", ">=", "<=", "<=", "="};
  const uint32_t range = ranges[random_below(random, G_N_ELEMENTS(ranges))];
  Sum sum = {.count = 1 + random_below(random, MOST_TERMS),
             .relation = relations[random_below(random, G_N_ELEMENTS(relations))]};
  for (guint i = 0; i < sum.count; i++) {
    sum.literals[i] =
        (1 + (int)random_below(random, variables)) * (g_rand_boolean(random) ? 1 : -1);
    sum.weights[i] = (1 + (gint64)random_below(random, range)) * (random_below(random, 4) ? 1 : -1);
  }
  sum.bound = value_of(&sum, g_rand_int(random)) + (random_below(random, 6) == 0);
  return sum;
}

static Puzzle random_puzzle(GRand *random) {
  Puzzle self = {.variables = 2 + random_below(random, MOST_VARIABLES - 1),
                 .count = random_below(random, MOST_CONSTRAINTS + 1),
                 .direction = (int)random_below(random, 3) - 1};
  for (guint i = 0; i < self.count; i++)
    self.constraints[i] = random_sum(random, self.variables);
  self.objective = random_sum(random, self.variables);
  self.value = self.objective.bound;
  self.has_value = self.direction != 0 && self.value >= 0 && random_below(random, 3) == 0;
  self.shown = (1U << self.variables) - 1;
  const guint kind = random_below(random, 3);
  self.has_names = kind != 0 && g_rand_boolean(random);
  if (kind == 0) {
    self.columns = 1 + random_below(random, self.variables / 2);
    self.shown = (1U << 2 * self.columns) - 1;
  } else if (kind == 1) {
    self.shown &= g_rand_int(random);
  }
  return self;
}

static void append_sum(GString *text, const Sum *sum, char letter) {
  for (guint i = 0; i < sum->count; i++)
    g_string_append_printf(text, "%+" G_GINT64_FORMAT " %s%c%d ", sum->weights[i],
                           sum->literals[i] < 0 ? "~" : "", letter, ABS(sum->literals[i]));
}

static char *puzzle_text(const Puzzle *self) {
  const char letter = self->has_names ? 'v' : 'x';
  GString *text = g_string_new(NULL);
  if (self->columns)
    g_string_append_printf(text, "* board 2 %u\n", self->columns);
  for (guint variable = self->variables; variable > 0; variable--)
    g_string_append_printf(text, "+1 %c%u >= 0 ;\n", letter, variable);
  if (!self->columns && self->shown + 1 < 1U << self->variables) {
    g_string_append(text, "preserved:");
    for (guint variable = 1; variable <= self->variables; variable++)
      if (self->shown >> (variable - 1) & 1)
        g_string_append_printf(text, " %c%u", letter, variable);
    g_string_append(text, " ;\n");
  }
  if (self->direction) {
    append_sum(g_string_append(text, self->direction > 0 ? "min: " : "max: "), &self->objective,
               letter);
    g_string_append(text, ";\n");
  }
  for (const Sum *sum = self->constraints; sum < self->constraints + self->count; sum++) {
    append_sum(text, sum, letter);
    g_string_append_printf(text, "%s %" G_GINT64_FORMAT " ;\n", sum->relation, sum->bound);
  }
  return g_string_free(text, FALSE);
}

static gboolean is_model(const Puzzle *self, guint values) {
  for (const Sum *sum = self->constraints; sum < self->constraints + self->count; sum++) {
    const gint64 value = value_of(sum, values);
    if ((*sum->relation != '<' && value < sum->bound) ||
        (*sum->relation != '>' && value > sum->bound))
      return FALSE;
  }
  return TRUE;
}

typedef struct {
  gboolean has_optimum;
  gint64 value;
  gboolean is_solution[1 << MOST_VARIABLES];
  guint count;
} Truth;

static Truth brute_force(const Puzzle *self) {
  Truth truth = {.value = self->value};
  for (guint values = 0; self->direction && !self->has_value && values >> self->variables == 0;
       values++) {
    const gint64 value = value_of(&self->objective, values);
    if (is_model(self, values) &&
        (!truth.has_optimum || self->direction * value < self->direction * truth.value)) {
      truth.has_optimum = TRUE;
      truth.value = value;
    }
  }
  for (guint values = 0; values >> self->variables == 0; values++)
    if (is_model(self, values) && !truth.is_solution[values & self->shown] &&
        (!self->direction || value_of(&self->objective, values) == truth.value)) {
      truth.is_solution[values & self->shown] = TRUE;
      truth.count++;
    }
  return truth;
}

/* `map` has a bit each for left-right, top-bottom and transposition. */
static guint image_of(guint position, guint map, guint columns) {
  guint image = 0;
  for (guint square = 0; square < 2 * columns; square++) {
    const guint row = map & 4 ? square % columns : square / columns;
    const guint column = map & 4 ? square / columns : square % columns;
    image |= (position >> square & 1)
             << ((map & 2 ? 1 - row : row) * columns + (map & 1 ? columns - 1 - column : column));
  }
  return image;
}

static guint count_classes(const Truth *truth, guint columns) {
  gboolean has_smaller_image[1 << MOST_VARIABLES] = {0};
  const guint positions = 1U << 2 * columns;
  for (guint map = 1; map < (columns == 2 ? 8 : 4); map++) {
    gboolean is_symmetry = TRUE;
    for (guint i = 0; i < positions; i++)
      is_symmetry &= truth->is_solution[i] == truth->is_solution[image_of(i, map, columns)];
    for (guint i = 0; is_symmetry && i < positions; i++)
      has_smaller_image[i] |= image_of(i, map, columns) < i;
  }
  guint classes = 0;
  for (guint i = 0; i < positions; i++)
    classes += truth->is_solution[i] && !has_smaller_image[i];
  return classes;
}

static char *load(const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  char *text = NULL;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  return text;
}

static void save(const char *folder, const char *name, const char *text) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  g_assert_true(qs_file_write(path, text, -1, NULL));
}

static gboolean lists_the_truth(const char *folder, Truth truth) {
  g_autofree char *list = load(folder, "solutions.txt");
  g_auto(GStrv) lines = g_strsplit(g_strchomp(list), "\n", -1);
  for (char **line = lines; *line; line++) {
    guint position = 0;
    for (const char *at = *line; *at != ';'; at++)
      position |= g_ascii_isdigit(*at) ? 1U << (*at - '1') : 0;
    if (!truth.is_solution[position])
      return FALSE;
    truth.is_solution[position] = FALSE;
  }
  return g_strv_length(lines) == truth.count;
}

static char *true_ending(const Puzzle *puzzle, const Truth *truth) {
  GString *text = g_string_new(NULL);
  if (truth->has_optimum || puzzle->has_value)
    g_string_printf(text,
                    truth->has_optimum ? "has the optimum %" G_GINT64_FORMAT ", and "
                                       : "with the objective at %" G_GINT64_FORMAT " ",
                    truth->value);
  g_string_append_printf(text, "has exactly %u %ssolution%s", truth->count,
                         truth->has_optimum ? "optimal " : "", truth->count == 1 ? "" : "s");
  if (puzzle->columns && truth->count > 0)
    g_string_append_printf(text, " in %u class", count_classes(truth, puzzle->columns));
  return g_string_free(text, FALSE);
}

static char *verify(const char *folder, const QsProblem *problem) {
  g_autoptr(QsOptions) options = options_from("threads=1");
  g_autoptr(QsSearch) search = qs_search_new(problem, options);
  g_autoptr(GError) error = NULL;
  char *verdict = qs_search_verify(search, folder, &error);
  g_assert_true((verdict != NULL) != (error != NULL));
  return verdict;
}

static gboolean says_the_truth(const char *folder, const char *verdict, const Puzzle *puzzle) {
  const Truth truth = brute_force(puzzle);
  g_autofree char *ending = true_ending(puzzle, &truth);
  return strstr(verdict, ending) && lists_the_truth(folder, truth);
}

static QsProblem *open_puzzle(const char *scratch, const Puzzle *puzzle) {
  g_autofree char *text = puzzle_text(puzzle);
  g_autofree char *path = g_build_filename(scratch, "puzzle.opb", NULL);
  g_autoptr(QsOptions) options = qs_options_new();
  g_autoptr(GError) error = NULL;
  save(scratch, "puzzle.opb", text);
  QsProblem *problem = qs_problem_new_from_file(path, options, &error);
  g_assert_no_error(error);
  return problem;
}

static char *certify(const char *scratch, const char *name, const Puzzle *puzzle, guint depth) {
  g_autoptr(GString) settings = g_string_new(NULL);
  g_string_printf(settings, "threads=1 cubes=%u", depth);
  if (puzzle->has_value)
    g_string_append_printf(settings, " queens=%" G_GINT64_FORMAT, puzzle->value);
  g_autoptr(QsOptions) options = options_from(settings->str);
  g_autoptr(QsProblem) problem = open_puzzle(scratch, puzzle);
  g_autoptr(QsSearch) search = qs_search_new(problem, options);
  char *folder = g_build_filename(scratch, name, NULL);
  QsCertified result;
  g_autoptr(GError) error = NULL;
  qs_search_certify(search, folder, &result, &error);
  g_autofree char *verdict = error ? NULL : verify(folder, problem);
  if (!verdict || !says_the_truth(folder, verdict, puzzle))
    g_error("%s under %s for:\n%s",
            error     ? error->message
            : verdict ? verdict
                      : "rejected",
            settings->str, puzzle_text(puzzle));
  g_assert_cmpuint(result.solutions, ==, brute_force(puzzle).count);
  return folder;
}

/* Random ones, or an optimal model, or one of the best among the other models. */
static guint choose_values(GRand *random, const Puzzle *puzzle) {
  const guint kind = random_below(random, 4);
  const gint64 optimum = brute_force(puzzle).value;
  guint chosen = random_below(random, 1U << puzzle->variables);
  gint64 least_gap = G_MAXINT64;
  for (guint values = 0; kind > 0 && values >> puzzle->variables == 0; values++) {
    const gint64 gap = puzzle->direction * (value_of(&puzzle->objective, values) - optimum);
    if (is_model(puzzle, values) && (kind == 1 || gap > 0) && gap < least_gap) {
      least_gap = gap;
      chosen = values;
    }
  }
  return chosen;
}

/* Writes some values as a solver prints them, or else as a board, whose hidden variables then
 * take their best values. Returns whether that is a solution, and gives its objective. */
static gboolean write_witness(GRand *random, const char *scratch, const Puzzle *puzzle,
                              gint64 *value) {
  const guint all = (1U << puzzle->variables) - 1;
  const guint values = choose_values(random, puzzle);
  const gboolean is_drawn = puzzle->columns && random_below(random, 4) > 0;
  g_autoptr(GString) text = g_string_new(is_drawn ? "" : "v");
  for (guint i = 0; is_drawn && i < 2 * puzzle->columns; i++)
    g_string_append_printf(text, "%c%s", ".Q"[values >> i & 1],
                           (i + 1) % puzzle->columns ? "" : "\n");
  for (guint i = 0; !is_drawn && i < puzzle->variables; i++)
    g_string_append_printf(text, " %s%c%u", values >> i & 1 ? "" : "-",
                           puzzle->has_names ? 'v' : 'x', i + 1);
  save(scratch, "witness.txt", text->str);

  gboolean is_solution = FALSE;
  for (guint model = 0; model <= all; model++) {
    const gint64 reached = value_of(&puzzle->objective, model);
    if (((model ^ values) & (is_drawn ? puzzle->shown : all)) == 0 && is_model(puzzle, model) &&
        (!is_solution || puzzle->direction * reached < puzzle->direction * *value)) {
      is_solution = TRUE;
      *value = reached;
    }
  }
  return is_solution;
}

/* What verify says of the certificate, or else why there is none. */
static char *certify_optimum(const char *scratch, const Puzzle *puzzle, guint depth,
                             gboolean has_witness) {
  g_autofree char *settings = g_strdup_printf("threads=1 claim=optimum cubes=%u", depth);
  g_autofree char *witness = g_build_filename(scratch, "witness.txt", NULL);
  g_autofree char *folder = g_build_filename(scratch, has_witness ? "given" : "found", NULL);
  g_autoptr(QsOptions) options = options_from(settings);
  g_assert_true(!has_witness || qs_options_set(options, "witness", witness, NULL));
  g_autoptr(QsProblem) problem = open_puzzle(scratch, puzzle);
  g_autoptr(QsSearch) search = qs_search_new(problem, options);
  QsCertified result;
  g_autoptr(GError) error = NULL;
  return qs_search_certify(search, folder, &result, &error) ? verify(folder, problem)
                                                            : g_strdup(error->message);
}

static void test_optimum_alone(void) {
  g_autoptr(GRand) random = test_random();
  for (guint round = 0; round < quick_or_thorough(40, 600); round++) {
    g_autoptr(QsScratchFolder) scratch = qs_scratch_folder_new(NULL);
    const char *path = qs_scratch_folder_path(scratch);
    Puzzle puzzle = random_puzzle(random);
    puzzle.direction = g_rand_boolean(random) ? 1 : -1;
    puzzle.has_value = FALSE;
    const Truth truth = brute_force(&puzzle);
    g_autofree char *proved =
        truth.has_optimum ? g_strdup_printf("* has the optimum %" G_GINT64_FORMAT, truth.value)
                          : g_strdup("* has exactly 0 solutions");
    gint64 value = 0;
    const char *expected[] = {proved, !write_witness(random, path, &puzzle, &value)
                                          ? "*witness.txt:1: not a solution*"
                                      : value != truth.value ? "the witness is not optimal*"
                                                             : proved};
    for (guint has_witness = 0; has_witness < 2; has_witness++) {
      g_autofree char *said =
          certify_optimum(path, &puzzle, random_below(random, 3), (gboolean)has_witness);
      if (!said || !g_pattern_match_simple(expected[has_witness], said))
        g_error("%s, not %s, with the witness\n%s\nfor:\n%s", said ? said : "rejected",
                expected[has_witness], has_witness ? load(path, "witness.txt") : "",
                puzzle_text(&puzzle));
    }
  }
}

static void test_against_brute_force(void) {
  g_autoptr(GRand) random = test_random();
  for (guint round = 0; round < quick_or_thorough(40, 600); round++) {
    g_autoptr(QsScratchFolder) scratch = qs_scratch_folder_new(NULL);
    const Puzzle puzzle = random_puzzle(random);
    g_free(certify(qs_scratch_folder_path(scratch), "true", &puzzle, random_below(random, 3)));
  }
}

/* Replaces the first match of a pattern in one of the certificate's files. */
static void rewrite(const char *folder, const char *name, const char *pattern, const char *with) {
  g_autofree char *text = load(folder, name);
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
  g_auto(GStrv) parts = g_regex_split_full(regex, text, -1, 0, 0, 2, NULL);
  g_autofree char *changed = g_strjoinv(with, parts);
  save(folder, name, changed);
}

static void claim_count(const char *folder, guint count) {
  g_autofree char *listed = g_strdup_printf("listed %u", count);
  g_autofree char *total = g_strdup_printf("solutions %u", count);
  rewrite(folder, "manifest.txt", "^listed .*", listed);
  rewrite(folder, "manifest.txt", "^solutions .*", total);
}

/* A forger makes the counts and the digests fit. `puzzle` becomes what the forgery is about. */
static void forge(GRand *random, const char *scratch, const char *folder, Puzzle *puzzle) {
  const Truth truth = brute_force(puzzle);
  g_autofree char *list = load(folder, "solutions.txt");
  g_autofree char *variable = g_strdup_printf(" %c%u ", puzzle->has_names ? 'v' : 'x',
                                              1 + random_below(random, puzzle->variables));
  g_autofree char *further = g_strconcat(list, variable, ";\n", NULL);
  g_autofree char *value =
      g_strdup_printf("value %" G_GINT64_FORMAT, value_of(&puzzle->objective, g_rand_int(random)));
  switch (random_below(random, 6)) {
  case 0:
    rewrite(folder, "solutions.txt", ".*\n", "");
    claim_count(folder, MAX(truth.count, 1) - 1);
    break;
  case 1:
    save(folder, "solutions.txt", further);
    claim_count(folder, truth.count + 1);
    break;
  case 2:
    rewrite(folder, "solutions.txt", "[vx]\\d", variable);
    break;
  case 3:
    rewrite(folder, "manifest.txt", "^value .*", value);
    puzzle->value = g_ascii_strtoll(value + strlen("value "), NULL, 10);
    break;
  case 4:
    rewrite(folder, "manifest.txt", "^optimum no", "optimum yes");
    puzzle->has_value = FALSE;
    break;
  default: {
    puzzle->constraints[0] = random_sum(random, puzzle->variables);
    g_autofree char *other = certify(scratch, "other", puzzle, 0);
    g_autofree char *text = load(other, "problem.opb");
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    save(folder, "problem.opb", text);
    rewrite(folder, "manifest.txt", "[0-9a-f]{64}", digest);
  }
  }
}

/* Some forgeries change nothing that matters. Whatever passes must be true. */
static void test_forgeries(void) {
  g_autoptr(GRand) random = test_random();
  guint rejected = 0;
  const guint rounds = quick_or_thorough(40, 600);
  for (guint round = 0; round < rounds; round++) {
    g_autoptr(QsScratchFolder) scratch = qs_scratch_folder_new(NULL);
    Puzzle puzzle = random_puzzle(random);
    g_autofree char *folder = certify(qs_scratch_folder_path(scratch), "forged", &puzzle, 0);
    forge(random, qs_scratch_folder_path(scratch), folder, &puzzle);
    g_autofree char *verdict = verify(folder, NULL);
    if (verdict && !says_the_truth(folder, verdict, &puzzle))
      g_error("%s was accepted for:\n%s", verdict, puzzle_text(&puzzle));
    rejected += !verdict;
  }
  g_assert_cmpuint(rejected, >, rounds / 4);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/files/against-brute-force", test_against_brute_force);
  g_test_add_func("/files/optimum-alone", test_optimum_alone);
  g_test_add_func("/files/forgeries", test_forgeries);
  return g_test_run();
}
