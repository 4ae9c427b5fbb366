#include "cli/progress.h"
#include "cli/signals.h"
#include "cli/study.h"

static void list_runs(const Invocation *call, const OpenStudy *open) {
  const guint count = open->pending->len;
  for (guint i = 0; i < count && !call->out->failure; i++) {
    g_auto(QsRun) run;
    qs_run_init(&run, &open->study, g_array_index(open->pending, guint32, i));
    cli_print(call, "%s\n", run.result->fields[QS_FIELD_COMMAND]);
  }
  const guint jobs = open->runner.jobs;
  const guint rounds = (count + jobs - 1) / jobs;
  g_autofree char *total = cli_duration(count * open->spec->time_limit);
  g_autofree char *parallel = cli_duration(rounds * open->spec->time_limit);
  cli_print(call, "# %u runs; worst case %s in all, or %s with %u jobs\n", count, total, parallel,
            jobs);
}

static Status run(Invocation *call, GError **error) {
  g_auto(OpenStudy) open = {0};
  if (!cli_study_open(&open, call, error))
    return STATUS_ERROR;
  if (call->dry_run) {
    list_runs(call, &open);
    return STATUS_DONE;
  }
  Progress progress = PROGRESS_INIT;
  open.runner.progress = cli_progress_update;
  open.runner.progress_data = &progress;
  open.study.stop = cli_catch_interrupts();
  cli_progress_update(0, open.pending->len, &progress);
  guint done;
  const gboolean finished = qs_runner_run(&open.study, &open.runner, open.pending, &done, error);
  cli_progress_clear(&progress);
  cli_note("%u new runs stored in %s%s", done, call->folder,
           finished ? "" : "; the same command goes on from here");
  return finished ? cli_study_report(call, call->folder, FALSE, error) : STATUS_ERROR;
}

const Command cli_experiment_run = {
    .choice = {.name = "experiment run", .summary = "run a study", .parameter = "SPEC --out DIR"},
    .details =
        "Runs each combination that SPEC lists in a child process under its limits, stores the "
        "results in DIR, and prints a ranking. Runs that DIR already has are skipped. SPEC is a "
        "file, "
        "or the name of a shipped study such as quick. Exits with 1 if answers disagree.",
    .example = "queensat experiment run quick --out results",
    .scope = SCOPE_OUT | SCOPE_STUDY | QS_SCOPE_SHARD,
    .least_arguments = 1,
    .most_arguments = 1,
    .run = run,
};
