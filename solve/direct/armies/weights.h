/* Weights small enough for one byte to hold the sum on a diagonal. */
#ifndef QS_SOLVE_DIRECT_ARMIES_WEIGHTS_H
#define QS_SOLVE_DIRECT_ARMIES_WEIGHTS_H

#include <glib.h>
#include <stdint.h>

/* A byte holds QS_LEVEL + e(d). Levelling keeps every sum between the least and the greatest at the
 * start, and those are within QS_MOST_SUM of 0. On the way it takes one whole weight off. */
enum {
  QS_MOST_HALF = 12,
  QS_MOST_SUM = 115,
  QS_LEVEL = QS_MOST_SUM + 2 * QS_MOST_HALF + 1
};
G_STATIC_ASSERT(QS_LEVEL + QS_MOST_SUM <= UINT8_MAX);

typedef struct {
  uint8_t white, black; /* half of p and of q */
  uint8_t limit;        /* there are no armies if a quarter of the positive sums is below it */
} QsHalfWeights;

typedef struct {
  uint32_t white, black;
} QsByColour;

/* For so many `candidates`, of which a diagonal has at most `longest`, which is up to 32. */
static inline QsHalfWeights qs_half_weights(QsByColour candidates, QsByColour longest,
                                            uint32_t queens) {
  const uint32_t fewer = MAX(MIN(candidates.white, candidates.black), 1);
  const uint32_t more = MAX(MAX(candidates.white, candidates.black), 1);
  QsByColour best = {1, 1};
  uint32_t least_error = UINT32_MAX;
  for (uint32_t heavy = QS_MOST_HALF, tried = 0; heavy > 0 && tried < 3; heavy--) {
    const uint32_t light = MAX((2 * heavy * fewer + more) / (2 * more), 1);
    const QsByColour half = candidates.white < candidates.black ? (QsByColour){heavy, light}
                                                                : (QsByColour){light, heavy};
    if (half.white * longest.white > QS_MOST_SUM || half.black * longest.black > QS_MOST_SUM)
      continue;
    const uint32_t error = MAX(heavy * fewer, light * more) - MIN(heavy * fewer, light * more);
    best = error < least_error ? half : best;
    least_error = MIN(error, least_error);
    tried++;
  }
  const gint64 limit =
      2 * ((gint64)(best.white + best.black) * queens - (gint64)best.black * candidates.black);
  return (QsHalfWeights){(uint8_t)best.white, (uint8_t)best.black,
                         (uint8_t)CLAMP((limit + 3) / 4, 0, 63 * 4)};
}

#endif
