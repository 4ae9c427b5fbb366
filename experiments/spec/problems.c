#include "experiments/spec/problems.h"

#include "board/generate.h"
#include "experiments/spec/range.h"
#include "goal/file.h"
#include "judge/score.h"
#include "library/options.h"
#include "library/problem.h"
#include "library/search.h"

#include <glob.h>

static QsStudyProblem *add_problem(QsSpec *spec, const char *name, const char *argument,
                                   const char *identity, uint32_t size) {
  QsStudyProblem *problem = g_new(QsStudyProblem, 1);
  *problem = (QsStudyProblem){.name = g_utf8_make_valid(name, -1),
                              .argument = g_strdup(argument),
                              .identity = g_strdup(identity),
                              .size = size};
  g_ptr_array_add(spec->problems, problem);
  return problem;
}

/* With a goal, that depends on the row, and is checked there. */
static gboolean suits_task(const QsLoader *loader, const QsProblem *problem, GError **error) {
  return loader->spec->task->yield != QS_YIELDS_COUNT || loader->names_goal ||
         qs_search_may_count(problem, error);
}

/* A study may have more large files than fit in memory together. */
static void keep_outline(QsStudyProblem *listed, const QsSystem *system) {
  QsSystem *outline = qs_system_new();
  outline->variables = system->variables;
  outline->board = system->board;
  if (system->objective) {
    outline->objective = g_new(QsObjective, 1);
    *outline->objective =
        (QsObjective){.offset = system->objective->offset, .scale = system->objective->scale};
  }
  listed->outline = g_new(QsProblem, 1);
  *listed->outline = qs_problem_of_system(outline);
  listed->size = system->board.rows == system->board.columns ? system->board.rows : 0;
}

static gboolean add_file(QsLoader *loader, const char *path, GHashTable *known, GError **error) {
  g_autofree char *absolute = g_canonicalize_filename(path, NULL);
  if (!g_hash_table_add(known, g_strdup(absolute)))
    return TRUE;
  g_autoptr(GMappedFile) content = g_mapped_file_new(absolute, FALSE, error);
  g_auto(QsProblem) problem = {0};
  const QsProblemOptions plain = {.variant = qs_problem_plain(1).variant,
                                  .first_diagonals = QS_ALL_DIAGONALS,
                                  .count_from = loader->count_from};
  if (!content || !qs_problem_open(&problem, absolute, plain, error) ||
      !suits_task(loader, &problem, error))
    return FALSE;
  g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(content);
  g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, bytes);
  g_autofree char *base = g_canonicalize_filename(loader->folder, NULL);
  g_autofree char *prefix = g_strconcat(base, "/", NULL);
  const char *name = absolute + (g_str_has_prefix(absolute, prefix) ? strlen(prefix) : 0);
  QsStudyProblem *listed = add_problem(loader->spec, name, absolute, digest, problem.size);
  listed->is_instance = qs_problem_is_instance(&problem);
  listed->has_placed_queens = problem.placed_count > 0;
  if (problem.file)
    keep_outline(listed, qs_problem_system(&problem));
  return TRUE;
}

static gboolean find_files(const QsLoader *loader, const char *pattern, glob_t *found) {
  g_autoptr(GString) full = g_string_new(NULL);
  for (const char *at = loader->folder; !g_path_is_absolute(pattern) && *at; at++)
    g_string_append_printf(full, "%s%c%s", strchr("*?[\\", *at) ? "\\" : "", *at, at[1] ? "" : "/");
  g_string_append(full, pattern);
  return glob(full->str, 0, NULL, found) == 0;
}

gboolean qs_loader_has_files(const QsLoader *loader, const char *pattern) {
  glob_t found = {0};
  const gboolean has_files = find_files(loader, pattern, &found);
  globfree(&found);
  return has_files;
}

static gboolean add_files(QsLoader *loader, const char *pattern, GHashTable *known,
                          GError **error) {
  glob_t found = {0};
  gboolean valid =
      find_files(loader, pattern, &found) ||
      qs_fail(error, QS_ERROR_INPUT, "%s is no size or range, and matches no file in %s",
              qs_quote(pattern).text, loader->folder);
  for (size_t i = 0; valid && i < found.gl_pathc; i++)
    valid = add_file(loader, found.gl_pathv[i], known, error);
  globfree(&found);
  return valid;
}

/* As in "blocked 20..28:4 60..80:10% seeds 1..5". */
typedef struct {
  const QsGenerator *generator;
  GArray *sizes, *seeds; /* of guint64 */
  GArray *amounts;       /* of double: queens or squares, or a percentage of them */
  gboolean is_percentage;
} Family;

