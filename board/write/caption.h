/* Words for the symmetries that a position has of its own, as a caption gives them. */
#ifndef QS_BOARD_WRITE_CAPTION_H
#define QS_BOARD_WRITE_CAPTION_H

#include "board/position.h"

/* Each is a constant, or NULL if there is nothing to say. */
typedef struct {
  const char *kept;    /* such as "unchanged by a half turn" */
  const char *swapped; /* such as "a reflection swaps the colours" */
} QsSymmetryCaption;

QsSymmetryCaption qs_symmetry_caption_of(const QsPosition *position);

#endif
