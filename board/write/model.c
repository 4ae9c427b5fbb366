#include "board/write/model.h"

enum {
  LINE_BYTES = 78
};

/* Moves the word that starts at `word` to a line of its own, if the present one is full. */
static void wrap(QsOutput *output, gsize *line, gsize word) {
  GString *text = output->pending;
  if (text->len - *line <= LINE_BYTES || word == *line + strlen("v"))
    return;
  g_autofree char *moved = g_strdup(text->str + word);
  g_string_append_c(g_string_truncate(text, word), '\n');
  qs_output_commit(output);
  *line = text->len;
  g_string_append(g_string_append_c(text, 'v'), moved);
}

static void put_status(const QsWriter *writer, const QsPosition *position) {
  GString *text = writer->output->pending;
  const gboolean has_objective = writer->file.has_objective;
  if (has_objective)
    g_string_append_printf(text, "o %" G_GINT64_FORMAT "\n", qs_writer_objective(writer, position));
  if (writer->written == 0)
    g_string_append(text,
                    has_objective && writer->is_optimal ? "s OPTIMUM FOUND\n" : "s SATISFIABLE\n");
}

static void write_model(QsWriter *writer, const QsPosition *position) {
  GString *text = writer->output->pending;
  const QsFileTerms *file = &writer->file;
  /* Nothing ends a model in OPB, so several can be told apart only if each has one line. */
  const gboolean wraps = !file->has_names;
  put_status(writer, position);
  gsize line = text->len;
  g_string_append_c(text, 'v');
  for (uint32_t variable = 1; variable <= position->model_variables; variable++) {
    const gsize word = text->len;
    g_string_append_c(text, ' ');
    file->spell(file->names,
                qs_position_is_true(position, variable) ? (int)variable : -(int)variable, text);
    if (wraps)
      wrap(writer->output, &line, word);
  }
  g_string_append(text, file->has_names ? "\n" : " 0\n");
}

static void finish_models(QsWriter *writer) {
  if (writer->written == 0)
    g_string_append(writer->output->pending,
                    writer->is_incomplete ? "s UNKNOWN\n" : "s UNSATISFIABLE\n");
}

const QsFormat qs_format_of_models = {.choice = {.name = "models"},
                                      .needs = QS_NEEDS_NOTHING,
                                      .max_size = UINT32_MAX,
                                      .write = write_model,
                                      .finish = finish_models};
