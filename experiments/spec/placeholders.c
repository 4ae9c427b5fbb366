#include "experiments/spec/placeholders.h"

#include "base/words.h"

typedef struct {
  const char *name;
  QsPlaceholder placeholder;
  QsFormulaKind formula;
} Row;

static const Row rows[] = {
    {.name = "{n}", .placeholder = QS_FOR_N},
    {.name = "{problem}", .placeholder = QS_FOR_PROBLEM},
    {.name = "{seed}", .placeholder = QS_FOR_SEED},
    {.name = "{dir}", .placeholder = QS_FOR_DIR},
    {.name = "{goal}", .placeholder = QS_FOR_GOAL},
    {.name = "{queens}", .placeholder = QS_FOR_QUEENS},
    {.name = "{solution}", .placeholder = QS_FOR_SOLUTION},
    {.name = "{cnf}", .placeholder = QS_FOR_FORMULA, .formula = {&qs_format_cnf, ".cnf"}},
    {.name = "{knf}", .placeholder = QS_FOR_FORMULA, .formula = {&qs_format_knf, ".knf"}},
    {.name = "{opb}", .placeholder = QS_FOR_FORMULA, .formula = {&qs_format_opb, ".opb"}},
    {.name = "{wcnf}", .placeholder = QS_FOR_FORMULA, .formula = {&qs_format_wcnf, ".wcnf"}},
    {.name = "{wcnf-old}",
     .placeholder = QS_FOR_FORMULA,
     .formula = {&qs_format_old_wcnf, ".wcnf"}},
    {.name = "{lp}", .placeholder = QS_FOR_FORMULA, .formula = {&qs_format_lp, ".lp"}},
};

/* The row whose name the text starts with, or NULL. */
static const Row *row_at(const char *text) {
  for (size_t i = 0; *text == '{' && i < G_N_ELEMENTS(rows); i++)
    if (g_str_has_prefix(text, rows[i].name))
      return &rows[i];
  return NULL;
}

/* In one pass, so that a file whose name holds a placeholder keeps it. */
char *qs_placeholders_fill(const QsPlaceholders *values, const char *word) {
  GString *filled = g_string_new(NULL);
  while (*word) {
    const Row *row = row_at(word);
    if (row && values->of[row->placeholder]) {
      g_string_append(filled, values->of[row->placeholder]);
      word += strlen(row->name);
    } else {
      g_string_append_c(filled, *word++);
    }
  }
  return g_string_free(filled, FALSE);
}

gboolean qs_word_takes(const char *word, QsPlaceholder placeholder) {
  for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
    if (rows[i].placeholder == placeholder && strstr(word, rows[i].name))
      return TRUE;
  return FALSE;
}

gboolean qs_word_find_formula(const char *word, const QsFormulaKind **kind, GError **error) {
  for (const Row *row = rows; row < rows + G_N_ELEMENTS(rows); row++) {
    if (row->placeholder != QS_FOR_FORMULA || !strstr(word, row->name))
      continue;
    if (*kind && *kind != &row->formula)
      return qs_fail(error, QS_ERROR_INPUT, "a program gets one formula, not both {%s} and %s",
                     (*kind)->format->choice.name, row->name);
    *kind = &row->formula;
  }
  return TRUE;
}

gboolean qs_placeholder_check(const char *name, GError **error) {
  const char *names[G_N_ELEMENTS(rows) + 1] = {NULL};
  for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
    names[i] = rows[i].name;
  return row_at(name) || !qs_nearest_name(names, name) ||
         qs_fail(error, QS_ERROR_INPUT, "%s is no placeholder%s", qs_quote(name).text,
                 qs_suggestion(names, name).text);
}
