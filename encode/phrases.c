#include "encode/phrases.h"

#define NUMBER "([-+]?\\d[-+.\\de]*)"
#define TOLERANCE 1e-4
#define MOST_EXACT 1e9 /* GLPK prints ten digits */

static const struct {
  const char *pattern; /* a group in it captures the cost */
  unsigned says;
} table[] = {
    {"(?i)^s +OPTIMUM FOUND$|optimal solution found\\]?$", QS_SAYS_OPTIMAL},
    {"^Optimal - |^(?:c |Model )?[Ss]tatus:? +(?:INTEGER OPTIMAL|Optimal)$", QS_SAYS_OPTIMAL},
    {"^(?:Integer i|I)nfeasible - |^(?:Problem is|Pre-processing says|Result - .*) infeasible|"
     "^(?:Model s|S)tatus +Infeasible$|^solution status: infeasible$|\\[infeasible\\]$|"
     "INTEGER EMPTY$|^(?:PROBLEM|LP) HAS NO \\w+ FEASIBLE SOLUTION",
     QS_SAYS_INFEASIBLE | QS_SAYS_NO_MODEL},
    {"no integer solution|INTEGER UNDEFINED$|^# Primal solution values (?:None|Infeasible)",
     QS_SAYS_NO_MODEL},
    {"(?:^| - )objective value:? +" NUMBER, QS_SAYS_COST | QS_OPENS_MODEL},
    {"^(?:c )?(?:Objective(?: value:|: +\\w* =)?|Primal [Bb]ound *:?) +" NUMBER, QS_SAYS_COST},
    {"^\\+ *\\d+: (?:mip =|>>>>>) +" NUMBER, QS_SAYS_COST},
    {"^(?:Model status|# Primal solution values|\\(define-fun \\S+ \\(\\) \\w+)$", QS_GOES_ON},
};

struct QsPhrases {
  GRegex *regexes[G_N_ELEMENTS(table)];
};

QsPhrases *qs_phrases_new(void) {
  QsPhrases *phrases = g_new(QsPhrases, 1);
  for (size_t i = 0; i < G_N_ELEMENTS(table); i++)
    phrases->regexes[i] = g_regex_new(table[i].pattern, G_REGEX_RAW, 0, NULL);
  return phrases;
}

void qs_phrases_free(QsPhrases *phrases) {
  for (size_t i = 0; i < G_N_ELEMENTS(table); i++)
    g_regex_unref(phrases->regexes[i]);
  g_free(phrases);
}

/* A MIP solver's cost is in floating point. It is no use if it is huge, or that of a relaxation. */
static gboolean read_rounded(const GMatchInfo *match, gint64 *cost) {
  g_autofree char *text = g_match_info_fetch(match, 1);
  const double number = g_ascii_strtod(text, NULL);
  if (ABS(number) > MOST_EXACT)
    return FALSE;
  const gint64 nearest = (gint64)(number < 0 ? number - 0.5 : number + 0.5);
  if (ABS(number - (double)nearest) > TOLERANCE)
    return FALSE;
  *cost = nearest;
  return TRUE;
}

unsigned qs_phrases_match(const QsPhrases *phrases, const char *line, gint64 *cost) {
  if (g_ascii_tolower(line[0]) == 'o' && g_ascii_isspace(line[1]) &&
      g_ascii_string_to_signed(line + 1 + strspn(line + 1, " \t"), 10, G_MININT64, G_MAXINT64, cost,
                               NULL))
    return QS_SAYS_COST;
  unsigned says = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(table); i++) {
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(phrases->regexes[i], line, 0, &match))
      continue;
    const gboolean has_cost = table[i].says & QS_SAYS_COST && read_rounded(match, cost);
    says |= has_cost ? table[i].says : table[i].says & ~(unsigned)QS_SAYS_COST;
  }
  return says;
}
