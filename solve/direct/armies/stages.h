/* The sieve's stages, for a kernel's file to include.
 *
 * Most colourings are refuted with room to spare. So the first stage levels the outer rows and the
 * inner rows apart, once for each colouring of either, against what the others bring on average. A
 * whole colouring is then a pair, and needs only its two lists of sums added up. Mostly even that
 * is needless, because the two gains together are below the limit.
 *
 * The later stages level the whole board, for the few that are left. */
#ifndef QS_SOLVE_DIRECT_ARMIES_STAGES_H
#define QS_SOLVE_DIRECT_ARMIES_STAGES_H

#include "solve/direct/armies/lanes.h"

enum {
  LEAST_PAIRED_SIZE = 13,
  FEWEST_PAIRS = 150, /* that are worth levelling apart */
  MOST_ALIKE = 462,   /* 11 choose 5 */
  MOST_SWEEPS = 12,
  SHARE_UNIT = 64
};

enum {
  OUTER,
  INNER
};

/* The colourings of the outer or the inner rows. */
typedef struct {
  uint32_t first_step, end_step;
  uint32_t least_white;                    /* rows, in the keys' beginning */
  uint32_t counts[QS_MOST_INNER_ROWS + 1]; /* by the number of further white rows */
  uint32_t keys[QS_MOST_INNER_ROWS + 1][MOST_ALIKE + LANES];
  int16_t white[MOST_DIAGONALS],
      black[MOST_DIAGONALS]; /* their squares in columns of that colour */
} Half;

INLINE void count_squares(Half *half, const QsColourings *block) {
  const uint32_t size = block->size;
  memset(half->counts, 0, sizeof half->counts);
  uint32_t rows = 0;
  for (uint32_t step = half->first_step; step < half->end_step; step++)
    rows |= UINT32_C(1) << qs_line_at_step(size, step);
  const uint64_t colours[] = {block->columns, ~block->columns & qs_all_lines(size)};
  uint64_t flipped = 0;
  for (uint32_t row = 0; row < size; row++)
    flipped |= (uint64_t)(rows >> row & 1) << (size - 1 - row);
  for (uint32_t diagonal = 0; diagonal < 2 * size; diagonal++) {
    const uint64_t falling = (uint64_t)rows << diagonal >> (size - 1);
    const uint64_t rising = flipped << diagonal >> (size - 1);
    half->white[diagonal] = (int16_t)qs_bit_count(falling & colours[0]);
    half->black[diagonal] = (int16_t)qs_bit_count(falling & colours[1]);
    half->white[2 * size + diagonal] = (int16_t)qs_bit_count(rising & colours[0]);
    half->black[2 * size + diagonal] = (int16_t)qs_bit_count(rising & colours[1]);
  }
}

INLINE void add_key(Half *half, uint32_t key) {
  const uint32_t white = qs_bit_count(key) - half->least_white;
  half->keys[white][half->counts[white]++] = key;
}

INLINE void list_halves(const QsColourings *block, Half *outer, Half *inner) {
  outer->first_step = inner->least_white = 0;
  outer->end_step = inner->first_step = block->size - block->inner;
  inner->end_step = block->size;
  outer->least_white = qs_bit_count(block->first_key);
  count_squares(outer, block);
  count_squares(inner, block);
  for (uint32_t rows = 0; rows >> block->inner == 0; rows++)
    add_key(inner, rows << (QS_MAX_CUBE_SIZE - block->size));
  const uint32_t paired =
      ~(UINT32_MAX >> (outer->end_step & ~1U)); /* rows whose opposites are outer too */
  for (uint64_t rows = 0; rows >> block->outer == 0; rows++) {
    const uint32_t key =
        block->first_key | (uint32_t)(rows << (QS_MAX_CUBE_SIZE - outer->end_step));
    if (key > block->last_key)
      break;
    if (!block->is_flip_broken || qs_key_reflect(block->size, key & paired) >= (key & paired))
      add_key(outer, key);
  }
  for (uint32_t white = 0; white <= MAX(block->outer, block->inner); white++) {
    pad_keys(outer->keys[white], outer->counts[white]);
    pad_keys(inner->keys[white], inner->counts[white]);
  }
}

