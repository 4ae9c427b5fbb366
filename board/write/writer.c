#include "board/write/writer.h"

QsWriter *qs_writer_new(QsOutput *output, const QsFormat *format, const QsOrder *order) {
  QsWriter *writer = g_new(QsWriter, 1);
  *writer = (QsWriter){.format = format,
                       .order = order,
                       .output = output,
                       .pictures = g_ptr_array_new_with_free_func(g_free)};
  return writer;
}

void qs_writer_free(QsWriter *writer) {
  qs_line_clear(&writer->line);
  g_ptr_array_unref(writer->pictures);
  g_clear_error(&writer->refusal);
  g_free(writer);
}

gboolean qs_writer_is_blocked(const QsWriter *writer, QsSquare square) {
  return writer->problem && qs_problem_blocks(writer->problem, square);
}

gboolean qs_writer_is_given(const QsWriter *writer, QsSquare queen) {
  for (size_t i = 0; writer->problem && i < writer->problem->placed_count; i++)
    if (writer->problem->placed[i].row == queen.row &&
        writer->problem->placed[i].column == queen.column)
      return TRUE;
  return FALSE;
}
