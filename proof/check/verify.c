#include "proof/check/verify.h"

#include "base/words.h"
#include "board/read/instance.h"
#include "proof/check/checker.h"
#include "proof/check/dimacs.h"
#include "proof/check/list.h"

#include <errno.h>

typedef struct {
  const char *folder;
  const QsCrew *crew;
  guint64 version;
  QsReader *manifest, *list;
  QsStatement statement;
  guint cubes;
  guint64 claimed, listed;
  _Atomic guint64 classes;
  /* Version 1 allows the list in any order, so it is read whole and sorted. */
  GPtrArray *whole_list;
} Verifier;

static const QsProofFormat drat_of_version_1 = {.extension = "drat", .skips_deletions = TRUE};

/* What the manifest and the list say about one cube. */
typedef struct {
  char *digest;
  const QsProofFormat *format;
  GPtrArray *solutions;
} Entry;

static void entry_free(gpointer data) {
  Entry *entry = data;
  g_free(entry->digest);
  g_ptr_array_unref(entry->solutions);
  g_free(entry);
}

/* The verifier walks the cases itself, and the manifest must name each in turn. */
static gboolean read_cube_line(QsReader *manifest, const QsCase *of_case, GError **error) {
  g_autofree char *expected = qs_case_line(of_case);
  g_auto(GStrv) words = g_strsplit(expected, " ", -1);
  char *listed = qs_reader_field(manifest, words[0], NULL);
  gboolean matches = listed != NULL;
  for (guint i = 1; matches && words[i]; i++) {
    const char *word = qs_next_word(&listed);
    const guint64 choice = g_ascii_strtoull(words[i], NULL, 10);
    matches = word && qs_parse_number(word, choice, choice, NULL, NULL);
  }
  return (matches && !qs_next_word(&listed)) ||
         qs_reader_fail(manifest, error, "the cubes do not cover every case: expected '%s'",
                        expected);
}

static gboolean read_proof_line(const Verifier *self, Entry *entry, GError **error) {
  char *words = qs_reader_field(self->manifest, "proof", error);
  if (!words)
    return FALSE;
  const char *digest = qs_next_word(&words);
  const char *format = self->version == 1 ? "" : qs_next_word(&words);
  if (!digest || !format || qs_next_word(&words))
    return qs_reader_fail(self->manifest, error, "expected the proof's digest%s",
                          self->version == 1 ? "" : " and format");
  entry->digest = g_strdup(digest);
  entry->format =
      self->version == 1
          ? &drat_of_version_1
          : (const QsProofFormat *)qs_choice_find(qs_proof_formats, "format", format, error);
  return entry->format || qs_reader_locate(self->manifest, error);
}

static gboolean read_part(Verifier *self, const QsCase *of_case, GPtrArray *part, GError **error) {
  if (self->whole_list) {
    for (guint64 i = self->listed;
         i < self->whole_list->len && qs_case_compare(of_case, self->whole_list->pdata[i]) == 0;
         i++)
      g_ptr_array_add(part, g_steal_pointer(&self->whole_list->pdata[i]));
    return TRUE;
  }
  guint64 count;
  return qs_reader_number(self->manifest, "listed", G_MAXUINT, &count, error) &&
         qs_list_read(self->list, &self->statement, count, part, error) &&
         (part->len == count ||
          qs_reader_fail(self->list, error, "the list ends before all the solutions of cube %u",
                         of_case->number));
}

static gboolean read_entry(const QsCase *of_case, gpointer *prepared, gpointer data,
                           GError **error) {
  Verifier *self = data;
  Entry *entry = *prepared = g_new0(Entry, 1);
  entry->solutions = g_ptr_array_new_with_free_func(g_free);
  if (!read_cube_line(self->manifest, of_case, error) || !read_proof_line(self, entry, error) ||
      (of_case->is_of_list && !read_part(self, of_case, entry->solutions, error)))
    return FALSE;
  self->listed += entry->solutions->len;
  return TRUE;
}

