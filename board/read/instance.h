/* Problems from the command line and from files, whose kind is recognised by their content. */
#ifndef QS_BOARD_READ_INSTANCE_H
#define QS_BOARD_READ_INSTANCE_H

#include "board/read/entries.h"

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsProblem, qs_problem_clear)

/* `name` is a board size, a file, or "-" for standard input. Clear the problem even on failure. */
gboolean qs_problem_load(QsProblem *problem, const char *name, QsProblemOptions options,
                         GError **error);
gboolean qs_problem_read(QsProblem *problem, QsReader *reader, QsProblemOptions options,
                         GError **error);

/* Whether `name` stands for a board size rather than a file. */
gboolean qs_is_size(const char *name);

gboolean qs_parse_size(const char *text, uint32_t least, uint32_t most, uint32_t *size,
                       GError **error);

#endif
