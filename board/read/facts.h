/* ASP's facts and directives: "num(1..n).", "block(1,1..3; 2,(4;6)).", "#const n=8.". A constant
 * may come after its use, so facts are passed at first, and read at the end of the file. */
#ifndef QS_BOARD_READ_FACTS_H
#define QS_BOARD_READ_FACTS_H

#include "board/read/terms.h"

typedef struct {
  QsTerms terms;
  QsEntries *entries;
  GArray *passed; /* of QsTokens: where each fact starts */
} QsFacts;

QsFacts qs_facts_new(QsEntries *entries);
void qs_facts_clear(QsFacts *facts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsFacts, qs_facts_clear)

gboolean qs_facts_pass(QsFacts *facts, QsTokens *tokens);
gboolean qs_facts_read_directive(QsFacts *facts, QsTokens *tokens); /* what follows the # */
gboolean qs_facts_finish(QsFacts *facts);

#endif
