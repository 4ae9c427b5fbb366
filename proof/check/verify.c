#include "proof/check/verify.h"

#include "base/words.h"
#include "board/read/instance.h"
#include "proof/check/checker.h"
#include "proof/check/classes.h"
#include "proof/check/dimacs.h"
#include "proof/check/list.h"
#include "proof/check/version1.h"
#include "proof/claim/build.h"
#include "proof/claim/preamble.h"

#include <errno.h>

typedef struct {
  const QsCertificateFiles *files;
  const QsRunOptions *options;
  QsStatement statement;
  guint cubes;
  guint64 listed;
  _Atomic guint64 classes;
  GHashTable *positions; /* a copy of the whole list, for the classes of a file; or NULL */
} Verifier;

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

static gboolean read_proof_line(const Verifier *self, Entry *entry, GError **error) {
  char *words = qs_reader_field(self->files->manifest, "proof", error);
  if (!words)
    return FALSE;
  const char *digest = qs_next_word(&words);
  const char *format = qs_next_word(&words);
  if (!digest || !format || qs_next_word(&words))
    return qs_reader_fail(self->files->manifest, error, "expected the proof's digest and format");
  entry->digest = g_strdup(digest);
  entry->format =
      (const QsProofFormat *)qs_choice_find(self->files->proof_formats, "format", format, error);
  return entry->format || qs_reader_locate(self->files->manifest, error);
}

static gboolean read_part(const Verifier *self, const QsCase *of_case, GPtrArray *part,
                          GError **error) {
  guint64 count;
  return qs_reader_number(self->files->manifest, "listed", G_MAXUINT, &count, error) &&
         qs_list_read(self->files->list, &self->statement, count, part, error) &&
         (part->len == count ||
          qs_reader_fail(self->files->list, error,
                         "the list ends before all the solutions of cube %u", of_case->number));
}

/* The verifier walks the cases itself, and the manifest must name each in turn. */
static gboolean read_entry(const QsCase *of_case, gpointer *prepared, gpointer data,
                           GError **error) {
  Verifier *self = data;
  Entry *entry = *prepared = g_new0(Entry, 1);
  entry->solutions = g_ptr_array_new_with_free_func(g_free);
  if (!qs_case_read_line(of_case, self->files->manifest, error) ||
      !read_proof_line(self, entry, error) ||
      (of_case->is_of_list && !read_part(self, of_case, entry->solutions, error)))
    return FALSE;
  self->listed += entry->solutions->len;
  for (guint i = 0; self->positions && i < entry->solutions->len; i++) {
    const QsSolution *solution = entry->solutions->pdata[i];
    QsSolution *position = qs_solution_new(solution->length);
    memcpy(position->pieces, solution->pieces, solution->length * sizeof(QsProofPiece));
    g_hash_table_add(self->positions, position);
  }
  return TRUE;
}

static gboolean check_cube(const QsCase *of_case, gpointer prepared, gpointer data,
                           GError **error) {
  Verifier *self = data;
  const Entry *entry = prepared;
  guint64 classes;
  g_auto(QsCaseFormula) formula = {0};
  if (!qs_list_check_part(qs_reader_name(self->files->list), of_case, entry->solutions, &classes,
                          error) ||
      !qs_case_formula_build(&formula, of_case, error))
    return FALSE;
  self->classes += classes;
  for (guint i = 0; i < entry->solutions->len; i++)
    if (qs_case_compare(of_case, entry->solutions->pdata[i]) == 0 &&
        !qs_case_formula_block(&formula, entry->solutions->pdata[i], error))
      return FALSE;

  g_autofree char *formula_path = qs_cube_file(self->files->folder, of_case->number, "cnf");
  g_autofree char *path =
      qs_cube_file(self->files->folder, of_case->number, entry->format->extension);
  const gboolean is_stored =
      !self->statement.is_unlisted || g_file_test(formula_path, G_FILE_TEST_EXISTS);
  g_autoptr(GArray) clauses =
      is_stored ? qs_dimacs_match(formula_path, &formula, error) : g_array_ref(formula.literals);
  g_autofree char *digest =
      clauses ? qs_proof_check(path, entry->format, clauses, self->options->stop, error) : NULL;
  return digest &&
         (g_ascii_strcasecmp(entry->digest, digest) == 0 ||
          qs_fail(error, QS_ERROR_WRONG, "%s was altered: its digest is not the manifest's", path));
}

static gboolean check_witness(Verifier *self, GError **error) {
  QsReader *list = self->files->list;
  g_autoptr(GPtrArray) witness = g_ptr_array_new_with_free_func(g_free);
  if (!self->statement.is_unlisted || qs_statement_denies_solutions(&self->statement))
    return TRUE;
  const gboolean holds = qs_list_read(list, &self->statement, 1, witness, error) &&
                         qs_list_check_each(qs_reader_name(list), &self->statement, witness, error);
  self->listed = witness->len;
  return holds;
}

static gboolean check_ending(const Verifier *self, GError **error) {
  const QsStatement *statement = &self->statement;
  const gboolean needs_witness = statement->is_optimum && !qs_statement_denies_solutions(statement);
  guint64 claimed;
  return qs_reader_number(self->files->manifest, "solutions", G_MAXUINT64, &claimed, error) &&
         qs_manifest_read_end(self->files->manifest, error) &&
         qs_read_to_end(self->files->list, "no cube accounts for this line", error) &&
         (claimed == self->listed || qs_fail(error, QS_ERROR_WRONG,
                                             "the manifest claims %" G_GUINT64_FORMAT
                                             " solutions, but %" G_GUINT64_FORMAT " are listed",
                                             claimed, self->listed)) &&
         (!needs_witness || self->listed > 0 ||
          qs_fail(error, QS_ERROR_WRONG,
                  "no solution shows that %" G_GINT64_FORMAT " %s the optimum",
                  qs_statement_value(statement), statement->file ? "is" : "queens are"));
}

