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
  gint64 value;
  if (yield == QS_YIELDS_OPTIMUM &&
      g_ascii_string_to_signed(text, 10, -G_MAXINT64, G_MAXINT64, &value, NULL))
    return g_strdup_printf("%" G_GINT64_FORMAT, value);
  const gboolean is_number = *text && !text[strspn(text, G_CSET_DIGITS)];
  const char *digits = text + strspn(text, "0");
  if (says_unsat(text) || (is_number && !*digits))
    return g_strdup(yield == QS_YIELDS_COUNT ? "0" : "UNSAT");
  if (yield == QS_YIELDS_COUNT && is_number)
    return g_strdup(digits);
  if (yield == QS_YIELDS_BOARD && (is_number || is_word(text, "SAT", "SATISFIABLE")))
    return g_strdup("SAT");
  qs_fail(error, QS_ERROR_SOLVER, "its answer %s is %s", qs_quote(text).text,
          yield == QS_YIELDS_COUNT     ? "no count"
          : yield == QS_YIELDS_OPTIMUM ? "no number of queens"
                                       : "neither SAT nor UNSAT");
  return NULL;
}

static char *read_bare_optimum(const QsCapture *capture, GError **error) {
  g_auto(Matches) optimum = search_for(OPTIMUM_FORMS, capture);
  if (optimum.last)
    return interpret(optimum.last, QS_YIELDS_OPTIMUM, error);
  qs_fail(error, QS_ERROR_SOLVER,
          "printed no line with a number of queens alone; the key answer reads other forms");
  return NULL;
}

static char *read_usual_forms(QsYield yield, const QsCapture *capture, GError **error) {
  if (yield == QS_YIELDS_OPTIMUM)
    return read_bare_optimum(capture, error);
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
  if (status.last && yield == QS_YIELDS_BOARD)
    return g_strdup("SAT");
  qs_fail(error, QS_ERROR_SOLVER, "printed no line such as '%s'; the key answer reads other forms",
          yield == QS_YIELDS_COUNT ? "s mc 92" : "s SATISFIABLE");
  return NULL;
}

char *qs_program_claim(const QsProgram *program, QsYield yield, const QsCapture *capture,
                       GError **error) {
  if (!program->answer)
    return read_usual_forms(yield, capture, error);
  g_auto(Matches) matches = search(program->answer, capture);
  if (matches.last)
    return interpret(matches.last, yield, error);
  qs_fail(error, QS_ERROR_SOLVER, "printed no line that matches %s",
          qs_quote(g_regex_get_pattern(program->answer)).text);
  return NULL;
}

gboolean qs_program_was_starved(const QsCapture *capture) {
  g_auto(Matches) matches = search_for("(" MEMORY_WORDS ")", capture);
  return matches.last != NULL;
}
