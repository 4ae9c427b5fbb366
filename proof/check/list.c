#include "proof/check/list.h"

#include "base/words.h"

static gboolean parse_index(char **line, uint32_t size, uint32_t *index, GError **error) {
  const char *word = qs_next_word(line);
  guint64 number;
  if (!word)
    return qs_fail(error, QS_ERROR_WRONG, "not a solution: too few numbers");
  if (!qs_parse_number(word, 1, size, &number, error))
    return FALSE;
  *index = (uint32_t)number - 1;
  return TRUE;
}

/* When placing, a line has each row's column. Otherwise it has each queen's row and column, the
 * white ones first. */
static gboolean parse_queens(char *line, const QsStatement *statement, QsSolution *solution,
                             GError **error) {
  const uint32_t size = statement->problem->size;
  for (uint32_t i = 0; i < solution->length; i++) {
    QsSquare square = {.row = i};
    if (!(statement->goal->is_placing || parse_index(&line, size, &square.row, error)) ||
        !parse_index(&line, size, &square.column, error))
      return FALSE;
    solution->pieces[i] = qs_proof_piece(size, i / statement->queens, square);
  }
  if (!statement->goal->is_placing)
    qsort(solution->pieces, solution->length, sizeof(QsProofPiece), qs_proof_piece_compare);
  return !qs_next_word(&line) || qs_fail(error, QS_ERROR_WRONG, "not a solution: too many numbers");
}

/* Adds the variables to an array of QsProofPiece, in ascending order. */
static gboolean parse_variables(char *names, const QsProofFile *file, gboolean is_shown,
                                GArray *pieces, GError **error) {
  g_autoptr(GArray) part = g_array_new(FALSE, FALSE, sizeof(QsProofPiece));
  for (const char *name; (name = qs_next_word(&names));) {
    const int variable = qs_proof_file_variable(file, name, is_shown, error);
    if (!variable)
      return FALSE;
    g_array_append_vals(part, &(QsProofPiece){(QsProofPiece)variable - 1}, 1);
  }
  g_array_sort(part, qs_proof_piece_compare);
  for (guint i = 1; i < part->len; i++)
    if (g_array_index(part, QsProofPiece, i) == g_array_index(part, QsProofPiece, i - 1))
      return qs_fail(error, QS_ERROR_WRONG, "not a solution: it names a variable twice");
  g_array_append_vals(pieces, part->data, part->len);
  return TRUE;
}

/* For a file, a line has the true shown variables, a semicolon, and the true hidden ones. */
static QsSolution *parse_model(char *line, const QsProofFile *file, GError **error) {
  char *semicolon = strchr(line, ';');
  if (!semicolon) {
    qs_fail(error, QS_ERROR_WRONG, "not a solution: no ';' follows the shown variables");
    return NULL;
  }
  *semicolon = '\0';
  g_autoptr(GArray) pieces = g_array_sized_new(FALSE, FALSE, sizeof(QsProofPiece), 1);
  if (!parse_variables(line, file, TRUE, pieces, error))
    return NULL;
  const guint shown = pieces->len;
  if (!parse_variables(semicolon + 1, file, FALSE, pieces, error))
    return NULL;
  QsSolution *solution = qs_solution_new(pieces->len);
  memcpy(solution->pieces, pieces->data, pieces->len * sizeof(QsProofPiece));
  solution->length = shown;
  solution->hidden = pieces->len - shown;
  return solution;
}

static QsSolution *parse_solution(char *line, const QsStatement *statement, GError **error) {
  if (statement->file)
    return parse_model(line, statement->file, error);
  g_autofree QsSolution *solution = qs_solution_new(statement->queens * statement->goal->colours);
  return parse_queens(line, statement, solution, error) ? g_steal_pointer(&solution) : NULL;
}

