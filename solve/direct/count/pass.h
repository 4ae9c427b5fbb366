/* One pass of the kernel, written once for vectors of any width. The file that includes it defines
 * the types Vector and Shift and the attribute TARGET first, and the two functions declared below
 * after. */
#ifndef QS_SOLVE_DIRECT_COUNT_PASS_H
#define QS_SOLVE_DIRECT_COUNT_PASS_H

#define INLINE TARGET static inline __attribute__((always_inline))

/* One state in each lane. */
typedef struct {
  Vector taken, falling, rising, untried;
} Lanes;

/* A QsKernelRow, in the form that the instructions take. */
typedef struct {
  Vector open;
  Shift falling_bit, rising_bit;
} Row;

/* Each lane is zero if it is zero in `a` or in `b`, and else is not. */
INLINE Vector zero_if_either(Vector a, Vector b);

/* Appends the states that have a square left to try, and returns the new count. It may write to one
 * vector's length from `count` on. */
INLINE size_t pack(QsStates *to, size_t count, Lanes lanes, const QsPackTable *table);

INLINE Vector squares_in(const Row *row, Lanes lanes) {
  return row->open &
         ~(lanes.taken | lanes.falling >> row->falling_bit | lanes.rising >> row->rising_bit);
}

/* The squares worth trying in the first of the rows. There are none if a later row has none, and a
 * column that no later row can take must be taken now. */
INLINE Vector look_ahead(const Row *rows, size_t count, uint32_t columns, Lanes lanes) {
  const Vector squares = squares_in(rows, lanes);
  if (count < 2)
    return squares;
  Vector alive = squares_in(rows + 1, lanes);
  Vector covered = lanes.taken | alive;
#pragma GCC unroll 16
  for (size_t i = 2; i < count; i++) {
    const Vector open = squares_in(rows + i, lanes);
    alive = zero_if_either(alive, open);
    covered |= open;
  }
  const Vector needed = columns & ~covered;
  const Vector possible = (Vector)((needed & (needed - 1)) == 0) & ~(Vector)(alive == 0);
  return squares & possible & (needed | (Vector)(needed == 0));
}

INLINE void expand_looking_at(const QsPass *pass, size_t rows_ahead) {
  /* Copies, which the compiler knows that no store to a state can change. */
  const QsPass own = *pass;
  const QsKernelRow next = own.row[1];
  Row rows[QS_KERNEL_LOOK_AHEAD + 1];
#pragma GCC unroll 16
  for (size_t i = 0; i <= MAX(rows_ahead, 1); i++)
    rows[i] = (Row){.open = (Vector){0} + own.row[i].open,
                    .falling_bit = (Shift){0} + own.row[i].falling_bit,
                    .rising_bit = (Shift){0} + own.row[i].rising_bit};
  const size_t end = own.parents->count;
  size_t kept = own.first;
  size_t born = own.children->count;

  /* Children are packed one round late, so the processor never waits for their look-ahead. */
  Lanes waiting = {0};
  for (size_t i = own.first; i < end; i += sizeof(Vector) / sizeof(uint32_t)) {
    Lanes parent = {.taken = *(const Vector *)&own.parents->taken[i],
                    .falling = *(const Vector *)&own.parents->falling[i],
                    .rising = *(const Vector *)&own.parents->rising[i],
                    .untried = *(const Vector *)&own.parents->untried[i]};
    const Vector queen = parent.untried & -parent.untried;
    parent.untried ^= queen;
    kept = pack(own.parents, kept, parent, own.table);

    Lanes child = {.taken = parent.taken | queen,
                   .falling = parent.falling | queen << rows[0].falling_bit,
                   .rising = parent.rising | queen << rows[0].rising_bit};
    if (rows_ahead == 0) {
      child.falling <<= next.falling_slide;
      child.rising >>= next.rising_slide;
    }
    child.untried = look_ahead(rows + 1, rows_ahead, own.columns, child);
    born = pack(own.children, born, waiting, own.table);
    waiting = child;
  }
  own.parents->count = kept;
  own.children->count = pack(own.children, born, waiting, own.table);
}

/* Unrolled, this gives each number of rows a loop of its own, with no inner loop. */
TARGET static void expand(const QsPass *pass) {
#pragma GCC unroll 16
  for (size_t rows_ahead = 0; rows_ahead <= QS_KERNEL_LOOK_AHEAD; rows_ahead++)
    if (rows_ahead == pass->rows_ahead)
      expand_looking_at(pass, rows_ahead);
}

#endif
