/* The lines in which optimisers speak of their result. They agree on no syntax, so one table has
 * the phrases of the competitions, CBC, GLPK, HiGHS and SCIP. */
#ifndef QS_ENCODE_PHRASES_H
#define QS_ENCODE_PHRASES_H

#include <glib.h>

typedef enum {
  QS_SAYS_OPTIMAL = 1 << 0,
  QS_SAYS_INFEASIBLE = 1 << 1,
  QS_SAYS_NO_MODEL = 1 << 2, /* any values that follow are no solution */
  QS_SAYS_COST = 1 << 3,
  QS_OPENS_MODEL = 1 << 4, /* one follows, and may leave out its zeros */
  QS_GOES_ON = 1 << 5,     /* the next line has the rest */
} QsSaying;

typedef struct QsPhrases QsPhrases;

QsPhrases *qs_phrases_new(void);
void qs_phrases_free(QsPhrases *phrases);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsPhrases, qs_phrases_free)

/* All that a line says, of QsSaying. With QS_SAYS_COST, it sets `cost`. */
unsigned qs_phrases_match(const QsPhrases *phrases, const char *line, gint64 *cost);

#endif
