/* An encoding, model, symmetry predicate or order that is not ours: a script, a plug-in, or a
 * function of the library's caller. It remembers what a script printed, and what has passed the
 * audit. Any thread may use it. */
#ifndef QS_ENCODE_USER_H
#define QS_ENCODE_USER_H

#include "base/stop.h"
#include "board/problem.h"
#include "encode/template.h"

#include <pthread.h>

#define QS_PLUGIN_SYMBOL "queensat_amo"
#define QS_NOT_STORED "no audited output is stored for"
#define QS_NO_ARGUMENT G_MAXUINT32

/* What an encoding is asked for. */
typedef struct {
  uint32_t n;        /* the number of inputs; for the other kinds, the board size */
  uint32_t argument; /* an at-most-one's parameter, an at-most-k's bound, or the number of queens */
  uint32_t lower_bounds; /* so many bounds just below that one need unary outputs too */

  /* What a model or a predicate is audited for. The script is not told. */
  const QsChoice *goal;
  const QsVariant *variant;
  uint32_t colours;
} QsRequest;

typedef enum {
  QS_USER_AMO,
  QS_USER_AMK,
  QS_USER_MODEL,
  QS_USER_SYMMETRY,
  QS_USER_ORDER
} QsUserKind;

typedef struct {
  QsUserKind kind;
  char *name;              /* as it is chosen, such as "exec:./mine.py" */
  char **command;          /* of a script; otherwise NULL */
  QsAmoFunc *function;     /* otherwise, of an at-most-one */
  QsAmkFunc *amk_function; /* or of an at-most-k */
  QsCounterFunc *counter;  /* or of one with unary outputs */
  gboolean is_plugin;
  char *store; /* the folder where a script's outputs are kept, or NULL; see script-store.h */
  gboolean only_replays; /* what is not there is an error */
  char *lacking;         /* the first call that this has refused, or NULL */
  pthread_mutex_t turn;  /* held while one thread runs the script or the audit */
  pthread_mutex_t lock;  /* guards the tables */
  GHashTable *printed;   /* QsRequest to QsTemplate */
  GHashTable *passed;    /* QsRequest to QsCnfSize */
  /* What the constraints that a model or a predicate has printed so far need encodings for. */
  _Atomic gboolean has_printed, has_at_most_one, has_other_sum;
} QsUserEncoding;

/* The limits on getting an encoding's clauses, and what that has cost so far. */
typedef struct {
  const QsStop *stop;
  double script_limit; /* seconds for one call of a script; 0 for no limit */
  double script_seconds, audit_seconds;
  guint64 script_calls;
} QsUserCost;

/* Turns exec:COMMAND into a value that also names a store. */
char *qs_user_with_store(const char *value, const char *store, gboolean only_replays);

QsUserEncoding *qs_user_new_script(QsUserKind kind, const char *command, GError **error);
QsUserEncoding *qs_user_new_plugin(const char *file, GError **error);
QsUserEncoding *qs_user_new_function(const char *name, QsAmoFunc *function);
QsUserEncoding *qs_user_new_amk_function(const char *name, QsAmkFunc *function);
QsUserEncoding *qs_user_new_counter(const char *name, QsCounterFunc *counter);
void qs_user_free(QsUserEncoding *user);

/* Runs the script unless it has answered this before, or records the function's clauses. Hold
 * `turn`. */
QsTemplate *qs_user_fetch(QsUserEncoding *user, QsRequest request, QsUserCost *cost,
                          GError **error);

/* The clauses of a script or an at-most-k function, for a request that has been fetched. */
const QsTemplate *qs_user_printed(QsUserEncoding *user, QsRequest request);

/* A request needs no audit if it passed one in another process, which stored that. */
gboolean qs_user_needs_audit(QsUserEncoding *user, QsRequest request, gboolean *is_needed,
                             GError **error);
gboolean qs_user_store_pass(const QsUserEncoding *user, QsRequest request, GError **error);

/* The size of what passed the audit for a request, or NULL. */
const QsCnfSize *qs_user_passed(QsUserEncoding *user, QsRequest request);
void qs_user_pass(QsUserEncoding *user, QsRequest request, QsCnfSize size);

#endif
