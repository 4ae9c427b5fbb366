/* Boards as text: the table of formats, and writing in one of them. */
#ifndef QS_BOARD_WRITE_FORMAT_H
#define QS_BOARD_WRITE_FORMAT_H

#include "board/write/writer.h"

QsChoices qs_formats, qs_orders;

/* Refuses positions of a size or a kind that the format cannot show. */
gboolean qs_format_accepts(const QsFormat *format, uint32_t size, gboolean by_rows, GError **error);

/* Returns FALSE once output has failed; qs_writer_finish then gives the reason. The writer's order
 * applies only to a position that is given by rows. */
gboolean qs_writer_add(QsWriter *writer, const QsPosition *position);
gboolean qs_writer_finish(QsWriter *writer, GError **error);

#endif
