#include "board/write/json.h"

#include <jansson.h>

static int append_bytes(const char *bytes, size_t length, void *json) {
  g_string_append_len(json, bytes, (gssize)length);
  return 0;
}

void qs_json_append_string(GString *json, const char *text) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  json_t *string = json_string(valid);
  json_dump_callback(string, append_bytes, json, JSON_ENCODE_ANY);
  json_decref(string);
}

/* A board may have millions of queens, too many for a tree of Jansson's or for printf. */
static void put_square(GString *json, QsSquare square) {
  char text[QS_LINE_MAX_ROW_BYTES + 1] = "[";
  char *column = qs_line_put_number(text + 1, square.row);
  char *end = qs_line_put_number(column, square.column);
  column[-1] = ',';
  end[-1] = ']';
  g_string_append_len(json, text, end - text);
}

static void put_board(const QsWriter *writer, const QsPosition *position) {
  GString *json = writer->output->pending;
  g_string_append_printf(json, "\"rows\":%u,\"columns\":%u", position->size,
                         qs_position_columns(position));
  QsPieceCursor piece = {0};
  gboolean has_piece = qs_position_next_piece(position, &piece);
  for (uint32_t colour = 0; colour < position->colours; colour++) {
    g_string_append(json, position->colours == 1 ? ",\"queens\":["
                          : colour == 0          ? ",\"white\":["
                                                 : ",\"black\":[");
    for (const char *comma = ""; has_piece && piece.colour == colour; comma = ",") {
      put_square(g_string_append(json, comma), piece.square);
      has_piece = qs_position_next_piece(position, &piece) && qs_output_commit(writer->output);
    }
    g_string_append_c(json, ']');
  }
}

static void put_model(const QsWriter *writer, const QsPosition *position) {
  GString *json = writer->output->pending;
  g_autoptr(GString) name = g_string_new(NULL);
  g_string_append(json, "\"true\":[");
  const char *comma = "";
  for (uint32_t variable = 1; variable <= position->model_variables; variable++) {
    if (!qs_position_is_true(position, variable))
      continue;
    writer->file.spell(writer->file.names, (int)variable, g_string_truncate(name, 0));
    g_string_append(json, comma);
    comma = ",";
    if (writer->file.has_names)
      qs_json_append_string(json, name->str);
    else
      g_string_append(json, name->str);
    qs_output_commit(writer->output);
  }
  g_string_append_c(json, ']');
}

void qs_json_write_solution(QsWriter *writer, const QsPosition *position) {
  GString *json = writer->output->pending;
  g_string_append_c(json, '{');
  (writer->file.lacks_board ? put_model : put_board)(writer, position);
  if (writer->file.has_objective)
    g_string_append_printf(json, ",\"objective\":%" G_GINT64_FORMAT,
                           qs_writer_objective(writer, position));
  if (writer->label)
    qs_json_append_string(g_string_append(json, ",\"symmetry\":"), writer->label);
  g_string_append(json, "}\n");
}
