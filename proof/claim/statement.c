#include "proof/claim/statement.h"

#include "base/words.h"
#include "board/read/instance.h"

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

static const QsChoice *splits(size_t index) {
  static const QsChoice names[] = {{.name = "lines"}, {.name = "frame"}};
  return index < G_N_ELEMENTS(names) ? &names[index] : NULL;
}

const char *qs_statement_why_no_frames(const QsStatement *statement) {
  const QsProblem *problem = statement->problem;
  if (!statement->goal->reaches_every_square || statement->goal->is_placing ||
      problem->variant->wraps || problem->variant->knights)
    return "frames are for domination under the classic rules";
  return statement->queens == 0 || statement->queens >= problem->size
             ? "frames need an optimum from 1 to N - 1"
             : NULL;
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
  if (statement->by_frames && qs_statement_why_no_frames(statement))
    return qs_fail(error, QS_ERROR_INPUT, "%s", qs_statement_why_no_frames(statement));
  return statement->depth <= most_depth ||
         qs_fail(error, QS_ERROR_TOO_LARGE, "a cube may fix up to %u lines here", most_depth);
}

static gboolean fits_file(const QsStatement *statement, GError **error) {
  return !statement->file->system->objective || statement->is_optimum || statement->has_value ||
         qs_fail(error, QS_ERROR_INPUT, "without an optimum, the objective needs a value");
}

gboolean qs_statement_complete(QsStatement *statement, GError **error) {
  statement->map_count = 1;
  if (statement->file)
    return fits_file(statement, error);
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
  for (QsMap map = 1; map < maps && problem->size <= QS_MAX_SYMMETRIC_SIZE; map++)
    if (qs_map_is_symmetry(map, problem))
      statement->maps[statement->map_count++] = map;
  return TRUE;
}

