/* Whether listed rows and columns count from 0 or from 1. */
#ifndef QS_BOARD_READ_ORIGIN_H
#define QS_BOARD_READ_ORIGIN_H

#include "board/problem.h"

typedef enum {
  QS_ORIGIN_UNKNOWN, /* the syntax or the numbers must show it */
  QS_FROM_0,
  QS_FROM_1
} QsOrigin;

#define QS_ORIGIN_IN_DOUBT                                                                  \
  "no row or column is 0 or %u, so the squares may count from 0 or from 1; say which with " \
  "--count-from"

/* What a listed square shows: only a list from 0 has a 0, and only one from 1 has the size. */
static inline QsOrigin qs_origin_shown(QsSquare listed, uint32_t size) {
  if (listed.row == 0 || listed.column == 0)
    return QS_FROM_0;
  return listed.row >= size || listed.column >= size ? QS_FROM_1 : QS_ORIGIN_UNKNOWN;
}

#endif
