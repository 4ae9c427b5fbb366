#include "experiments/spec/program.h"

const char *const qs_placeholder_names[] = {"{n}",   "{problem}", "{seed}",   "{cnf}",
                                            "{dir}", "{goal}",    "{queens}", NULL};

/* In one pass, so that a file whose name holds a placeholder keeps it. */
char *qs_placeholders_fill(const QsPlaceholders *values, const char *word) {
  const char *const texts[] = {values->n,   values->problem, values->seed,  values->cnf,
                               values->dir, values->goal,    values->queens};
  GString *filled = g_string_new(NULL);
  while (*word) {
    size_t i = 0;
    while (i < G_N_ELEMENTS(texts) &&
           !(texts[i] && g_str_has_prefix(word, qs_placeholder_names[i])))
      i++;
    if (i < G_N_ELEMENTS(texts)) {
      g_string_append(filled, texts[i]);
      word += strlen(qs_placeholder_names[i]);
    } else {
      g_string_append_c(filled, *word++);
    }
  }
  return g_string_free(filled, FALSE);
}

gboolean qs_program_takes(const QsProgram *program, const char *placeholder) {
  for (char **word = program->words; *word; word++)
    if (strstr(*word, placeholder))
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
