#include "proof/check/classes.h"

static gboolean fits(QsMap map, QsBoardShape board) {
  return (!(map & QS_MAP_TRANSPOSE) || board.rows == board.columns) &&
         (!(map & QS_MAP_SWAP_COLOURS) || board.colours == 2);
}

static QsSolution *image_of(const QsSolution *solution, QsMap map, QsBoardShape board) {
  const uint32_t area = board.rows * board.columns;
  QsSolution *image = qs_solution_new(solution->length);
  for (uint32_t i = 0; i < solution->length; i++) {
    const QsProofPiece piece = solution->pieces[i];
    const uint32_t colour = piece / area ^ (map & QS_MAP_SWAP_COLOURS ? 1 : 0);
    const QsSquare square =
        qs_map_rectangle(map, board.rows, board.columns,
                         (QsSquare){piece % area / board.columns, piece % board.columns});
    image->pieces[i] = colour * area + square.row * board.columns + square.column;
  }
  qsort(image->pieces, image->length, sizeof(QsProofPiece), qs_proof_piece_compare);
  return image;
}

/* Counts the solutions that the map leaves as they are. */
static gboolean is_closed_under(QsMap map, QsBoardShape board, GHashTable *solutions,
                                guint64 *fixed) {
  GHashTableIter each;
  g_hash_table_iter_init(&each, solutions);
  for (gpointer solution; g_hash_table_iter_next(&each, &solution, NULL);) {
    g_autofree QsSolution *image = image_of(solution, map, board);
    if (!g_hash_table_contains(solutions, image))
      return FALSE;
    *fixed += qs_solution_equal(image, solution) ? 1 : 0;
  }
  return TRUE;
}

/* The maps that keep a set are a group. By Burnside's lemma, it has as many classes as a map fixes
 * solutions on average. */
gboolean qs_classes_find(QsBoardShape board, GHashTable *solutions, const QsStop *stop,
                         QsClasses *classes, GError **error) {
  *classes = (QsClasses){.map_count = 1};
  guint64 all_fixed = g_hash_table_size(solutions);
  for (QsMap map = 1; map < QS_MAP_COUNT; map++) {
    guint64 fixed = 0;
    if (!qs_stop_check(stop, error))
      return FALSE;
    if (fits(map, board) && is_closed_under(map, board, solutions, &fixed)) {
      classes->maps[classes->map_count++] = map;
      all_fixed += fixed;
    }
  }
  classes->count = all_fixed / classes->map_count;
  return TRUE;
}

/* Tables of classes differ in their group, so a count of classes means little without it. */
void qs_classes_describe(const QsClasses *classes, GString *text) {
  static const char *const names[QS_MAP_SWAP_COLOURS] = {
      [0] = "the identity",
      [QS_MAP_MIRROR] = "the left-right reflection",
      [QS_MAP_FLIP] = "the top-bottom reflection",
      [QS_MAP_MIRROR | QS_MAP_FLIP] = "the half turn",
      [QS_MAP_TRANSPOSE] = "the reflection in the main diagonal",
      [QS_MAP_TRANSPOSE | QS_MAP_MIRROR] = "the quarter turn clockwise",
      [QS_MAP_TRANSPOSE | QS_MAP_FLIP] = "the quarter turn anticlockwise",
      [QS_MAP_TRANSPOSE | QS_MAP_MIRROR | QS_MAP_FLIP] = "the reflection in the antidiagonal"};
  g_string_append_printf(text, " in %" G_GUINT64_FORMAT " class%s under ", classes->count,
                         classes->count == 1 ? "" : "es");
  /* If the plain swap is among the maps, their second half is the first with that swap. */
  const gboolean has_swap = classes->maps[classes->map_count / 2] == QS_MAP_SWAP_COLOURS;
  const guint count = classes->map_count / (has_swap ? 2 : 1);
  if (count == G_N_ELEMENTS(names) && classes->maps[count - 1] < QS_MAP_SWAP_COLOURS)
    g_string_append(text, "all 8 rotations and reflections");
  else
    for (guint i = 0; i < count; i++)
      g_string_append_printf(text, "%s%s%s",
                             i == 0          ? ""
                             : i + 1 < count ? ", "
                                             : " and ",
                             names[classes->maps[i] % QS_MAP_SWAP_COLOURS],
                             classes->maps[i] & QS_MAP_SWAP_COLOURS ? " with colours swapped" : "");
  if (has_swap)
    g_string_append(text, ", with the swap of colours");
}
