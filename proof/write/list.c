#include "proof/write/list.h"

#include "board/write/line.h"

static void append_model(GString *text, const QsProofFile *file, const QsSolution *solution) {
  for (uint32_t i = 0; i < solution->length; i++) {
    qs_proof_file_spell(file, (int)solution->pieces[i] + 1, text);
    g_string_append_c(text, ' ');
  }
  g_string_append_c(text, ';');
  for (uint32_t i = solution->length; i < solution->length + solution->hidden; i++)
    qs_proof_file_spell(file, (int)solution->pieces[i] + 1, g_string_append_c(text, ' '));
  g_string_append_c(text, '\n');
}

void qs_list_append(GString *text, const QsStatement *statement, const QsSolution *solution) {
  if (statement->file) {
    append_model(text, statement->file, solution);
    return;
  }
  for (uint32_t i = 0; i < solution->length; i++) {
    const QsSquare queen = qs_proof_piece_square(statement->problem->size, solution->pieces[i]);
    char numbers[32];
    char *end = statement->goal->is_placing ? numbers : qs_line_put_number(numbers, queen.row + 1);
    end = qs_line_put_number(end, queen.column + 1);
    g_string_append_len(text, numbers, end - numbers - (i + 1 == solution->length));
  }
  g_string_append_c(text, '\n');
}
