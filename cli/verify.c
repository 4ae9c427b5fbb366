#include "proof/check/verify.h"
#include "cli/proving.h"

static Status run(Invocation *call, GError **error) {
  QsStop stop = {0};
  Progress progress = {0};
  const QsRunOptions run_options = cli_run_options(call, &stop, &progress);
  g_autofree char *summary = NULL;
  const gboolean holds = qs_verify(cli_argument(call, 0), &run_options, &summary, error);
  cli_progress_clear(&progress);
  if (holds) {
    cli_print(call, "%s: %s\n", run_options.shard.count > 1 ? "checked in part" : "verified",
              summary);
    return STATUS_DONE;
  }
  if (g_error_matches(*error, QS_ERROR, QS_ERROR_WRONG)) {
    cli_print(call, "rejected: %s\n", (*error)->message);
    g_clear_error(error);
  }
  return STATUS_NEGATIVE;
}

const Command cli_verify = {
    .choice = {.name = "verify", .summary = "check a certificate", .parameter = "DIR"},
    .details = "Checks the solutions, formulas, cubes and proofs of the certificate in DIR, with "
               "code that the solving engines do not use. Exits with 1, and gives the reason, if "
               "it does not hold. Under --shard, it holds once every shard has exited with 0.",
    .example = "queensat verify certificate",
    .scope = QS_SCOPE_THREADS | QS_SCOPE_SHARD | QS_SCOPE_TIME,
    .least_arguments = 1,
    .most_arguments = 1,
    .run = run,
};