/* The two halves, with so many white rows in each. */
typedef struct {
  const Half *halves[2];
  uint32_t white_rows[2];
  QsHalfWeights weights;
  uint8_t start[2][MOST_DIAGONALS];
} Pairing;

/* The halves start from opposite sums, which cancel in a pair. Each half then expects half of the
 * whole board's average. An offset is cut short where a sum might not fit its byte. */
INLINE void find_offsets(Pairing *pairing, uint32_t size) {
  int16_t offsets[MOST_DIAGONALS] = {0};
  int16_t least[2][MOST_DIAGONALS];
  int16_t most[2][MOST_DIAGONALS];
  const int16_t white = pairing->weights.white;
  const int16_t black = pairing->weights.black;
  const uint32_t padded = (4 * size + 15) & ~15U;
  for (int side = OUTER; side <= INNER; side++) {
    const Half *half = pairing->halves[side];
    const int16_t rows = (int16_t)(half->end_step - half->first_step);
    const int16_t white_rows = (int16_t)pairing->white_rows[side];
    const int16_t black_rows = (int16_t)(rows - white_rows);
    const int16_t rise =
        (int16_t)((side == INNER ? -1 : 1) * SHARE_UNIT / 2 * white * white_rows / rows);
    const int16_t fall =
        (int16_t)((side == INNER ? -1 : 1) * SHARE_UNIT / 2 * black * black_rows / rows);
    for (uint32_t d = 0; d < padded; d++) {
      offsets[d] = (int16_t)(offsets[d] + rise * half->white[d] - fall * half->black[d]);
      least[side][d] = (int16_t)(black * MIN(half->black[d], black_rows) - QS_MOST_SUM);
      most[side][d] = (int16_t)(QS_MOST_SUM - white * MIN(half->white[d], white_rows));
    }
  }
  for (uint32_t d = 0; d < padded; d++) {
    int16_t offset = (int16_t)((offsets[d] + SHARE_UNIT / 2) >> 6);
    offset = MAX(offset, (int16_t)MAX(least[INNER][d], (int16_t)-most[OUTER][d]));
    offset = MIN(offset, (int16_t)MIN(most[INNER][d], (int16_t)-least[OUTER][d]));
    pairing->start[OUTER][d] = (uint8_t)(QS_LEVEL - offset);
    pairing->start[INNER][d] = (uint8_t)(QS_LEVEL + offset);
  }
}

/* Levels one vector of a half's colourings. Returns their gains. */
static TARGET Bytes level_half(const Board *board, const Pairing *pairing, int side, size_t first,
                               Bytes *sums) {
  const uint32_t size = board->size;
  const Half *half = pairing->halves[side];
  Rows rows;
  rows_init(&rows, board, half->first_step, half->end_step,
            half->keys[pairing->white_rows[side] - half->least_white] + first,
            all(pairing->weights.white), all(pairing->weights.black));
  for (uint32_t d = 0; d < 4 * size; d++)
    sums[d] = all(pairing->start[side][d]);
  Shares shares;
  add_halves(size, &rows, sums);
  /* The outer colourings are fewer, and harder to level. */
  if (side == OUTER) {
    sweep(size, &rows, sums, shares, TRUE, FALSE);
    sweep(size, &rows, sums, shares, FALSE, TRUE);
  } else {
    sweep(size, &rows, sums, shares, TRUE, TRUE);
  }
  return gain_of(size, sums);
}

/* `opposites` has QS_LEVEL - e(d) for the outer colouring. */
INLINE Bytes gain_of_pairs(const QsColourings *block, const Bytes *inner_sums,
                           const Bytes *opposites, size_t lane) {
  Bytes parts[4] = {{0}};
  const uint8_t *opposite = (const uint8_t *)opposites + lane;
  for (size_t d = 0; d < 4 * (size_t)block->size; d += 4)
#pragma GCC unroll 4
    for (size_t i = 0; i < 4; i++)
      parts[i] = capped_sum(parts[i], excess(inner_sums[d + i], all(opposite[(d + i) * LANES])));
  return quarter_of(parts);
}

