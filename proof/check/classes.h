/* The classes of a file's solutions. No symmetry is assumed, and none is used in the proofs. The
 * list is complete, so the symmetries are simply those maps that take it onto itself. */
#ifndef QS_PROOF_CHECK_CLASSES_H
#define QS_PROOF_CHECK_CLASSES_H

#include "base/stop.h"
#include "proof/claim/file.h"

typedef struct {
  QsMap maps[QS_MAP_COUNT]; /* ascending, from the one that changes nothing */
  guint map_count;
  guint64 count;
} QsClasses;

/* `solutions` is the set of all QsSolution. */
gboolean qs_classes_find(QsBoardShape board, GHashTable *solutions, const QsStop *stop,
                         QsClasses *classes, GError **error);

/* Appends words such as " in 2 classes under the identity and the half turn". */
void qs_classes_describe(const QsClasses *classes, GString *text);

#endif
