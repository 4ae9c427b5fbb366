#include "proof/write/certify.h"

#include "board/read/instance.h"
#include "encode/whole.h"
#include "proof/claim/build.h"
#include "proof/claim/preamble.h"
#include "proof/write/draft.h"
#include "proof/write/folder.h"
#include "proof/write/records.h"
#include "proof/write/refute.h"
#include "proof/write/rows.h"
#include "proof/write/split.h"
#include "solve/split/splitter.h"

/* Measured: larger cubes take longer to verify, and smaller ones take more disk. */
enum {
  OPEN_ROWS = 10,
  SPARSE_SQUARES_PER_ROW = 8,
  MOST_AUTO_ROWS = 6,
  LEAST_AUTO_LINES = 8,
  MOST_AUTO_LINES = 18
};

typedef struct {
  const char *folder, *statement;
  const QsProver *prover;
  const QsSolution *witness;
} Certifier;

static uint32_t choose_rows(uint32_t chosen, const QsCube *whole) {
  const uint32_t open = whole->open_count;
  if (chosen != QS_CUBES_AUTO)
    return MIN(MIN(chosen, QS_MAX_CERTIFIED_ROWS), open);
  if (open <= OPEN_ROWS || whole->square_count <= open * SPARSE_SQUARES_PER_ROW)
    return 0;
  return MIN(open - OPEN_ROWS, MOST_AUTO_ROWS);
}

static uint32_t choose_lines(const QsStatement *statement) {
  const uint32_t lines = 2 * statement->problem->size;
  if (statement->depth != QS_CUBES_AUTO)
    return MIN(statement->depth, MIN(lines, QS_MAX_CERTIFIED_LINES));
  const uint32_t open = statement->goal->open_lines;
  return CLAMP(lines - MIN(lines, open), MIN(lines / 2, LEAST_AUTO_LINES), MOST_AUTO_LINES);
}

static gboolean is_within_limits(const QsCube *whole, GError **error) {
  const QsProblem *problem = whole->problem;
  guint64 listed = problem->placed_count;
  for (size_t word = 0; problem->blocked && word <= (size_t)problem->size * problem->size / 64;
       word++)
    listed += qs_bit_count(problem->blocked[word]);
  return (whole->square_count <= QS_MAX_CERTIFIED_SQUARES && listed <= QS_MAX_LISTED_SQUARES) ||
         qs_fail(error, QS_ERROR_TOO_LARGE,
                 "a certificate may have up to %d open and %d blocked squares",
                 QS_MAX_CERTIFIED_SQUARES, QS_MAX_LISTED_SQUARES);
}

/* A file's split has to wait for its optimum. */
static gboolean choose_depth(QsStatement *statement, GError **error) {
  if (statement->file) {
    statement->depth = 0;
    return TRUE;
  }
  if (!statement->goal->is_placing) {
    statement->depth = choose_lines(statement);
    return TRUE;
  }
  g_auto(QsCube) whole = {0};
  if (!qs_cube_init_whole(&whole, statement->problem, error) || !is_within_limits(&whole, error))
    return FALSE;
  statement->depth = choose_rows(statement->depth, &whole);
  return TRUE;
}

static gboolean take_value_of_witness(QsStatement *statement, const QsSolution *witness,
                                      GError **error) {
  gint64 value;
  if (!qs_statement_evaluate(statement, witness, &value, error))
    return FALSE;
  qs_statement_set_value(statement, &value);
  return TRUE;
}

static gboolean was_begun_without_frames(const char *folder) {
  g_autofree char *version = qs_folder_recall(folder, QS_CERTIFICATE_MAGIC);
  g_autofree char *split = qs_folder_recall(folder, "split");
  return version && g_strcmp0(split, "frame") != 0;
}

static void consider_frames(const QsCertifyJob *job, QsStatement *statement) {
  if (statement->file || job->statement.depth != QS_CUBES_AUTO ||
      qs_statement_why_no_frames(statement) ||
      statement->queens > qs_frames_most_queens(statement->problem->size) ||
      was_begun_without_frames(job->folder))
    return;
  statement->by_frames = TRUE;
  statement->depth = 0;
}

/* Without a search. A run that goes on from another takes the optimum from there. */
static gboolean learn_value(const QsCertifyJob *job, QsStatement *statement, gboolean *is_known,
                            GError **error) {
  *is_known = TRUE;
  if (!statement->is_optimum)
    return TRUE;
  qs_statement_set_value(statement, NULL);
  if (job->witness)
    return take_value_of_witness(statement, job->witness, error);
  g_autofree char *recalled = qs_folder_recall(job->folder, qs_statement_value_name(statement));
  *is_known = recalled && qs_statement_parse_value(statement, recalled, NULL);
  return TRUE;
}

static gboolean find_value(QsCertifyJob *job, QsStatement *statement, GError **error) {
  if (!job->find_optimum(statement, &job->witness, job->data, error) ||
      (job->witness && !take_value_of_witness(statement, job->witness, error)))
    return FALSE;
  consider_frames(job, statement);
  return qs_statement_complete(statement, error);
}

static gboolean certify_cube(const QsCase *of_case, G_GNUC_UNUSED gpointer prepared, gpointer data,
                             GError **error) {
  const Certifier *self = data;
  if (qs_records_have(self->folder, self->statement, of_case->number))
    return TRUE;
  g_auto(QsRefutation) refutation = {.formula_path = qs_draft_path(self->folder, "cnf"),
                                     .proof_path = qs_draft_path(self->folder, "proof")};
  return qs_prover_refute(self->prover, of_case, &refutation, error) &&
         qs_records_add(self->folder, self->statement, &refutation, error);
}

