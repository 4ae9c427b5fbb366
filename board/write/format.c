#include "board/write/format.h"

#include "board/write/picture.h"
#include "board/write/terminal.h"

#include <errno.h>

enum {
  MAX_DRAWN_SIZE = 2000,
  MAX_SVG_SIZE = 200,
  MAX_KEPT_LINE_SIZE = 100000
};

static void put_row(QsWriter *writer, uint32_t column) {
  GString *text = writer->output->pending;
  const gsize start = text->len;
  g_string_set_size(text, start + writer->size);
  memset(text->str + start, '.', writer->size);
  text->str[start + column] = 'Q';
}

static void write_grid(QsWriter *writer, const uint32_t *columns) {
  if (qs_terminal_fits(writer->terminal, writer->size)) {
    g_autofree uint32_t *squares = g_new(uint32_t, writer->size);
    const QsPosition position = qs_position_of_board(writer->size, columns, squares);
    qs_terminal_draw(writer, &position);
    return;
  }
  for (uint32_t row = 0; row < writer->size; row++) {
    put_row(writer, columns[row]);
    g_string_append_c(writer->output->pending, '\n');
  }
}

/* A line of many megabytes goes out in pieces, rather than being kept. */
static void stream_numbers(QsWriter *writer, const uint32_t *columns, QsLineStyle style) {
  enum {
    ROWS_AT_ONCE = 512
  };
  for (uint32_t row = 0; row < writer->size && qs_output_commit(writer->output);) {
    char text[ROWS_AT_ONCE * QS_LINE_MAX_ROW_BYTES];
    char *end = text;
    do {
      if (style == QS_LINE_ROW_ORDER)
        end = qs_line_put_number(end, row + 1);
      end = qs_line_put_number(end, columns[row] + 1);
      if (style == QS_LINE_COLUMN_ORDER)
        end = qs_line_put_number(end, row + 1);
    } while (++row < writer->size && row % ROWS_AT_ONCE != 0);
    if (row == writer->size)
      end[-1] = '\n';
    g_string_append_len(writer->output->pending, text, end - text);
  }
}

static void write_numbers(QsWriter *writer, const uint32_t *columns, QsLineStyle style) {
  if (writer->size > MAX_KEPT_LINE_SIZE) {
    stream_numbers(writer, columns, style);
    return;
  }
  if (writer->line.size != writer->size) {
    qs_line_clear(&writer->line);
    if (!qs_line_init(&writer->line, writer->size, style))
      writer->output->failure = ENOMEM;
  }
  if (writer->output->failure)
    return;
  const size_t length = qs_line_render(&writer->line, columns);
  g_string_append_len(writer->output->pending, writer->line.text, (gssize)length);
}

static void write_perm(QsWriter *writer, const uint32_t *columns) {
  write_numbers(writer, columns, QS_LINE_COLUMNS);
}

static void write_judge(QsWriter *writer, const uint32_t *columns) {
  const QsLineStyle style = writer->order->style;
  g_autofree uint32_t *rows = writer->keeps_orientation && style == QS_LINE_COLUMN_ORDER
                                  ? g_new0(uint32_t, writer->size)
                                  : NULL;
  for (uint32_t row = 0; rows && row < writer->size; row++)
    rows[columns[row]] = row;
  write_numbers(writer, rows ? rows : columns, style);
}

static void write_digits(QsWriter *writer, const uint32_t *columns) {
  for (uint32_t row = 0; row < writer->size; row++)
    g_string_append_c(writer->output->pending, (char)('0' + columns[row]));
  g_string_append_c(writer->output->pending, '\n');
}

static void write_leetcode(QsWriter *writer, const uint32_t *columns) {
  GString *text = writer->output->pending;
  g_string_append(text, writer->written > 0 ? ",[" : "[[");
  for (uint32_t row = 0; row < writer->size; row++) {
    g_string_append(text, row > 0 ? ",\"" : "\"");
    put_row(writer, columns[row]);
    g_string_append_c(text, '"');
  }
  g_string_append_c(text, ']');
}

static void finish_leetcode(QsWriter *writer) {
  g_string_append(writer->output->pending, writer->written > 0 ? "]\n" : "[]\n");
}

/* A letter for each square, row by row. */
static char *spell_position(const QsPosition *position) {
  char *letters = g_strnfill((gsize)position->size * position->size, '.');
  const char *queens = position->colours == 2 ? "WB" : "Q";
  for (uint32_t i = 0; i < qs_position_length(position); i++)
    letters[position->squares[i]] = queens[i / position->queens];
  return letters;
}

