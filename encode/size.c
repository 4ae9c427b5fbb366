/* Lines of one length cost the same, so an at-most-one encoding is measured once for each length,
 * not once for each line. */
#include "encode/size.h"

enum {
  SHUFFLE_BYTES_PER_LITERAL = 16
};
#define MAX_SHUFFLED_LITERALS ((guint64)G_MAXINT)

static void note_line(QsSink *sink, QsFamily family, G_GNUC_UNUSED const int *x, size_t n) {
  ((QsCensus *)sink)->lines[n][family]++;
}

static void note_bound(QsClauseSink *sink, G_GNUC_UNUSED const int *x, size_t n, QsBound bound) {
  g_array_append_vals(((QsCensus *)sink)->bounds, &(QsCountedBound){n, bound}, 1);
}

QsSink *qs_census_init(QsCensus *census, const QsEncoding *encoding, QsTarget target,
                       size_t longest) {
  *census = (QsCensus){.clauses = qs_clause_sink(&census->plain, encoding, target),
                       .longest = longest,
                       .lines = g_malloc0_n(longest + 1, sizeof *census->lines),
                       .bounds = g_array_new(FALSE, FALSE, sizeof(QsCountedBound))};
  census->clauses.sink.is_census = TRUE;
  census->clauses.sink.at_most_one = note_line;
  census->clauses.encode_bound = note_bound;
  return &census->clauses.sink;
}

void qs_census_clear(QsCensus *census) {
  g_free(census->lines);
  g_array_unref(census->bounds);
}

/* Adds the lines of n squares to `size`. Neighbouring families often share their encoding. */
static void add_lines(QsCnfSize *size, const QsCensus *census, const QsEncoding *encoding,
                      const int *x, size_t n) {
  QsAmo measured = {0};
  QsCnf one = {0};
  for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++) {
    const QsAmo amo = qs_encoding_amo(encoding, family);
    const guint64 lines = census->lines[n][family];
    if (lines == 0)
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

static guint64 bytes_for(QsCnfSize size, const QsEncoding *encoding, QsMemoryBudget budget) {
  const gboolean is_copied = encoding->shuffle != QS_NO_SHUFFLE;
  return budget.footprint(size) + (is_copied ? size.literals * SHUFFLE_BYTES_PER_LITERAL : 0);
}

static gboolean is_within(QsCnfSize size, const QsEncoding *encoding, QsMemoryBudget budget) {
  return bytes_for(size, encoding, budget) <= budget.bytes &&
         (encoding->shuffle == QS_NO_SHUFFLE || size.literals <= MAX_SHUFFLED_LITERALS);
}

/* Such as "--amo ladder, product; ". `rest` is the size of all but the lines. */
static char *advise(const QsCensus *census, QsCnfSize rest, QsMemoryBudget budget) {
  QsEncoding encoding = *census->clauses.encoding;
  encoding.amo_rows = encoding.amo_columns = encoding.amo_diagonals = (QsAmo){0};
  g_autofree int *x = qs_literal_run(1, census->longest);
  GString *advice = g_string_new(NULL);
  for (size_t i = 0; qs_amo_encodings(i); i++) {
    const QsAmoEncoding *row = (const QsAmoEncoding *)qs_amo_encodings(i);
    encoding.amo = (QsAmo){.encoding = row, .parameter = row->default_parameter};
    QsCnfSize size = rest;
    for (size_t n = census->longest; n >= 2 && is_within(size, &encoding, budget); n--)
      add_lines(&size, census, &encoding, x, n);
    if (is_within(size, &encoding, budget))
      g_string_append_printf(advice, "%s%s", advice->len > 0 ? ", " : "--amo ", row->choice.name);
  }
  g_string_append(advice, advice->len > 0 ? "; " : "");
  g_string_append(advice, census->bounds->len > 0 ? "another --amk; " : "");
  return g_string_free(advice, FALSE);
}

gboolean qs_census_measure(const QsCensus *census, QsMemoryBudget budget, const QsStop *stop,
                           QsCnfSize *size, GError **error) {
  const QsEncoding *encoding = census->clauses.encoding;
  if (!qs_clause_sink_check(&census->clauses, error))
    return FALSE;
  QsCnf rest = census->plain;
  QsClauseSink sink = qs_clause_sink(&rest, encoding, census->clauses.target);
  for (guint i = 0; i < census->bounds->len; i++) {
    const QsCountedBound *counted = &g_array_index(census->bounds, QsCountedBound, i);
    g_autofree int *inputs = qs_literal_run(1, counted->n);
    if (!qs_stop_check(stop, error))
      return FALSE;
    sink.encode_bound(&sink, inputs, counted->n, counted->bound);
  }
  g_autofree int *x = qs_literal_run(1, census->longest);
  *size = rest.size;
  for (size_t n = 2; n <= census->longest; n++)
    add_lines(size, census, encoding, x, n);
  if (is_within(*size, encoding, budget))
    return TRUE;
  g_autofree char *advice = advise(census, rest.size, budget);
  g_autofree char *needed =
      g_format_size_full(bytes_for(*size, encoding, budget), G_FORMAT_SIZE_IEC_UNITS);
  g_autofree char *allowed = g_format_size_full(budget.bytes, G_FORMAT_SIZE_IEC_UNITS);
  return qs_fail(error, QS_ERROR_TOO_LARGE,
                 "the formula would have %" G_GUINT64_FORMAT " variables and %" G_GUINT64_FORMAT
                 " clauses, about %s in a solver, and the memory limit is %s; what would fit: %s"
                 "a higher --memory-limit",
                 size->variables, size->clauses, needed, allowed, advice);
}
