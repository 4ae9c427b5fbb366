#include "proof/write/program.h"

#include "base/process.h"
#include "base/words.h"
#include "encode/answer.h"

#include <glib/gstdio.h>

#define MAX_OUTPUT_BYTES ((guint64)512 << 20)

/* In one pass, since a path may itself look like a placeholder. */
static char *fill_in(const char *word, const QsRefutation *refutation) {
  g_auto(GStrv) parts = g_strsplit(word, "{cnf}", -1);
  for (char **part = parts; *part; part++) {
    g_auto(GStrv) pieces = g_strsplit(*part, "{proof}", -1);
    g_free(*part);
    *part = g_strjoinv(refutation->proof_path, pieces);
  }
  return g_strjoinv(refutation->formula_path, parts);
}

static char **command_line(char **words, const QsRefutation *refutation) {
  g_autoptr(GPtrArray) argv = g_ptr_array_new();
  gboolean names_formula = FALSE;
  gboolean names_proof = FALSE;
  for (char **word = words; *word; word++) {
    names_formula |= strstr(*word, "{cnf}") != NULL;
    names_proof |= strstr(*word, "{proof}") != NULL;
    g_ptr_array_add(argv, fill_in(*word, refutation));
  }
  if (!names_formula)
    g_ptr_array_add(argv, g_strdup(refutation->formula_path));
  if (!names_proof)
    g_ptr_array_add(argv, g_strdup(refutation->proof_path));
  g_ptr_array_add(argv, NULL);
  return (char **)g_ptr_array_free(g_steal_pointer(&argv), FALSE);
}

typedef struct {
  GArray *model;
  gboolean has_model;
} Reply;

static gboolean keep_first_model(const GArray *true_variables, gpointer data,
                                 G_GNUC_UNUSED GError **error) {
  Reply *reply = data;
  if (!reply->has_model)
    g_array_append_vals(g_array_set_size(reply->model, 0), true_variables->data,
                        true_variables->len);
  reply->has_model = TRUE;
  return TRUE;
}

QsAnswer qs_program_decide(const QsProver *prover, const QsRefutation *refutation, GArray *model,
                           GError **error) {
  g_auto(GStrv) argv = command_line(prover->program, refutation);
  g_auto(QsCapture) files = {0};
  const QsProcessSpec spec = {.argv = (const char *const *)argv,
                              .capture = &files,
                              .stop = prover->stop,
                              .memory_limit = qs_memory_cap(prover->memory),
                              .output_limit = MAX_OUTPUT_BYTES};
  QsProcessResult result;
  g_unlink(refutation->proof_path);
  if (!qs_capture_init(&files, "", error) || !qs_process_run(&spec, &result, error) ||
      !qs_stop_check(prover->stop, error))
    return QS_ANSWER_FAILED;

  g_autoptr(QsReader) printed = qs_scratch_reader(files.output, "the solver's answer");
  Reply reply = {.model = model};
  QsClaim claim = QS_CLAIM_NONE;
  const gboolean has_exited = result.end == QS_PROCESS_EXITED;
  if (has_exited && !qs_answer_read(printed, refutation->formula.variables, keep_first_model,
                                    &reply, &claim, error))
    return QS_ANSWER_FAILED;
  if (reply.has_model)
    return QS_ANSWER_SAT;
  if (claim == QS_CLAIM_UNSAT && g_file_test(refutation->proof_path, G_FILE_TEST_IS_REGULAR))
    return QS_ANSWER_UNSAT;

  g_autofree char *ending = qs_process_describe(&result);
  g_autofree char *said = qs_scratch_last_line(files.errors);
  const char *lack = !has_exited               ? ""
                     : claim == QS_CLAIM_SAT   ? " without printing a model"
                     : claim == QS_CLAIM_UNSAT ? " without writing a proof to the file {proof}"
                                               : " without an answer";
  qs_fail(error, QS_ERROR_SOLVER, "solver %s %s%s%s%s", qs_quote(argv[0]).text, ending, lack,
          *said ? ": " : "", said);
  return QS_ANSWER_FAILED;
}