INLINE void keep_pairs(uint32_t outer_key, const uint32_t *inner_keys, uint64_t lanes,
                       GArray *survivors) {
  uint32_t keys[LANES];
  guint count = 0;
  for (; lanes; lanes &= lanes - 1)
    keys[count++] = outer_key | inner_keys[qs_lowest_bit(lanes)];
  if (count > 0)
    g_array_append_vals(survivors, keys, count);
}

static TARGET void sieve_pairs(const Board *board, const Pairing *pairing, GArray *survivors) {
  const QsColourings *block = board->block;
  enum {
    MOST_VECTORS = (MOST_ALIKE + LANES - 1) / LANES
  };
  const Half *outer = pairing->halves[OUTER];
  const Half *inner = pairing->halves[INNER];
  const uint32_t outer_white = pairing->white_rows[OUTER] - outer->least_white;
  const uint32_t inner_white = pairing->white_rows[INNER];
  const size_t outer_count = outer->counts[outer_white];
  Bytes opposites[MOST_VECTORS][MOST_DIAGONALS];
  Bytes outer_gains[MOST_VECTORS];
  for (size_t v = 0; v * LANES < outer_count; v++) {
    outer_gains[v] = level_half(board, pairing, OUTER, v * LANES, opposites[v]);
    for (uint32_t d = 0; d < 4 * block->size; d++)
      opposites[v][d] = all((uint8_t)(2 * QS_LEVEL)) - opposites[v][d];
  }
  const Bytes limit = all(pairing->weights.limit);
  for (size_t first = 0; first < inner->counts[inner_white]; first += LANES) {
    Bytes sums[MOST_DIAGONALS];
    const Bytes gains = level_half(board, pairing, INNER, first, sums);
    const uint64_t used = first_lanes(MIN(inner->counts[inner_white] - first, LANES));
    uint8_t greatest = 0;
    for (size_t lane = 0; lane < LANES; lane++)
      greatest = MAX(greatest, gains[lane]);
    for (size_t v = 0; v * LANES < outer_count; v++)
      for (uint64_t doubtful = lanes_not_below(capped_sum(outer_gains[v], all(greatest)), limit) &
                               first_lanes(MIN(outer_count - v * LANES, LANES));
           doubtful; doubtful &= doubtful - 1) {
        const size_t lane = qs_lowest_bit(doubtful);
        const Bytes gain = lesser(gain_of_pairs(block, sums, opposites[v], lane),
                                  capped_sum(gains, all(outer_gains[v][lane])));
        keep_pairs(outer->keys[outer_white][v * LANES + lane], inner->keys[inner_white] + first,
                   lanes_not_below(gain, limit) & used, survivors);
      }
  }
}

INLINE QsByColour candidates_of(const QsColourings *block, uint32_t white_rows) {
  const uint32_t columns = qs_bit_count(block->columns);
  return (QsByColour){white_rows * columns, (block->size - white_rows) * (block->size - columns)};
}

/* Lists the colourings in which each colour has enough squares, less those that pairs refute. */
INLINE void list_colourings(const Board *board, GArray *survivors) {
  const QsColourings *block = board->block;
  Half outer;
  Half inner;
  list_halves(block, &outer, &inner);
  const gboolean pairs_help =
      block->size >= LEAST_PAIRED_SIZE && !block->unblocked && !block->wraps;
  for (uint32_t out = 0; out <= block->outer; out++)
    for (uint32_t in = 0; outer.counts[out] > 0 && in <= block->inner; in++) {
      const uint32_t outer_white = outer.least_white + out;
      const QsByColour candidates = candidates_of(block, outer_white + in);
      if (outer_white + in > block->most_rows ||
          MIN(candidates.white, candidates.black) < block->queens)
        continue;
      if (!pairs_help || outer.counts[out] * inner.counts[in] < FEWEST_PAIRS) {
        for (uint32_t i = 0; i < outer.counts[out]; i++)
          for (uint32_t j = 0; j < inner.counts[in]; j += LANES)
            keep_pairs(outer.keys[out][i], inner.keys[in] + j,
                       first_lanes(MIN(inner.counts[in] - j, LANES)), survivors);
        continue;
      }
      const QsByColour longest = {MAX(outer_white, in),
                                  MAX(outer.end_step - outer_white, block->inner - in)};
      Pairing pairing = {.halves = {&outer, &inner},
                         .white_rows = {outer_white, in},
                         .weights = qs_half_weights(candidates, longest, block->queens)};
      find_offsets(&pairing, block->size);
      sieve_pairs(board, &pairing, survivors);
    }
}

