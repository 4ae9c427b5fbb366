#include "cli/encodings-tables.h"

enum {
  LEAST_NAME_WIDTH = 14
};

EncodingsTable cli_encodings_table(const Invocation *call, const char *chosen) {
  return (EncodingsTable){.call = call,
                          .name_width = MAX(LEAST_NAME_WIDTH, (int)strlen(chosen)),
                          .status = STATUS_DONE};
}

void cli_print_size(EncodingsTable *table, const char *subject, const char *name, QsCnfSize size,
                    const char *source) {
  table->name_width = MAX(table->name_width, (int)strlen(subject));
  if (!table->has_heading)
    cli_print(table->call, "%-*s %10s %11s %11s  %s\n", table->name_width, subject, "variables",
              "clauses", "literals", "source");
  table->has_heading = TRUE;
  cli_print(table->call,
            "%-*s %10" G_GUINT64_FORMAT " %11" G_GUINT64_FORMAT " %11" G_GUINT64_FORMAT "  %s\n",
            table->name_width, name, size.variables, size.clauses, size.literals, source);
}

static void print_verdicts(const EncodingsTable *table, const char *name,
                           const char *const *verdicts) {
  cli_print(table->call, "%-*s %-6s %-9s %-15s %-13s %s\n", table->name_width, name, verdicts[0],
            verdicts[1], verdicts[2], verdicts[3], verdicts[4]);
}

void cli_print_audit(EncodingsTable *table, const char *name, const QsAudit *audit) {
  const char *verdicts[QS_PROPERTY_COUNT];
  for (QsProperty property = 0; property < QS_PROPERTY_COUNT; property++)
    verdicts[property] = qs_properties(property)->name;
  if (!table->has_heading)
    print_verdicts(table, "encoding", verdicts);
  table->has_heading = TRUE;
  for (QsProperty property = 0; property < QS_PROPERTY_COUNT; property++)
    verdicts[property] = *audit->counterexample[property] ? "no" : "yes";
  print_verdicts(table, name, verdicts);
  for (QsProperty property = QS_SOUND; property <= QS_COMPLETE; property++)
    if (*audit->counterexample[property]) {
      cli_print(table->call, "  not %s: %s\n", qs_properties(property)->name,
                audit->counterexample[property]);
      table->status = STATUS_NEGATIVE;
    }
}

/* A file's objective is left out unless it has a value, as it is in WCNF. */
static QsExport export_to_measure(const Invocation *call, const QsProblem *problem) {
  QsExport export = qs_options_export(call->options, problem);
  export.format = problem->file ? &qs_format_wcnf : &qs_format_cnf;
  export.encoding.shuffle = QS_NO_SHUFFLE;
  /* Our clauses are only counted, but a user's are kept and audited. */
  if (call->options->user_encodings->len == 0)
    export.budget.bytes = G_MAXUINT64;
  return export;
}

gboolean cli_measure(const Invocation *call, const QsProblem *problem, const QsEncoding *encoding,
                     QsCnfSize *size, GError **error) {
  g_auto(QsExport) export = export_to_measure(call, problem);
  export.encoding.amo = encoding->amo;
  export.encoding.amk = encoding->amk;
  const gboolean is_measured = qs_export_prepare(&export, error);
  *size = export.size;
  return is_measured;
}

gboolean cli_print_groups(const Invocation *call, const QsProblem *problem, GError **error) {
  g_auto(QsExport) export = export_to_measure(call, problem);
  export.takes_notes = TRUE;
  if (!qs_export_prepare(&export, error))
    return FALSE;
  g_autofree char *amo = qs_amo_name(export.encoding.amo);
  const gboolean has_amo = (export.goal->options & QS_AMO_OPTIONS) != 0;
  const gboolean has_amk = (export.goal->options & QS_AMK_OPTIONS) != 0;
  cli_print(call, "%10s %11s %11s  group, with%s%s%s%s\n", "variables", "clauses", "literals",
            has_amo ? " --amo " : "", has_amo ? amo : "", has_amk ? " --amk " : "",
            has_amk ? export.encoding.amk->choice.name : "");
  g_autoptr(GArray) groups = qs_notes_sizes(export.notes, export.size);
  for (guint i = 0; i < groups->len; i++) {
    const QsGroupSize *group = &g_array_index(groups, QsGroupSize, i);
    cli_print(call, "%10" G_GUINT64_FORMAT " %11" G_GUINT64_FORMAT " %11" G_GUINT64_FORMAT "  %s\n",
              group->size.variables, group->size.clauses, group->size.literals, group->purpose);
  }
  return TRUE;
}
