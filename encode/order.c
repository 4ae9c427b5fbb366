/* The three orders of Rostami and Bright's encoder (Qdom.py in github.com/TahaRostami/Gamma),
 * square for square. Ties go row by row. */
#include "encode/order.h"

#include <glib.h>

static uint32_t rank_by_rows(uint32_t size, QsSquare square) {
  return square.row * size + square.column;
}

/* A queen nearer the centre covers more squares, and so occurs in more clauses of the plain
 * formula. */
static uint32_t rank_by_occurrence(uint32_t size, QsSquare square) {
  const uint32_t last = size - 1;
  return qs_distance(square.row, square.column) + qs_distance(square.row + square.column, last);
}

/* The distance along Hilbert's curve through a square whose side is the first power of two above
 * the board's. The curve starts at the top left corner and ends at the bottom left one. */
static uint32_t rank_by_hilbert(uint32_t size, QsSquare square) {
  uint32_t row = square.row;
  uint32_t column = square.column;
  uint32_t distance = 0;
  for (uint32_t half = 1U << (g_bit_storage(size) - 1); half > 0; half /= 2) {
    const bool is_low = row >= half;
    const bool is_right = column >= half;
    distance += half * half * (is_low ? (is_right ? 2 : 3) : (is_right ? 1 : 0));
    row %= half;
    column %= half;
    /* In the two left quarters the curve is reflected in a diagonal. */
    if (!is_right) {
      const uint32_t old_row = row;
      row = is_low ? half - 1 - column : column;
      column = is_low ? half - 1 - old_row : old_row;
    }
  }
  return distance;
}

static const QsLiteralOrder orders[] = {
    {.choice = {.name = "rows", .summary = "row by row"}, .rank = rank_by_rows},
    {.choice = {.name = "occurrence", .summary = "the squares that attack the most come first"},
     .rank = rank_by_occurrence},
    {.choice = {.name = "hilbert",
                .summary = "along a Hilbert curve, which keeps neighbours together"},
     .rank = rank_by_hilbert},
};
QS_DEFINE_CHOICES(qs_literal_orders, orders)

const QsChoice *qs_literal_order_choices(size_t index) {
  static const QsChoice user = {.name = "exec",
                                .summary = "your script: COMMAND N prints the squares' numbers",
                                .parameter = ":COMMAND"};
  return index == G_N_ELEMENTS(orders) ? &user : qs_literal_orders(index);
}

static uint32_t *printed_order(QsUserEncoding *user, uint32_t size) {
  size_t count;
  const int *numbers =
      qs_clauses_get(&qs_user_printed(user, qs_order_request(size))->clauses, 0, &count);
  uint32_t *squares = g_new0(uint32_t, count);
  for (size_t i = 0; i < count; i++)
    squares[i] = (uint32_t)numbers[i] - 1;
  return squares;
}

static int compare_ranks(gconstpointer left, gconstpointer right, gpointer ranks) {
  const uint32_t a = ((const uint32_t *)ranks)[*(const uint32_t *)left];
  const uint32_t b = ((const uint32_t *)ranks)[*(const uint32_t *)right];
  return (a > b) - (a < b);
}

uint32_t *qs_order_squares(const QsLiteralOrder *order, uint32_t size) {
  if (order->user)
    return printed_order(order->user, size);
  g_autofree uint32_t *ranks = g_new0(uint32_t, (size_t)size * size);
  GArray *squares = g_array_new(FALSE, FALSE, sizeof(uint32_t));
  for (uint32_t square = 0; square < size * size; square++) {
    g_array_append_val(squares, square);
    ranks[square] = order->rank(size, (QsSquare){square / size, square % size});
  }
  g_array_sort_with_data(squares, compare_ranks, ranks);
  return (uint32_t *)(void *)g_array_free(squares, FALSE);
}
