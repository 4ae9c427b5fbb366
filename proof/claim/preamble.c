#include "proof/claim/preamble.h"

#include "base/words.h"
#include "board/read/instance.h"

static const QsChoice *no_or_yes(size_t index) {
  static const QsChoice answers[] = {{.name = "no"}, {.name = "yes"}};
  return index < G_N_ELEMENTS(answers) ? &answers[index] : NULL;
}

static const QsChoice *splits(size_t index) {
  static const QsChoice names[] = {{.name = "lines"}, {.name = "frame"}};
  return index < G_N_ELEMENTS(names) ? &names[index] : NULL;
}

static const QsChoice *claims(size_t index) {
  static const QsChoice names[] = {{.name = "list"}, {.name = "optimum"}};
  return index < G_N_ELEMENTS(names) ? &names[index] : NULL;
}

static void digest_square(GChecksum *digest, char kind, QsSquare square) {
  g_autofree char *line = g_strdup_printf("%c %u %u\n", kind, square.row + 1, square.column + 1);
  g_checksum_update(digest, (const guchar *)line, -1);
}

/* It covers the problem's content and not its spelling, which an editor may change. */
static char *problem_digest(const QsStatement *statement) {
  if (statement->file)
    return g_strdup(statement->file->digest);
  const QsProblem *problem = statement->problem;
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

static gboolean needs_version_3(const QsStatement *statement) {
  return statement->file || statement->is_unlisted || statement->by_frames;
}

static gboolean has_objective(const QsStatement *statement) {
  return statement->file ? statement->file->system->objective != NULL
                         : !statement->goal->is_placing;
}

static void append_subject(GString *text, const QsStatement *statement) {
  const gboolean is_version_3 = needs_version_3(statement);
  const char *goal = statement->file ? "file" : statement->goal->choice.name;
  g_autofree char *digest = problem_digest(statement);
  g_string_append_printf(text, QS_CERTIFICATE_MAGIC " %d\n",
                         is_version_3 ? QS_CERTIFICATE_VERSION : QS_GOAL_CERTIFICATE_VERSION);
  if (is_version_3)
    g_string_append_printf(text, "goal %s\n", goal);
  if (!statement->file)
    g_string_append_printf(text, "variant %s\n", statement->problem->variant->choice.name);
  g_string_append_printf(text, "problem %s\n", digest);
  if (is_version_3)
    g_string_append_printf(text, "claim %s\n", claims(statement->is_unlisted != FALSE)->name);
  else
    g_string_append_printf(text, "goal %s\n", goal);
}

static void append_value(GString *text, const QsStatement *statement) {
  g_string_append_printf(text, "optimum %s\n%s ", no_or_yes(statement->is_optimum != FALSE)->name,
                         qs_statement_value_name(statement));
  if (qs_statement_denies_solutions(statement))
    g_string_append(text, "none\n");
  else
    g_string_append_printf(text, "%" G_GINT64_FORMAT "\n", qs_statement_value(statement));
}

static void append_split(GString *text, const QsStatement *statement) {
  if (statement->file) {
    g_string_append(text, "split");
    for (uint32_t level = 0; level < statement->depth; level++)
      qs_proof_file_spell(statement->file, statement->split[level], g_string_append_c(text, ' '));
    g_string_append_printf(text, "\nones %u\n", statement->ones);
    return;
  }
  if (needs_version_3(statement))
    g_string_append_printf(text, "split %s\n", splits(statement->by_frames != FALSE)->name);
  g_string_append_printf(text, "depth %u\n", statement->depth);
}

char *qs_statement_text(const QsStatement *statement) {
  GString *text = g_string_new(NULL);
  append_subject(text, statement);
  if (has_objective(statement))
    append_value(text, statement);
  g_string_append_printf(text, "symmetry %s\n", statement->symmetry->choice.name);
  append_split(text, statement);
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

/* For a table of two rows: whether the line names the second. */
static gboolean read_flag(QsReader *manifest, const char *name, QsChoices *choices, gboolean *flag,
                          GError **error) {
  const QsChoice *choice = read_choice(manifest, name, choices, error);
  *flag = choice == choices(TRUE);
  return choice != NULL;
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

static gboolean read_digest(const QsStatement *statement, QsReader *manifest, GError **error) {
  g_autofree char *digest = problem_digest(statement);
  const char *recorded = qs_reader_field(manifest, "problem", error);
  return recorded && (g_ascii_strcasecmp(recorded, digest) == 0 ||
                      qs_reader_fail(manifest, error, "this is not the digest of %s",
                                     statement->file ? QS_FILE_PROBLEM_FILE : QS_PROBLEM_FILE));
}

static gboolean read_subject_2(QsStatement *statement, QsProblem *problem, QsReader *manifest,
                               const char *folder, GError **error) {
  statement->problem = problem;
  return qs_statement_read_problem(problem, manifest, folder, error) &&
         read_digest(statement, manifest, error) &&
         (statement->goal = read_choice(manifest, "goal", qs_proof_goals, error));
}

static gboolean read_subject_3(QsStatement *statement, QsProblem *problem, QsProofFile **file,
                               QsReader *manifest, const char *folder, GError **error) {
  const char *goal = qs_reader_field(manifest, "goal", error);
  if (!goal)
    return FALSE;
  if (g_ascii_strcasecmp(goal, "file") == 0) {
    g_autofree char *path = g_build_filename(folder, QS_FILE_PROBLEM_FILE, NULL);
    statement->file = *file = qs_proof_file_load(path, error);
    return *file && read_digest(statement, manifest, error);
  }
  statement->problem = problem;
  statement->goal = (const QsProofGoal *)qs_choice_find(qs_proof_goals, "goal", goal, error);
  return (statement->goal || qs_reader_locate(manifest, error)) &&
         qs_statement_read_problem(problem, manifest, folder, error) &&
         read_digest(statement, manifest, error);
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
  if (!read_flag(manifest, "optimum", no_or_yes, &statement->is_optimum, error))
    return FALSE;
  const char *value = qs_reader_field(manifest, qs_statement_value_name(statement), error);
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

static gboolean read_variables(QsStatement *statement, QsReader *manifest, GError **error) {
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

static gboolean read_split(QsStatement *statement, guint64 version, QsReader *manifest,
                           GError **error) {
  if (statement->file)
    return read_variables(statement, manifest, error);
  return (version <= QS_GOAL_CERTIFICATE_VERSION ||
          read_flag(manifest, "split", splits, &statement->by_frames, error)) &&
         (version <= QS_GOAL_CERTIFICATE_VERSION || needs_version_3(statement) ||
          qs_reader_fail(manifest, error, "a goal's list without frames has version 2")) &&
         qs_statement_read_depth(statement, manifest, error) &&
         (!statement->by_frames || statement->depth == 0 ||
          qs_reader_fail(manifest, error, "frames have 'depth 0'"));
}

gboolean qs_statement_read(QsStatement *statement, guint64 version, QsProblem *problem,
                           QsProofFile **file, QsReader *manifest, const char *folder,
                           GError **error) {
  *statement = (QsStatement){0};
  const gboolean has_subject =
      version <= QS_GOAL_CERTIFICATE_VERSION
          ? read_subject_2(statement, problem, manifest, folder, error)
          : read_subject_3(statement, problem, file, manifest, folder, error) &&
                read_flag(manifest, "claim", claims, &statement->is_unlisted, error);
  if (!has_subject || (has_objective(statement) && !read_value(statement, manifest, error)))
    return FALSE;
  if (statement->is_unlisted && !statement->is_optimum)
    return qs_reader_fail(manifest, error,
                          "'claim optimum' needs 'optimum yes', and a problem with one");
  statement->symmetry = read_choice(manifest, "symmetry", qs_symmetry_uses, error);
  return statement->symmetry && read_split(statement, version, manifest, error);
}
