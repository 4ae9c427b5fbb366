/* Reads and checks a certificate's list of solutions. The list has one part for each cube, and is
 * read part by part, so that it is never all in memory. */
#ifndef QS_PROOF_CHECK_LIST_H
#define QS_PROOF_CHECK_LIST_H

#include "proof/claim/cases.h"

/* Adds the next solutions to an array of QsSolution: `count` of them, or fewer at the end. */
gboolean qs_list_read(QsReader *list, const QsStatement *statement, guint64 count,
                      GPtrArray *solutions, GError **error);

/* Each solution is valid, and is there once. `path` is for messages. */
gboolean qs_list_check_each(const char *path, const QsStatement *statement,
                            const GPtrArray *solutions, GError **error);

/* A cube's part must be whole classes, each with its smallest choices in the cube. No class can
 * then be in two parts. Gives the number of classes. */
gboolean qs_list_check_part(const char *path, const QsCase *of_case, const GPtrArray *solutions,
                            guint64 *classes, GError **error);

#endif
