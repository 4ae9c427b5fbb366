/* Random changes to each file of a certificate. Each changes what the file says, and so must be
 * rejected. */
#include "base/scratch-folder.h"
#include "proof/check/verify.h"
#include "tests/support/oracle.h"

#include <glib/gstdio.h>

enum {
  CHANGES_PER_FILE = 12,
  FIRST_CUBE = 3,     /* among the names of list_files */
  SAMPLED_BYTES = 600 /* of the cubes' lines in a manifest */
};

/* The reason, or NULL if the certificate holds. */
static char *rejection(const char *folder) {
  const QsRunOptions options = {.threads = 1, .shard = {.count = 1}};
  g_autofree char *summary = NULL;
  g_autoptr(GError) error = NULL;
  const gboolean holds = qs_verify(folder, NULL, &options, &summary, &error);
  g_assert_true(holds != (error != NULL));
  return holds ? NULL : g_strdup(error->message);
}

static gboolean verifies(const char *folder) {
  g_autofree char *reason = rejection(folder);
  return !reason;
}

static void change_bytes(GRand *random, GString *content) {
  const gsize at = random_below(random, (uint32_t)content->len);
  if (g_rand_boolean(random))
    content->str[at] = (char)(content->str[at] ^ 1 << random_below(random, 8));
  else
    g_string_truncate(content, at);
}

static void change_text(GRand *random, GString *content) {
  gsize at;
  do
    at = random_below(random, (uint32_t)content->len);
  while (!g_ascii_isalnum(content->str[at]));
  gsize start = at;
  while (start > 0 && content->str[start - 1] != '\n')
    start--;
  const gssize length = (gssize)strcspn(content->str + start, "\n") + 1;
  g_autofree char *line = g_strndup(content->str + start, (gsize)length);
  const int digit = g_ascii_digit_value(content->str[at]);
  switch (random_below(random, 6)) {
  case 0:
    g_string_erase(content, (gssize)start, length);
    break;
  case 1:
    g_string_insert(content, (gssize)start, line);
    break;
  case 2:
    g_string_truncate(content, at);
    break;
  case 3:
    g_string_insert_c(content, (gssize)at, '7');
    break;
  default:
    content->str[at] = (char)('0' + (digit + 1 + (int)random_below(random, 9)) % 10);
  }
}

static void save(const char *path, const GString *content) {
  g_assert_true(qs_file_write(path, content->str, (gssize)content->len, NULL));
}

static GString *load(const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  g_autofree char *bytes = NULL;
  gsize length;
  g_assert_true(g_file_get_contents(path, &bytes, &length, NULL));
  return g_string_new_len(bytes, (gssize)length);
}

static void tamper_with(GRand *random, const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  g_autoptr(GString) original = load(folder, name);
  for (int i = 0; i < CHANGES_PER_FILE; i++) {
    g_autoptr(GString) content = g_string_new_len(original->str, (gssize)original->len);
    (strlen(original->str) < original->len ? change_bytes : change_text)(random, content);
    save(path, content);
    if (verifies(folder))
      g_error("%s was accepted as:\n%s", path, content->str);
  }
  save(path, original);
}

static GPtrArray *list_files(const char *folder) {
  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
  g_ptr_array_add(names, g_strdup(QS_MANIFEST_FILE));
  g_autofree char *instance = g_build_filename(folder, QS_PROBLEM_FILE, NULL);
  g_ptr_array_add(
      names,
      g_strdup(g_file_test(instance, G_FILE_TEST_EXISTS) ? QS_PROBLEM_FILE : QS_FILE_PROBLEM_FILE));
  g_ptr_array_add(names, g_strdup(QS_SOLUTIONS_FILE));
  for (guint cube = 1, found = 1; found > 0; cube++) {
    static const char *const extensions[] = {"cnf", "drat", "lrat"};
    found = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(extensions); i++) {
      g_autofree char *path = qs_cube_file(folder, cube, extensions[i]);
      if (g_file_test(path, G_FILE_TEST_EXISTS) && ++found)
        g_ptr_array_add(names, qs_cube_file(".", cube, extensions[i]));
    }
  }
  return names;
}

