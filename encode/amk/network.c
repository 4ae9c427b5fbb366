/* Cardinality network (Asin, Nieuwenhuis, Oliveras and Rodriguez-Carbonell, "Cardinality Networks",
 * Constraints 2011): cut the inputs into blocks whose length is the first power of two above k.
 * Sort each block, merge it with the largest outputs so far, and keep only a block's worth of
 * those. O(n log^2 k) comparators; each has two auxiliary variables and three clauses.
 * It is PySAT's cardnetwrk, except that the padding of the last block gets no comparators. */
#include "encode/amk.h"
#include "encode/amk/comparators.h"

void qs_amk_network(QsCnf *cnf, const int *x, size_t n, G_GNUC_UNUSED size_t least, size_t most,
                    int *more_than) {
  const size_t length = (size_t)1 << qs_code_width(most + 1);
  const size_t blocks = (n + length - 1) / length;
  g_autofree int *wires = qs_wires_new(x, n, blocks * length);
  g_autofree int *largest = qs_wires_new(NULL, 0, 2 * length);
  for (size_t block = blocks; block-- > 0;) {
    g_autofree int *so_far = g_memdup2(largest, length * sizeof *largest);
    qs_wires_sort(cnf, wires + block * length, length);
    qs_wires_merge(cnf, wires + block * length, so_far, length, length + 1, largest);
  }
  memcpy(more_than, largest, (most + 1) * sizeof(int));
}
