/* The program's last words: --stats, any error, and sudden exits. With --stats and --format json,
 * the figures and the notes are kept until the end, to make one object. */
#ifndef QS_CLI_ENDING_H
#define QS_CLI_ENDING_H

#include "cli/command.h"

/* Call it once the options are known. */
void cli_ending_init(const Invocation *call);

gboolean cli_wants_json(const Invocation *call);

/* These two print nothing without --stats. */
void cli_print_search_stats(const QsSearch *search);
void cli_print_stopped_by(const GError *error);

/* Prints any error, and what --stats says about the whole process. */
void cli_ending_finish(const GError *error);

/* Both are safe in a signal handler. The words must need no escapes in JSON. */
G_GNUC_NORETURN void cli_leave(const char *who, const char *what, Status status);
G_GNUC_NORETURN void cli_leave_out_of_memory(const char *who, const char *what);

#endif
