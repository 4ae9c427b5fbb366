#include "encode/answer.h"

#include "base/words.h"

typedef struct {
  guint64 variables;
  QsModelFunc *take;
  gpointer data;
  GArray *model;
  gboolean model_is_open;
  guint64 models, stated_models; /* read, and what the solver says there are in all; 0 if unsaid */
  QsClaim claim;
} Answer;

static QsClaim claim_in(const char *word) {
  static const struct {
    const char *word;
    QsClaim claim;
  } words[] = {{"SATISFIABLE", QS_CLAIM_SAT},       {"SAT", QS_CLAIM_SAT},
               {"UNSATISFIABLE", QS_CLAIM_UNSAT},   {"UNSAT", QS_CLAIM_UNSAT},
               {"UNKNOWN", QS_CLAIM_UNKNOWN},       {"INDET", QS_CLAIM_UNKNOWN},
               {"INDETERMINATE", QS_CLAIM_UNKNOWN}, {"SOLUTIONS 0", QS_CLAIM_UNSAT}};
  for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
    if (g_ascii_strcasecmp(word, words[i].word) == 0)
      return words[i].claim;
  return QS_CLAIM_NONE;
}

static gboolean close_model(Answer *answer, GError **error) {
  const gboolean taken = answer->take(answer->model, answer->data, error);
  g_array_set_size(answer->model, 0);
  answer->model_is_open = FALSE;
  answer->models++;
  return taken;
}

static gboolean read_literals(Answer *answer, char *line, GError **error) {
  g_strdelimit(line, ",", ' ');
  for (const char *word; (word = qs_next_word(&line));) {
    const char *digits = word + (*word == '-');
    guint64 variable;
    if (!qs_scan_number(&digits, &variable) || *digits)
      return qs_fail(error, QS_ERROR_INPUT, "%s is not a literal", qs_quote(word).text);
    if (variable > answer->variables)
      return qs_fail(error, QS_ERROR_INPUT,
                     "literal %s is not among the formula's %" G_GUINT64_FORMAT " variables",
                     qs_quote(word).text, answer->variables);
    answer->model_is_open = TRUE;
    if (variable == 0 && !close_model(answer, error))
      return FALSE;
    if (variable > 0 && *word != '-')
      g_array_append_vals(answer->model, &(uint32_t){(uint32_t)variable}, 1);
  }
  return TRUE;
}

static gboolean has_tag(const char *line, char tag) {
  return g_ascii_tolower(line[0]) == tag && g_ascii_isspace(line[1]);
}

/* PicoSAT ends an enumeration with "s SOLUTIONS 12", and clasp with "c Models : 12". That has a
 * plus sign after the number if there may be more. */
static void read_count(Answer *answer, const char *line) {
  static const char *const openings[] = {"s SOLUTIONS ", "c Models "};
  for (size_t i = 0; i < G_N_ELEMENTS(openings); i++) {
    if (!g_str_has_prefix(line, openings[i]))
      continue;
    const char *digits = line + strlen(openings[i]);
    digits += strspn(digits, " :");
    if (!qs_scan_number(&digits, &answer->stated_models) || *digits)
      answer->stated_models = 0;
  }
}

/* iglucose writes a line for each cube: "UNSAT", or "SAT" and the model. */
static gboolean read_cube_model(Answer *answer, char *literals, GError **error) {
  answer->claim = QS_CLAIM_SAT;
  return read_literals(answer, literals, error);
}

static gboolean has_only_literals(const char *text) {
  return strpbrk(text, G_CSET_DIGITS) && !text[strspn(text, G_CSET_DIGITS "-, \t")];
}

static gboolean read_line(Answer *answer, char *line, GError **error) {
  if (has_tag(line, 'v'))
    return read_literals(answer, line + 1, error);
  if (has_only_literals(line))
    return read_literals(answer, line, error);
  if (g_ascii_strncasecmp(line, "SAT", 3) == 0 && g_ascii_isspace(line[3]) &&
      has_only_literals(line + 3))
    return read_cube_model(answer, line + 3, error);
  if (*line == '[' && g_str_has_suffix(line, "]")) { /* as Python prints a model, without a 0 */
    line[strlen(line) - 1] = '\0';
    return !has_only_literals(line + 1) || !strchr(line, ',') ||
           (read_literals(answer, line + 1, error) &&
            (!answer->model_is_open || close_model(answer, error)));
  }
  if (g_str_has_prefix(line, "p cnf "))
    return qs_fail(error, QS_ERROR_INPUT, "this is a formula, not a solver's answer");

  /* Anything else is a status or a solver's chatter. */
  read_count(answer, line);
  const QsClaim claim = claim_in(has_tag(line, 's') ? g_strchug(line + 1) : line);
  /* An enumeration may end so, but that does not say whether it printed every model. */
  if (claim == QS_CLAIM_UNSAT && answer->claim == QS_CLAIM_SAT && answer->models > 0)
    return TRUE;
  if (claim != QS_CLAIM_NONE && answer->claim != QS_CLAIM_NONE && claim != answer->claim)
    return qs_fail(error, QS_ERROR_INPUT, "this status contradicts an earlier one");
  if (claim != QS_CLAIM_NONE)
    answer->claim = claim;
  return TRUE;
}

gboolean qs_answer_read(QsReader *reader, guint64 variables, QsModelFunc *take, gpointer data,
                        QsClaim *claim, GError **error) {
  g_autoptr(GArray) model = g_array_new(FALSE, FALSE, sizeof(uint32_t));
  Answer answer = {.variables = variables, .take = take, .data = data, .model = model};
  for (char *line; (line = qs_reader_next(reader));)
    if (!read_line(&answer, line, error))
      return qs_reader_locate(reader, error);
  if (!qs_reader_finish(reader, error))
    return FALSE;
  if (answer.model_is_open && !close_model(&answer, error))
    return qs_reader_locate(reader, error);
  const gboolean has_all = answer.models > 0 && answer.models == answer.stated_models;
  *claim = answer.claim == QS_CLAIM_SAT && has_all ? QS_CLAIM_ALL : answer.claim;
  return TRUE;
}
