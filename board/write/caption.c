#include "board/write/caption.h"

#include "board/write/diagram.h"

/* Each motion turns the board some quarters, after a reflection or without one. A set of motions
 * has a bit for each. */
enum {
  QUARTERS = 4,
  MOTIONS = 2 * QUARTERS,
  QUARTER_TURN = 1 << 1,
  HALF_TURN = 1 << 2,
  REFLECTIONS = 15 << QUARTERS
};

static gboolean changes_shape(unsigned motion) {
  return (motion / QUARTERS + motion) % 2 == 1;
}

static QsSquare move(unsigned motion, const QsDiagram *diagram, QsSquare square) {
  const uint32_t sides[] = {diagram->rows, diagram->columns};
  unsigned upright = motion / QUARTERS; /* which side now runs from top to bottom */
  if (motion >= QUARTERS)
    square = (QsSquare){square.column, square.row};
  for (unsigned turn = 0; turn < motion % QUARTERS; turn++, upright ^= 1)
    square = (QsSquare){square.column, sides[upright] - 1 - square.row};
  return square;
}

static char other_colour(char letter) {
  return (char)(letter == QS_WHITE_LETTER   ? QS_BLACK_LETTER
                : letter == QS_BLACK_LETTER ? QS_WHITE_LETTER
                : letter == QS_QUEEN_LETTER ? '\0'
                                            : letter);
}

/* The motions that take each queen to one of her own colour, or with `swap` of the other. */
static unsigned matching_motions(const QsPosition *position, const QsDiagram *diagram,
                                 gboolean swap) {
  /* On a single row or column, each reflection either moves nothing or is the half turn. */
  unsigned motions = MIN(diagram->rows, diagram->columns) == 1 ? HALF_TURN : (1 << MOTIONS) - 1;
  for (unsigned motion = 0; motion < MOTIONS; motion++) {
    gboolean matches = diagram->rows == diagram->columns || !changes_shape(motion);
    for (QsPieceCursor piece = {0}; matches && qs_position_next_piece(position, &piece);) {
      const char letter = *qs_diagram_at(diagram, piece.square);
      matches = *qs_diagram_at(diagram, move(motion, diagram, piece.square)) ==
                (swap ? other_colour(letter) : letter);
    }
    if (!matches)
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
  g_auto(QsDiagram) diagram = qs_diagram_of(position);
  if (diagram.rows * diagram.columns == 1 || !qs_position_next_piece(position, &(QsPieceCursor){0}))
    return (QsSymmetryCaption){0};
  return (QsSymmetryCaption){.kept = name_kept(matching_motions(position, &diagram, FALSE)),
                             .swapped = name_swapped(matching_motions(position, &diagram, TRUE))};
}
