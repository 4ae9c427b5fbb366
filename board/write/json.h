/* Solutions as JSON, one object to a line. */
#ifndef QS_BOARD_WRITE_JSON_H
#define QS_BOARD_WRITE_JSON_H

#include "board/write/writer.h"

void qs_json_write_solution(QsWriter *writer, const QsPosition *position);

/* Appends any text as a JSON string. */
void qs_json_append_string(GString *json, const char *text);

#endif
