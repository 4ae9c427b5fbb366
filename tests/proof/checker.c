/* The two checkers beside truth tables and a naive checker, and the four formats of a proof. */
#include "proof/check/checker.h"
#include "base/words.h"
#include "tests/support/oracle.h"

#include <glib/gstdio.h>

enum {
  VARIABLES = 6,
  MOST_CLAUSES = 200
};

/* A clause as two sets of variables, a bit for each. Its number is its index, plus one. */
typedef struct {
  unsigned positive, negative;
  gboolean is_deleted;
} Clause;

typedef struct {
  Clause clauses[MOST_CLAUSES];
  guint count;
} Formula;

static Clause clause_of(const GArray *literals) {
  Clause clause = {0};
  for (guint i = 0; i < literals->len; i++) {
    const int literal = g_array_index(literals, int, i);
    *(literal > 0 ? &clause.positive : &clause.negative) |=
        (unsigned)qs_bit((size_t)ABS(literal) - 1);
  }
  return clause;
}

static gboolean has_model(const Formula *formula) {
  for (unsigned model = 0; model < 1U << VARIABLES; model++) {
    gboolean holds = TRUE;
    for (guint i = 0; i < formula->count; i++) {
      const Clause clause = formula->clauses[i];
      holds &= clause.is_deleted || (clause.positive & model) || (clause.negative & ~model);
    }
    if (holds)
      return TRUE;
  }
  return FALSE;
}

/* Propagates from the clause's negation, and notes the clauses used in `hints`. */
static gboolean is_rup(const Formula *formula, Clause lemma, GArray *hints) {
  unsigned true_ones = lemma.negative;
  unsigned false_ones = lemma.positive;
  for (guint i = 0; i < formula->count && !(true_ones & false_ones); i++) {
    const Clause clause = formula->clauses[i];
    const unsigned positive = clause.positive & ~false_ones;
    const unsigned negative = clause.negative & ~true_ones;
    if (clause.is_deleted || (positive & true_ones) || (negative & false_ones) ||
        qs_bit_count(positive) + qs_bit_count(negative) > 1)
      continue;
    g_array_append_vals(hints, &(gint64){i + 1}, 1);
    if (!positive && !negative)
      return TRUE;
    true_ones |= positive;
    false_ones |= negative;
    i = (guint)-1;
  }
  return (true_ones & false_ones) != 0;
}

static gboolean is_rup_or_rat(const Formula *formula, const QsStep *lemma, gboolean *needs_rat) {
  const Clause clause = clause_of(lemma->literals);
  *needs_rat = !is_rup(formula, clause, lemma->hints);
  if (!*needs_rat)
    return TRUE;
  g_array_set_size(lemma->hints, 0);
  const int pivot = g_array_index(lemma->literals, int, 0);
  const unsigned bit = 1U << ABS(pivot) >> 1;
  for (guint i = 0; i < formula->count; i++) {
    Clause other = formula->clauses[i];
    unsigned *side = pivot > 0 ? &other.negative : &other.positive;
    if (other.is_deleted || !(*side & bit))
      continue;
    *side &= ~bit;
    g_array_append_vals(lemma->hints, &(gint64){-(gint64)i - 1}, 1);
    const Clause resolvent = {.positive = clause.positive | other.positive,
                              .negative = clause.negative | other.negative};
    if (!is_rup(formula, resolvent, lemma->hints))
      return FALSE;
  }
  return TRUE;
}

/* It may repeat a literal, but does not hold one and its negation. */
static void random_clause(GRand *random, uint32_t least, GArray *literals) {
  const guint32 signs = g_rand_int(random);
  g_array_set_size(literals, 0);
  for (uint32_t length = least + random_below(random, 3); length > 0; length--) {
    const int variable = 1 + (int)random_below(random, VARIABLES);
    g_array_append_vals(literals, &(int){signs >> variable & 1 ? variable : -variable}, 1);
  }
}

typedef struct {
  guint by_rup, by_rat, refused;
} Tally;

