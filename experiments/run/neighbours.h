/* The files beside a script and in the folders there, where the modules that it imports usually
 * are. A change to one is a hint that the script may have changed, and no more. */
#ifndef QS_EXPERIMENTS_RUN_NEIGHBOURS_H
#define QS_EXPERIMENTS_RUN_NEIGHBOURS_H

#include <glib.h>

typedef struct QsNeighbours QsNeighbours;

/* Those of each word that names a file, but none in the folder `results`, which is absolute. */
QsNeighbours *qs_neighbours_new(char *const *command, const char *results);
void qs_neighbours_free(QsNeighbours *neighbours);

/* Whether any was written to or removed since the last call. */
gboolean qs_neighbours_changed(QsNeighbours *neighbours);

#endif
