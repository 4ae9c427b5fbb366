/* The interface to an incremental SAT solver, and the table of back ends. */
#ifndef QS_SAT_SOLVER_H
#define QS_SAT_SOLVER_H

#include "base/choice.h"
#include "base/stop.h"
#include "sat/counters.h"

#include <stdio.h>

typedef enum {
  QS_ANSWER_SAT,
  QS_ANSWER_UNSAT,
  QS_ANSWER_UNDECIDED, /* out of patience or told to stop; asking again goes on */
  QS_ANSWER_FAILED,
} QsAnswer;

/* The first member of every back end's own state. */
typedef struct {
  const QsStop *stop;
  guint64 work;            /* spent on solving, in units of about one of PicoSAT's propagations */
  gboolean model_is_early; /* it was found before the latest clauses, and may break them */
} QsSolver;

typedef struct {
  QsChoice choice;
  gboolean is_foreign_code; /* it runs in this process, and may crash or hang it */
  gboolean cannot_pause;    /* it ignores its patience, and loses its search if it is stopped */
  gboolean trusted;         /* its "unsatisfiable" needs no second opinion */

  /* Once a search, to prepare what its solvers share. Both may be NULL. */
  gpointer (*load)(const char *parameter, GError **error);
  void (*unload)(gpointer shared);

  char *(*version)(gpointer shared);

  /* `memory_limit` is in bytes; G_MAXUINT64 means none. */
  QsSolver *(*create)(gpointer shared, guint64 memory_limit, GError **error);
  void (*destroy)(QsSolver *solver);
  /* Returns FALSE when memory runs out. */
  gboolean (*add)(QsSolver *solver, const int *literals, size_t count);
  /* Makes a literal true for the next call of `solve` only. Returns FALSE when memory runs out. */
  gboolean (*assume)(QsSolver *solver, int literal);
  /* `patience` is roughly the work to spend before answering QS_ANSWER_UNDECIDED. */
  QsAnswer (*solve)(QsSolver *solver, guint64 patience, GError **error);
  /* After QS_ANSWER_SAT and before the next clause. */
  gboolean (*is_true)(QsSolver *solver, int variable);
  /* Since the solver was made. */
  QsCounters (*counters)(QsSolver *solver);
  /* Makes a new solver write a DRAT proof, which is whole once it is destroyed. Clauses added after
   * the first answer may use only the first `lasting` variables. NULL if there is no way. */
  gboolean (*write_proof)(QsSolver *solver, FILE *proof, int lasting, GError **error);
} QsBackend;

QsChoices qs_backends;

/* A back end as the user chose it. */
typedef struct {
  const QsBackend *backend;
  char *parameter; /* what followed its name and a colon, or NULL */
} QsSolverChoice;

extern const QsBackend qs_backend_picosat, qs_backend_cadical, qs_backend_ipasir, qs_backend_exec;

#endif
