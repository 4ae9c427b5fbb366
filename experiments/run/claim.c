#include "experiments/run/claim.h"

#include "base/words.h"

#define COUNT_FORMS "^(?:s\\s+(?:p?mc|SOLUTIONS)|c\\s+s\\s+exact\\s+arb\\s+int)\\s+(\\S+)$"
#define STATUS_FORMS "^(?:s\\s+)?((?:UN)?SAT(?:ISFIABLE)?)$"
#define OPTIMUM_FORMS "^(?:s\\s+(?=U))?(-?[0-9]+|UNSAT(?:ISFIABLE)?)$"
#define MEMORY_WORDS "bad_alloc|out of memory|MemoryError|cannot allocate|memory exhausted"

typedef struct {
  char *last; /* the first group of the last match; NULL if nothing matched */
  guint64 lines;
} Matches;

static void matches_clear(Matches *matches) {
  g_free(matches->last);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Matches, matches_clear)

static Matches search(const GRegex *pattern, const QsCapture *capture) {
  const int streams[] = {capture->output, capture->errors};
  Matches matches = {0};
  for (size_t i = 0; i < G_N_ELEMENTS(streams) && !matches.last; i++) {
    g_autoptr(QsReader) reader = qs_scratch_reader(streams[i], "output");
    for (const char *line; (line = qs_reader_next(reader));) {
      g_autoptr(GMatchInfo) match = NULL;
      if (!g_regex_match(pattern, line, 0, &match))
        continue;
      g_free(matches.last);
      char *group = g_match_info_fetch(match, 1);
      matches.last = group ? g_strstrip(group) : g_strdup("");
      matches.lines++;
    }
  }
  return matches;
}

static Matches search_for(const char *pattern, const QsCapture *capture) {
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
  return search(regex, capture);
}

static gboolean is_word(const char *text, const char *brief, const char *full) {
  return g_ascii_strcasecmp(text, brief) == 0 || g_ascii_strcasecmp(text, full) == 0;
}

static gboolean says_unsat(const char *text) {
  return is_word(text, "UNSAT", "UNSATISFIABLE");
}

static char *interpret(const char *text, QsYield yield, GError **error) {
  const gboolean is_number = *text && !text[strspn(text, G_CSET_DIGITS)];
  const char *digits = text + strspn(text, "0");
  if (says_unsat(text) || (is_number && !*digits))
    return g_strdup(yield == QS_YIELDS_COUNT ? "0" : "UNSAT");
  if (yield == QS_YIELDS_COUNT && is_number)
    return g_strdup(digits);
  if (yield == QS_YIELDS_BOARD && (is_number || is_word(text, "SAT", "SATISFIABLE")))
    return g_strdup("SAT");
  qs_fail(error, QS_ERROR_SOLVER, "its answer %s is %s", qs_quote(text).text,
          yield == QS_YIELDS_COUNT ? "no count" : "neither SAT nor UNSAT");
  return NULL;
}

/* A MIP solver prints 5 as 5.00000000. */
static gboolean read_value(const char *text, const QsModels *models, gint64 *value) {
  const char *point = strchr(text, '.');
  const gboolean is_whole = point && !point[1 + strspn(point + 1, "0")];
  g_autofree char *digits = is_whole ? g_strndup(text, (gsize)(point - text)) : g_strdup(text);
  gint64 cost;
  return g_ascii_string_to_signed(digits, 10, -G_MAXINT64, G_MAXINT64, &cost, NULL) &&
         qs_legend_value(&models->costs, cost, value);
}

static char *interpret_optimum(const char *text, const QsModels *models, GError **error) {
  gint64 value;
  if (read_value(text, models, &value))
    return g_strdup_printf("%" G_GINT64_FORMAT, value);
  if (says_unsat(text))
    return g_strdup("UNSAT");
  qs_fail(error, QS_ERROR_SOLVER, "its answer %s is no whole number", qs_quote(text).text);
  return NULL;
}

