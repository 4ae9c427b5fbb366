/* A cube's record has these lines: a label, which ties it to the statement and to its two files;
 * its lines of the manifest; a blank one; its lines of the list; and "end". */
#include "proof/write/folder.h"

#include "base/output.h"
#include "base/words.h"
#include "board/write/instance.h"
#include "board/write/line.h"

#include <glib/gstdio.h>

#define STATEMENT_FILE QS_UNFINISHED_FOLDER "/statement.txt"
#define RECORD_END "end\n"

static gboolean has_file(const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  return g_file_test(path, G_FILE_TEST_EXISTS);
}

gboolean qs_folder_is_finished(const char *folder) {
  return has_file(folder, QS_MANIFEST_FILE);
}

gboolean qs_folder_has_list(const char *folder) {
  return has_file(folder, QS_SOLUTIONS_FILE);
}

/* The statement's file is tried first, since it goes only after the manifest has come. */
static QsReader *open_statement(const char *folder) {
  g_autofree char *begun = g_build_filename(folder, STATEMENT_FILE, NULL);
  g_autofree char *finished = g_build_filename(folder, QS_MANIFEST_FILE, NULL);
  QsReader *reader = qs_folder_is_finished(folder) ? NULL : qs_reader_open(begun, NULL);
  return reader ? reader : qs_reader_open(finished, NULL);
}

char *qs_folder_recall(const char *folder, const char *name) {
  g_autoptr(QsReader) reader = open_statement(folder);
  for (char *line; reader && (line = qs_reader_next(reader));)
    if (g_strcmp0(qs_next_word(&line), name) == 0)
      return g_strdup(g_strchug(line));
  return NULL;
}

static gboolean has_only(const char *folder, const char *pattern) {
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  for (const char *name; listing && (name = g_dir_read_name(listing));)
    if (!g_pattern_match_simple(pattern, name))
      return FALSE;
  return TRUE;
}

static gboolean depends_on_search(const QsStatement *statement, const char *line) {
  return (statement->is_unlisted && g_str_has_prefix(line, "depth ")) ||
         g_str_has_prefix(line, "queens ") || g_str_has_prefix(line, "value ") ||
         g_str_has_prefix(line, "split") || g_str_has_prefix(line, "ones ");
}

gboolean qs_folder_suits(const char *folder, const QsStatement *statement, gboolean is_settled,
                         GError **error) {
  /* A run that has only just begun may have left a draft of the statement. */
  g_autofree char *unfinished = g_build_filename(folder, QS_UNFINISHED_FOLDER, NULL);
  const gboolean is_empty =
      has_only(folder, QS_UNFINISHED_FOLDER) && has_only(unfinished, "statement.txt.*");
  g_autoptr(QsReader) stored = open_statement(folder);
  if (!stored)
    return is_empty || qs_fail(error, QS_ERROR_INPUT,
                               "%s is not empty; a certificate needs a folder of its own", folder);
  g_autofree char *text = qs_statement_text(statement);
  g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
  for (char **line = lines; *line; line++) {
    const char *found = qs_reader_next(stored);
    if (g_strcmp0(found, *line) == 0 || (!is_settled && depends_on_search(statement, *line)))
      continue;
    if (g_str_has_prefix(*line, "problem "))
      return qs_fail(error, QS_ERROR_INPUT,
                     "%s is not empty: it holds a certificate of another problem", folder);
    return qs_fail(error, QS_ERROR_INPUT,
                   "%s is not empty: it holds a certificate with %s, where this one has '%s'",
                   folder, qs_quote(found ? found : "").text, *line);
  }
  return TRUE;
}

char *qs_folder_draft(const char *folder, const char *extension) {
  g_autofree char *unique = g_uuid_string_random();
  g_autofree char *name =
      g_strdup_printf("%s/" QS_UNFINISHED_FOLDER "/%s.%s", folder, unique, extension);
  return g_canonicalize_filename(name, NULL);
}

static QsOutput *create_draft(const char *folder, GError **error) {
  g_autofree char *path = qs_folder_draft(folder, "txt");
  return qs_output_create("/", path, error);
}

/* After a failure, a draft would only take up room. */
typedef QsOutput Draft;

static void draft_free(Draft *draft) {
  g_unlink(draft->name);
  qs_output_free(draft);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Draft, draft_free)

static gboolean move(const char *from, const char *to, GError **error) {
  return g_rename(from, to) == 0 || qs_fail_errno(error, "create", to);
}

static gboolean publish(QsOutput *draft, const char *folder, const char *name, GError **error) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  return qs_output_flush(draft, error) && move(draft->name, path, error);
}

