/* A class has up to eight boards, and the count needs one of them. The queens on the border are
 * enough to choose it.
 *
 * Each of the four sides holds one queen. Measure how far each is from the nearer end of her side,
 * and call the least of those distances m. Turn and mirror the board until that queen is in the top
 * row, on (0, m). If no other border queen is as near to a corner, exactly one of the eight boards
 * looks like this, and that one is counted. For N=8 and m=2:
 *
 *     . . Q . . . . .     Q is the queen on (0, m). The other three keep at least that
 *     .             .     distance from every corner, so they stand on a + or a T.
 *     .             T
 *     +             +     On a T a queen "ties": she is exactly m from a corner, too. The
 *     +             +     other squares at that distance are attacked by Q, so the three
 *     T             .     T are where a quarter, a half and three quarters of a turn
 *     .             .     take Q.
 *     . . . + + T . .
 *
 * With a tie, turning the board puts another queen on (0, m), so the class has several boards that
 * look like this. add_frames chooses among them:
 *
 *     ties                 counted
 *     none                 always
 *     one side             with the tie on the right; on the left it is that board, turned
 *     the bottom           whichever of the board and its half turn has its side queens higher
 *     two of the three     with the ties on both sides
 *     all three            only if canonical, since every turn keeps the frame
 *
 * A queen in a corner (m = 0) serves two sides, and is a case of its own.
 *
 * Checkpoints count frames in this order, so changing it needs a new checkpoint version. */
#include "solve/direct/count/frames.h"

static uint32_t columns_between(uint32_t low, uint32_t high) {
  return (uint32_t)((qs_bit(high) - 1) & ~(qs_bit(low + 1) - 1));
}

static QsFrame with_queen(QsFrame frame, uint32_t row, uint32_t column) {
  frame.queens[frame.queen_count++] = (QsSquare){row, column};
  return frame;
}

static void add(GArray *frames, QsFrame frame, gboolean is_symmetric) {
  frame.group = is_symmetric ? QS_FULL_GROUP : QS_TRIVIAL_GROUP;
  g_array_append_val(frames, frame);
}

/* Only the transposition keeps a corner queen, and it swaps the second row and column. */
static void add_corner_frames(GArray *frames, uint32_t size) {
  const QsFrame corner = with_queen((QsFrame){0}, 0, 0);
  for (uint32_t column = 2; column < size; column++)
    for (uint32_t row = column + 1; row < size; row++)
      add(frames, with_queen(with_queen(corner, 1, column), row, 1), FALSE);
}

/* The half turn keeps all four border queens, so the second row and the last but one decide. */
static void add_half_turn_frames(GArray *frames, QsFrame frame, uint32_t last) {
  for (uint32_t column = 1; column < last; column++) {
    QsFrame deeper = with_queen(frame, 1, column);
    add(frames, with_queen(deeper, last - 1, last - column), TRUE);
    deeper.narrowed_row = last - 1;
    deeper.narrowed_columns = columns_between(0, last - column);
    add(frames, deeper, FALSE);
  }
}

/* `left` and `right` are the rows of the queens in the outer columns. */
static void add_frames(GArray *frames, uint32_t last, uint32_t m, uint32_t left, uint32_t right) {
  const gboolean left_ties = left == last - m;
  const gboolean right_ties = right == m;
  const QsFrame sides =
      with_queen(with_queen(with_queen((QsFrame){0}, 0, m), left, 0), right, last);

  /* The bottom queen does not tie. A tie on the left alone is a turn away from one on the right. */
  QsFrame loose = sides;
  loose.narrowed_row = last;
  loose.narrowed_columns = columns_between(m, last - m);
  if (right_ties || !left_ties)
    add(frames, loose, FALSE);

  /* It ties. With just one side, that is a turn away from the two sides above. */
  const QsFrame tied = with_queen(sides, last, last - m);
  if (left_ties && right_ties)
    add(frames, tied, TRUE);
  else if (!left_ties && !right_ties && left + right < last)
    add(frames, tied, FALSE);
  else if (!left_ties && !right_ties && left + right == last)
    add_half_turn_frames(frames, tied, last);
}

GArray *qs_frames_new(uint32_t size) {
  GArray *frames = g_array_new(FALSE, FALSE, sizeof(QsFrame));
  const uint32_t last = size - 1;
  add_corner_frames(frames, size);
  for (uint32_t m = 1; m < last - m; m++)
    for (uint32_t left = m + 1; left <= last - m; left++)
      for (uint32_t right = m; right < last - m; right++)
        add_frames(frames, last, m, left, right);
  return frames;
}
