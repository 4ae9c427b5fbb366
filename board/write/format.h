/* Boards as text: the table of formats, and writing in one of them. */
#ifndef QS_BOARD_WRITE_FORMAT_H
#define QS_BOARD_WRITE_FORMAT_H

#include "board/write/writer.h"

QsChoices qs_formats, qs_orders;

/* Refuses positions of this size and kind if the writer's format cannot show them. It does not look
 * at their squares. */
gboolean qs_writer_accepts(const QsWriter *writer, const QsPosition *kind, GError **error);

/* The same for the square boards of a built-in goal. */
gboolean qs_format_accepts(const QsFormat *format, uint32_t size, gboolean by_rows, GError **error);

/* Returns FALSE once output has failed or a position was refused; qs_writer_finish then gives the
 * reason. The writer's order applies only to a position that is given by rows. */
gboolean qs_writer_add(QsWriter *writer, const QsPosition *position);
gboolean qs_writer_finish(QsWriter *writer, GError **error);

#endif