static gboolean make_subfolder(const char *folder, const char *name, GError **error) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  return g_mkdir_with_parents(path, 0777) == 0 || qs_fail_errno(error, "create", path);
}

/* It is read back, so that no long run ends in a certificate that cannot hold. */
static gboolean write_file_problem(Draft *draft, const QsProofFile *file, const char *folder,
                                   GError **error) {
  g_autoptr(GString) text = qs_proof_file_text(file);
  g_string_append_len(draft->pending, text->str, (gssize)text->len);
  if (!publish(draft, folder, QS_FILE_PROBLEM_FILE, error))
    return FALSE;
  g_autofree char *path = g_build_filename(folder, QS_FILE_PROBLEM_FILE, NULL);
  g_autoptr(QsProofFile) stored = qs_proof_file_load(path, error);
  return stored &&
         (g_str_equal(stored->digest, file->digest) ||
          qs_fail(error, QS_ERROR_INPUT, "%s does not read back as it was written", path));
}

static void append_model(GString *text, const QsProofFile *file, const QsSolution *solution) {
  for (uint32_t i = 0; i < solution->length; i++) {
    qs_proof_file_spell(file, (int)solution->pieces[i] + 1, text);
    g_string_append_c(text, ' ');
  }
  g_string_append_c(text, ';');
  for (uint32_t i = solution->length; i < solution->length + solution->hidden; i++)
    qs_proof_file_spell(file, (int)solution->pieces[i] + 1, g_string_append_c(text, ' '));
  g_string_append_c(text, '\n');
}

static void append_solution(GString *text, const QsStatement *statement,
                            const QsSolution *solution) {
  if (statement->file) {
    append_model(text, statement->file, solution);
    return;
  }
  for (uint32_t i = 0; i < solution->length; i++) {
    const QsSquare queen = qs_proof_piece_square(statement->problem->size, solution->pieces[i]);
    char numbers[32];
    char *end = statement->goal->is_placing ? numbers : qs_line_put_number(numbers, queen.row + 1);
    end = qs_line_put_number(end, queen.column + 1);
    g_string_append_len(text, numbers, end - numbers - (i + 1 == solution->length));
  }
  g_string_append_c(text, '\n');
}

static gboolean write_witness(const char *folder, const QsStatement *statement,
                              const QsSolution *witness, GError **error) {
  g_autoptr(Draft) list = create_draft(folder, error);
  if (list && witness)
    append_solution(list->pending, statement, witness);
  return list && publish(list, folder, QS_SOLUTIONS_FILE, error);
}

gboolean qs_folder_begin(const char *folder, const QsStatement *statement,
                         const QsSolution *witness, GError **error) {
  g_autofree char *path = g_build_filename(folder, STATEMENT_FILE, NULL);
  g_autofree char *text = qs_statement_text(statement);
  if (!make_subfolder(folder, QS_UNFINISHED_FOLDER, error) ||
      !(has_file(folder, STATEMENT_FILE) || g_file_set_contents(path, text, -1, error)) ||
      !qs_folder_suits(folder, statement, TRUE, error) || !make_subfolder(folder, "cubes", error))
    return FALSE;
  g_autoptr(Draft) problem = create_draft(folder, error);
  if (!problem)
    return FALSE;
  if (statement->file)
    return write_file_problem(problem, statement->file, folder, error);
  qs_problem_write(problem, statement->problem);
  return publish(problem, folder, QS_PROBLEM_FILE, error) &&
         (!statement->is_unlisted || qs_folder_has_list(folder) ||
          write_witness(folder, statement, witness, error));
}

static char *record_path(const char *folder, guint cube) {
  return g_strdup_printf("%s/" QS_UNFINISHED_FOLDER "/%06u.txt", folder, cube);
}

static long long size_of(const char *path) {
  GStatBuf status;
  return g_stat(path, &status) == 0 ? (long long)status.st_size : -1;
}

/* It differs for a record that was copied in from another certificate, and for a file that is lost
 * or was cut short by a crash. */
static char *label(const char *statement, const char *extension, const char *formula_path,
                   const char *proof_path) {
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, statement, -1);
  return g_strdup_printf("%s %lld %lld %s\n", extension, size_of(formula_path), size_of(proof_path),
                         digest);
}

/* NULL unless the record and the cube's files are whole. */
static char *read_record(const char *folder, const char *statement, guint cube) {
  g_autofree char *path = record_path(folder, cube);
  g_autofree char *record = NULL;
  if (!g_file_get_contents(path, &record, NULL, NULL) || !g_str_has_suffix(record, RECORD_END))
    return NULL;
  g_autofree char *extension = g_strndup(record, strcspn(record, " \n"));
  g_autofree char *formula = qs_cube_file(folder, cube, "cnf");
  g_autofree char *proof = qs_cube_file(folder, cube, extension);
  g_autofree char *expected = label(statement, extension, formula, proof);
  const gboolean is_whole =
      g_str_has_prefix(record, expected) && strstr(record + strlen(expected), "\n\n") != NULL;
  return is_whole ? g_steal_pointer(&record) : NULL;
}