static void try_lemma(const QsChecker *checker, gpointer clauses, Formula *formula, QsStep *lemma,
                      Tally *tally) {
  gboolean needs_rat;
  g_array_set_size(lemma->hints, 0);
  const gboolean is_valid = is_rup_or_rat(formula, lemma, &needs_rat);
  g_assert_cmpint(checker->accepts(clauses, lemma), ==, is_valid);
  ++*(!is_valid ? &tally->refused : needs_rat ? &tally->by_rat : &tally->by_rup);
  if (!is_valid)
    return;
  const gboolean had_model = has_model(formula);
  formula->clauses[formula->count++] = clause_of(lemma->literals);
  lemma->number = formula->count;
  checker->add(clauses, lemma);
  g_assert_cmpint(has_model(formula), ==, had_model);
}

static void test_against_naive_checker(gconstpointer data) {
  const QsChecker *checker = data;
  g_autoptr(GRand) random = test_random();
  g_autoptr(GArray) literals = g_array_new(FALSE, FALSE, sizeof(int));
  g_autoptr(GArray) hints = g_array_new(FALSE, FALSE, sizeof(gint64));
  Tally tally = {0};
  for (int round = 0; round < 1500; round++) {
    gpointer clauses = checker->create();
    Formula formula = {0};
    QsStep step = {.literals = literals, .hints = hints};
    for (uint32_t left = 4 + random_below(random, 16); left > 0; left--) {
      random_clause(random, 2, literals);
      formula.clauses[formula.count++] = clause_of(literals);
      step.number = formula.count;
      checker->add(clauses, &step);
    }
    for (int i = 0; i < 12; i++) {
      random_clause(random, 1, literals);
      try_lemma(checker, clauses, &formula, &step, &tally);
    }
    checker->destroy(clauses);
  }
  g_assert_cmpuint(MIN(tally.by_rat, MIN(tally.by_rup, tally.refused)), >, 500);
}

/* Whatever a proof says, with any deletions and hints, it cannot refute a formula with a model. */
static void test_soundness(gconstpointer data) {
  const QsChecker *checker = data;
  g_autoptr(GRand) random = test_random();
  g_autoptr(GArray) literals = g_array_new(FALSE, FALSE, sizeof(int));
  g_autoptr(GArray) hints = g_array_new(FALSE, FALSE, sizeof(gint64));
  guint refuted = 0;
  for (int round = 0; round < 1500; round++) {
    gpointer clauses = checker->create();
    Formula given = {0};
    QsStep step = {.literals = literals, .hints = hints};
    while (given.count < 14) {
      random_clause(random, 1, literals);
      given.clauses[given.count++] = clause_of(literals);
      step.number++;
      checker->add(clauses, &step);
    }
    for (int i = 0; i < 150; i++) {
      random_clause(random, 0, literals);
      if (literals->len > 0 && random_below(random, 10) == 0)
        g_array_append_vals(literals, &(int){-g_array_index(literals, int, 0)}, 1);
      g_array_set_size(hints, random_below(random, 6));
      for (guint at = 0; at < hints->len; at++)
        g_array_index(hints, gint64, at) = g_rand_int_range(random, -5, (gint32)step.number + 2);
      if (random_below(random, 8) == 0) {
        checker->remove(clauses, &step);
      } else if (checker->accepts(clauses, &step)) {
        step.number++;
        checker->add(clauses, &step);
        g_assert_true(literals->len > 0 || !has_model(&given));
        refuted += literals->len == 0;
      }
    }
    checker->destroy(clauses);
  }
  g_assert_cmpuint(refuted, >, 100);
}

