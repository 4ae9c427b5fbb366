/* A cube's record has these lines: a label, which ties it to the statement and to its two files;
 * its lines of the manifest; a blank one; its lines of the list; and "end". */
#include "proof/write/records.h"

#include "proof/claim/preamble.h"
#include "proof/write/draft.h"
#include "proof/write/folder.h"
#include "proof/write/list.h"

#include <glib/gstdio.h>

#define RECORD_END "end\n"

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

gboolean qs_records_have(const char *folder, const char *statement, guint cube) {
  g_autofree char *record = read_record(folder, statement, cube);
  return record || qs_folder_is_finished(folder);
}

gboolean qs_records_add(const char *folder, const char *statement, const QsRefutation *refutation,
                        GError **error) {
  const QsCase *of_case = refutation->formula.of_case;
  const char *extension = refutation->format->extension;
  g_autofree char *formula = qs_cube_file(folder, of_case->number, "cnf");
  g_autofree char *proof = qs_cube_file(folder, of_case->number, extension);
  const gboolean keeps_formula = !of_case->statement->is_unlisted;
  g_autofree char *first_line =
      label(statement, extension, keeps_formula ? refutation->formula_path : formula,
            refutation->proof_path);
  if (qs_records_have(folder, statement, of_case->number))
    return TRUE; /* another process was quicker */
  if ((keeps_formula && !qs_draft_move(refutation->formula_path, formula, error)) ||
      !qs_draft_move(refutation->proof_path, proof, error))
    return FALSE;

  g_autofree char *name = qs_case_line(of_case);
  g_autoptr(GString) record = g_string_new(first_line);
  g_string_append_printf(record, "%s\nproof %s %s\n", name, refutation->digest,
                         refutation->format->choice.name);
  if (of_case->is_of_list)
    g_string_append_printf(record, "listed %u\n", refutation->solutions->len);
  g_string_append_c(record, '\n');
  for (guint i = 0; i < refutation->solutions->len; i++)
    qs_list_append(record, of_case->statement, refutation->solutions->pdata[i]);
  g_autofree char *path = record_path(folder, of_case->number);
  return g_file_set_contents(path, g_string_append(record, RECORD_END)->str, -1, error);
}

/* Returns the number of lines. */
static guint64 copy_lines(const char *start, const char *end, QsOutput *output) {
  g_string_append_len(output->pending, start, end - start);
  qs_output_commit(output);
  guint64 lines = 0;
  for (const char *at = start; at < end; at++)
    lines += *at == '\n';
  return lines;
}

/* Returns the number of its solutions. */
static guint64 copy_record(const char *record, QsOutput *manifest, QsOutput *list) {
  const char *entry = strchr(record, '\n') + 1;
  const char *blank = strstr(entry, "\n\n") + 1;
  copy_lines(entry, blank, manifest);
  return copy_lines(blank + 1, record + strlen(record) - strlen(RECORD_END), list);
}

static gboolean assemble(const char *folder, const QsStatement *claim, guint cubes,
                         const QsStop *stop, GError **error) {
  g_autoptr(QsDraft) manifest = qs_draft_new(folder, error);
  g_autoptr(QsDraft) list = manifest ? qs_draft_new(folder, error) : NULL;
  g_autofree char *witness = list ? qs_folder_witness(folder, error) : NULL;
  if (!witness)
    return FALSE;
  g_autofree char *statement = qs_statement_text(claim);
  g_string_append(manifest->pending, statement);
  guint64 solutions = copy_lines(witness, witness + strlen(witness), list);
  for (guint cube = 1; cube <= cubes; cube++) {
    g_autofree char *record = read_record(folder, statement, cube);
    if (!qs_stop_check(stop, error) ||
        !(record || qs_fail(error, QS_ERROR_IO, "cube %u has gone from %s", cube, folder)))
      return FALSE;
    solutions += copy_record(record, manifest, list);
  }
  g_string_append_printf(manifest->pending, "solutions %" G_GUINT64_FORMAT "\nend\n", solutions);
  return qs_draft_publish(list, folder, QS_SOLUTIONS_FILE, error) &&
         qs_draft_publish(manifest, folder, QS_MANIFEST_FILE, error);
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

gboolean qs_records_assemble(const char *folder, const QsStatement *statement, guint cubes,
                             const QsStop *stop, GError **error) {
  if (!qs_folder_is_finished(folder) && !assemble(folder, statement, cubes, stop, error))
    return FALSE;
  remove_unfinished(folder);
  return TRUE;
}
