#include "proof/write/folder.h"

#include "base/words.h"
#include "board/write/instance.h"
#include "proof/claim/preamble.h"
#include "proof/write/draft.h"
#include "proof/write/list.h"

/* Any witness follows the statement, after a blank line. So neither is there without the other. */
#define STATEMENT_FILE QS_UNFINISHED_FOLDER "/statement.txt"

static gboolean has_file(const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  return g_file_test(path, G_FILE_TEST_EXISTS);
}

gboolean qs_folder_is_finished(const char *folder) {
  return has_file(folder, QS_MANIFEST_FILE);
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

static gboolean names_subject(const char *line) {
  return g_str_has_prefix(line, "goal ") || g_str_has_prefix(line, "variant ") ||
         g_str_has_prefix(line, "problem ");
}

/* The stored line of the same name, wherever its version has that; or NULL. */
static char *line_like(const char *folder, const char *line) {
  g_autofree char *name = g_strndup(line, strcspn(line, " "));
  g_autofree char *value = qs_folder_recall(folder, name);
  return value ? g_strjoin(" ", name, value, NULL) : NULL;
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
  g_autofree char *digest = qs_folder_recall(folder, "problem");
  const gboolean compares_all = is_settled || !digest; /* version 1 has none */
  for (char **line = lines; *line; line++) {
    if (!compares_all && !names_subject(*line))
      continue;
    g_autofree char *found =
        compares_all ? g_strdup(qs_reader_next(stored)) : line_like(folder, *line);
    if (g_strcmp0(found, *line) == 0)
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

static gboolean make_subfolder(const char *folder, const char *name, GError **error) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  return g_mkdir_with_parents(path, 0777) == 0 || qs_fail_errno(error, "create", path);
}

/* It is read back, so that no long run ends in a certificate that cannot hold. */
static gboolean write_file_problem(QsDraft *draft, const QsProofFile *file, const char *folder,
                                   GError **error) {
  g_autoptr(GString) text = qs_proof_file_text(file);
  g_string_append_len(draft->pending, text->str, (gssize)text->len);
  if (!qs_draft_publish(draft, folder, QS_FILE_PROBLEM_FILE, error))
    return FALSE;
  g_autofree char *path = g_build_filename(folder, QS_FILE_PROBLEM_FILE, NULL);
  g_autoptr(QsProofFile) stored = qs_proof_file_load(path, error);
  return stored &&
         (g_str_equal(stored->digest, file->digest) ||
          qs_fail(error, QS_ERROR_INPUT, "%s does not read back as it was written", path));
}

gboolean qs_folder_begin(const char *folder, const QsStatement *statement,
                         const QsSolution *witness, GError **error) {
  g_autofree char *path = g_build_filename(folder, STATEMENT_FILE, NULL);
  g_autofree char *preamble = qs_statement_text(statement);
  g_autoptr(GString) text = g_string_new(preamble);
  if (witness)
    qs_list_append(g_string_append_c(text, '\n'), statement, witness);
  if (!make_subfolder(folder, QS_UNFINISHED_FOLDER, error) ||
      !(has_file(folder, STATEMENT_FILE) || g_file_set_contents(path, text->str, -1, error)) ||
      !qs_folder_suits(folder, statement, TRUE, error) || !make_subfolder(folder, "cubes", error))
    return FALSE;
  g_autoptr(QsDraft) problem = qs_draft_new(folder, error);
  if (!problem)
    return FALSE;
  if (statement->file)
    return write_file_problem(problem, statement->file, folder, error);
  qs_problem_write(problem, statement->problem);
  return qs_draft_publish(problem, folder, QS_PROBLEM_FILE, error);
}

char *qs_folder_witness(const char *folder, GError **error) {
  g_autofree char *path = g_build_filename(folder, STATEMENT_FILE, NULL);
  g_autofree char *text = NULL;
  if (!g_file_get_contents(path, &text, NULL, error))
    return NULL;
  const char *blank = strstr(text, "\n\n");
  return g_strdup(blank ? blank + 2 : "");
}