/* The formula has all four clauses of two variables. Returns the error's message, or "". */
static char *verdict(const char *format, const char *proof, gssize length) {
  static const int clauses[] = {1, 2, 0, 1, -2, 0, -1, 2, 0, -1, -2, 0};
  g_autoptr(GArray) formula = g_array_new(FALSE, FALSE, sizeof(int));
  g_array_append_vals(formula, clauses, G_N_ELEMENTS(clauses));
  g_autofree char *path = NULL;
  g_close(g_file_open_tmp(NULL, &path, NULL), NULL);
  g_assert_true(qs_file_write(path, proof, length, NULL));
  g_autoptr(GError) error = NULL;
  g_autofree char *digest =
      qs_proof_check(path, (const QsProofFormat *)qs_choice_lookup(qs_proof_formats, format),
                     formula, NULL, &error);
  g_unlink(path);
  g_assert_true(!digest != !error);
  return g_strdup(error ? error->message + strlen(path) : "");
}

#define ASSERT_VERDICT(format, proof, expected)                         \
  G_STMT_START {                                                        \
    g_autofree char *found = verdict(format, proof, sizeof(proof) - 1); \
    g_assert_cmpstr(found, ==, expected);                               \
  }                                                                     \
  G_STMT_END
#define NO_RUP "this lemma does not follow by unit propagation"

static void test_text(void) {
  ASSERT_VERDICT("drat", "1 0\n0\n", "");
  ASSERT_VERDICT("drat", "c a remark\r\n\r\n1\t0\r\nD 2 1 0\r\n0", "");
  ASSERT_VERDICT("drat", "70 -1 0\n-70 1 0\n70 0\n0\n", "");
  ASSERT_VERDICT("drat", "0\n", ":1: " NO_RUP);
  ASSERT_VERDICT("drat", "d 2 1 0\n1 0\n0\n", ":2: " NO_RUP);
  ASSERT_VERDICT("drat", "1 0\n", ":1: the proof ends before the empty clause");
  ASSERT_VERDICT("drat", "1\n", ":1: the clause is cut off before its 0");
  ASSERT_VERDICT("drat", "1 0 2\n", ":1: text follows a clause's 0");
  ASSERT_VERDICT("drat", "2000000 0\n", ":1: 2000000 is no literal of the formula");
  ASSERT_VERDICT("lrat", "5 1 0 1 2 0\n5 d 1 2 0\n6 0 5 3 4 0\n", "");
  ASSERT_VERDICT("lrat", "4 d 2 0\n5 1 0 1 2 0\n6 0 5 3 4 0\n", ":2: " NO_RUP);
  ASSERT_VERDICT("lrat", "5 1 0 1 2 0\n6 0 3 5 4 0\n", ":2: " NO_RUP);
  ASSERT_VERDICT("lrat", "4 1 0 1 2 0\n", ":1: a lemma's number must be above all before it");
}

static void test_binary(void) {
  ASSERT_VERDICT("binary-drat", "a\2\0d\4\2\0a\0", "");
  ASSERT_VERDICT("binary-drat", "a\214\1\3\0a\215\1\2\0a\214\1\0a\0", "");
  ASSERT_VERDICT("binary-drat", "d\4\2\0a\2\0a\0", ": step 2: " NO_RUP);
  ASSERT_VERDICT("binary-drat", "a\2", ": step 1: the step is cut off before its 0");
  ASSERT_VERDICT("binary-drat", "1 0\n", ": step 1: a binary step starts with 'a' or 'd'");
  ASSERT_VERDICT("binary-drat", "a\200\200\200\200\200\200\200\200\1",
                 ": step 1: a number is too large");
  ASSERT_VERDICT("binary-lrat", "a\12\2\0\2\4\0d\2\4\0a\14\0\12\6\10\0", "");
  ASSERT_VERDICT("binary-lrat", "d\4\0a\12\2\0\2\4\0", ": step 2: " NO_RUP);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/drat/naive", &qs_drat_checker, test_against_naive_checker);
  g_test_add_data_func("/lrat/naive", &qs_lrat_checker, test_against_naive_checker);
  g_test_add_data_func("/drat/soundness", &qs_drat_checker, test_soundness);
  g_test_add_data_func("/lrat/soundness", &qs_lrat_checker, test_soundness);
  g_test_add_func("/steps/text", test_text);
  g_test_add_func("/steps/binary", test_binary);
  return g_test_run();
}
