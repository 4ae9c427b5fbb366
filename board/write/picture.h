/* Boards as SVG. */
#ifndef QS_BOARD_WRITE_PICTURE_H
#define QS_BOARD_WRITE_PICTURE_H

#include "board/write/writer.h"

/* A sheet's size is known only at the end, so nothing is written before then. */
void qs_picture_add(QsWriter *writer, const QsPosition *position);
void qs_picture_finish_svg(QsWriter *writer);

/* Queens that are no solution, and the rules whose breaches are to be shown. */
typedef struct {
  uint32_t size;
  const QsSquare *queens;
  size_t count;
  size_t white; /* so many of the first are white; the others are black */
  gboolean has_two_colours, allows_attacks_within_colour;
  gboolean must_dominate, queens_must_be_attacked;
} QsAttempt;

/* Adds them to the sheet, with a line for each attack and a cross on each uncovered square. The
 * writer must have a problem. Returns FALSE if the sheet is full. */
gboolean qs_picture_add_invalid(QsWriter *writer, const QsAttempt *attempt);

#endif
