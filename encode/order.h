/* The order in which a board's squares go into a cardinality constraint. A tree or a chain then
 * has counts for groups of neighbours in that order. */
#ifndef QS_ENCODE_ORDER_H
#define QS_ENCODE_ORDER_H

#include "base/choice.h"
#include "encode/user.h"

typedef struct {
  QsChoice choice;
  uint32_t (*rank)(uint32_t size, QsSquare square); /* lower ranks come first */
  QsUserEncoding *user;                             /* a script, in place of that; or NULL */
} QsLiteralOrder;

QsChoices qs_literal_orders;

/* Those, and then the way to name a script. */
QsChoices qs_literal_order_choices;

static inline QsRequest qs_order_request(uint32_t size) {
  return (QsRequest){.n = size, .argument = QS_NO_ARGUMENT};
}

/* Each square as row * size + column, in that order, as a new array. A script must have been
 * admitted for the size. */
uint32_t *qs_order_squares(const QsLiteralOrder *order, uint32_t size);

#endif