static void family_clear(Family *family) {
  g_array_unref(family->sizes);
  g_array_unref(family->seeds);
  g_array_unref(family->amounts);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Family, family_clear)

static gboolean read_amounts(Family *family, const char *word, GError **error) {
  family->is_percentage = g_str_has_suffix(word, "%");
  char *end;
  const double percent = g_ascii_strtod(word, &end);
  if (end != word && g_str_equal(end, "%") && percent >= 0 && percent <= 100) {
    g_array_append_val(family->amounts, percent);
    return TRUE;
  }
  g_auto(GStrv) parts = g_strsplit(word, "%", -1);
  g_autofree char *range = family->is_percentage ? g_strjoinv("", parts) : g_strdup(word);
  g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(guint64));
  if (!qs_range_append(numbers, range, 0, family->is_percentage ? 100 : QS_MAX_LISTED_SQUARES,
                       error))
    return FALSE;
  for (guint i = 0; i < numbers->len; i++) {
    const double amount = (double)g_array_index(numbers, guint64, i);
    g_array_append_val(family->amounts, amount);
  }
  return TRUE;
}

static gboolean read_family(Family *family, char *rest, GError **error) {
  const char *sizes = qs_next_word(&rest);
  const char *amounts = qs_next_word(&rest);
  const char *keyword = qs_next_word(&rest);
  const char *seeds = qs_next_word(&rest);
  const gboolean has_seeds = seeds && (g_ascii_strcasecmp(keyword, "seeds") == 0 ||
                                       g_ascii_strcasecmp(keyword, "seed") == 0);
  if (!amounts || (keyword && !has_seeds) || qs_next_word(&rest))
    return qs_fail(error, QS_ERROR_INPUT,
                   "expected a kind, a size, a density and seeds, as in: %s 20 50%% seeds 1..5",
                   family->generator->choice.name);
  return qs_range_append(family->sizes, sizes, 1, QS_MAX_INSTANCE_SIZE, error) &&
         read_amounts(family, amounts, error) &&
         qs_range_append(family->seeds, has_seeds ? seeds : "0", 0, G_MAXUINT32, error);
}

/* Making every instance here would take too long, so only the extremes are tried: the densest at
 * the least size and at the greatest. */
static gboolean is_extreme(const Family *family, uint32_t size, double amount) {
  return amount >= g_array_index(family->amounts, double, family->amounts->len - 1) &&
         (size == g_array_index(family->sizes, guint64, 0) ||
          size == g_array_index(family->sizes, guint64, family->sizes->len - 1));
}

/* One instance for each seed. */
static gboolean add_instances(const QsLoader *loader, const Family *family, uint32_t size,
                              double amount, GHashTable *known, GError **error) {
  const QsGenerator *generator = family->generator;
  const guint64 whole = (guint64)size * (generator->counts_squares ? size : 1);
  const guint64 most = MIN(whole, QS_MAX_LISTED_SQUARES);
  const guint64 count =
      (guint64)(family->is_percentage ? amount / 100 * (double)whole + 0.499999 : amount);
  if (count > most)
    return qs_fail(error, QS_ERROR_INPUT, "%s %u takes a count of at most %" G_GUINT64_FORMAT,
                   generator->choice.name, size, most);
  g_auto(QsProblem) first = qs_problem_plain(size);
  if (is_extreme(family, size, amount) &&
      (!generator->fill(&first, count, g_array_index(family->seeds, guint64, 0), error) ||
       !suits_task(loader, &first, error)))
    return FALSE;
  for (guint i = 0; i < family->seeds->len; i++) {
    const guint64 seed = g_array_index(family->seeds, guint64, i);
    char *recipe = g_strdup_printf("%s %u %" G_GUINT64_FORMAT " --seed=%" G_GUINT64_FORMAT,
                                   generator->choice.name, size, count, seed);
    g_autofree char *name =
        g_strdup_printf("%s-%u-%.10g%s-s%" G_GUINT64_FORMAT, generator->choice.name, size, amount,
                        family->is_percentage ? "%" : "", seed);
    if (!g_hash_table_add(known, recipe))
      continue;
    QsStudyProblem *listed = add_problem(loader->spec, name, NULL, recipe, size);
    listed->recipe = g_strsplit(recipe, " ", -1);
    listed->is_instance = count > 0;
    listed->has_placed_queens = count > 0 && !generator->counts_squares;
  }
  return TRUE;
}

