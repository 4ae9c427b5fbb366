#include "board/write/caption.h"

#include <glib.h>

/* Each motion turns the board some quarters, after a reflection or without one. A set of motions
 * has a bit for each. */
enum {
  QUARTERS = 4,
  MOTIONS = 2 * QUARTERS,
  QUARTER_TURN = 1 << 1,
  HALF_TURN = 1 << 2,
  REFLECTIONS = 15 << QUARTERS
};

static QsSquare move(unsigned motion, uint32_t size, QsSquare square) {
  if (motion >= QUARTERS)
    square = (QsSquare){square.column, square.row};
  for (unsigned turn = 0; turn < motion % QUARTERS; turn++)
    square = (QsSquare){square.column, size - 1 - square.row};
  return square;
}

/* The motions that take each queen to one of her own colour, or with `swap` of the other. */
static unsigned matching_motions(const QsPosition *position, uint32_t swap) {
  const uint32_t size = position->size;
  g_autofree guint8 *held_by = g_new0(guint8, (size_t)size * size); /* a colour, plus one */
  for (uint32_t i = 0; i < qs_position_length(position); i++)
    held_by[position->squares[i]] = i < position->queens ? 1 : 2;
  unsigned motions = (1 << MOTIONS) - 1;
  for (unsigned motion = 0; motion < MOTIONS; motion++)
    for (uint32_t i = 0; i < qs_position_length(position); i++) {
      const QsSquare to = move(motion, size, qs_position_square(position, i));
      const uint32_t colour = i < position->queens ? 0 : 1;
      if (held_by[to.row * size + to.column] != (colour ^ swap) + 1)
        motions &= ~(1U << motion);
    }
  return motions;
}

/* Two reflections make a turn, so these are all the cases. */
static const char *name_kept(unsigned motions) {
  if (motions & REFLECTIONS)
    return motions & QUARTER_TURN ? "unchanged by all eight symmetries"
           : motions & HALF_TURN  ? "unchanged by two reflections"
                                  : "unchanged by a reflection";
  return motions & QUARTER_TURN ? "unchanged by a quarter turn"
         : motions & HALF_TURN  ? "unchanged by a half turn"
                                : NULL;
}

/* Any one of these motions, with those that keep the colours, gives the rest. */
static const char *name_swapped(unsigned motions) {
  return motions & QUARTER_TURN  ? "a quarter turn swaps the colours"
         : motions & HALF_TURN   ? "a half turn swaps the colours"
         : motions & REFLECTIONS ? "a reflection swaps the colours"
                                 : NULL;
}

QsSymmetryCaption qs_symmetry_caption_of(const QsPosition *position) {
  if (position->size == 1 || position->queens == 0)
    return (QsSymmetryCaption){0};
  return (QsSymmetryCaption){.kept = name_kept(matching_motions(position, 0)),
                             .swapped = name_swapped(matching_motions(position, 1))};
}