static gboolean check_cube(const QsCase *of_case, gpointer prepared, gpointer data,
                           GError **error) {
  Verifier *self = data;
  const Entry *entry = prepared;
  guint64 classes;
  g_auto(QsCaseFormula) formula = {0};
  if (!qs_list_check_part(qs_reader_name(self->list), of_case, entry->solutions, &classes, error) ||
      !qs_case_formula_init(&formula, of_case, error))
    return FALSE;
  self->classes += classes;
  for (guint i = 0; i < entry->solutions->len; i++)
    if (qs_case_compare(of_case, entry->solutions->pdata[i]) == 0)
      qs_case_formula_block(&formula, entry->solutions->pdata[i]);

  g_autofree char *formula_path = qs_cube_file(self->folder, of_case->number, "cnf");
  g_autofree char *path = qs_cube_file(self->folder, of_case->number, entry->format->extension);
  g_autoptr(GArray) clauses = qs_dimacs_match(formula_path, &formula, error);
  g_autofree char *digest =
      clauses ? qs_proof_check(path, entry->format, clauses, self->crew->stop, error) : NULL;
  return digest &&
         (g_ascii_strcasecmp(entry->digest, digest) == 0 ||
          qs_fail(error, QS_ERROR_WRONG, "%s was altered: its digest is not the manifest's", path));
}

static int compare_solutions(gconstpointer left, gconstpointer right) {
  const QsSolution *a = *(QsSolution *const *)left;
  const QsSolution *b = *(QsSolution *const *)right;
  uint32_t row = 0;
  while (row + 1 < a->length && a->pieces[row] == b->pieces[row])
    row++;
  return qs_piece_compare(&a->pieces[row], &b->pieces[row]);
}

static gboolean is_count_right(const Verifier *self, guint64 listed, GError **error) {
  return self->claimed == listed || qs_fail(error, QS_ERROR_WRONG,
                                            "the manifest claims %" G_GUINT64_FORMAT
                                            " solutions, but %" G_GUINT64_FORMAT " are listed",
                                            self->claimed, listed);
}

static gboolean read_whole_list(Verifier *self, GError **error) {
  self->whole_list = g_ptr_array_new_with_free_func(g_free);
  if (!qs_list_read(self->list, &self->statement, G_MAXUINT, self->whole_list, error) ||
      !qs_list_check_each(qs_reader_name(self->list), &self->statement, self->whole_list, error))
    return FALSE;
  g_ptr_array_sort(self->whole_list, compare_solutions);
  return is_count_right(self, self->whole_list->len, error);
}

static gboolean is_at_end(QsReader *reader, const char *complaint, GError **error) {
  for (const char *line; (line = qs_reader_next(reader));)
    if (*line)
      return qs_reader_fail(reader, error, "%s", complaint);
  return qs_reader_finish(reader, error);
}

static gboolean check_ending(Verifier *self, GError **error) {
  const QsStatement *statement = &self->statement;
  const gboolean needs_witness = statement->is_optimum && statement->queens != QS_NO_SOLUTION;
  return (self->version == 1 ||
          qs_reader_number(self->manifest, "solutions", G_MAXUINT64, &self->claimed, error)) &&
         qs_reader_field(self->manifest, "end", error) &&
         is_at_end(self->manifest, "text follows the end", error) &&
         is_at_end(self->list, "no cube accounts for this line", error) &&
         is_count_right(self, self->listed, error) &&
         (!needs_witness || self->listed > 0 ||
          qs_fail(error, QS_ERROR_WRONG, "no solution shows that %u queens are the optimum",
                  statement->queens));
}

