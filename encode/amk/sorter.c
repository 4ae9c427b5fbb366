/* Sorting network (Batcher, "Sorting Networks and Their Applications", 1968): sort all the inputs,
 * and output k is true if more than k of them are. O(n log^2 n) comparators, whatever k is; each
 * has two auxiliary variables and three clauses. It is PySAT's sortnetwrk, except that the
 * padding up to a power of two gets no comparators. */
#include "encode/amk.h"
#include "encode/amk/comparators.h"

void qs_amk_sorter(QsCnf *cnf, const int *x, size_t n, G_GNUC_UNUSED size_t least, size_t most,
                   int *more_than) {
  const size_t length = (size_t)1 << qs_code_width(n);
  g_autofree int *wires = qs_wires_new(x, n, length);
  qs_wires_sort(cnf, wires, length);
  memcpy(more_than, wires, (most + 1) * sizeof(int));
}
