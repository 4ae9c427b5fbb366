/* Answers that owe nothing to the product's algorithms, and helpers that run it. */
#ifndef QS_TESTS_ORACLE_H
#define QS_TESTS_ORACLE_H

#include "library/search.h"
#include "solve/planner.h"

/* OEIS A000170 and A002562, from N=0. */
extern const guint64 published_totals[17], published_classes[17];

/* A board as a string of letters, so that strcmp orders boards. */
char *board_text(const uint32_t *columns, uint32_t size);

/* Every solution, or the smallest of each class under the problem's own symmetries, in order and
 * one a line. By plain backtracking. */
char *oracle_boards(const QsProblem *problem, gboolean unique);

/* `settings` is like "engine=sat unique=yes". */
QsOptions *options_from(const char *settings);
char *listed_boards(const QsProblem *problem, const char *settings, QsStats *stats);
guint64 counted_boards(const QsProblem *problem, const char *settings);

/* The second if QS_THOROUGH is set, and otherwise the first. */
uint32_t quick_or_thorough(uint32_t quick, uint32_t thorough);

/* Seeded; QS_TEST_SEED replaces the seed, which is printed for replaying a failure. */
GRand *test_random(void);
uint32_t random_below(GRand *random, uint32_t bound);

#endif
