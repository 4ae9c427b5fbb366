#include "cli/encodings-amk.h"

#include "cli/encodings-tables.h"
#include "sat/gate.h"

gboolean cli_asks_about_amk(const Invocation *call) {
  for (guint i = 0; i < call->given->len; i++) {
    const QsOption *option = call->given->pdata[i];
    if (option->traits & (QS_AMK_OPTIONS | QS_LINE_OPTIONS))
      return TRUE;
  }
  return cli_names_constraint(call) || (call->options->goal->options & QS_AMK_OPTIONS);
}

/* The encoding that --amk chose, or all of them; NULL after the last. */
static const QsAmk *next_amk(const Invocation *call, size_t index) {
  if (cli_was_given(call, "amk"))
    return index == 0 ? call->options->encoding.amk : NULL;
  return (const QsAmk *)qs_amk_encodings(index);
}

static EncodingsTable new_table(const Invocation *call) {
  return cli_encodings_table(call, call->options->encoding.amk->choice.name);
}

static gboolean check_constraint(const Invocation *call, GError **error) {
  if (call->at_most == 0 || call->inputs == 0)
    return qs_fail(error, QS_ERROR_INPUT, "--at-most K and --inputs N go together");
  return call->at_most < call->inputs ||
         qs_fail(error, QS_ERROR_INPUT,
                 "--at-most must be less than --inputs; otherwise there is nothing to encode");
}

/* The audit and a single constraint have no board, so most options would do nothing. */
static gboolean check_no_board(const Invocation *call, GError **error) {
  static const char *const useful[] = {"amk",  "at-most",           "inputs", "audit",
                                       "seed", "script-time-limit", NULL};
  const gboolean is_single = cli_names_constraint(call);
  const char *task = is_single ? "--at-most" : "the audit of at-most-k encodings";
  for (guint i = 0; i < call->given->len; i++) {
    const char *name = ((const QsOption *)call->given->pdata[i])->choice.name;
    if (!g_strv_contains(useful, name) && (is_single || !g_str_equal(name, "goal")))
      return qs_fail(error, QS_ERROR_INPUT, "--%s does not go with %s", name, task);
  }
  return call->arguments->len == 0 ||
         qs_fail(error, QS_ERROR_INPUT, "a PROBLEM does not go with %s", task);
}

static Status audit_all(const Invocation *call, GError **error) {
  EncodingsTable table = new_table(call);
  const QsAmk *amk;
  for (size_t i = 0; (amk = next_amk(call, i)); i++) {
    QsAudit audit = {.last = QS_PROPERTY_COUNT - 1, .seed = call->options->search.seed};
    QsUserCost cost = {.script_limit = call->options->encoding.script_limit};
    if (cli_names_constraint(call)
            ? !qs_audit_bound(&audit, amk, call->inputs, call->at_most, &cost, error)
            : !qs_audit_amk(&audit, amk, &cost, error))
      return STATUS_ERROR;
    cli_print_audit(&table, amk->choice.name, &audit);
  }
  return table.status;
}

static Status measure_constraint(const Invocation *call, GError **error) {
  const QsRequest request = {.n = (uint32_t)call->inputs, .argument = (uint32_t)call->at_most};
  QsUserCost cost = {.script_limit = call->options->encoding.script_limit};
  const QsMemoryBudget budget = qs_options_export_budget(call->options);
  g_autofree char *subject = g_strdup_printf("%u of %u", request.argument, request.n);
  EncodingsTable table = new_table(call);
  const QsAmk *amk;
  for (size_t i = 0; (amk = next_amk(call, i)); i++) {
    if (amk->user && !qs_gate_admit_bound(amk->user, request, budget, &cost, error))
      return STATUS_ERROR;
    cli_print_size(&table, subject, amk->choice.name, qs_amk_size(amk, request.n, request.argument),
                   amk->source);
  }
  return STATUS_DONE;
}

gboolean cli_measure_amk_encodings(const Invocation *call, const QsProblem *problem,
                                   GError **error) {
  const QsOptions *options = call->options;
  g_autofree char *subject =
      problem->file ? g_strdup("at-most-k")
                    : g_strdup_printf("N=%u K=%" G_GUINT64_FORMAT, problem->size, options->queens);
  EncodingsTable table = new_table(call);
  QsEncoding encoding = options->encoding;
  for (size_t i = 0; (encoding.amk = next_amk(call, i)); i++) {
    QsCnfSize size;
    if (!cli_measure(call, problem, &encoding, &size, error))
      return FALSE;
    cli_print_size(&table, subject, encoding.amk->choice.name, size, encoding.amk->source);
  }
  return TRUE;
}

Status cli_show_amk_encodings(const Invocation *call, GError **error) {
  if ((cli_names_constraint(call) && !check_constraint(call, error)) ||
      !check_no_board(call, error))
    return STATUS_ERROR;
  return call->audit ? audit_all(call, error) : measure_constraint(call, error);
}
