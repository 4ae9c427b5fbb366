#include "board/write/format.h"

#include "board/write/diagram.h"
#include "board/write/json.h"
#include "board/write/picture.h"
#include "board/write/terminal.h"

#include <errno.h>

enum {
  MAX_DRAWN_SIZE = 2000,
  MAX_SVG_SIZE = 200,
  MAX_KEPT_LINE_SIZE = 100000
};

static void put_row(const QsWriter *writer, const QsDiagram *diagram, uint32_t row) {
  g_string_append_len(writer->output->pending, qs_diagram_at(diagram, (QsSquare){row, 0}),
                      diagram->columns);
}

static void write_grid(QsWriter *writer, const QsPosition *position) {
  g_auto(QsDiagram) diagram = qs_diagram_of(position);
  if (qs_terminal_fits(writer->terminal, diagram.columns)) {
    qs_terminal_draw(writer, &diagram);
    return;
  }
  for (uint32_t row = 0; row < diagram.rows; row++) {
    put_row(writer, &diagram, row);
    g_string_append_c(writer->output->pending, '\n');
  }
}

static void write_leetcode(QsWriter *writer, const QsPosition *position) {
  GString *text = writer->output->pending;
  g_auto(QsDiagram) diagram = qs_diagram_of(position);
  g_string_append(text, writer->written > 0 ? ",[" : "[[");
  for (uint32_t row = 0; row < diagram.rows; row++) {
    g_string_append(text, row > 0 ? ",\"" : "\"");
    put_row(writer, &diagram, row);
    g_string_append_c(text, '"');
  }
  g_string_append_c(text, ']');
}

static void finish_leetcode(QsWriter *writer) {
  g_string_append(writer->output->pending, writer->written > 0 ? "]\n" : "[]\n");
}

/* A line of many megabytes goes out in pieces, rather than being kept. */
static void stream_numbers(QsWriter *writer, uint32_t size, const uint32_t *columns,
                           QsLineStyle style) {
  enum {
    ROWS_AT_ONCE = 512
  };
  for (uint32_t row = 0; row < size && qs_output_commit(writer->output);) {
    char text[ROWS_AT_ONCE * QS_LINE_MAX_ROW_BYTES];
    char *end = text;
    do {
      if (style == QS_LINE_ROW_ORDER)
        end = qs_line_put_number(end, row + 1);
      end = qs_line_put_number(end, columns[row] + 1);
      if (style == QS_LINE_COLUMN_ORDER)
        end = qs_line_put_number(end, row + 1);
    } while (++row < size && row % ROWS_AT_ONCE != 0);
    if (row == size)
      end[-1] = '\n';
    g_string_append_len(writer->output->pending, text, end - text);
  }
}

static void write_numbers(QsWriter *writer, uint32_t size, const uint32_t *columns,
                          QsLineStyle style) {
  if (size > MAX_KEPT_LINE_SIZE) {
    stream_numbers(writer, size, columns, style);
    return;
  }
  if (writer->line.size != size) {
    qs_line_clear(&writer->line);
    if (!qs_line_init(&writer->line, size, style))
      writer->output->failure = ENOMEM;
  }
  if (writer->output->failure)
    return;
  const size_t length = qs_line_render(&writer->line, columns);
  g_string_append_len(writer->output->pending, writer->line.text, (gssize)length);
}

/* Each piece's column, after its row if `has_rows`. A slash parts two armies of unequal size. */
static void write_pieces(QsWriter *writer, const QsPosition *position, gboolean has_rows) {
  GString *text = writer->output->pending;
  const gsize start = text->len;
  const uint32_t white = qs_position_count_pieces(position, 0);
  const gboolean is_uneven =
      position->colours == 2 && white != qs_position_count_pieces(position, 1);
  if (is_uneven && white == 0)
    g_string_append(text, "/ ");
  uint32_t count = 0;
  for (QsPieceCursor piece = {0}; qs_position_next_piece(position, &piece);) {
    char numbers[QS_LINE_MAX_ROW_BYTES];
    char *end = has_rows ? qs_line_put_number(numbers, piece.square.row + 1) : numbers;
    end = qs_line_put_number(end, piece.square.column + 1);
    g_string_append_len(text, numbers, end - numbers);
    if (++count == white && is_uneven)
      g_string_append(text, "/ ");
  }
  if (text->len > start)
    g_string_truncate(text, text->len - 1); /* the last space */
  g_string_append_c(text, '\n');
}

static void write_perm(QsWriter *writer, const QsPosition *position) {
  if (position->by_rows)
    write_numbers(writer, position->size, position->squares, QS_LINE_COLUMNS);
  else
    write_pieces(writer, position, FALSE);
}

static void write_judge(QsWriter *writer, const QsPosition *position) {
  if (!position->by_rows) {
    write_pieces(writer, position, TRUE);
    return;
  }
  const QsLineStyle style = writer->order->style;
  g_autofree uint32_t *rows = writer->keeps_orientation && style == QS_LINE_COLUMN_ORDER
                                  ? g_new0(uint32_t, position->size)
                                  : NULL;
  for (uint32_t row = 0; rows && row < position->size; row++)
    rows[position->squares[row]] = row;
  write_numbers(writer, position->size, rows ? rows : position->squares, style);
}

static void write_digits(QsWriter *writer, const QsPosition *position) {
  for (QsPieceCursor piece = {0}; qs_position_next_piece(position, &piece);)
    g_string_append_c(writer->output->pending, (char)('0' + piece.square.column));
  g_string_append_c(writer->output->pending, '\n');
}

