/* What the commands that search have in common. */
#ifndef QS_CLI_SEARCHING_H
#define QS_CLI_SEARCHING_H

#include "cli/command.h"

/* Reads the command's first argument. */
gboolean cli_read_problem(const Invocation *call, QsProblem *problem, GError **error);

gboolean cli_parse_judge_size(const char *text, uint32_t *size, GError **error);

/* Prepares to explain the faults of any plug-in, and of a solver library if one is used. */
void cli_guard_options(const QsOptions *options, gboolean has_solver_library);

/* A search that Ctrl-C stops. */
QsSearch *cli_search_new(const Invocation *call, const QsProblem *problem);

/* Prints the search's boards. With `patient`, time spent waiting for the reader of the output does
 * not count against the time limit. */
gboolean cli_print_boards(Invocation *call, QsSearch *search, gboolean patient, GError **error);

/* For the commands that print a number. */
gboolean cli_format_suits_number(const Invocation *call, GError **error);

/* Prints statistics if they were asked for, and says in a limit's error how far the search got. */
void cli_search_report(const QsSearch *search, GError **error);

/* Until cli_progress_clear. */
void cli_show_progress(Invocation *call, QsSearch *search);

#endif
