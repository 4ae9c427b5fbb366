#include "cli/encodings-amk.h"
#include "cli/encodings-tables.h"
#include "cli/searching.h"

/* The encoding that --amo chose, or all of them. */
static gboolean next_amo(const Invocation *call, size_t index, QsAmo *amo) {
  const QsAmoEncoding *row = (const QsAmoEncoding *)qs_amo_encodings(index);
  if (cli_was_given(call, "amo")) {
    *amo = call->options->encoding.amo;
    return index == 0;
  }
  if (row)
    *amo = (QsAmo){row, row->default_parameter};
  return row != NULL;
}

static EncodingsTable new_table(const Invocation *call) {
  g_autofree char *name = qs_amo_name(call->options->encoding.amo);
  return cli_encodings_table(call, name);
}

static Status audit_all(const Invocation *call, GError **error) {
  EncodingsTable table = new_table(call);
  QsAmo amo;
  for (size_t i = 0; next_amo(call, i, &amo); i++) {
    QsAudit audit = {.last = QS_PROPERTY_COUNT - 1, .seed = call->options->search.seed};
    QsUserCost cost = {.script_limit = call->options->encoding.script_limit};
    if (!qs_audit_amo(&audit, amo, &cost, error))
      return STATUS_ERROR;
    g_autofree char *name = qs_amo_name(amo);
    cli_print_audit(&table, name, &audit);
  }
  return table.status;
}

static Status measure_all(const Invocation *call, GError **error) {
  g_auto(QsProblem) problem = {0};
  if (!cli_read_measured_problem(call, &problem, error))
    return STATUS_ERROR;
  g_autofree char *subject = g_strdup_printf("N=%u", problem.size);
  EncodingsTable table = new_table(call);
  QsEncoding encoding = call->options->encoding;
  for (size_t i = 0; next_amo(call, i, &encoding.amo); i++) {
    g_autofree char *name = qs_amo_name(encoding.amo);
    QsCnfSize size;
    if (!cli_measure(call, &problem, &encoding, &size, error))
      return STATUS_ERROR;
    cli_print_size(&table, subject, name, size, encoding.amo.encoding->source);
  }
  return STATUS_DONE;
}

static Status run(Invocation *call, GError **error) {
  cli_guard_options(call->options, FALSE);
  if (cli_asks_about_amk(call))
    return cli_show_amk_encodings(call, error);
  return call->audit ? audit_all(call, error) : measure_all(call, error);
}

const Command cli_encodings = {
    .choice = {.name = "encodings",
               .summary = "list the at-most-one or at-most-k encodings, or audit them",
               .parameter = "[PROBLEM]"},
    .details =
        "Lists each at-most-one encoding with its source and the size of its formula for PROBLEM, "
        "which is 8 unless given. With another --goal than place, and --queens K, lists the "
        "at-most-k encodings in the same way; with --at-most K --inputs N, for that one "
        "constraint. With --audit, tests their properties instead, and exits with 1 if one is not "
        "sound or not complete. --amo or --amk picks a single encoding.",
    .example = "queensat encodings 32",
    .scope = QS_SCOPE_FORMULA | QS_SCOPE_PROBLEM | QS_SCOPE_GOAL | QS_SCOPE_BOUNDS | QS_SCOPE_SEED |
             SCOPE_ENCODINGS,
    .most_arguments = 1,
    .run = run,
};