static void test_certificate(gconstpointer name) {
  g_autoptr(GRand) random = test_random();
  g_autofree char *stored = g_build_filename(g_getenv("QS_SOURCE"), "tests/fixtures", name, NULL);
  g_autoptr(QsScratchFolder) scratch = qs_scratch_folder_new(NULL);
  const char *folder = qs_scratch_folder_path(scratch);
  g_autofree char *cubes = g_build_filename(folder, "cubes", NULL);
  g_mkdir_with_parents(cubes, 0700);
  g_autoptr(GPtrArray) names = list_files(stored);
  g_assert_cmpuint(names->len, >=, 5);
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
    g_autoptr(GString) content = load(stored, names->pdata[i]);
    save(path, content);
  }
  for (guint i = 0; i < names->len; i++) {
    g_assert_true(verifies(folder));
    /* OPB can say one thing in many ways, so files.c changes its meaning instead. */
    if (!g_str_equal(names->pdata[i], QS_FILE_PROBLEM_FILE))
      tamper_with(random, folder, names->pdata[i]);
  }
}

/* A certificate of the optimum alone. It is made afresh, so nothing depends on what its cubes are.
 */
typedef struct {
  const char *name, *settings;
  uint32_t size; /* 0 for the file of rooks */
  int optimum, worse;
  const char *worse_witness;
} Optimum;

static const Optimum optima[] = {
    {"frames", "goal=dominate", 7, 4, 5, "1 1 3 3 3 5 5 7 7 5\n"},
    {"lines", "goal=armies cubes=3", 5, 4, 3, "1 1 1 2 4 1 2 4 2 5 5 4\n"},
    {"file", "cubes=2", 0, 10, 8, "x1 x7 x13 x19 ;\n"}};

/* Whether the certificate holds with other content in one file. If not, the reason must fit. */
static gboolean holds_with(const char *folder, const char *name, const GString *content,
                           const char *pattern) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  g_autoptr(GString) original = load(folder, name);
  if (content)
    save(path, content);
  else
    g_unlink(path);
  g_autofree char *reason = rejection(folder);
  if (reason && !g_pattern_match_simple(pattern, reason))
    g_error("%s was rejected with: %s", path, reason);
  save(path, original);
  return !reason;
}

/* The same, with a manifest in which `old` is replaced to fit. */
static gboolean holds_forged(const char *folder, const char *old, const char *new, const char *name,
                             const GString *content, const char *pattern) {
  g_autofree char *path = g_build_filename(folder, QS_MANIFEST_FILE, NULL);
  g_autoptr(GString) original = load(folder, QS_MANIFEST_FILE);
  g_autoptr(GString) manifest = g_string_new(original->str);
  g_assert_cmpuint(g_string_replace(manifest, old, new, 0), >, 0);
  save(path, manifest);
  const gboolean holds = holds_with(folder, name, content, pattern);
  save(path, original);
  return holds;
}

/* Every line of the statement and of the ending, and a sample of the others. */
static void tamper_with_lines(GRand *random, const char *folder) {
  g_autoptr(GString) manifest = load(folder, QS_MANIFEST_FILE);
  const char *first_cube = strstr(manifest->str, "\nbound");
  const char *ending = strstr(manifest->str, "\nsolutions ");
  for (const char *line = manifest->str; *line; line = strchr(line, '\n') + 1) {
    const gssize start = line - manifest->str;
    const gssize length = strchr(line, '\n') + 1 - line;
    if (line > first_cube && line < ending &&
        random_below(random, (uint32_t)(ending - first_cube)) > SAMPLED_BYTES)
      continue;
    g_autoptr(GString) dropped = g_string_erase(g_string_new(manifest->str), start, length);
    g_autoptr(GString) doubled =
        g_string_insert_len(g_string_new(manifest->str), start, line, length);
    g_autoptr(GString) changed =
        g_string_insert_c(g_string_new(manifest->str), start + length - 1, '1');
    const GString *const forgeries[] = {dropped, doubled, changed};
    for (size_t i = 0; i < G_N_ELEMENTS(forgeries); i++)
      if (holds_with(folder, QS_MANIFEST_FILE, forgeries[i], "*"))
        g_error("this manifest was accepted:\n%s", forgeries[i]->str);
  }
}

