/* An instance that is drawn. The scanner reads its grid, and this gives the marks their meaning. */
#ifndef QS_BOARD_READ_GRID_H
#define QS_BOARD_READ_GRID_H

#include "base/error.h"
#include "board/problem.h"

/* Reads `text`, of the file `name`, into an empty problem. */
gboolean qs_grid_read(QsProblem *problem, const char *text, const char *name, GError **error);

#endif
