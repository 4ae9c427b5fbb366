/* Runs a child process under limits, and leaves nothing of it behind. */
#ifndef QS_BASE_PROCESS_H
#define QS_BASE_PROCESS_H

#include "base/pauses.h"
#include "base/scratch-folder.h"
#include "base/scratch.h"
#include "base/stop.h"

/* How often a timed run is tried when it is paused or killed from outside. */
#define QS_MAX_ATTEMPTS 5

typedef struct {
  const char *const *argv;
  const QsCapture *capture;
  gboolean discards_output;
  const QsStop *stop;
  double time_limit;    /* seconds of wall time; 0 for none */
  guint64 memory_limit; /* address space of the child and each descendant; G_MAXUINT64 for none */
  guint64 output_limit; /* bytes of output and errors together */
  const QsWatchdog *watchdog; /* guards no other child meanwhile; NULL starts one for this run */
  QsPauses *pauses;           /* if given, a pause ends the run as QS_PROCESS_PAUSED */
} QsProcessSpec;

typedef enum {
  QS_PROCESS_EXITED,
  QS_PROCESS_SIGNALLED,
  QS_PROCESS_TIMED_OUT,
  QS_PROCESS_FLOODED, /* passed the output limit */
  QS_PROCESS_STOPPED,
  QS_PROCESS_PAUSED, /* it or this process was suspended, so its times are false */
} QsProcessEnd;

typedef struct {
  QsProcessEnd end;
  int code; /* exit status or signal */
  double wall_seconds, cpu_seconds;
  guint64 peak_bytes;
} QsProcessResult;

/* Fails only if the process cannot be started. */
gboolean qs_process_run(const QsProcessSpec *spec, QsProcessResult *result, GError **error);

/* Such as "exited with status 3". */
char *qs_process_describe(const QsProcessResult *result);

#endif
