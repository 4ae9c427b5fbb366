#include "encode/answer.h"

#include "base/words.h"
#include "encode/phrases.h"

typedef struct {
  QsAssignment models;
  guint64 stated_models; /* what the solver says there are in all; 0 if unsaid */
  QsAnswerSummary said;

  /* For an optimiser: */
  QsPhrases *phrases;
  GString *unfinished; /* a line that goes on in the next */
  gboolean ignores_values, is_z3;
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

static gboolean has_only_literals(const char *text) {
  return strpbrk(text, G_CSET_DIGITS) && !text[strspn(text, G_CSET_DIGITS "-, \t")];
}

static gboolean take_claim(Answer *answer, QsClaim claim, GError **error) {
  const QsClaim earlier = answer->said.claim;
  /* An enumeration may end so, but that does not say whether it printed every model. */
  if (claim == QS_CLAIM_UNSAT && earlier == QS_CLAIM_SAT && answer->models.closed > 0)
    return TRUE;
  if (claim == QS_CLAIM_NONE || (claim == QS_CLAIM_SAT && earlier == QS_CLAIM_OPTIMUM))
    return TRUE;
  answer->said.claim = claim;
  return earlier == QS_CLAIM_NONE || claim == earlier ||
         (claim == QS_CLAIM_OPTIMUM && earlier == QS_CLAIM_SAT) ||
         qs_fail(error, QS_ERROR_INPUT, "this status contradicts an earlier one");
}

static gboolean read_optimiser_line(Answer *answer, const char *text, GError **error) {
  g_autofree char *line = g_strconcat(answer->unfinished->str, text, NULL);
  const unsigned says = qs_phrases_match(answer->phrases, line, &answer->said.cost);
  g_string_truncate(answer->unfinished, 0);
  if (says & QS_GOES_ON)
    g_string_printf(answer->unfinished, "%s ", line);
  answer->is_z3 |= g_str_has_prefix(line, "(define-fun ");
  answer->ignores_values |= (says & QS_SAYS_NO_MODEL) != 0;
  answer->said.has_cost = !answer->ignores_values && (answer->said.has_cost || says & QS_SAYS_COST);
  if (says & (QS_SAYS_OPTIMAL | QS_SAYS_INFEASIBLE) &&
      !take_claim(answer, says & QS_SAYS_OPTIMAL ? QS_CLAIM_OPTIMUM : QS_CLAIM_UNSAT, error))
    return FALSE;
  if (answer->ignores_values)
    return TRUE;
  if (!(says & QS_OPENS_MODEL))
    return qs_assignment_read_value(&answer->models, line, error);
  return qs_assignment_close(&answer->models, error) && (answer->models.is_open = TRUE);
}

/* As Python prints a model, without a 0. */
static gboolean read_list(QsAssignment *models, char *line, GError **error) {
  line[strlen(line) - 1] = '\0';
  return !has_only_literals(line + 1) || !strchr(line, ',') ||
         (qs_assignment_read_literals(models, line + 1, error) &&
          qs_assignment_close(models, error));
}

static gboolean is_start_of_formula(const char *line) {
  static const char *const openings[] = {"p cnf ", "p knf ", "p wcnf ",
                                         "* #variable=", "\\ queensat formula "};
  gboolean is_found = FALSE;
  for (size_t i = 0; i < G_N_ELEMENTS(openings); i++)
    is_found |= g_str_has_prefix(line, openings[i]);
  return is_found;
}

static gboolean read_line(Answer *answer, char *line, GError **error) {
  QsAssignment *models = &answer->models;
  if (has_tag(line, 'v'))
    return qs_assignment_read_literals(models, line + 1, error);
  /* From an optimiser, one bare number is its cost. */
  if (has_only_literals(line) &&
      (!answer->phrases || (!models->terms.format->has_names && strchr(line, ' '))))
    return qs_assignment_read_literals(models, line, error);
  /* iglucose writes a line for each cube: "UNSAT", or "SAT" and the model. */
  if (g_ascii_strncasecmp(line, "SAT", 3) == 0 && g_ascii_isspace(line[3]) &&
      has_only_literals(line + 3)) {
    answer->said.claim = QS_CLAIM_SAT;
    return qs_assignment_read_literals(models, line + 3, error);
  }
  if (*line == '[' && g_str_has_suffix(line, "]"))
    return read_list(models, line, error);
  if (is_start_of_formula(line))
    return qs_fail(error, QS_ERROR_INPUT, "this is a formula, not a solver's answer");

  /* Anything else is a status, a variable's value or a solver's chatter. */
  read_count(answer, line);
  return take_claim(answer,
                    claim_in(has_tag(line, 's') ? line + strspn(line + 1, " \t") + 1 : line),
                    error) &&
         (!answer->phrases || !*line || read_optimiser_line(answer, line, error));
}

static gboolean read_all(Answer *answer, QsReader *reader, GError **error) {
  for (char *line; (line = qs_reader_next(reader));)
    if (!read_line(answer, line, error))
      return qs_reader_locate(reader, error);
  if (!qs_reader_finish(reader, error))
    return FALSE;
  if (!qs_assignment_close(&answer->models, error))
    return qs_reader_locate(reader, error);
  const guint64 models = answer->models.closed;
  if (answer->said.claim == QS_CLAIM_SAT && models > 0 && models == answer->stated_models)
    answer->said.claim = QS_CLAIM_ALL;
  /* z3 says "sat" only when it has finished. */
  if (answer->said.claim == QS_CLAIM_SAT && answer->is_z3)
    answer->said.claim = QS_CLAIM_OPTIMUM;
  return TRUE;
}

gboolean qs_answer_read_as(QsReader *reader, QsAnswerTerms terms, QsModelFunc *take, gpointer data,
                           QsAnswerSummary *summary, GError **error) {
  g_autoptr(QsPhrases) phrases = terms.format->valuation ? qs_phrases_new() : NULL;
  g_autoptr(GString) unfinished = g_string_new(NULL);
  Answer answer = {
      .models = qs_assignment_new(terms, take, data), .phrases = phrases, .unfinished = unfinished};
  const gboolean is_read = read_all(&answer, reader, error);
  qs_assignment_clear(&answer.models);
  *summary = answer.said;
  return is_read;
}

gboolean qs_answer_read(QsReader *reader, guint64 variables, QsModelFunc *take, gpointer data,
                        QsClaim *claim, GError **error) {
  const QsAnswerTerms terms = {.format = &qs_format_cnf, .variables = variables};
  QsAnswerSummary summary;
  if (!qs_answer_read_as(reader, terms, take, data, &summary, error))
    return FALSE;
  *claim = summary.claim;
  return TRUE;
}
