/* An instance may have any group of symmetries, so its frames are found by search.
 *
 * Take an outer column, and the rows and columns that the symmetries move it to. Give those lines
 * queens in every way, and keep a way only if none of its images is smaller. The symmetries that
 * leave it as it is remain to be broken, so the next column does the same with just those.
 *
 * With one square of the main diagonal blocked, only the transposition is left. The lines are the
 * first column and the first row, and of the frames {(0, 2), (5, 0)} and {(0, 5), (2, 0)} the first
 * is kept.
 *
 * Checkpoints count frames in this order, so changing it needs a new checkpoint version. */
#include "solve/direct/count/frames.h"

#include "board/placement.h"

enum {
  MOST_LINES = 4 /* that symmetries move one column to */
};

typedef struct {
  QsPlacement placement;
  QsFrame frame;
  uint32_t least_queens;
  GArray *frames;
} Search;

/* The symmetries in `group` that keep the queens, or 0 if one makes them smaller. */
static QsGroup keepers_of_least(const QsPlacement *placement, QsGroup group) {
  const uint32_t size = placement->problem->size;
  QsGroup keepers = QS_TRIVIAL_GROUP;
  for (QsSymmetry symmetry = 1; symmetry < QS_SYMMETRY_COUNT; symmetry++) {
    if (!qs_group_has(group, symmetry))
      continue;
    uint32_t image[QS_MAX_COUNTED_SIZE];
    memset(image, 0xff, sizeof image);
    for (uint32_t row = 0; row < size; row++)
      if (placement->columns[row] != QS_NO_QUEEN) {
        const QsSquare moved =
            qs_symmetry_move(symmetry, size, (QsSquare){row, placement->columns[row]});
        image[moved.row] = moved.column;
      }
    const int order = qs_board_compare(size, image, placement->columns);
    if (order < 0)
      return 0;
    keepers |= (QsGroup)(order == 0) << symmetry;
  }
  return keepers;
}

/* The open column nearest to a side, or QS_NO_QUEEN. */
static uint32_t outer_column(const QsPlacement *placement) {
  const uint32_t size = placement->problem->size;
  for (uint32_t i = 0; i < size; i++) {
    const uint32_t column = i % 2 ? size - 1 - i / 2 : i / 2;
    if (!qs_bits_test(placement->taken, column))
      return column;
  }
  return QS_NO_QUEEN;
}

static gboolean image_is_open(const QsPlacement *placement, uint32_t column, QsSymmetry symmetry) {
  const QsSquare end = qs_symmetry_move(symmetry, placement->problem->size, (QsSquare){0, column});
  return symmetry & QS_TRANSPOSE ? placement->columns[end.row] == QS_NO_QUEEN
                                 : !qs_bits_test(placement->taken, end.column);
}

static void extend(Search *search, QsGroup group);

static void fill_images(Search *search, QsGroup group, uint32_t column) {
  QsPlacement *placement = &search->placement;
  const uint32_t size = placement->problem->size;
  QsSymmetry symmetry = 0;
  while (symmetry < QS_SYMMETRY_COUNT &&
         !(qs_group_has(group, symmetry) && image_is_open(placement, column, symmetry)))
    symmetry++;
  if (symmetry == QS_SYMMETRY_COUNT) {
    const QsGroup keepers = keepers_of_least(placement, group);
    if (keepers)
      extend(search, keepers);
    return;
  }
  for (uint32_t row = 0; row < size; row++) {
    const QsSquare square = qs_symmetry_move(symmetry, size, (QsSquare){row, column});
    if (!qs_placement_fits(placement, square))
      continue;
    qs_placement_toggle(placement, square);
    search->frame.queens[search->frame.queen_count++] = square;
    fill_images(search, group, column);
    search->frame.queen_count--;
    qs_placement_toggle(placement, square);
  }
}

static void extend(Search *search, QsGroup group) {
  const uint32_t queens = search->frame.queen_count;
  const uint32_t column = outer_column(&search->placement);
  if ((group != QS_TRIVIAL_GROUP || queens < search->least_queens) &&
      queens + MOST_LINES <= QS_MAX_FRAME_QUEENS && column != QS_NO_QUEEN) {
    fill_images(search, group, column);
    return;
  }
  search->frame.group = group;
  g_array_append_val(search->frames, search->frame);
}

GArray *qs_instance_frames_new(const QsProblem *problem, QsGroup group, guint wanted) {
  Search search = {.frame = {.narrowed_row = QS_NO_QUEEN}};
  if (!qs_placement_init(&search.placement, problem)) {
    qs_placement_clear(&search.placement);
    return NULL;
  }
  search.frames = g_array_new(FALSE, FALSE, sizeof(QsFrame));
  const gboolean is_legal = qs_placement_add_all(&search.placement, problem->placed,
                                                 problem->placed_count) == problem->placed_count;
  while (is_legal && search.frames->len < wanted &&
         search.least_queens++ <= QS_MAX_FRAME_QUEENS - MOST_LINES) {
    g_array_set_size(search.frames, 0);
    extend(&search, group);
  }
  qs_placement_clear(&search.placement);
  return search.frames;
}
