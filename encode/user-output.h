/* Reads what a script prints for a whole board: constraints, or an order of the squares. */
#ifndef QS_ENCODE_USER_OUTPUT_H
#define QS_ENCODE_USER_OUTPUT_H

#include "encode/template.h"

/* CNF, KNF or OPB whose first variables are the squares, for the template's `system`. A header's
 * counts may be out of date, since a script will often add lines to a formula. */
QsTemplate *qs_read_own_constraints(QsReader *reader, QsBoardShape board, GError **error);

/* Each of the numbers from 1 to size * size once. They become the template's only clause. */
QsTemplate *qs_read_own_order(QsReader *reader, uint32_t size, GError **error);

#endif
