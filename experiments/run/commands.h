/* The command lines that carry out a run. Only the last is timed. */
#ifndef QS_EXPERIMENTS_RUN_COMMANDS_H
#define QS_EXPERIMENTS_RUN_COMMANDS_H

#include "experiments/run/run.h"
#include "experiments/run/scripts.h"

typedef struct {
  char *problem;   /* a size or a file */
  char *formula;   /* the file for {cnf} or the like, or NULL */
  char *solution;  /* the file for {solution}, or NULL */
  GStrv generate;  /* prints the problem's file; or NULL */
  GStrv encode;    /* prints the formula; or NULL */
  GStrv rehearsal; /* the timed command, but free to run scripts; or NULL */
  GStrv timed;
  char *input; /* its standard input */
} QsCommands;

/* Whether the run needs a folder for files. */
gboolean qs_run_makes_files(const QsRun *run);

/* Files go to `folder`, or to the current one if that is NULL. Without `scripts`, the commands
 * stand alone: they use no stored output. */
void qs_commands_init(QsCommands *commands, const QsSpec *spec, const QsRun *run,
                      const char *queensat, const QsScripts *scripts, const char *folder);
void qs_commands_clear(QsCommands *commands);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsCommands, qs_commands_clear)

/* All of them as one line for a shell. */
char *qs_commands_text(const QsCommands *commands);

#endif
