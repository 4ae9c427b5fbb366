#include "proof/claim/statement.h"

#include "base/words.h"
#include "board/read/instance.h"
#include "proof/format.h"

/* Each set of maps is a group: two of them in turn make a third. */
static const QsSymmetryUse uses[] = {
    {.choice = {.name = "none"}, .maps = 1},
    {.choice = {.name = "mirror"}, .maps = QS_MAP_MIRROR + 1},
    {.choice = {.name = "lex"}, .maps = QS_MAP_COUNT},
};
QS_DEFINE_CHOICES(qs_symmetry_uses, uses)

static const QsChoice *no_or_yes(size_t index) {
  static const QsChoice answers[] = {{.name = "no"}, {.name = "yes"}};
  return index < G_N_ELEMENTS(answers) ? &answers[index] : NULL;
}

static gboolean fits_goal(const QsStatement *statement, GError **error) {
  const uint32_t size = statement->problem->size;
  const uint32_t most_depth = MIN(2 * size, QS_MAX_CERTIFIED_LINES);
  if (size > QS_MAX_SYMMETRIC_SIZE)
    return qs_fail(error, QS_ERROR_TOO_LARGE, "a certificate of the goal %s may have up to N=%d",
                   statement->goal->choice.name, QS_MAX_SYMMETRIC_SIZE);
  if (statement->goal->colours > 1 && statement->problem->placed_count > 0)
    return qs_fail(error, QS_ERROR_INPUT,
                   "the goal %s does not go with placed queens, which have no colour",
                   statement->goal->choice.name);
  if (statement->is_optimum && statement->goal->optimum == QS_PROOF_NO_OPTIMUM)
    return qs_fail(error, QS_ERROR_INPUT, "the goal %s has no optimum",
                   statement->goal->choice.name);
  if (statement->queens > size * size &&
      !(statement->queens == QS_NO_SOLUTION && statement->is_optimum))
    return qs_fail(error, QS_ERROR_INPUT, "a board of N=%u holds at most %u queens", size,
                   size * size);
  return statement->depth <= most_depth ||
         qs_fail(error, QS_ERROR_TOO_LARGE, "a cube may fix up to %u lines here", most_depth);
}

gboolean qs_statement_complete(QsStatement *statement, GError **error) {
  const QsProblem *problem = statement->problem;
  if (problem->size > QS_MAX_INSTANCE_SIZE)
    return qs_fail(error, QS_ERROR_TOO_LARGE, "a certificate may have up to N=%u",
                   QS_MAX_INSTANCE_SIZE);
  if (statement->goal->is_placing)
    statement->queens = problem->size;
  else if (!fits_goal(statement, error))
    return FALSE;
  const guint maps = MIN(statement->symmetry->maps,
                         statement->goal->keeps_peace ? QS_MAP_COUNT : QS_MAP_SWAP_COLOURS);
  statement->map_count = 1;
  for (QsMap map = 1; map < maps && problem->size <= QS_MAX_SYMMETRIC_SIZE; map++)
    if (qs_map_is_symmetry(map, problem))
      statement->maps[statement->map_count++] = map;
  return TRUE;
}

static void digest_square(GChecksum *digest, char kind, QsSquare square) {
  g_autofree char *line = g_strdup_printf("%c %u %u\n", kind, square.row + 1, square.column + 1);
  g_checksum_update(digest, (const guchar *)line, -1);
}

/* It covers the problem's content and not its spelling, which an editor may change. */
static char *problem_digest(const QsProblem *problem) {
  const uint32_t size = problem->size;
  g_autoptr(GChecksum) digest = g_checksum_new(G_CHECKSUM_SHA256);
  digest_square(digest, 'n', (QsSquare){size - 1, size - 1});
  for (size_t i = 0; i < problem->placed_count; i++)
    digest_square(digest, 'q', problem->placed[i]);
  for (QsProofPiece i = 0; problem->blocked && i < size * size; i++)
    if (qs_bits_test(problem->blocked, i))
      digest_square(digest, 'x', qs_proof_piece_square(size, i));
  return g_strdup(g_checksum_get_string(digest));
}

