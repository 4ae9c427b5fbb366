/* Symmetry breaking in clauses. */
#ifndef QS_ENCODE_LEX_H
#define QS_ENCODE_LEX_H

#include "base/choice.h"
#include "canon/leader.h"
#include "encode/squares.h"
#include "encode/user.h"

/* One way to write a step of the chain that compares a board with its image. */
typedef struct {
  QsChoice choice;
  /* Given x >= y wherever `equal` holds, makes `next` hold if `equal` does and x = y. */
  void (*link)(QsCnf *cnf, int equal, int x, int y, int next);
} QsLexForm;

typedef struct {
  QsChoice choice;
  QsGroup group; /* the symmetries that it breaks, where the problem has them */
  void (*encode)(QsCnf *cnf, const QsSquares *squares, QsLeaderRule rule, const QsLexForm *form);
  QsUserEncoding *user; /* a script whose predicate may keep any members of a class; or NULL */
} QsBreaker;

QsChoices qs_lex_forms, qs_breakers;

/* The breakers, and then the way to name a script. */
QsChoices qs_breaker_choices;

/* The breaker that keeps every board, or the one that keeps only canonical ones. */
const QsBreaker *qs_breaker_default(gboolean one_a_class);

#endif