static gboolean check_all(Verifier *self, QsProblem *problem, GError **error) {
  QsStatement *statement = &self->statement;
  if (!(self->version == 1
            ? qs_statement_read_version_1(statement, problem, &self->claimed, self->manifest,
                                          self->folder, error)
            : qs_statement_read(statement, problem, self->manifest, self->folder, error)))
    return FALSE;
  g_autofree char *path = g_build_filename(self->folder, QS_SOLUTIONS_FILE, NULL);
  self->list = qs_reader_open(path, error);
  const QsCaseWork work = {
      .prepare = read_entry, .work = check_cube, .free_prepared = entry_free, .data = self};
  return self->list && (self->version > 1 || read_whole_list(self, error)) &&
         qs_cases_count(statement, self->crew->stop, &self->cubes, error) &&
         qs_crew_run(self->crew, statement, self->cubes, &work, error) && check_ending(self, error);
}

static char *summarise(const Verifier *self) {
  const QsStatement *statement = &self->statement;
  const QsProblem *problem = statement->problem;
  const QsShard shard = self->crew->shard;
  GString *text = g_string_new(NULL);
  if (shard.count > 1)
    g_string_printf(text, "shard %u/%u, with %u of the %u cubes, of the claim that ",
                    shard.index + 1, shard.count, qs_shard_share(shard, self->cubes), self->cubes);
  g_string_append(text, qs_problem_is_instance(problem) ? "the instance of " : "");
  g_string_append_printf(text, "%s N=%u ", problem->variant->choice.name, problem->size);
  if (!statement->goal->is_placing)
    g_string_append_printf(text, "with goal %s ", statement->goal->choice.name);
  const gboolean has_queens = !statement->goal->is_placing && statement->queens != QS_NO_SOLUTION;
  if (has_queens)
    g_string_append_printf(text, statement->is_optimum ? "has the optimum %u, and " : "and K=%u ",
                           statement->queens);
  g_string_append_printf(text, "has exactly %" G_GUINT64_FORMAT " %ssolution%s", self->listed,
                         has_queens && statement->is_optimum ? "optimal " : "",
                         self->listed == 1 ? "" : "s");
  if (has_queens && statement->symmetry->maps == QS_MAP_COUNT && self->listed > 0 &&
      shard.count == 1)
    g_string_append_printf(text, " in %" G_GUINT64_FORMAT " class%s", (guint64)self->classes,
                           self->classes == 1 ? "" : "es");
  return g_string_free(text, FALSE);
}

/* A missing file is a fault of the certificate. A limit, or a file that the system will not read,
 * says nothing about it. */
static QsError verdict(const GError *reason) {
  const QsError code = (QsError)reason->code;
  const gboolean is_undecided =
      code == QS_ERROR_MEMORY || code == QS_ERROR_TIME_LIMIT || code == QS_ERROR_CANCELLED ||
      (code == QS_ERROR_IO && !g_str_has_suffix(reason->message, g_strerror(ENOENT)));
  return reason->domain == QS_ERROR && is_undecided ? code : QS_ERROR_WRONG;
}

gboolean qs_verify(const char *folder, const QsCrew *crew, char **summary, GError **error) {
  g_autofree char *path = g_build_filename(folder, QS_MANIFEST_FILE, NULL);
  g_autofree char *unfinished = g_build_filename(folder, QS_UNFINISHED_FOLDER, NULL);
  g_autoptr(QsReader) manifest = qs_reader_open(path, error);
  if (!manifest && g_file_test(unfinished, G_FILE_TEST_IS_DIR))
    qs_error_append(error, "; the certificate is unfinished, so run certify again");
  Verifier self = {.folder = folder, .crew = crew, .manifest = manifest};
  if (!manifest || !qs_reader_version(manifest, QS_CERTIFICATE_MAGIC, QS_CERTIFICATE_VERSION,
                                      &self.version, error))
    return FALSE;
  g_auto(QsProblem) problem = {0};
  g_autoptr(GError) reason = NULL;
  const gboolean holds = check_all(&self, &problem, &reason);
  if (holds)
    *summary = summarise(&self);
  g_clear_pointer(&self.list, qs_reader_free);
  g_clear_pointer(&self.whole_list, g_ptr_array_unref);
  return holds || qs_fail(error, verdict(reason), "%s", reason->message);
}