static gboolean write_folder(Certifier *self, const QsRunOptions *run_options,
                             const QsStatement *statement, QsCertified *result, GError **error) {
  const QsCaseWork work = {.work = certify_cube, .data = self};
  if (!qs_folder_is_finished(self->folder) &&
      !(qs_folder_begin(self->folder, statement, self->witness, error) &&
        qs_queue_run(run_options, statement, result->cubes, &work, error)))
    return FALSE;
  for (guint cube = 1; run_options->shard.count > 1 && cube <= result->cubes; cube++)
    result->missing += !qs_records_have(self->folder, self->statement, cube);
  return result->missing > 0 ||
         qs_records_assemble(self->folder, statement, result->cubes, run_options->stop, error);
}

static gboolean write_formula(const QsCase *of_case, G_GNUC_UNUSED gpointer prepared,
                              gpointer folder, GError **error) {
  g_auto(QsCaseFormula) formula = {0};
  g_autofree char *path = qs_cube_file(folder, of_case->number, "cnf");
  return qs_case_formula_build(&formula, of_case, error) &&
         qs_case_formula_save(&formula, path, error);
}

static gboolean write_formulas(const QsCertifyJob *job, guint cubes, GError **error) {
  QsRunOptions options = job->run_options;
  options.shard = (QsShard){.count = 1};
  const QsCaseWork work = {.work = write_formula, .data = (gpointer)job->folder};
  return !job->wants_formulas || !job->statement.is_unlisted ||
         qs_queue_run(&options, &job->statement, cubes, &work, error);
}

static gboolean read_total(const char *folder, guint64 *solutions, GError **error) {
  g_autofree char *total = qs_folder_recall(folder, "solutions");
  return (total && g_ascii_string_to_unsigned(total, 10, 0, G_MAXUINT64, solutions, NULL)) ||
         qs_fail(error, QS_ERROR_INPUT, "%s/%s is damaged: it gives no number of solutions", folder,
                 QS_MANIFEST_FILE);
}

/* How hard an instance is does not show in its size. But a folder that has the full depth keeps it.
 */
static gboolean fit_depth(const QsCertifyJob *job, const QsProver *prover, QsStatement *statement,
                          GError **error) {
  if (job->statement.depth != QS_CUBES_AUTO || !qs_statement_is_placing(statement) ||
      !qs_problem_is_instance(statement->problem))
    return TRUE;
  g_autofree char *stored = qs_folder_recall(job->folder, "depth");
  return (stored && g_ascii_strtoull(stored, NULL, 10) == statement->depth) ||
         qs_prover_lower_depth(prover, statement, error);
}

static gboolean settle(QsCertifyJob *job, const QsProver *prover, QsStatement *statement,
                       GError **error) {
  gboolean is_known;
  if (!choose_depth(statement, error) || !qs_folder_suits(job->folder, statement, FALSE, error) ||
      !learn_value(job, statement, &is_known, error))
    return FALSE;
  consider_frames(job, statement);
  if (!qs_statement_complete(statement, error) || !fit_depth(job, prover, statement, error) ||
      !(is_known || find_value(job, statement, error)))
    return FALSE;
  if (statement->file) {
    statement->depth = job->statement.depth;
    if (!qs_prover_split(prover, statement, error))
      return FALSE;
  }
  return qs_folder_suits(job->folder, statement, TRUE, error);
}

gboolean qs_certify(QsCertifyJob *job, QsCertified *result, GError **error) {
  *result = (QsCertified){0};
  QsStatement statement = job->statement;
  g_auto(QsProver) prover = {0};
  if (!qs_prover_init(&prover, job->solver, job->memory, job->run_options.stop, error) ||
      !settle(job, &prover, &statement, error))
    return FALSE;
  const gboolean is_depth_given = job->statement.depth != QS_CUBES_AUTO;
  job->statement = statement;
  const gint64 value = qs_statement_value(&statement);
  result->queens = qs_statement_denies_solutions(&statement) || value < 0 || value > QS_NO_SOLUTION
                       ? QS_NO_SOLUTION
                       : (uint32_t)value;
  if (!qs_cases_count(&statement, job->run_options.stop, &result->cubes, error)) {
    if (is_depth_given && error && g_error_matches(*error, QS_ERROR, QS_ERROR_TOO_LARGE))
      qs_error_append(error, "; try a smaller --cubes");
    return FALSE;
  }

  g_autofree char *text = qs_statement_text(&statement);
  /* When another process finishes the folder first, the files that this one was using vanish. */
  Certifier self = {
      .folder = job->folder, .statement = text, .prover = &prover, .witness = job->witness};
  g_autoptr(GError) failure = NULL;
  if (!write_folder(&self, &job->run_options, &statement, result, &failure) &&
      !qs_folder_is_finished(job->folder)) {
    g_propagate_error(error, g_steal_pointer(&failure));
    return FALSE;
  }
  return result->missing > 0 || (qs_folder_suits(job->folder, &statement, TRUE, error) &&
                                 read_total(job->folder, &result->solutions, error) &&
                                 write_formulas(job, result->cubes, error));
}