static void claim_other_values(const Optimum *optimum, const char *folder) {
  const char *name = optimum->size ? "queens" : "value";
  g_autofree char *truth = g_strdup_printf("\n%s %d\n", name, optimum->optimum);
  g_autoptr(GString) witness = load(folder, QS_SOLUTIONS_FILE);
  for (int step = -1; step <= 1; step += 2) {
    g_autofree char *other = g_strdup_printf("\n%s %d\n", name, optimum->optimum + step);
    g_assert_false(
        holds_forged(folder, truth, other, QS_SOLUTIONS_FILE, witness, "*solutions.txt:1:*"));
  }
  /* This witness holds, so the fault must be found in the cubes. */
  g_autofree char *worse = g_strdup_printf("\n%s %d\n", name, optimum->worse);
  g_string_assign(witness, optimum->worse_witness);
  g_assert_false(holds_forged(folder, truth, worse, QS_SOLUTIONS_FILE, witness, "*cubes*"));
}

/* A queen may move to another optimal position, which the engines' own check tells. */
static void move_queens(GRand *random, const char *folder, const QsSearch *search) {
  const uint32_t size = search->problem->size;
  g_autoptr(GString) witness = load(folder, QS_SOLUTIONS_FILE);
  const uint32_t count = (uint32_t)(witness->len / strlen("1 1 "));
  g_autofree uint32_t *squares = g_new(uint32_t, count);
  for (int round = 0; round < CHANGES_PER_FILE; round++) {
    g_autoptr(GString) moved = g_string_new(witness->str);
    moved->str[2 * (gsize)random_below(random, 2 * count)] =
        (char)('1' + random_below(random, size));
    for (gsize i = 0; i < count; i++)
      squares[i] =
          (uint32_t)(moved->str[4 * i] - '1') * size + (uint32_t)(moved->str[4 * i + 2] - '1');
    g_assert_cmpint(holds_with(folder, QS_SOLUTIONS_FILE, moved, "*solutions.txt:1:*"), ==,
                    qs_problem_check(search->problem, search->options, squares, count, NULL));
  }
}

/* As the manifest has it. PicoSAT's proofs have no comments and no spare blanks. */
static char *digest_of(const GString *proof) {
  return g_compute_checksum_for_string(G_CHECKSUM_SHA256, proof->str, (gssize)proof->len);
}

/* Both with the old digest, and with one that fits. */
static void replace_proof(const char *folder, const char *name, const GString *forgery) {
  g_autoptr(GString) proof = load(folder, name);
  g_autofree char *old = digest_of(proof);
  g_autofree char *new = digest_of(forgery);
  g_autofree char *in_proof = g_strconcat("*", name + strlen("./"), "*", NULL);
  g_assert_false(holds_with(folder, name, forgery, in_proof));
  g_assert_false(holds_forged(folder, old, new, name, forgery, in_proof));
}

/* One proof can truly serve two cubes that are easy or alike. So the cube with the longest proof
 * gets the forgeries, and among those the shortest proof that has any lemma. */
static void tamper_with_proofs(GRand *random, const char *folder) {
  g_autoptr(GPtrArray) names = list_files(folder);
  g_autoptr(GString) longest = g_string_new(NULL);
  g_autoptr(GString) shortest = g_string_new(NULL);
  const char *hardest = "";
  for (guint i = FIRST_CUBE; i < names->len; i++) {
    g_autoptr(GString) proof = load(folder, names->pdata[i]);
    if (proof->len > longest->len) {
      g_string_assign(longest, proof->str);
      hardest = names->pdata[i];
    }
    if (proof->len > strlen("0\n") && (shortest->len == 0 || proof->len < shortest->len))
      g_string_assign(shortest, proof->str);
  }
  g_assert_cmpuint(shortest->len, <, longest->len);
  replace_proof(folder, hardest, shortest);
  replace_proof(folder, hardest, g_string_assign(shortest, "0\n"));
  for (int round = 0; round < CHANGES_PER_FILE / 4; round++) {
    const char *name = names->pdata[FIRST_CUBE + random_below(random, names->len - FIRST_CUBE)];
    g_assert_false(holds_with(folder, name, NULL, "*.drat*"));
    const char *cut = longest->str + random_below(random, (uint32_t)longest->len / 2);
    g_autoptr(GString) start = g_string_new_len(longest->str, strchr(cut, '\n') + 1 - longest->str);
    replace_proof(folder, hardest, start);
  }
}

