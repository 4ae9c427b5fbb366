/* The solutions of a file without a board, as the SAT and PB competitions have them. */
#ifndef QS_BOARD_WRITE_MODEL_H
#define QS_BOARD_WRITE_MODEL_H

#include "board/write/writer.h"

/* No row of the table, since such a file has no other way to be shown as text. */
extern const QsFormat qs_format_of_models;

#endif