static gboolean add_family(const QsLoader *loader, const char *text, GHashTable *known,
                           GError **error) {
  const QsSpec *spec = loader->spec;
  g_autofree char *words = g_strdup(text);
  char *rest = words;
  g_auto(Family) family = {
      .generator = (const QsGenerator *)qs_choice_lookup(qs_generators, qs_next_word(&rest)),
      .sizes = g_array_new(FALSE, FALSE, sizeof(guint64)),
      .seeds = g_array_new(FALSE, FALSE, sizeof(guint64)),
      .amounts = g_array_new(FALSE, FALSE, sizeof(double))};
  if (!read_family(&family, rest, error))
    return FALSE;
  if (spec->problems->len + (guint64)family.sizes->len * family.amounts->len * family.seeds->len >
      QS_MAX_RUNS)
    return qs_fail(error, QS_ERROR_TOO_LARGE, "a study may have up to %d runs", QS_MAX_RUNS);
  for (guint i = 0; i < family.sizes->len; i++)
    for (guint j = 0; j < family.amounts->len; j++)
      if (!add_instances(loader, &family, (uint32_t)g_array_index(family.sizes, guint64, i),
                         g_array_index(family.amounts, double, j), known, error))
        return FALSE;
  return TRUE;
}

gboolean qs_is_generated_family(const char *text) {
  const size_t length = strcspn(text, " \t");
  g_autofree char *kind = g_strndup(text, length);
  return text[length] && qs_choice_lookup(qs_generators, kind);
}

static gboolean add_named(QsLoader *loader, const char *text, GHashTable *known, GError **error) {
  return qs_is_generated_family(text) ? add_family(loader, text, known, error)
                                      : add_files(loader, text, known, error);
}

/* A mistake in the value is left for the reader of its section. */
static QsOrigin named_origin(const QsKeyFile *file) {
  g_autoptr(QsOptions) options = qs_options_new();
  g_auto(GStrv) groups = g_key_file_get_groups(file->keys, NULL);
  for (char **group = groups; *group && options->problem.count_from == QS_ORIGIN_UNKNOWN; group++) {
    g_auto(GStrv) values = g_key_file_has_key(file->keys, *group, "count-from", NULL)
                               ? qs_key_file_list(file, *group, "count-from", NULL)
                               : NULL;
    if (values)
      qs_options_set(options, "count-from", g_str_has_prefix(*values, "0..") ? "0" : *values, NULL);
  }
  return options->problem.count_from;
}

gboolean qs_loader_check_origins(const QsLoader *loader, const QsSection *section, GError **error) {
  g_auto(GStrv) origins = qs_section_values(section, "count-from");
  g_autoptr(QsOptions) options = qs_options_new();
  for (char **origin = origins; *origin; origin++) {
    qs_options_set(options, "count-from", *origin, NULL);
    if (options->problem.count_from == loader->count_from)
      continue;
    for (guint i = 0; i < loader->spec->problems->len; i++) {
      const QsStudyProblem *listed = loader->spec->problems->pdata[i];
      g_auto(QsProblem) problem = {0};
      if (!listed->recipe && !listed->outline &&
          !qs_problem_load(&problem, listed->argument, options->problem, error))
        return FALSE;
    }
  }
  return TRUE;
}

gboolean qs_loader_read_problems(QsLoader *loader, char **values, GError **error) {
  loader->count_from = named_origin(&loader->file);
  const gboolean judging = loader->spec->task->yield == QS_YIELDS_JUDGE_LINES;
  g_autoptr(GArray) sizes = g_array_new(FALSE, FALSE, sizeof(guint64));
  g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (; *values; values++) {
    const guint before = sizes->len;
    const gboolean is_range = judging || !(*values)[strspn(*values, "0123456789.:-, ")];
    if (!(is_range ? qs_range_append(sizes, *values, judging ? QS_JUDGE_MIN_SIZE : 1,
                                     judging ? QS_JUDGE_MAX_SIZE : QS_MAX_SIZE, error)
                   : add_named(loader, *values, known, error)))
      return FALSE;
    for (guint i = before; i < sizes->len; i++) {
      const QsProblem problem = qs_problem_plain((uint32_t)g_array_index(sizes, guint64, i));
      if (!suits_task(loader, &problem, error))
        return FALSE;
      g_autofree char *size = g_strdup_printf("%u", problem.size);
      add_problem(loader->spec, size, size, size, problem.size);
    }
  }
  return TRUE;
}
