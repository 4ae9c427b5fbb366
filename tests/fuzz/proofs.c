/* The parsers of certificates. */
#include "base/output.h"
#include "proof/check/checker.h"
#include "proof/check/verify.h"
#include "proof/claim/preamble.h"
#include "proof/write/folder.h"
#include "proof/write/records.h"
#include "tests/fuzz/input.h"

#include <glib/gstdio.h>

/* The formula has a model, so no proof may pass, in any format. */
void fuzz_proof(Input input) {
  g_autoptr(GArray) formula = g_array_new(FALSE, FALSE, sizeof(int));
  for (int i = 1; i < 8; i++)
    g_array_append_vals(formula, (int[]){-i, i + 1, i % 2 ? 9 : -9, 0}, 4);
  qs_file_write("fuzzed.proof", input.text, input.length, NULL);
  for (size_t i = 0; qs_proof_formats(i); i++) {
    const QsProofFormat *format = (const QsProofFormat *)qs_proof_formats(i);
    g_autofree char *digest = qs_proof_check("fuzzed.proof", format, formula, NULL, NULL);
    g_assert(!digest);
  }
}

/* The input replaces one file of a true certificate, which may then prove nothing else. */
void fuzz_certificate(Input input) {
  static const char *const files[] = {QS_MANIFEST_FILE, QS_SOLUTIONS_FILE, "cubes/000001.cnf"};
  static const struct {
    const char *folder, *truth;
  } certificates[] = {{"certificate", "exactly 4 "},
                      {"certificates/place", "exactly 40 "},
                      {"certificates/independent", "optimum 3, and has exactly 16 "},
                      {"certificates/armies", "optimum 2, and has exactly 112 "},
                      {"certificates/board", "optimum 2, and has exactly 3 "},
                      {"certificates/frames", "the optimum 4"},
                      {"certificates/list", "optimum 3, and has exactly 4 "},
                      {"certificates/weights", "has exactly 2 "}};
  const QsRunOptions options = {.threads = 1, .shard = {.count = 1}};
  for (size_t i = 0; i < G_N_ELEMENTS(files) * G_N_ELEMENTS(certificates); i++) {
    const char *folder = certificates[i / G_N_ELEMENTS(files)].folder;
    g_autofree char *path = g_build_filename(folder, files[i % G_N_ELEMENTS(files)], NULL);
    g_autofree char *original = NULL;
    g_autofree char *summary = NULL;
    g_file_get_contents(path, &original, NULL, NULL);
    qs_file_write(path, input.text, input.length, NULL);
    const gboolean holds = qs_verify(folder, NULL, &options, &summary, NULL);
    qs_file_write(path, original, -1, NULL);
    g_assert(!holds || strstr(summary, certificates[i / G_N_ELEMENTS(files)].truth));
  }
}

/* The input is the statement and the only record that a killed run has left. */
void fuzz_unfinished(Input input) {
  const QsProblem problem = qs_problem_plain(4);
  const QsStatement statement = {.problem = &problem,
                                 .goal = (const QsProofGoal *)qs_proof_goals(0),
                                 .symmetry = (const QsSymmetryUse *)qs_symmetry_uses(0)};
  g_autofree char *text = qs_statement_text(&statement);
  g_unlink("begun/" QS_MANIFEST_FILE);
  g_mkdir_with_parents("begun/" QS_UNFINISHED_FOLDER, 0700);
  qs_file_write("begun/" QS_UNFINISHED_FOLDER "/statement.txt", input.text, input.length, NULL);
  qs_file_write("begun/" QS_UNFINISHED_FOLDER "/000001.txt", input.text, input.length, NULL);
  g_free(qs_folder_recall("begun", "queens"));
  qs_folder_suits("begun", &statement, FALSE, NULL);
  const gboolean has_cube = qs_records_have("begun", text, 1);
  g_assert(qs_records_assemble("begun", &statement, 1, NULL, input.error) == has_cube);
}
