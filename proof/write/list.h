/* Spells a certificate's solutions, as proof/check/list.h reads them. */
#ifndef QS_PROOF_WRITE_LIST_H
#define QS_PROOF_WRITE_LIST_H

#include "proof/claim/statement.h"

/* Appends one line. */
void qs_list_append(GString *text, const QsStatement *statement, const QsSolution *solution);

#endif