static const QsFormat formats[] = {
    {.choice = {.name = "grid", .summary = "rows of Q and dots; on a terminal, a chessboard"},
     .max_size = MAX_DRAWN_SIZE,
     .after_label = ":\n",
     .write = write_grid},
    {.choice = {.name = "perm", .summary = "each row's column, from 1"},
     .needs = QS_NEEDS_ROWS,
     .max_size = QS_MAX_SIZE,
     .after_label = ": ",
     .write = write_perm},
    {.choice = {.name = "digits", .summary = "each row's column as one digit, from 0"},
     .needs = QS_NEEDS_ROWS,
     .max_size = 10,
     .after_label = ": ",
     .write = write_digits},
    {.choice = {.name = "judge", .summary = "each queen's row and column, from 1"},
     .max_size = QS_MAX_SIZE,
     .after_label = ": ",
     .write = write_judge},
    {.choice = {.name = "leetcode", .summary = "a JSON array of arrays of rows"},
     .max_size = MAX_DRAWN_SIZE,
     .write = write_leetcode,
     .finish = finish_leetcode},
    {.choice = {.name = "svg", .summary = "a picture of one board, or a captioned sheet"},
     .max_size = MAX_SVG_SIZE,
     .write = qs_picture_add,
     .finish = qs_picture_finish_svg},
    {.choice = {.name = "json", .summary = "a JSON object on each line; also for --stats"},
     .needs = QS_NEEDS_NOTHING,
     .max_size = QS_MAX_SIZE,
     .write = qs_json_write_solution},
};
QS_DEFINE_CHOICES(qs_formats, formats)

static const QsOrder orders[] = {
    {.choice = {.name = "column", .summary = "column by column, as the task's sample has it"},
     .style = QS_LINE_COLUMN_ORDER},
    {.choice = {.name = "row", .summary = "row by row, as the task's text has it"},
     .style = QS_LINE_ROW_ORDER},
};
QS_DEFINE_CHOICES(qs_orders, orders)

static gboolean fail_without_rows(const QsFormat *format, const char *reason, GError **error) {
  return qs_fail(error, QS_ERROR_INPUT,
                 "--format %s needs one queen in each row, %s; use --format grid, judge, leetcode, "
                 "svg or json",
                 format->choice.name, reason);
}

static gboolean accepts_size(const QsFormat *format, uint32_t size, gboolean by_rows,
                             GError **error) {
  return size <= format->max_size ||
         qs_fail(error, QS_ERROR_TOO_LARGE,
                 "format %s shows boards up to N=%u, not %u; use --format %s", format->choice.name,
                 format->max_size, size, by_rows ? "perm" : "judge");
}

gboolean qs_format_accepts(const QsFormat *format, uint32_t size, gboolean by_rows,
                           GError **error) {
  return (by_rows || format->needs != QS_NEEDS_ROWS ||
          fail_without_rows(format, "which this goal does not give", error)) &&
         accepts_size(format, size, by_rows, error);
}

gboolean qs_writer_accepts(const QsWriter *writer, const QsPosition *kind, GError **error) {
  const QsFormat *format = writer->format;
  if (!kind->by_bits)
    return qs_format_accepts(format, kind->size, kind->by_rows, error);
  if (writer->file.lacks_board)
    return format->needs == QS_NEEDS_NOTHING ||
           qs_fail(error, QS_ERROR_INPUT,
                   "--format %s needs a board, and the file has no comment 'board ROWS COLUMNS'; "
                   "add one, leave --format out, or use --format json",
                   format->choice.name);
  return (kind->colours == 1 || format->needs != QS_NEEDS_ROWS ||
          fail_without_rows(format, "and cannot show two colours", error)) &&
         accepts_size(format, MAX(kind->size, kind->columns), FALSE, error);
}

/* Whether a file's solutions have one piece in each row is known only as they come. */
static gboolean accepts_rows(const QsWriter *writer, const QsPosition *position, GError **error) {
  uint32_t row = 0;
  QsPieceCursor piece = {0};
  gboolean has_piece;
  while ((has_piece = qs_position_next_piece(position, &piece)) && piece.square.row == row)
    row++;
  if (!has_piece && row == position->size)
    return TRUE;
  const gboolean is_crowded = has_piece && piece.square.row < row;
  g_autofree char *reason = g_strdup_printf("but row %u of solution %" G_GUINT64_FORMAT " has %s",
                                            is_crowded ? row : row + 1, writer->written + 1,
                                            is_crowded ? "several" : "none");
  return fail_without_rows(writer->format, reason, error);
}

static gboolean accepts_bits(const QsWriter *writer, const QsPosition *position, GError **error) {
  return qs_writer_accepts(writer, position, error) &&
         (writer->format->needs != QS_NEEDS_ROWS || accepts_rows(writer, position, error));
}

gboolean qs_writer_add(QsWriter *writer, const QsPosition *position) {
  if (writer->refusal || (position->by_bits && !accepts_bits(writer, position, &writer->refusal)))
    return FALSE;
  if (writer->format->write == write_grid && writer->written > 0)
    g_string_append_c(writer->output->pending, '\n');
  if (writer->label && writer->format->after_label)
    g_string_append_printf(writer->output->pending, "%s%s", writer->label,
                           writer->format->after_label);
  writer->format->write(writer, position);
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
