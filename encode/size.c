/* Lines of one length cost the same, so an at-most-one encoding is measured once for each length,
 * not once for each line. */
#include "encode/size.h"

enum {
  SHUFFLE_BYTES_PER_LITERAL = 16
};
#define MAX_SHUFFLED_LITERALS ((guint64)G_MAXINT)

/* What does not depend on the at-most-one encodings. */
typedef struct {
  const QsProblem *problem;
  QsCnfSize rest;
  uint32_t longest;
  guint64 (*lines)[QS_FAMILY_COUNT]; /* lines[n][family] of them have n squares */
} Census;

static void census_clear(Census *census) {
  g_free(census->lines);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Census, census_clear)

static Census take_census(const QsCube *cube, const QsEncoding *encoding, QsGroup group) {
  QsCnf rest = {0};
  qs_formula_encode_rest(&rest, cube, encoding, group);
  Census census = {.problem = cube->problem, .rest = rest.size, .longest = cube->open_count};
  census.lines = g_malloc0_n(census.longest + 1, sizeof *census.lines);
  for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++) {
    g_auto(QsLines) lines = qs_lines_count(cube, family);
    for (uint32_t line = 0; line < lines.count; line++)
      census.lines[qs_lines_length(&lines, line)][family]++;
  }
  return census;
}

/* Adds the lines of n squares to `size`. Neighbouring families often share their encoding. */
static void add_lines(QsCnfSize *size, const Census *census, const QsEncoding *encoding,
                      const int *x, size_t n) {
  QsAmo measured = {0};
  QsCnf one = {0};
  for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++) {
    const QsAmo amo = qs_encoding_amo(encoding, census->problem, family);
    const guint64 lines = census->lines[n][family];
    if (!amo.encoding || lines == 0)
      continue;
    if (amo.encoding != measured.encoding || amo.parameter != measured.parameter) {
      one = (QsCnf){.size.variables = n};
      qs_amo_encode(measured = amo, &one, x, n);
    }
    qs_cnf_size_add(size, (QsCnfSize){.variables = (one.size.variables - n) * lines,
                                      .clauses = one.size.clauses * lines,
                                      .literals = one.size.literals * lines});
  }
}

static QsCnfSize size_of(const Census *census, const QsEncoding *encoding) {
  g_autofree int *x = qs_literal_run(1, census->longest);
  QsCnfSize size = census->rest;
  for (size_t n = 2; n <= census->longest; n++)
    add_lines(&size, census, encoding, x, n);
  return size;
}

QsCnfSize qs_formula_size(const QsCube *cube, const QsEncoding *encoding, QsGroup group) {
  g_auto(Census) census = take_census(cube, encoding, group);
  return size_of(&census, encoding);
}

static guint64 bytes_for(QsCnfSize size, const QsEncoding *encoding, QsMemoryBudget budget) {
  const gboolean is_copied = encoding->shuffle != QS_NO_SHUFFLE;
  return budget.footprint(size) + (is_copied ? size.literals * SHUFFLE_BYTES_PER_LITERAL : 0);
}

static gboolean is_within(QsCnfSize size, const QsEncoding *encoding, QsMemoryBudget budget) {
  return bytes_for(size, encoding, budget) <= budget.bytes &&
         (encoding->shuffle == QS_NO_SHUFFLE || size.literals <= MAX_SHUFFLED_LITERALS);
}

static char *encodings_that_fit(const Census *census, QsEncoding encoding, QsMemoryBudget budget) {
  encoding.amo_rows = encoding.amo_columns = encoding.amo_diagonals = (QsAmo){0};
  g_autofree int *x = qs_literal_run(1, census->longest);
  GString *names = g_string_new(NULL);
  for (size_t i = 0; qs_amo_encodings(i); i++) {
    const QsAmoEncoding *row = (const QsAmoEncoding *)qs_amo_encodings(i);
    encoding.amo = (QsAmo){.encoding = row, .parameter = row->default_parameter};
    QsCnfSize size = census->rest;
    for (size_t n = census->longest; n >= 2 && is_within(size, &encoding, budget); n--)
      add_lines(&size, census, &encoding, x, n);
    if (is_within(size, &encoding, budget))
      g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "", row->choice.name);
  }
  return g_string_free(names, FALSE);
}

gboolean qs_size_fits(QsCnfSize size, const QsEncoding *encoding, QsMemoryBudget budget,
                      const char *advice, GError **error) {
  if (is_within(size, encoding, budget))
    return TRUE;
  g_autofree char *needed =
      g_format_size_full(bytes_for(size, encoding, budget), G_FORMAT_SIZE_IEC_UNITS);
  g_autofree char *allowed = g_format_size_full(budget.bytes, G_FORMAT_SIZE_IEC_UNITS);
  return qs_fail(error, QS_ERROR_TOO_LARGE,
                 "the formula would have %" G_GUINT64_FORMAT " variables and %" G_GUINT64_FORMAT
                 " clauses, about %s in a solver, and the memory limit is %s; what would fit: %s"
                 "a higher --memory-limit",
                 size.variables, size.clauses, needed, allowed, advice);
}

gboolean qs_formula_fits(const QsCube *cube, const QsEncoding *encoding, QsGroup group,
                         QsMemoryBudget budget, GError **error) {
  /* Thousands of small cubes need no counting: no encoding costs a square this much. */
  if (!encoding->model->user &&
      (guint64)cube->square_count * (cube->open_count + 256) * 256 <= budget.bytes)
    return TRUE;
  g_auto(Census) census = take_census(cube, encoding, group);
  const QsCnfSize size = size_of(&census, encoding);
  if (is_within(size, encoding, budget))
    return TRUE;
  g_autofree char *names =
      encoding->model->user ? g_strdup("") : encodings_that_fit(&census, *encoding, budget);
  g_autofree char *advice = *names ? g_strdup_printf("--amo %s; ", names) : g_strdup("");
  return qs_size_fits(size, encoding, budget, advice, error);
}
