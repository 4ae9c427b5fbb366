#include "solve/split/survey.h"

#include <string.h>

enum {
  SQUARES_FOR_A_SHARE = 32
};

QsSurvey qs_survey(QsWalk *walk) {
  const uint32_t level = walk->level;
  const uint32_t open = walk->levels - level;
  const uint32_t *rows = walk->rows;
  bool reachable[QS_MAX_SURVEY_ROWS];
  memset(reachable, false, open);
  QsSurvey found = {.tightest = level};
  uint32_t fewest = UINT32_MAX;
  for (uint32_t i = level; i < walk->levels && fewest > 0; i++) {
    uint32_t count = 0;
    for (uint32_t j = 0; j < open; j++) {
      const bool is = qs_walk_is_open(walk, (QsSquare){rows[i], walk->columns[level + j]});
      reachable[j] |= is;
      count += is;
    }
    if (count < fewest || (count == fewest && rows[i] < rows[found.tightest])) {
      fewest = count;
      found.tightest = i;
    }
    found.squares += count;
  }
  walk->work += (uint64_t)open * open;
  found.hopeless = fewest == 0 || memchr(reachable, false, open);
  return found;
}

QsLineSample qs_survey_sample(const QsOpenLines *open, uint32_t index, uint64_t seed,
                              uint32_t wanted, uint32_t *crossing) {
  const bool is_row = index < open->count;
  const uint32_t line = is_row ? open->rows[index] : open->columns[index - open->count];
  QsRing ring = qs_ring_new(seed, index, open->count);
  QsLineSample sample = {0};
  for (; sample.found < wanted && sample.looked_at < open->count; sample.looked_at++) {
    const uint32_t other = (is_row ? open->columns : open->rows)[qs_ring_next(&ring)];
    const QsSquare square = is_row ? (QsSquare){line, other} : (QsSquare){other, line};
    crossing[sample.found] = other;
    sample.found += qs_placement_is_safe(open->placement, square);
  }
  return sample;
}

double qs_survey_tightest_share(const QsWalk *walk) {
  const QsOpenLines open = qs_survey_open_lines(walk);
  double least = 1;
  for (uint32_t index = 0; open.count > 0 && index < 2 * open.count && least > 0; index++) {
    uint32_t crossing[SQUARES_FOR_A_SHARE];
    const QsLineSample sample = qs_survey_sample(&open, index, 0, SQUARES_FOR_A_SHARE, crossing);
    const double share = (double)sample.found / sample.looked_at;
    least = share < least ? share : least;
  }
  return least;
}
