#include "cli/encodings-amk.h"
#include "cli/encodings-tables.h"
#include "cli/searching.h"
#include "library/advice.h"
#include "library/problem.h"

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

static gboolean measure_amo_encodings(const Invocation *call, const QsProblem *problem,
                                      GError **error) {
  g_autofree char *subject =
      problem->file ? g_strdup("at-most-one") : g_strdup_printf("N=%u", problem->size);
  EncodingsTable table = new_table(call);
  QsEncoding encoding = call->options->encoding;
  for (size_t i = 0; next_amo(call, i, &encoding.amo); i++) {
    g_autofree char *name = qs_amo_name(encoding.amo);
    QsCnfSize size;
    if (!cli_measure(call, problem, &encoding, &size, error))
      return FALSE;
    cli_print_size(&table, subject, name, size, encoding.amo.encoding->source);
  }
  return TRUE;
}

/* The kinds of encoding that are listed. */
typedef struct {
  gboolean amo, amk;
} Kinds;

/* For a file: those that the options name, or else those that it has a use for. */
static Kinds kinds_to_list(const Invocation *call, const QsSystem *system) {
  if (!system)
    return (Kinds){.amo = !cli_asks_about_amk(call), .amk = cli_asks_about_amk(call)};
  Kinds kinds = {.amo = cli_was_given(call, "amo"), .amk = cli_was_given(call, "amk")};
  if (kinds.amo || kinds.amk)
    return kinds;
  kinds.amk = call->options->queens != QS_AT_OPTIMUM;
  QsConstraint constraint;
  for (QsSystemCursor cursor = {0}; qs_system_next(system, &cursor, &constraint);)
    if (constraint.weights || constraint.at_least > 1) {
      const gboolean is_amo =
          !constraint.weights && constraint.at_least + 1 == (gint64)constraint.n;
      kinds.amo |= is_amo;
      kinds.amk |= !is_amo;
    }
  return kinds;
}

static gboolean measure_all(const Invocation *call, GError **error) {
  const gboolean has_problem = call->arguments->len > 0;
  if (!has_problem)
    g_ptr_array_add(call->arguments, "8");
  g_auto(QsProblem) problem = {0};
  if (!qs_problem_open(&problem, cli_argument(call, 0), call->options->problem, error))
    return FALSE;
  const QsGoal *goal = qs_problem_goal(&problem, call->options->goal);
  if (cli_asks_about_amk(call) && !(goal->options & QS_AMK_OPTIONS))
    return qs_fail(error, QS_ERROR_INPUT,
                   "placing N queens needs no at-most-k; give another --goal with --queens K, or "
                   "--at-most K --inputs N, or --audit");
  if (!cli_options_suit_goal(call, goal, error))
    return FALSE;
  qs_warn_of_problem(call->options, &problem);
  const Kinds kinds = kinds_to_list(call, qs_problem_system(&problem));
  if (kinds.amo && !measure_amo_encodings(call, &problem, error))
    return FALSE;
  if (kinds.amo && kinds.amk)
    cli_print(call, "\n");
  if (kinds.amk && !cli_measure_amk_encodings(call, &problem, error))
    return FALSE;
  if (has_problem && (kinds.amo || kinds.amk))
    cli_print(call, "\n");
  return !has_problem || cli_print_groups(call, &problem, error);
}

static Status run(Invocation *call, GError **error) {
  cli_guard_options(call->options, FALSE);
  if (!call->audit && !cli_names_constraint(call))
    return measure_all(call, error) ? STATUS_DONE : STATUS_ERROR;
  return cli_asks_about_amk(call) ? cli_show_amk_encodings(call, error) : audit_all(call, error);
}

const Command cli_encodings = {
    .choice = {.name = "encodings",
               .summary = "list the at-most-one or at-most-k encodings, or audit them",
               .parameter = "[PROBLEM]"},
    .details =
        "Lists each at-most-one encoding with its source and the size of its formula for PROBLEM, "
        "which is 8 unless given. With another --goal than place, and --queens K, lists the "
        "at-most-k encodings in the same way; with --at-most K --inputs N, for that one "
        "constraint. A PROBLEM that is given also gets the size of each group of its clauses. With "
        "--audit, tests their properties instead, and exits with 1 if one is not "
        "sound or not complete. --amo or --amk picks a single encoding.",
    .example = "queensat encodings 32",
    .scope = QS_SCOPE_FORMULA | QS_SCOPE_PROBLEM | QS_SCOPE_GOAL | QS_SCOPE_BOUNDS | QS_SCOPE_SEED |
             SCOPE_ENCODINGS,
    .most_arguments = 1,
    .run = run,
};
