/* Problems from the command line and from files, whose kind is recognised by their content. */
#ifndef QS_BOARD_READ_INSTANCE_H
#define QS_BOARD_READ_INSTANCE_H

#include "board/read/entries.h"
#include "board/read/origin.h"
#include "board/read/size.h"

typedef struct {
  const QsVariant *variant;
  guint64 first_diagonals; /* how many of a file's excluded diagonals count, or QS_ALL_DIAGONALS */
  QsOrigin count_from;
} QsProblemOptions;

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsProblem, qs_problem_clear)

/* `name` is a board size, a file, or "-" for standard input. Clear the problem even on failure. */
gboolean qs_problem_load(QsProblem *problem, const char *name, QsProblemOptions options,
                         GError **error);
gboolean qs_problem_read(QsProblem *problem, QsReader *reader, QsProblemOptions options,
                         GError **error);

#endif
