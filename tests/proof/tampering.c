/* Random changes to each file of the stored certificates. Each changes what the file says, and so
 * must be rejected. */
#include "base/scratch-folder.h"
#include "proof/check/verify.h"
#include "tests/support/oracle.h"

enum {
  CHANGES_PER_FILE = 12
};

static gboolean verifies(const char *folder) {
  const QsRunOptions options = {.threads = 1, .shard = {.count = 1}};
  g_autofree char *summary = NULL;
  g_autoptr(GError) error = NULL;
  const gboolean holds = qs_verify(folder, NULL, &options, &summary, &error);
  g_assert_true(holds != (error != NULL));
  return holds;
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

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  static const char *const stored[] = {
      "version-1/certificate",           "version-2/certificates/place",
      "version-2/certificates/dominate", "version-2/certificates/independent",
      "version-2/certificates/armies",   "version-3/certificates/board"};
  for (size_t i = 0; i < G_N_ELEMENTS(stored); i++) {
    g_autofree char *test = g_strconcat("/tampering/", stored[i], NULL);
    g_test_add_data_func(test, stored[i], test_certificate);
  }
  return g_test_run();
}
