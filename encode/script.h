/* Runs a user's script. A request is the numbers that follow its command, joined by hyphens, such
 * as "8" or "64-5". */
#ifndef QS_ENCODE_SCRIPT_H
#define QS_ENCODE_SCRIPT_H

#include "base/scratch.h"
#include "base/stop.h"

typedef struct {
  char *const *command;
  const char *request;
  const QsStop *stop;
  double time_limit; /* seconds; 0 for none */
} QsScriptCall;

/* The whole command line, in quotes, for a message. */
char *qs_script_describe(const QsScriptCall *call);

/* Fails unless the script exits with 0. Clear `capture` either way. */
gboolean qs_script_run(const QsScriptCall *call, QsCapture *capture, GError **error);

#endif