char *qs_statement_text(const QsStatement *statement) {
  g_autofree char *digest = problem_digest(statement->problem);
  GString *text = g_string_new(NULL);
  g_string_printf(text, "%s %d\nvariant %s\nproblem %s\ngoal %s\n", QS_CERTIFICATE_MAGIC,
                  QS_CERTIFICATE_VERSION, statement->problem->variant->choice.name, digest,
                  statement->goal->choice.name);
  if (!statement->goal->is_placing) {
    g_string_append_printf(text, "optimum %s\n", no_or_yes(statement->is_optimum != FALSE)->name);
    if (statement->queens == QS_NO_SOLUTION)
      g_string_append(text, "queens none\n");
    else
      g_string_append_printf(text, "queens %u\n", statement->queens);
  }
  g_string_append_printf(text, "symmetry %s\ndepth %u\n", statement->symmetry->choice.name,
                         statement->depth);
  return g_string_free(text, FALSE);
}

static gconstpointer read_choice(QsReader *manifest, const char *name, QsChoices *choices,
                                 GError **error) {
  const char *value = qs_reader_field(manifest, name, error);
  const QsChoice *choice = value ? qs_choice_find(choices, name, value, error) : NULL;
  if (value && !choice)
    qs_reader_locate(manifest, error);
  return choice;
}

gboolean qs_statement_read_problem(QsProblem *problem, QsReader *manifest, const char *folder,
                                   GError **error) {
  const QsVariant *variant = read_choice(manifest, "variant", qs_variants, error);
  g_autofree char *path = g_build_filename(folder, QS_PROBLEM_FILE, NULL);
  return variant &&
         qs_problem_load(
             problem, path,
             (QsProblemOptions){.variant = variant, .first_diagonals = QS_ALL_DIAGONALS}, error);
}

static gboolean read_digest(const QsProblem *problem, QsReader *manifest, GError **error) {
  const char *recorded = qs_reader_field(manifest, "problem", error);
  g_autofree char *digest = problem_digest(problem);
  return recorded &&
         (g_ascii_strcasecmp(recorded, digest) == 0 ||
          qs_reader_fail(manifest, error, "this is not the digest of " QS_PROBLEM_FILE));
}

gboolean qs_statement_parse_queens(const char *text, uint32_t *queens, GError **error) {
  guint64 number = QS_NO_SOLUTION;
  const gboolean is_read = g_ascii_strcasecmp(text, "none") == 0 ||
                           qs_parse_number(text, 0, QS_NO_SOLUTION - 1, &number, error);
  *queens = (uint32_t)number;
  return is_read;
}

static gboolean read_queens(QsStatement *statement, QsReader *manifest, GError **error) {
  const QsChoice *answer = read_choice(manifest, "optimum", no_or_yes, error);
  const char *queens = answer ? qs_reader_field(manifest, "queens", error) : NULL;
  statement->is_optimum = answer == no_or_yes(TRUE);
  return queens && (qs_statement_parse_queens(queens, &statement->queens, error) ||
                    qs_reader_locate(manifest, error));
}

gboolean qs_statement_read_depth(QsStatement *statement, QsReader *manifest, GError **error) {
  const guint64 most = statement->goal->is_placing ? QS_MAX_CERTIFIED_ROWS : QS_MAX_CERTIFIED_LINES;
  guint64 depth;
  if (!qs_reader_number(manifest, "depth", most, &depth, error))
    return FALSE;
  statement->depth = (uint32_t)depth;
  return qs_statement_complete(statement, error) || qs_reader_locate(manifest, error);
}

gboolean qs_statement_read(QsStatement *statement, QsProblem *problem, QsReader *manifest,
                           const char *folder, GError **error) {
  *statement = (QsStatement){.problem = problem};
  if (!qs_statement_read_problem(problem, manifest, folder, error) ||
      !read_digest(problem, manifest, error))
    return FALSE;
  statement->goal = read_choice(manifest, "goal", qs_proof_goals, error);
  if (!statement->goal || !(statement->goal->is_placing || read_queens(statement, manifest, error)))
    return FALSE;
  statement->symmetry = read_choice(manifest, "symmetry", qs_symmetry_uses, error);
  return statement->symmetry && qs_statement_read_depth(statement, manifest, error);
}
