/* Adder (Een and Sorensson, "Translating Pseudo-Boolean Constraints into SAT", JSAT 2006): full
 * adders turn three bits of one weight into a sum and a carry, until one bit of each weight is
 * left; that binary number is compared with k. As in PBLib, a full adder has six further clauses
 * that help propagation. About 2n auxiliary variables, 20n clauses. An input with a weight is one
 * bit for each 1 in that number. */
#include "encode/amk.h"
#include "encode/weighted.h"

typedef struct {
  int sum, carry;
} Bits;

static Bits half_adder(QsCnf *cnf, int a, int b) {
  const int sum = qs_cnf_variables(cnf, 2);
  const int carry = sum + 1;
  QS_CLAUSE(cnf, -a, -b, -sum);
  QS_CLAUSE(cnf, a, b, -sum);
  QS_CLAUSE(cnf, -a, b, sum);
  QS_CLAUSE(cnf, a, -b, sum);
  QS_CLAUSE(cnf, a, -carry);
  QS_CLAUSE(cnf, b, -carry);
  QS_CLAUSE(cnf, -a, -b, carry);
  return (Bits){.sum = sum, .carry = carry};
}

/* Negating all five bits keeps the sum right, so the second round is the first one negated. */
static Bits full_adder(QsCnf *cnf, const int *in) {
  const int first = qs_cnf_variables(cnf, 2);
  for (int sign = 1; sign >= -1; sign -= 2) {
    const int sum = sign * first;
    const int carry = sign * (first + 1);
    QS_CLAUSE(cnf, -sign * in[0], -sign * in[1], -sign * in[2], sum);
    for (size_t i = 0; i < 3; i++) {
      const int a = sign * in[i];
      const int b = sign * in[(i + 1) % 3];
      const int c = sign * in[(i + 2) % 3];
      QS_CLAUSE(cnf, -a, b, c, sum);
      QS_CLAUSE(cnf, -b, -c, carry);
      QS_CLAUSE(cnf, -carry, -sum, a);
    }
  }
  return (Bits){.sum = first, .carry = first + 1};
}

/* Adds up the bits of one weight, and leaves their carries in `carries`. Returns the sum's bit. */
static int add_up(QsCnf *cnf, GArray *queue, GArray *carries) {
  guint head = 0;
  while (queue->len - head > 1) {
    const int *in = &g_array_index(queue, int, head);
    const gboolean is_full = queue->len - head >= 3;
    const Bits bits = is_full ? full_adder(cnf, in) : half_adder(cnf, in[0], in[1]);
    head += is_full ? 3 : 2;
    g_array_append_val(queue, bits.sum);
    g_array_append_val(carries, bits.carry);
  }
  return head < queue->len ? g_array_index(queue, int, head) : QS_FALSE;
}

void qs_weighted_adder(QsCnf *cnf, QsWeightedBound bound) {
  const guint64 k = (guint64)bound.k;
  guint64 total = 0;
  for (size_t i = 0; i < bound.n; i++)
    total += bound.weights ? (guint64)bound.weights[i] : 1;
  int count[64] = {0};
  unsigned width = 0;
  g_autoptr(GArray) carries = g_array_new(FALSE, FALSE, sizeof(int));
  for (; total >> width > 0 || carries->len > 0; width++) {
    g_autoptr(GArray) queue = g_array_copy(carries);
    for (size_t i = 0; i < bound.n; i++)
      if ((bound.weights ? bound.weights[i] : 1) >> width & 1)
        g_array_append_vals(queue, &bound.x[i], 1);
    count[width] = add_up(cnf, queue, g_array_set_size(carries, 0));
  }
  /* Where k has a 0 the count may have a 1 only if some higher bit differs from k's. */
  int differs[64] = {0};
  size_t higher = 0;
  for (unsigned bit = width; bit-- > 0;) {
    const gboolean is_set = (k >> bit & 1) != 0;
    if (!is_set)
      qs_cnf_add_with(cnf, differs, higher, -count[bit]);
    differs[higher++] = is_set ? -count[bit] : count[bit];
  }
}

void qs_amk_adder(QsCnf *cnf, const int *x, size_t n, size_t k) {
  qs_weighted_adder(cnf, (QsWeightedBound){.x = x, .n = n, .k = (gint64)k});
}