/* Five rooks at most, and one on the main diagonal counts twice. So just one model is best. */
static QsProblem *rooks(const QsScratchFolder *scratch, const QsOptions *options) {
  g_autoptr(GString) text = g_string_new("max:");
  for (int square = 0; square < 25; square++)
    g_string_append_printf(text, " +%d x%d", square % 6 == 0 ? 2 : 1, square + 1);
  g_string_append(text, " ;\n");
  for (int line = 0; line < 10; line++) {
    for (int i = 0; i < 5; i++)
      g_string_append_printf(text, "+1 x%d ", 1 + (line < 5 ? 5 * line + i : 5 * i + line - 5));
    g_string_append(text, "<= 1 ;\n");
  }
  g_autofree char *path = g_build_filename(qs_scratch_folder_path(scratch), "rooks.opb", NULL);
  save(path, text);
  return qs_problem_new_from_file(path, options, NULL);
}

static void test_optimum(gconstpointer data) {
  const Optimum *optimum = data;
  g_autoptr(GRand) random = test_random();
  g_autoptr(QsScratchFolder) scratch = qs_scratch_folder_new(NULL);
  g_autofree char *folder = g_build_filename(qs_scratch_folder_path(scratch), "made", NULL);
  g_autofree char *settings = g_strconcat("threads=1 claim=optimum ", optimum->settings, NULL);
  g_autoptr(QsOptions) options = options_from(settings);
  g_autoptr(QsProblem) problem =
      optimum->size ? qs_problem_new(optimum->size, options, NULL) : rooks(scratch, options);
  g_autoptr(QsSearch) search = qs_search_new(problem, options);
  QsCertified result;
  g_assert_true(qs_search_certify(search, folder, &result, NULL) && verifies(folder));

  /* No stored formula helps the verifier yet. */
  tamper_with_lines(random, folder);
  tamper_with(random, folder, QS_MANIFEST_FILE);
  claim_other_values(optimum, folder);
  g_autoptr(GString) nothing = g_string_new(NULL);
  g_assert_false(holds_forged(folder, "solutions 1", "solutions 0", QS_SOLUTIONS_FILE, nothing,
                              "no solution shows*"));
  if (optimum->size)
    move_queens(random, folder, search);
  else
    tamper_with(random, folder, QS_SOLUTIONS_FILE);
  tamper_with_proofs(random, folder);

  g_assert_true(qs_options_set(options, "formulas", "yes", NULL) &&
                qs_search_certify(search, folder, &result, NULL) && verifies(folder));
  g_autofree char *formula = qs_cube_file(".", 1 + random_below(random, result.cubes), "cnf");
  tamper_with(random, folder, formula);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  static const char *const stored[] = {
      "version-1/certificate",           "version-2/certificates/place",
      "version-2/certificates/dominate", "version-2/certificates/independent",
      "version-2/certificates/armies",   "version-3/certificates/board",
      "version-3/certificates/list"};
  for (size_t i = 0; i < G_N_ELEMENTS(stored); i++) {
    g_autofree char *test = g_strconcat("/tampering/", stored[i], NULL);
    g_test_add_data_func(test, stored[i], test_certificate);
  }
  for (size_t i = 0; i < G_N_ELEMENTS(optima); i++) {
    g_autofree char *test = g_strconcat("/tampering/optimum/", optima[i].name, NULL);
    g_test_add_data_func(test, &optima[i], test_optimum);
  }
  return g_test_run();
}