gboolean qs_statement_check(const QsStatement *statement, const QsSolution *solution,
                            GError **error) {
  if (!statement->file)
    return (solution->length == statement->queens * statement->goal->colours ||
            qs_fail(error, QS_ERROR_WRONG, "not a solution: it has another number of queens")) &&
           qs_solution_check(solution, statement->goal, statement->problem, error);
  guint64 cost;
  if (!qs_proof_file_check(statement->file, solution, &cost, error))
    return FALSE;
  const QsObjective *objective = statement->file->system->objective;
  return !objective || qs_objective_value(objective, cost) == statement->value ||
         qs_fail(error, QS_ERROR_WRONG,
                 "not a solution: its objective is %" G_GINT64_FORMAT ", not %" G_GINT64_FORMAT,
                 qs_objective_value(objective, cost), statement->value);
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

static char *text_of_file(const QsStatement *statement) {
  GString *text = g_string_new(NULL);
  g_string_printf(text, "%s %d\ngoal file\nproblem %s\nclaim list\n", QS_CERTIFICATE_MAGIC,
                  QS_CERTIFICATE_VERSION, statement->file->digest);
  if (statement->file->system->objective) {
    g_string_append_printf(text, "optimum %s\n", no_or_yes(statement->is_optimum != FALSE)->name);
    if (statement->has_value)
      g_string_append_printf(text, "value %" G_GINT64_FORMAT "\n", statement->value);
    else
      g_string_append(text, "value none\n");
  }
  g_string_append_printf(text, "symmetry %s\nsplit", statement->symmetry->choice.name);
  for (uint32_t level = 0; level < statement->depth; level++)
    qs_proof_file_spell(statement->file, statement->split[level], g_string_append_c(text, ' '));
  g_string_append_printf(text, "\nones %u\n", statement->ones);
  return g_string_free(text, FALSE);
}

static void append_queens(GString *text, const QsStatement *statement) {
  g_string_append_printf(text, "optimum %s\n", no_or_yes(statement->is_optimum != FALSE)->name);
  if (statement->queens == QS_NO_SOLUTION)
    g_string_append(text, "queens none\n");
  else
    g_string_append_printf(text, "queens %u\n", statement->queens);
}

static char *text_of_optimum(const QsStatement *statement) {
  g_autofree char *digest = problem_digest(statement->problem);
  GString *text = g_string_new(NULL);
  g_string_printf(text, "%s %d\ngoal %s\nvariant %s\nproblem %s\nclaim optimum\n",
                  QS_CERTIFICATE_MAGIC, QS_CERTIFICATE_VERSION, statement->goal->choice.name,
                  statement->problem->variant->choice.name, digest);
  append_queens(text, statement);
  g_string_append_printf(text, "symmetry %s\nsplit %s\ndepth %u\n",
                         statement->symmetry->choice.name,
                         splits(statement->by_frames != FALSE)->name, statement->depth);
  return g_string_free(text, FALSE);
}

char *qs_statement_text(const QsStatement *statement) {
  if (statement->file)
    return text_of_file(statement);
  if (statement->is_unlisted)
    return text_of_optimum(statement);
  g_autofree char *digest = problem_digest(statement->problem);
  GString *text = g_string_new(NULL);
  g_string_printf(text, "%s %d\nvariant %s\nproblem %s\ngoal %s\n", QS_CERTIFICATE_MAGIC,
                  QS_GOAL_CERTIFICATE_VERSION, statement->problem->variant->choice.name, digest,
                  statement->goal->choice.name);
  if (!statement->goal->is_placing)
    append_queens(text, statement);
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

static gboolean read_digest(const char *digest, const char *of_file, QsReader *manifest,
                            GError **error) {
  const char *recorded = qs_reader_field(manifest, "problem", error);
  return recorded && (g_ascii_strcasecmp(recorded, digest) == 0 ||
                      qs_reader_fail(manifest, error, "this is not the digest of %s", of_file));
}

gboolean qs_statement_parse_value(QsStatement *statement, const char *text, GError **error) {
  const gboolean is_none = g_ascii_strcasecmp(text, "none") == 0;
  if (statement->file) {
    statement->has_value = !is_none;
    return is_none ||
           g_ascii_string_to_signed(text, 10, G_MININT64, G_MAXINT64, &statement->value, NULL) ||
           qs_fail(error, QS_ERROR_INPUT, "expected a whole number, not %s", qs_quote(text).text);
  }
  guint64 number = QS_NO_SOLUTION;
  const gboolean is_read = is_none || qs_parse_number(text, 0, QS_NO_SOLUTION - 1, &number, error);
  statement->queens = (uint32_t)number;
  return is_read;
}

static gboolean read_value(QsStatement *statement, QsReader *manifest, GError **error) {
  const QsChoice *answer = read_choice(manifest, "optimum", no_or_yes, error);
  const char *value =
      answer ? qs_reader_field(manifest, qs_statement_value_name(statement), error) : NULL;
  statement->is_optimum = answer == no_or_yes(TRUE);
  return value &&
         (qs_statement_parse_value(statement, value, error) || qs_reader_locate(manifest, error));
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
  if (!qs_statement_read_problem(problem, manifest, folder, error))
    return FALSE;
  g_autofree char *digest = problem_digest(problem);
  if (!read_digest(digest, QS_PROBLEM_FILE, manifest, error))
    return FALSE;
  statement->goal = read_choice(manifest, "goal", qs_proof_goals, error);
  if (!statement->goal || !(statement->goal->is_placing || read_value(statement, manifest, error)))
    return FALSE;
  statement->symmetry = read_choice(manifest, "symmetry", qs_symmetry_uses, error);
  return statement->symmetry && qs_statement_read_depth(statement, manifest, error);
}

static gboolean read_fixed_line(QsReader *manifest, const char *name, const char *value,
                                GError **error) {
  const char *found = qs_reader_field(manifest, name, error);
  return found && (g_ascii_strcasecmp(found, value) == 0 ||
                   qs_reader_fail(manifest, error, "expected '%s %s'", name, value));
}

static gboolean read_split(QsStatement *statement, QsReader *manifest, GError **error) {
  char *names = qs_reader_field(manifest, "split", error);
  if (!names)
    return FALSE;
  for (const char *name; (name = qs_next_word(&names)); statement->depth++) {
    if (statement->depth == QS_MAX_SPLIT)
      return qs_reader_fail(manifest, error, "a cube may fix up to %d variables", QS_MAX_SPLIT);
    statement->split[statement->depth] = qs_proof_file_variable(statement->file, name, TRUE, error);
    if (!statement->split[statement->depth])
      return qs_reader_locate(manifest, error);
  }
  guint64 ones;
  if (!qs_reader_number(manifest, "ones", statement->depth, &ones, error))
    return FALSE;
  statement->ones = (uint32_t)ones;
  return qs_statement_complete(statement, error) || qs_reader_locate(manifest, error);
}

static gboolean read_of_file(QsStatement *statement, QsProofFile **file, QsReader *manifest,
                             const char *folder, GError **error) {
  g_autofree char *path = g_build_filename(folder, QS_FILE_PROBLEM_FILE, NULL);
  *file = qs_proof_file_load(path, error);
  *statement = (QsStatement){.file = *file};
  if (!*file || !read_digest((*file)->digest, QS_FILE_PROBLEM_FILE, manifest, error) ||
      !read_fixed_line(manifest, "claim", "list", error) ||
      ((*file)->system->objective && !read_value(statement, manifest, error)))
    return FALSE;
  statement->symmetry = read_choice(manifest, "symmetry", qs_symmetry_uses, error);
  return statement->symmetry && read_split(statement, manifest, error);
}

/* The lines after "goal". */
static gboolean read_of_optimum(QsStatement *statement, QsProblem *problem, QsReader *manifest,
                                const char *folder, GError **error) {
  if (!qs_statement_read_problem(problem, manifest, folder, error))
    return FALSE;
  g_autofree char *digest = problem_digest(problem);
  if (!read_digest(digest, QS_PROBLEM_FILE, manifest, error) ||
      !read_fixed_line(manifest, "claim", "optimum", error) ||
      !read_value(statement, manifest, error))
    return FALSE;
  if (!statement->is_optimum || statement->goal->is_placing)
    return qs_reader_fail(manifest, error,
                          "'claim optimum' needs 'optimum yes', and a goal with one");
  statement->symmetry = read_choice(manifest, "symmetry", qs_symmetry_uses, error);
  const QsChoice *split =
      statement->symmetry ? read_choice(manifest, "split", splits, error) : NULL;
  statement->by_frames = split == splits(TRUE);
  return split && qs_statement_read_depth(statement, manifest, error);
}

gboolean qs_statement_read_version_3(QsStatement *statement, QsProblem *problem, QsProofFile **file,
                                     QsReader *manifest, const char *folder, GError **error) {
  const char *goal = qs_reader_field(manifest, "goal", error);
  if (!goal)
    return FALSE;
  if (g_ascii_strcasecmp(goal, "file") == 0)
    return read_of_file(statement, file, manifest, folder, error);
  *statement = (QsStatement){
      .problem = problem,
      .goal = (const QsProofGoal *)qs_choice_find(qs_proof_goals, "goal", goal, error),
      .is_unlisted = TRUE};
  return statement->goal ? read_of_optimum(statement, problem, manifest, folder, error)
                         : qs_reader_locate(manifest, error);
}