gboolean qs_folder_has_cube(const char *folder, const char *statement, guint cube) {
  g_autofree char *record = read_record(folder, statement, cube);
  return record || qs_folder_is_finished(folder);
}

gboolean qs_folder_add_cube(const char *folder, const char *statement,
                            const QsRefutation *refutation, GError **error) {
  const QsCase *of_case = refutation->formula.of_case;
  const char *extension = refutation->format->extension;
  g_autofree char *formula = qs_cube_file(folder, of_case->number, "cnf");
  g_autofree char *proof = qs_cube_file(folder, of_case->number, extension);
  const gboolean keeps_formula = !of_case->statement->is_unlisted;
  g_autofree char *first_line =
      label(statement, extension, keeps_formula ? refutation->formula_path : formula,
            refutation->proof_path);
  if (qs_folder_has_cube(folder, statement, of_case->number))
    return TRUE; /* another process was quicker */
  if ((keeps_formula && !move(refutation->formula_path, formula, error)) ||
      !move(refutation->proof_path, proof, error))
    return FALSE;

  g_autofree char *name = qs_case_line(of_case);
  g_autoptr(GString) record = g_string_new(first_line);
  g_string_append_printf(record, "%s\nproof %s %s\n", name, refutation->digest,
                         refutation->format->choice.name);
  if (of_case->is_of_list)
    g_string_append_printf(record, "listed %u\n", refutation->solutions->len);
  g_string_append_c(record, '\n');
  for (guint i = 0; i < refutation->solutions->len; i++)
    append_solution(record, of_case->statement, refutation->solutions->pdata[i]);
  g_autofree char *path = record_path(folder, of_case->number);
  return g_file_set_contents(path, g_string_append(record, RECORD_END)->str, -1, error);
}

/* Returns the number of its solutions. */
static guint64 copy_record(const char *record, QsOutput *manifest, QsOutput *list) {
  const char *entry = strchr(record, '\n') + 1;
  const char *blank = strstr(entry, "\n\n") + 1;
  const char *end = record + strlen(record) - strlen(RECORD_END);
  g_string_append_len(manifest->pending, entry, blank - entry);
  g_string_append_len(list->pending, blank + 1, end - blank - 1);
  qs_output_commit(manifest);
  qs_output_commit(list);
  guint64 solutions = 0;
  for (const char *at = blank + 1; at < end; at++)
    solutions += *at == '\n';
  return solutions;
}

static gboolean assemble(const char *folder, const QsStatement *claim, guint cubes,
                         const QsStop *stop, GError **error) {
  g_autoptr(Draft) manifest = create_draft(folder, error);
  g_autoptr(Draft) list = manifest ? create_draft(folder, error) : NULL;
  if (!list)
    return FALSE;
  g_autofree char *statement = qs_statement_text(claim);
  g_string_append(manifest->pending, statement);
  guint64 solutions = claim->is_unlisted && !qs_statement_denies_solutions(claim) ? 1 : 0;
  for (guint cube = 1; cube <= cubes; cube++) {
    g_autofree char *record = read_record(folder, statement, cube);
    if (!qs_stop_check(stop, error) ||
        !(record || qs_fail(error, QS_ERROR_IO, "cube %u has gone from %s", cube, folder)))
      return FALSE;
    solutions += copy_record(record, manifest, list);
  }
  g_string_append_printf(manifest->pending, "solutions %" G_GUINT64_FORMAT "\nend\n", solutions);
  return (claim->is_unlisted || publish(list, folder, QS_SOLUTIONS_FILE, error)) &&
         publish(manifest, folder, QS_MANIFEST_FILE, error);
}

static void remove_unfinished(const char *folder) {
  g_autofree char *unfinished = g_build_filename(folder, QS_UNFINISHED_FOLDER, NULL);
  g_autoptr(GDir) listing = g_dir_open(unfinished, 0, NULL);
  for (const char *name; listing && (name = g_dir_read_name(listing));) {
    g_autofree char *path = g_build_filename(unfinished, name, NULL);
    g_unlink(path);
  }
  g_rmdir(unfinished);
}

gboolean qs_folder_finish(const char *folder, const QsStatement *statement, guint cubes,
                          const QsStop *stop, GError **error) {
  if (!qs_folder_is_finished(folder) && !assemble(folder, statement, cubes, stop, error))
    return FALSE;
  remove_unfinished(folder);
  return TRUE;
}
