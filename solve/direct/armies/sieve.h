/* The sieve refutes nearly all colourings of the rows and columns, many at a time in vector lanes.
 *
 * A colouring leaves w white candidates and b black ones. Give each white one the weight p and each
 * black one -q, and share each weight between the square's two diagonals in any way. Let e(d) be
 * the sum on diagonal d. With all diagonals black, the armies weigh pW + qB = qb. Making d white
 * gains at most e(d). So there are no armies of K if
 *
 *     the sum of the positive e(d)  <  (p + q)K - qb.
 *
 * Any weights and shares are sound. Good ones have pw = qb, and leave the diagonals level. */
#ifndef QS_SOLVE_DIRECT_ARMIES_SIEVE_H
#define QS_SOLVE_DIRECT_ARMIES_SIEVE_H

#include "canon/line-cube.h"

#include <glib.h>

enum {
  QS_MOST_INNER_ROWS = 11,
  QS_MOST_OUTER_ROWS = 11
};

/* The colourings of one set of columns whose rows' keys (see line-cube.h) begin alike. After that
 * beginning come `outer` rows, and the `inner` ones end the key. */
typedef struct {
  uint32_t size, queens;
  uint32_t columns;          /* the white ones */
  const uint32_t *unblocked; /* the columns of each row, or NULL for all */
  gboolean wraps;            /* on a torus the bound refutes nothing at this stage */
  uint32_t first_key, outer, inner;

  /* Symmetry lets these be left out, but some may stay. */
  uint32_t last_key, most_rows;
  gboolean is_flip_broken;
} QsColourings;

/* Chooses the numbers of outer and inner rows. The caller sets the columns, the keys and the rest.
 */
QsColourings qs_colourings_new(uint32_t size, uint32_t queens, const uint32_t *unblocked,
                               gboolean wraps);

/* Appends the keys, as uint32_t, of the rows' colourings that it cannot refute. Every kernel finds
 * the same, in some order. */
typedef void QsSieveFunc(const QsColourings *block, GArray *survivors);

/* Each returns NULL if this processor lacks the instructions. */
QsSieveFunc *qs_sieve_portable(void);
QsSieveFunc *qs_sieve_avx2(void);
QsSieveFunc *qs_sieve_avx512(void);

#endif
