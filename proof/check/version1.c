/* Version 1 is for placing, and uses no symmetry. Its manifest gives the number of solutions first,
 * and has no digest of the problem, no formats and no "listed" lines. Its list is in any order.
 * Faults in the two files are reported here, while the numbers of their lines are known. */
#include "proof/check/version1.h"

#include "base/words.h"
#include "board/read/instance.h"
#include "proof/check/list.h"
#include "proof/claim/preamble.h"

/* Deletions count for nothing in its proofs, nor in their digests. */
static const QsProofFormat formats[] = {
    {.choice = {.name = "drat"}, .extension = "drat", .skips_deletions = TRUE}};

static const QsChoice *old_formats(size_t index) {
  return index < G_N_ELEMENTS(formats) ? &formats[index].choice : NULL;
}

typedef struct {
  QsReader *old_manifest;
  GString *manifest;
  const GPtrArray *solutions; /* sorted, and so in the order of the cubes */
  guint listed;
} Conversion;

static int compare_solutions(gconstpointer left, gconstpointer right) {
  const QsSolution *a = *(QsSolution *const *)left;
  const QsSolution *b = *(QsSolution *const *)right;
  uint32_t row = 0;
  while (row + 1 < a->length && a->pieces[row] == b->pieces[row])
    row++;
  return qs_proof_piece_compare(&a->pieces[row], &b->pieces[row]);
}

/* Sorts the solutions. */
static gboolean read_list(QsReader *list, const QsStatement *statement, GPtrArray *solutions,
                          GError **error) {
  if (!qs_list_read(list, statement, G_MAXUINT, solutions, error) ||
      !qs_list_check_each(qs_reader_name(list), statement, solutions, error))
    return FALSE;
  g_ptr_array_sort(solutions, compare_solutions);
  return TRUE;
}

static char *list_text(const GPtrArray *solutions, uint32_t size) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < solutions->len; i++) {
    const QsSolution *solution = solutions->pdata[i];
    for (uint32_t row = 0; row < size; row++)
      g_string_append_printf(text, "%u ",
                             qs_proof_piece_square(size, solution->pieces[row]).column + 1);
    g_string_append_c(text, '\n');
  }
  return g_string_free(text, FALSE);
}

static gboolean convert_cube(const QsCase *of_case, gpointer data, GError **error) {
  Conversion *self = data;
  if (!qs_case_read_line(of_case, self->old_manifest, error))
    return FALSE;
  char *words = qs_reader_field(self->old_manifest, "proof", error);
  if (!words)
    return FALSE;
  const char *digest = qs_next_word(&words);
  if (!digest || qs_next_word(&words))
    return qs_reader_fail(self->old_manifest, error, "expected the proof's digest");
  const guint first = self->listed;
  while (self->listed < self->solutions->len &&
         qs_case_compare(of_case, self->solutions->pdata[self->listed]) == 0)
    self->listed++;
  g_autofree char *line = qs_case_line(of_case);
  g_string_append_printf(self->manifest, "%s\nproof %s drat\nlisted %u\n", line, digest,
                         self->listed - first);
  return TRUE;
}

static void replace_reader(QsReader **reader, const char *text) {
  g_autofree char *name = g_strconcat(qs_reader_name(*reader), " (converted)", NULL);
  qs_reader_free(*reader);
  *reader = qs_reader_new_for_data(text, strlen(text), name);
}

gboolean qs_certificate_convert_version_1(QsCertificateFiles *files, const QsStop *stop,
                                          GError **error) {
  g_auto(QsProblem) problem = {0};
  QsStatement statement = {.problem = &problem,
                           .goal = (const QsProofGoal *)qs_choice_lookup(qs_proof_goals, "place"),
                           .symmetry =
                               (const QsSymmetryUse *)qs_choice_lookup(qs_symmetry_uses, "none")};
  g_autoptr(GPtrArray) solutions = g_ptr_array_new_with_free_func(g_free);
  guint64 claimed;
  if (!qs_statement_read_problem(&problem, files->manifest, files->folder, error) ||
      !qs_reader_number(files->manifest, "solutions", G_MAXUINT64, &claimed, error) ||
      !qs_statement_read_depth(&statement, files->manifest, error) ||
      !read_list(files->list, &statement, solutions, error))
    return FALSE;

  g_autofree char *first_lines = qs_statement_text(&statement);
  g_autoptr(GString) manifest = g_string_new(strchr(first_lines, '\n') + 1);
  Conversion conversion = {
      .old_manifest = files->manifest, .manifest = manifest, .solutions = solutions};
  if (!qs_cases_walk(&statement, stop, convert_cube, &conversion, error) ||
      !qs_manifest_read_end(files->manifest, error))
    return FALSE;
  g_string_append_printf(manifest, "solutions %" G_GUINT64_FORMAT "\nend\n", claimed);

  files->manifest_text = g_string_free(g_steal_pointer(&manifest), FALSE);
  files->list_text = list_text(solutions, problem.size);
  files->proof_formats = old_formats;
  replace_reader(&files->manifest, files->manifest_text);
  replace_reader(&files->list, files->list_text);
  return TRUE;
}