INLINE QsHalfWeights weights_for(const QsColourings *block, uint32_t white_rows,
                                 QsByColour candidates) {
  const uint32_t columns = qs_bit_count(block->columns);
  const QsByColour longest = {MIN(white_rows, columns), block->size - MAX(white_rows, columns)};
  return qs_half_weights(candidates, longest, block->queens);
}

INLINE QsHalfWeights weights_with_blocks(const QsColourings *block, uint32_t key) {
  QsByColour candidates = {0};
  for (uint32_t step = 0; step < block->size; step++) {
    const uint32_t open = block->unblocked[qs_line_at_step(block->size, step)];
    if (key << step >> (QS_MAX_CUBE_SIZE - 1))
      candidates.white += qs_bit_count(open & block->columns);
    else
      candidates.black += qs_bit_count(open & ~block->columns);
  }
  QsHalfWeights weights = weights_for(block, qs_bit_count(key), candidates);
  if (MIN(candidates.white, candidates.black) < block->queens)
    weights = (QsHalfWeights){.limit = 1};
  return weights;
}

/* Keeps the keys from `first` on that so many sweeps of the whole board do not refute. `by_rows`
 * has the weights for each number of white rows. */
static TARGET void level_boards(const Board *board, const QsHalfWeights *by_rows, int sweeps,
                                GArray *survivors, guint first) {
  const QsColourings *block = board->block;
  const uint32_t size = board->size;
  const guint end = survivors->len;
  uint32_t *keys = &g_array_index(g_array_set_size(survivors, end + LANES), uint32_t, 0);
  pad_keys(keys, end);
  guint kept = first;
  for (; first < end; first += LANES) {
    const size_t count = MIN(end - first, LANES);
    uint8_t white[LANES] = {0};
    uint8_t black[LANES] = {0};
    uint8_t limits[LANES] = {0};
    for (size_t lane = 0; lane < count; lane++) {
      const uint32_t key = keys[first + lane];
      const QsHalfWeights weights =
          block->unblocked ? weights_with_blocks(block, key) : by_rows[qs_bit_count(key)];
      white[lane] = weights.white;
      black[lane] = weights.black;
      limits[lane] = weights.limit;
    }
    const Bytes limit = vector_of(limits);
    Rows rows;
    rows_init(&rows, board, 0, size, keys + first, vector_of(white), vector_of(black));
    Bytes sums[MOST_DIAGONALS];
    Shares shares;
    for (uint32_t d = 0; d < 4 * block->size; d++)
      sums[d] = all(QS_LEVEL);
    add_halves(size, &rows, sums);
    if (sweeps == 1)
      sweep(size, &rows, sums, shares, TRUE, TRUE);
    else
      sweep(size, &rows, sums, shares, TRUE, FALSE);
    uint64_t alive = first_lanes(count) & lanes_not_below(gain_of(size, sums), limit);
    for (int done = 1; done < sweeps && alive; done++) {
      sweep(size, &rows, sums, shares, FALSE, FALSE);
      alive &= lanes_not_below(gain_of(size, sums), limit);
    }
    for (; alive; alive &= alive - 1)
      keys[kept++] = keys[first + qs_lowest_bit(alive)];
  }
  g_array_set_size(survivors, kept);
}

static TARGET void sieve(const QsColourings *block, GArray *survivors) {
  const guint first = survivors->len;
  Board board;
  board_init(&board, block);
  list_colourings(&board, survivors);
  if (block->wraps || survivors->len == first)
    return;
  QsHalfWeights by_rows[QS_MAX_CUBE_SIZE + 1];
  for (uint32_t rows = 0; rows <= MIN(block->most_rows, block->size); rows++)
    by_rows[rows] = weights_for(block, rows, candidates_of(block, rows));
  level_boards(&board, by_rows, 1, survivors, first);
  level_boards(&board, by_rows, MOST_SWEEPS, survivors, first);
}

#endif
