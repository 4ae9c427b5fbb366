#include "proof/check/dimacs.h"

#include "base/words.h"
#include "proof/check/steps.h"

/* These two take a clause up to its 0, and ignore the order of its literals. */
static guint clause_hash(gconstpointer clause) {
  guint hash = 0;
  for (const int *literal = clause; *literal; literal++)
    hash += qs_random_below(0, qs_literal_slot(*literal), UINT32_MAX);
  return hash;
}

static gboolean is_within(const int *part, const int *whole) {
  for (; *part; part++) {
    const int *literal = whole;
    while (*literal && *literal != *part)
      literal++;
    if (!*literal)
      return FALSE;
  }
  return TRUE;
}

static gboolean is_same_sequence(const int *a, const int *b) {
  for (; *a && *a == *b; a++)
    b++;
  return *a == *b;
}

/* The first test only saves time: a blocking clause may have every variable of a file. */
static gboolean clause_equal(gconstpointer a, gconstpointer b) {
  return is_same_sequence(a, b) || (is_within(a, b) && is_within(b, a));
}

/* Each clause of the formula, with how often it occurs. */
static GHashTable *count_clauses(const QsCaseFormula *formula) {
  GHashTable *counts = g_hash_table_new(clause_hash, clause_equal);
  int *clause = &g_array_index(formula->literals, int, 0);
  for (guint i = 0; i < formula->clauses; i++) {
    const guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, clause));
    g_hash_table_insert(counts, clause, GUINT_TO_POINTER(count + 1));
    while (*clause++)
      ;
  }
  return counts;
}

/* Returns FALSE if none of that clause is left. */
static gboolean take_clause(GHashTable *missing, const int *clause) {
  gpointer expected;
  gpointer count;
  if (!g_hash_table_lookup_extended(missing, clause, &expected, &count) || !count)
    return FALSE;
  g_hash_table_insert(missing, expected, GUINT_TO_POINTER(GPOINTER_TO_UINT(count) - 1));
  return TRUE;
}

static gboolean is_header(char *line, const QsCaseFormula *formula) {
  g_autofree char *expected = g_strdup_printf("p cnf %u %u", formula->variables, formula->clauses);
  char *cursor = expected;
  for (const char *word; (word = qs_next_word(&cursor));) {
    const char *found = qs_next_word(&line);
    if (!found || g_ascii_strcasecmp(word, found) != 0)
      return FALSE;
  }
  return !qs_next_word(&line);
}

static gboolean read_clauses(QsReader *reader, const QsCaseFormula *formula, GArray *stored,
                             GError **error) {
  g_autoptr(GHashTable) missing = count_clauses(formula);
  g_autoptr(GArray) clause = g_array_sized_new(TRUE, FALSE, sizeof(int), 1);
  guint clauses = 0;
  guint headers = 0;
  gboolean has_header = FALSE;
  for (char *line; (line = qs_reader_next(reader));) {
    if (g_ascii_tolower(*line) == 'p')
      has_header = headers++ == 0 && is_header(line, formula);
    if (!*line || strchr("cCpP", *line))
      continue;
    if (!qs_clause_parse(line, formula->variables, clause, error))
      return qs_reader_locate(reader, error);
    if (clause->len > formula->variables || !take_clause(missing, &g_array_index(clause, int, 0)))
      return qs_reader_fail(reader, error,
                            "neither the problem nor a listed board implies this clause");
    g_array_append_vals(stored, clause->data, clause->len + 1);
    clauses++;
  }
  return qs_reader_finish(reader, error) &&
         (clauses == formula->clauses ||
          qs_reader_fail(reader, error,
                         "a clause of the problem, or of a listed board, is missing")) &&
         (has_header || qs_reader_fail(reader, error, "the header does not match the clauses"));
}

GArray *qs_dimacs_match(const char *path, const QsCaseFormula *formula, GError **error) {
  g_autoptr(QsReader) reader = qs_reader_open(path, error);
  g_autoptr(GArray) stored = g_array_sized_new(FALSE, FALSE, sizeof(int), formula->literals->len);
  return reader && read_clauses(reader, formula, stored, error) ? g_steal_pointer(&stored) : NULL;
}
