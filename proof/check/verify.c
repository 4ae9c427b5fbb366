#include "proof/check/verify.h"

#include "base/words.h"
#include "board/read/instance.h"
#include "proof/check/checker.h"
#include "proof/check/dimacs.h"
#include "proof/check/list.h"
#include "proof/check/version1.h"
#include "proof/claim/build.h"

#include <errno.h>

typedef struct {
  const QsCertificateFiles *files;
  const QsRunOptions *options;
  QsStatement statement;
  guint cubes;
  guint64 listed;
  _Atomic guint64 classes;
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
    if (qs_case_compare(of_case, entry->solutions->pdata[i]) == 0)
      qs_case_formula_block(&formula, entry->solutions->pdata[i]);

  g_autofree char *formula_path = qs_cube_file(self->files->folder, of_case->number, "cnf");
  g_autofree char *path =
      qs_cube_file(self->files->folder, of_case->number, entry->format->extension);
  g_autoptr(GArray) clauses = qs_dimacs_match(formula_path, &formula, error);
  g_autofree char *digest =
      clauses ? qs_proof_check(path, entry->format, clauses, self->options->stop, error) : NULL;
  return digest &&
         (g_ascii_strcasecmp(entry->digest, digest) == 0 ||
          qs_fail(error, QS_ERROR_WRONG, "%s was altered: its digest is not the manifest's", path));
}

static gboolean check_ending(const Verifier *self, GError **error) {
  const QsStatement *statement = &self->statement;
  const gboolean needs_witness = statement->is_optimum && statement->queens != QS_NO_SOLUTION;
  guint64 claimed;
  return qs_reader_number(self->files->manifest, "solutions", G_MAXUINT64, &claimed, error) &&
         qs_manifest_read_end(self->files->manifest, error) &&
         qs_read_to_end(self->files->list, "no cube accounts for this line", error) &&
         (claimed == self->listed || qs_fail(error, QS_ERROR_WRONG,
                                             "the manifest claims %" G_GUINT64_FORMAT
                                             " solutions, but %" G_GUINT64_FORMAT " are listed",
                                             claimed, self->listed)) &&
         (!needs_witness || self->listed > 0 ||
          qs_fail(error, QS_ERROR_WRONG, "no solution shows that %u queens are the optimum",
                  statement->queens));
}

static gboolean check_all(Verifier *self, QsProblem *problem, GError **error) {
  QsStatement *statement = &self->statement;
  const QsCaseWork work = {
      .prepare = read_entry, .work = check_cube, .free_prepared = entry_free, .data = self};
  return qs_statement_read(statement, problem, self->files->manifest, self->files->folder, error) &&
         qs_cases_count(statement, self->options->stop, &self->cubes, error) &&
         qs_queue_run(self->options, statement, self->cubes, &work, error) &&
         check_ending(self, error);
}

/* Tables of classes differ in their group, so a count of classes means little without it. */
static void name_group(GString *text, const QsStatement *statement) {
  static const char *const names[QS_MAP_SWAP_COLOURS] = {
      [0] = "the identity",
      [QS_MAP_MIRROR] = "the left-right reflection",
      [QS_MAP_FLIP] = "the top-bottom reflection",
      [QS_MAP_MIRROR | QS_MAP_FLIP] = "the half turn",
      [QS_MAP_TRANSPOSE] = "the reflection in the main diagonal",
      [QS_MAP_TRANSPOSE | QS_MAP_MIRROR] = "the quarter turn clockwise",
      [QS_MAP_TRANSPOSE | QS_MAP_FLIP] = "the quarter turn anticlockwise",
      [QS_MAP_TRANSPOSE | QS_MAP_MIRROR | QS_MAP_FLIP] = "the reflection in the antidiagonal"};
  /* The maps are in order, so those that also swap the colours come last. */
  const guint count = statement->map_count / (statement->goal->keeps_peace ? 2 : 1);
  if (count == G_N_ELEMENTS(names))
    g_string_append(text, " under all 8 rotations and reflections");
  else
    for (guint i = 0; i < count; i++)
      g_string_append_printf(text, "%s%s",
                             i == 0          ? " under "
                             : i + 1 < count ? ", "
                                             : " and ",
                             names[statement->maps[i]]);
  if (statement->goal->keeps_peace)
    g_string_append(text, ", with the swap of colours");
  if (statement->problem->variant->wraps)
    g_string_append(text, ", but not the torus's translations");
}

static char *summarise(const Verifier *self) {
  const QsStatement *statement = &self->statement;
  const QsProblem *problem = statement->problem;
  const QsShard shard = self->options->shard;
  GString *text = g_string_new(NULL);
  if (shard.count > 1)
    g_string_printf(text, "shard %u/%u, with %u of the %u cubes, of the claim that ",
                    shard.index + 1, shard.count, qs_shard_share(shard, self->cubes), self->cubes);
  g_string_append(text, qs_problem_is_instance(problem) ? "the instance of " : "");
  g_string_append_printf(text, "%s N=%u ", problem->variant->choice.name, problem->size);
  if (!statement->goal->is_placing)
    g_string_append_printf(text, "with goal %s ", statement->goal->choice.name);
  const gboolean has_queens = !statement->goal->is_placing && statement->queens != QS_NO_SOLUTION;
  if (has_queens)
    g_string_append_printf(text, statement->is_optimum ? "has the optimum %u, and " : "and K=%u ",
                           statement->queens);
  g_string_append_printf(text, "has exactly %" G_GUINT64_FORMAT " %ssolution%s", self->listed,
                         has_queens && statement->is_optimum ? "optimal " : "",
                         self->listed == 1 ? "" : "s");
  if (has_queens && statement->symmetry->maps == QS_MAP_COUNT && self->listed > 0 &&
      shard.count == 1) {
    g_string_append_printf(text, " in %" G_GUINT64_FORMAT " class%s", (guint64)self->classes,
                           self->classes == 1 ? "" : "es");
    name_group(text, statement);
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

gboolean qs_verify(const char *folder, const QsRunOptions *options, char **summary,
                   GError **error) {
  g_auto(QsCertificateFiles) files = {0};
  guint64 version;
  if (!qs_certificate_open_manifest(&files, folder, &version, error))
    return FALSE;
  Verifier self = {.files = &files, .options = options};
  g_auto(QsProblem) problem = {0};
  g_autoptr(GError) reason = NULL;
  if (!qs_certificate_open_list(&files, &reason) ||
      (version == 1 && !qs_certificate_convert_version_1(&files, options->stop, &reason)) ||
      !check_all(&self, &problem, &reason))
    return qs_fail(error, verdict(reason), "%s", reason->message);
  *summary = summarise(&self);
  return TRUE;
}