gboolean qs_program_best_value(const QsExecution *execution, const QsModels *models,
                               gint64 *value) {
  *value = models->finding.value;
  if (models->were_read)
    return models->finding.has_value;
  g_autoptr(QsReader) output = qs_scratch_reader(execution->capture.output, "output");
  gboolean has_value = FALSE;
  /* A line that the limit cut short may have lost digits. */
  for (char *line; (line = qs_reader_next(output)) && qs_reader_line_was_ended(output);)
    has_value |= g_str_has_prefix(line, "o ") && read_value(g_strchug(line + 1), models, value);
  return has_value;
}

static char *read_optimum(const QsExecution *execution, const QsModels *models, GError **error) {
  const QsClaim claim = models->finding.claim;
  g_auto(Matches) proof = search_for("^s\\s+(OPTIMUM FOUND)$", &execution->capture);
  gint64 value;
  if ((proof.last || claim == QS_CLAIM_OPTIMUM) && qs_program_best_value(execution, models, &value))
    return g_strdup_printf("%" G_GINT64_FORMAT, value);
  if (claim == QS_CLAIM_UNSAT)
    return g_strdup("UNSAT");
  g_auto(Matches) bare = search_for(OPTIMUM_FORMS, &execution->capture);
  if (bare.last && claim != QS_CLAIM_UNKNOWN && !models->finding.has_value)
    return interpret_optimum(bare.last, models, error);
  qs_fail(error, QS_ERROR_SOLVER,
          "printed no optimum, such as 'o 5' and 's OPTIMUM FOUND', or a number alone; the key "
          "answer reads other forms");
  return NULL;
}

static char *read_usual_forms(QsYield yield, const QsCapture *capture, const QsFinding *finding,
                              GError **error) {
  g_auto(Matches) count = search_for(COUNT_FORMS, capture);
  if (count.last)
    return interpret(count.last, yield, error);
  g_auto(Matches) status = search_for(STATUS_FORMS, capture);
  /* A solver that lists all models says SATISFIABLE for each, and UNSATISFIABLE at the end. */
  if (status.last && says_unsat(status.last)) {
    g_auto(Matches) models = search_for("^s\\s+(SATISFIABLE)$", capture);
    g_autofree char *number = g_strdup_printf("%" G_GUINT64_FORMAT, models.lines);
    return interpret(number, yield, error);
  }
  if (yield == QS_YIELDS_BOARD &&
      (status.last || finding->models > 0 || finding->claim == QS_CLAIM_SAT ||
       finding->claim == QS_CLAIM_OPTIMUM))
    return g_strdup("SAT");
  if (finding->claim == QS_CLAIM_UNSAT)
    return interpret("UNSAT", yield, error);
  qs_fail(error, QS_ERROR_SOLVER, "printed no line such as '%s'; the key answer reads other forms",
          yield == QS_YIELDS_COUNT ? "s mc 92" : "s SATISFIABLE");
  return NULL;
}

char *qs_program_claim(const QsExecution *execution, const QsModels *models, GError **error) {
  const GRegex *pattern = execution->program->answer;
  const QsYield yield = qs_execution_yield(execution);
  if (!pattern)
    return yield == QS_YIELDS_OPTIMUM
               ? read_optimum(execution, models, error)
               : read_usual_forms(yield, &execution->capture, &models->finding, error);
  g_auto(Matches) matches = search(pattern, &execution->capture);
  if (matches.last)
    return yield == QS_YIELDS_OPTIMUM ? interpret_optimum(matches.last, models, error)
                                      : interpret(matches.last, yield, error);
  qs_fail(error, QS_ERROR_SOLVER, "printed no line that matches %s",
          qs_quote(g_regex_get_pattern(pattern)).text);
  return NULL;
}

gboolean qs_program_was_starved(const QsCapture *capture) {
  g_auto(Matches) matches = search_for("(" MEMORY_WORDS ")", capture);
  return matches.last != NULL;
}
