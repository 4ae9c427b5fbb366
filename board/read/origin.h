/* Whether listed rows and columns count from 0 or from 1. */
#ifndef QS_BOARD_READ_ORIGIN_H
#define QS_BOARD_READ_ORIGIN_H

typedef enum {
  QS_ORIGIN_UNKNOWN, /* the syntax or the numbers must show it */
  QS_FROM_0,
  QS_FROM_1
} QsOrigin;

#endif
