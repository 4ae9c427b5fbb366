#include "experiments/spec/program.h"

gboolean qs_program_takes(const QsProgram *program, QsPlaceholder placeholder) {
  for (char **word = program->words; *word; word++)
    if (qs_word_takes(*word, placeholder))
      return TRUE;
  return FALSE;
}

void qs_program_free(QsProgram *program) {
  g_free(program->command);
  g_strfreev(program->words);
  g_clear_pointer(&program->answer, g_regex_unref);
  g_strfreev(program->needs);
  g_free(program->missing);
  g_free(program);
}