gboolean qs_list_read(QsReader *list, const QsStatement *statement, guint64 count,
                      GPtrArray *solutions, GError **error) {
  /* The solution without any queen is a blank line, and there is only one. */
  if (!statement->file && statement->queens == 0 && count > 0) {
    g_ptr_array_add(solutions, qs_solution_new(0));
    return TRUE;
  }
  for (char *line; solutions->len < count && (line = qs_reader_next(list));) {
    if (!*line)
      continue;
    QsSolution *solution = parse_solution(line, statement, error);
    if (!solution)
      return qs_reader_locate(list, error);
    solution->line = qs_reader_line_number(list);
    g_ptr_array_add(solutions, solution);
  }
  return qs_reader_finish(list, error);
}

static gboolean locate(const char *path, const QsSolution *solution, GError **error) {
  g_prefix_error(error, "%s:%" G_GUINT64_FORMAT ": ", path, solution->line);
  return FALSE;
}

static gboolean gather(const char *path, const QsStatement *statement, const GPtrArray *solutions,
                       GHashTable *set, GError **error) {
  for (guint i = 0; i < solutions->len; i++) {
    const QsSolution *solution = solutions->pdata[i];
    const QsSolution *twin = g_hash_table_lookup(set, solution);
    if (twin)
      qs_fail(error, QS_ERROR_WRONG, "a duplicate of line %" G_GUINT64_FORMAT, twin->line);
    if (twin || !qs_statement_check(statement, solution, error))
      return locate(path, solution, error);
    g_hash_table_add(set, (gpointer)solution);
  }
  return TRUE;
}

gboolean qs_list_check_each(const char *path, const QsStatement *statement,
                            const GPtrArray *solutions, GError **error) {
  g_autoptr(GHashTable) set = g_hash_table_new(qs_solution_hash, qs_solution_equal);
  return gather(path, statement, solutions, set, error);
}

/* Moves the solution's whole class out of `unclaimed`. */
static gboolean claim_class(const QsCase *of_case, const QsSolution *solution,
                            GHashTable *unclaimed, GError **error) {
  const QsStatement *statement = of_case->statement;
  g_autoptr(GPtrArray) images = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 1; i < statement->map_count; i++) {
    QsSolution *image = qs_solution_image(solution, statement->maps[i], statement->problem->size);
    g_ptr_array_add(images, image);
    if (qs_case_compare(of_case, image) < 0)
      return qs_fail(error, QS_ERROR_WRONG, "its class belongs before cube %u", of_case->number);
    if (!g_hash_table_contains(unclaimed, image))
      return qs_fail(error, QS_ERROR_WRONG, "one of its images is not listed for cube %u",
                     of_case->number);
  }
  g_hash_table_remove(unclaimed, solution);
  for (guint i = 0; i < images->len; i++)
    g_hash_table_remove(unclaimed, images->pdata[i]);
  return TRUE;
}

gboolean qs_list_check_part(const char *path, const QsCase *of_case, const GPtrArray *solutions,
                            guint64 *classes, GError **error) {
  g_autoptr(GHashTable) unclaimed = g_hash_table_new(qs_solution_hash, qs_solution_equal);
  if (!gather(path, of_case->statement, solutions, unclaimed, error))
    return FALSE;
  *classes = 0;
  for (guint i = 0; i < solutions->len; i++) {
    const QsSolution *solution = solutions->pdata[i];
    if (qs_case_compare(of_case, solution) != 0 || !g_hash_table_contains(unclaimed, solution))
      continue;
    if (!claim_class(of_case, solution, unclaimed, error))
      return locate(path, solution, error);
    ++*classes;
  }
  for (guint i = 0; i < solutions->len; i++)
    if (g_hash_table_contains(unclaimed, solutions->pdata[i])) {
      qs_fail(error, QS_ERROR_WRONG, "out of order: its class is not among those of cube %u",
              of_case->number);
      return locate(path, solutions->pdata[i], error);
    }
  return TRUE;
}
