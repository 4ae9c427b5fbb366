/* The order in which the counting kernel fills the open rows, and where their squares lie in its
 * masks of diagonals. */
#ifndef QS_SOLVE_DIRECT_COUNT_ROWS_H
#define QS_SOLVE_DIRECT_COUNT_ROWS_H

#include <stddef.h>
#include <stdint.h>

enum {
  QS_KERNEL_MAX_ROWS = 32
};

typedef struct {
  uint32_t row;
  uint32_t open; /* the columns that the queens placed beforehand leave */
} QsOpenRow;

/* One row's view of a state's masks `falling` and `rising`. */
typedef struct {
  uint32_t open;
  uint32_t falling_slide, rising_slide; /* the masks move by this much before the row is filled */
  uint32_t falling_bit, rising_bit;     /* where its first column then lies in them */
} QsKernelRow;

typedef struct {
  QsKernelRow row[QS_KERNEL_MAX_ROWS];
  size_t count;
  size_t last_slide; /* no row after this one moves the masks */
  uint32_t columns;  /* those that the rows must fill between them */
} QsKernelRows;

/* `open` is in the order of the board, and each of its rows has a square. */
QsKernelRows qs_kernel_rows(const QsOpenRow *open, size_t count);

#endif