static gboolean is_expected(const QsStatement *statement, const QsSystem *expected,
                            GError **error) {
  if (!statement->file)
    return qs_fail(error, QS_ERROR_WRONG, "the certificate is of a built-in goal, not of a file");
  g_autoptr(QsProofFile) file = qs_proof_file_new(expected, error);
  return file && (g_str_equal(file->digest, statement->file->digest) ||
                  qs_fail(error, QS_ERROR_WRONG,
                          "the certificate is of another problem: its digest is %s, and the "
                          "file's is %s",
                          statement->file->digest, file->digest));
}

/* They are stated of a board, under --symmetry lex, and not by a shard. */
static gboolean states_classes(const Verifier *self) {
  const QsStatement *statement = &self->statement;
  return statement->symmetry->maps == QS_MAP_COUNT && self->options->shard.count == 1 &&
         !statement->is_unlisted &&
         (statement->file ? statement->file->system->board.rows > 0 : !statement->goal->is_placing);
}

static gboolean check_all(Verifier *self, QsClasses *classes, GError **error) {
  const QsStatement *statement = &self->statement;
  const QsStop *stop = self->options->stop;
  const QsCaseWork work = {
      .prepare = read_entry, .work = check_cube, .free_prepared = entry_free, .data = self};
  g_autoptr(GHashTable) positions =
      g_hash_table_new_full(qs_solution_hash, qs_solution_equal, g_free, NULL);
  self->positions = statement->file && states_classes(self) ? positions : NULL;
  const gboolean holds = check_witness(self, error) &&
                         qs_cases_count(statement, stop, &self->cubes, error) &&
                         qs_queue_run(self->options, statement, self->cubes, &work, error) &&
                         check_ending(self, error);
  if (g_steal_pointer(&self->positions))
    return holds &&
           qs_classes_find(statement->file->system->board, positions, stop, classes, error);
  *classes = (QsClasses){.map_count = statement->map_count, .count = self->classes};
  memcpy(classes->maps, statement->maps, sizeof classes->maps);
  return holds;
}

static void name_goal(const QsStatement *statement, GString *text) {
  const QsProblem *problem = statement->problem;
  g_string_append(text, qs_problem_is_instance(problem) ? "the instance of " : "");
  g_string_append_printf(text, "%s N=%u ", problem->variant->choice.name, problem->size);
  if (!statement->goal->is_placing)
    g_string_append_printf(text, "with goal %s ", statement->goal->choice.name);
}

/* What tells solutions apart is part of the claim. */
static void name_file(const QsProofFile *file, GString *text) {
  const QsSystem *system = file->system;
  g_string_append_printf(text, "the problem %s ", file->digest);
  if (system->board.rows)
    g_string_append_printf(text, "on a %ux%u board ", system->board.rows, system->board.columns);
  else if (system->projection)
    g_string_append_printf(text, "projected on %u of its %u variables ", system->projection->len,
                           system->variables);
}

static char *summarise(const Verifier *self, const QsClasses *classes) {
  const QsStatement *statement = &self->statement;
  const QsShard shard = self->options->shard;
  GString *text = g_string_new(NULL);
  if (shard.count > 1)
    g_string_printf(text, "shard %u/%u, with %u of the %u cubes, of the claim that ",
                    shard.index + 1, shard.count, qs_shard_share(shard, self->cubes), self->cubes);
  if (statement->file)
    name_file(statement->file, text);
  else
    name_goal(statement, text);
  const gboolean has_optimum = statement->is_optimum && !qs_statement_denies_solutions(statement);
  if (has_optimum) {
    g_string_append_printf(text, "has the optimum %" G_GINT64_FORMAT,
                           qs_statement_value(statement));
    if (statement->is_unlisted)
      return g_string_free(text, FALSE);
    g_string_append(text, ", and ");
  } else if (statement->has_value) {
    g_string_append_printf(text, "with the objective at %" G_GINT64_FORMAT " ", statement->value);
  } else if (!statement->file && !statement->goal->is_placing && !statement->is_optimum) {
    g_string_append_printf(text, "and K=%u ", statement->queens);
  }
  g_string_append_printf(text, "has exactly %" G_GUINT64_FORMAT " %ssolution%s", self->listed,
                         has_optimum ? "optimal " : "", self->listed == 1 ? "" : "s");
  if (states_classes(self) && self->listed > 0) {
    qs_classes_describe(classes, text);
    if (statement->problem && statement->problem->variant->wraps)
      g_string_append(text, ", but not the torus's translations");
  }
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

gboolean qs_verify(const char *folder, const QsSystem *expected, const QsRunOptions *options,
                   char **summary, GError **error) {
  g_auto(QsCertificateFiles) files = {0};
  guint64 version;
  if (!qs_certificate_open_manifest(&files, folder, &version, error))
    return FALSE;
  Verifier self = {.files = &files, .options = options};
  g_auto(QsProblem) problem = {0};
  g_autoptr(QsProofFile) file = NULL;
  QsClasses classes;
  g_autoptr(GError) reason = NULL;
  if (!qs_certificate_open_list(&files, &reason) ||
      (version == 1 && !qs_certificate_convert_version_1(&files, options->stop, &reason)) ||
      !qs_statement_read(&self.statement, version, &problem, &file, files.manifest, folder,
                         &reason) ||
      (expected && !is_expected(&self.statement, expected, &reason)) ||
      !check_all(&self, &classes, &reason))
    return qs_fail(error, verdict(reason), "%s", reason->message);
  *summary = summarise(&self, &classes);
  return TRUE;
}
