#include "cli/canon-json.h"

#include "board/read/boards/pieces.h"

#include <jansson.h>

enum {
  MAX_BYTES = 2 << 20 /* Jansson needs up to 40 times as much */
};

static gboolean take_squares(json_t *pairs, json_int_t size, GArray *queens) {
  for (size_t i = 0; i < json_array_size(pairs); i++) {
    json_int_t row;
    json_int_t column;
    if (json_unpack(json_array_get(pairs, i), "[II!]", &row, &column) != 0 ||
        MIN(row, column) < 0 || MAX(row, column) >= size)
      return FALSE;
    g_array_append_vals(queens, &(const QsSquare[]){{(uint32_t)row, (uint32_t)column}}, 1);
  }
  return json_is_array(pairs);
}

static gboolean take_object(QsScanner *scanner, json_t *object) {
  json_int_t rows;
  json_int_t columns;
  if (json_unpack(object, "{sIsI}", "rows", &rows, "columns", &columns) != 0 || rows != columns ||
      rows < 1 || rows > QS_MAX_SIZE)
    return FALSE;
  scanner->size = (uint32_t)rows;
  g_array_set_size(scanner->queens, 0);
  g_array_set_size(scanner->black, 0);
  if (scanner->position.colours == 2)
    return take_squares(json_object_get(object, "white"), rows, scanner->queens) &&
           take_squares(json_object_get(object, "black"), rows, scanner->black);
  return take_squares(json_object_get(object, "queens"), rows, scanner->queens) &&
         (scanner->position.colours == 1 || scanner->queens->len == rows);
}

gboolean cli_scan_json_line(QsScanner *scanner) {
  if (!qs_skip_punctuation(scanner, 0) || scanner->depth > 0 || *scanner->text != '{' ||
      strnlen(scanner->text, MAX_BYTES) == MAX_BYTES)
    return FALSE;
  json_t *object = json_loads(scanner->text, JSON_REJECT_DUPLICATES, NULL);
  const gboolean is_taken = object && take_object(scanner, object);
  json_decref(object);
  if (!is_taken)
    return FALSE;
  scanner->text += strlen(scanner->text);
  scanner->first_line = qs_reader_line_number(scanner->reader);
  scanner->form = QS_FORM_JUDGE;
  scanner->lists = (QsLists){0};
  scanner->has_board = TRUE;
  return TRUE;
}