static void write_grid_position(QsWriter *writer, const QsPosition *position) {
  if (qs_terminal_fits(writer->terminal, position->size)) {
    qs_terminal_draw(writer, position);
    return;
  }
  g_autofree char *letters = spell_position(position);
  for (size_t row = 0; row < position->size; row++) {
    g_string_append_len(writer->output->pending, letters + row * position->size, position->size);
    g_string_append_c(writer->output->pending, '\n');
  }
}

static void write_judge_position(QsWriter *writer, const QsPosition *position) {
  for (uint32_t i = 0; i < qs_position_length(position); i++) {
    const QsSquare queen = qs_position_square(position, i);
    char text[QS_LINE_MAX_ROW_BYTES];
    const char *end = qs_line_put_number(qs_line_put_number(text, queen.row + 1), queen.column + 1);
    const gboolean is_last = i + 1 == qs_position_length(position);
    g_string_append_len(writer->output->pending, text, end - text - (is_last ? 1 : 0));
  }
  g_string_append_c(writer->output->pending, '\n');
}

static void write_leetcode_position(QsWriter *writer, const QsPosition *position) {
  GString *text = writer->output->pending;
  g_autofree char *letters = spell_position(position);
  g_string_append(text, writer->written > 0 ? ",[" : "[[");
  for (size_t row = 0; row < position->size; row++)
    g_string_append_printf(text, "%s\"%.*s\"", row > 0 ? "," : "", (int)position->size,
                           letters + row * position->size);
  g_string_append_c(text, ']');
}

static const QsFormat formats[] = {
    {.choice = {.name = "grid", .summary = "rows of Q and dots; on a terminal, a chessboard"},
     .max_size = MAX_DRAWN_SIZE,
     .after_label = ":\n",
     .write = write_grid,
     .write_position = write_grid_position},
    {.choice = {.name = "perm", .summary = "each row's column, from 1"},
     .max_size = QS_MAX_SIZE,
     .after_label = ": ",
     .write = write_perm},
    {.choice = {.name = "digits", .summary = "each row's column as one digit, from 0"},
     .max_size = 10,
     .after_label = ": ",
     .write = write_digits},
    {.choice = {.name = "judge", .summary = "each queen's row and column, from 1"},
     .max_size = QS_MAX_SIZE,
     .after_label = ": ",
     .write = write_judge,
     .write_position = write_judge_position},
    {.choice = {.name = "leetcode", .summary = "a JSON array of arrays of rows"},
     .max_size = MAX_DRAWN_SIZE,
     .write = write_leetcode,
     .write_position = write_leetcode_position,
     .finish = finish_leetcode},
    {.choice = {.name = "svg", .summary = "a picture of one board, or a captioned sheet"},
     .max_size = MAX_SVG_SIZE,
     .write = qs_picture_add_svg,
     .write_position = qs_picture_add_position,
     .finish = qs_picture_finish_svg},
};
QS_DEFINE_CHOICES(qs_formats, formats)

static const QsOrder orders[] = {
    {.choice = {.name = "column", .summary = "column by column, as the task's sample has it"},
     .style = QS_LINE_COLUMN_ORDER},
    {.choice = {.name = "row", .summary = "row by row, as the task's text has it"},
     .style = QS_LINE_ROW_ORDER},
};
QS_DEFINE_CHOICES(qs_orders, orders)

gboolean qs_format_accepts(const QsFormat *format, uint32_t size, gboolean by_rows,
                           GError **error) {
  if (!by_rows && !format->write_position)
    return qs_fail(error, QS_ERROR_INPUT,
                   "--format %s needs one queen in each row, which this goal does not give; use "
                   "--format grid, judge, leetcode or svg",
                   format->choice.name);
  return size <= format->max_size ||
         qs_fail(error, QS_ERROR_TOO_LARGE,
                 "format %s shows boards up to N=%u, not %u; use --format %s", format->choice.name,
                 format->max_size, size, by_rows ? "perm" : "judge");
}

gboolean qs_writer_add(QsWriter *writer, const QsPosition *position) {
  writer->size = position->size;
  if (writer->format->write == write_grid && writer->written > 0)
    g_string_append_c(writer->output->pending, '\n');
  if (writer->label && writer->format->after_label)
    g_string_append_printf(writer->output->pending, "%s%s", writer->label,
                           writer->format->after_label);
  if (position->by_rows)
    writer->format->write(writer, position->squares);
  else
    writer->format->write_position(writer, position);
  writer->written++;
  return qs_output_commit(writer->output) && !writer->refusal;
}

gboolean qs_writer_finish(QsWriter *writer, GError **error) {
  if (writer->refusal) {
    g_propagate_error(error, g_steal_pointer(&writer->refusal));
    return FALSE;
  }
  if (writer->format->finish)
    writer->format->finish(writer);
  return qs_output_flush(writer->output, error);
}
