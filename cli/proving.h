/* What certify and verify have in common. */
#ifndef QS_CLI_PROVING_H
#define QS_CLI_PROVING_H

#include "cli/command.h"
#include "cli/progress.h"
#include "cli/signals.h"
#include "proof/claim/queue.h"

/* Starts the clock, and makes Ctrl-C a reason to stop. */
static inline QsRunOptions cli_run_options(const Invocation *call, QsStop *stop,
                                           Progress *progress) {
  const QsOptions *options = call->options;
  stop->parent = cli_catch_interrupts();
  qs_stop_set_deadline(stop, options->limits.seconds);
  return (QsRunOptions){.threads = qs_limits_threads(&options->limits),
                        .shard = options->search.shard,
                        .stop = stop,
                        .progress = cli_progress_update,
                        .progress_data = progress};
}

#endif
