/* The table of commands, and what a command is given when it runs. */
#ifndef QS_CLI_COMMAND_H
#define QS_CLI_COMMAND_H

#include "board/write/format.h"
#include "cli/notes.h"
#include "cli/progress.h"
#include "library/search.h"

typedef enum {
  STATUS_DONE = 0,
  STATUS_NEGATIVE = 1, /* a check failed */
  STATUS_ERROR = 2,
  STATUS_PARTIAL = 3, /* a limit stopped the work */
} Status;

/* Scopes of the options that the library does not know. */
enum {
  SCOPE_SOLVE = QS_SCOPE_FIRST_FREE << 0,
  SCOPE_FORMAT = QS_SCOPE_FIRST_FREE << 1,
  SCOPE_ORDER = QS_SCOPE_FIRST_FREE << 2,
  SCOPE_CHECK = QS_SCOPE_FIRST_FREE << 3,
  SCOPE_ENCODINGS = QS_SCOPE_FIRST_FREE << 4,
  SCOPE_OUT = QS_SCOPE_FIRST_FREE << 5,
  SCOPE_STUDY = QS_SCOPE_FIRST_FREE << 6,
  SCOPE_SUBMIT = QS_SCOPE_FIRST_FREE << 7,
  SCOPE_GRADE = QS_SCOPE_FIRST_FREE << 8,
  SCOPE_CANON = QS_SCOPE_FIRST_FREE << 9,
  SCOPE_GENERATE = QS_SCOPE_FIRST_FREE << 10,
  SCOPE_DECODE = QS_SCOPE_FIRST_FREE << 11,
  SCOPE_REPORT = (unsigned)QS_SCOPE_FIRST_FREE << 12,
  SCOPE_ANY_GOAL = QS_SCOPE_GOAL | QS_SCOPE_BOUNDS,
  SCOPE_ANY_SEARCH = QS_SCOPE_FORMULA | QS_SCOPE_SEARCH | QS_SCOPE_TIME | QS_SCOPE_MEMORY |
                     QS_SCOPE_SEED | QS_SCOPE_THREADS | QS_SCOPE_STATS,
};

#define SCOPE_EVERY_COMMAND G_MAXUINT
#define SCOPE_EVERY_OPTION G_MAXUINT /* for a command: also those that have no scope */

typedef struct {
  QsOptions *options;
  GPtrArray *arguments; /* what is not an option */
  GPtrArray *given;     /* of QsOption: those that were typed */
  QsOutput *out;
  Progress progress;

  const QsFormat *format;
  const QsOrder *order;
  char *folder, *sizes, *problem_name, *by;
  GStrv where; /* each condition that was typed; NULL if none was */
  const QsChoice *from, *metric;
  guint64 jobs, shards, size, at_most, inputs;
  gboolean all, lenient, audit, dry_run, mix, rerun_changed, orbit, classes, grid, help;
} Invocation;

typedef struct {
  const char *option, *value;
} Default;

typedef struct {
  QsChoice choice; /* `parameter` shows the arguments */
  const char *details;
  const char *example;
  unsigned scope;
  const char *further_options[6]; /* by name: those that it takes without their whole scope */
  Default defaults[2];            /* where they differ from the library's */
  guint least_arguments, most_arguments;
  /* When it sets `error`, the error decides the exit status. */
  Status (*run)(Invocation *call, GError **error);
} Command;

QsChoices cli_commands, cli_options;

extern const Command cli_judge, cli_solve, cli_count, cli_optimum, cli_check, cli_encode,
    cli_decode, cli_encodings, cli_grade, cli_canon, cli_generate, cli_certify, cli_verify,
    cli_experiment_run, cli_experiment_report, cli_experiment_submit, cli_experiment_init,
    cli_submission;

/* Walks the options of both tables that a command takes. */
const QsOption *cli_command_option(const Command *command, size_t index);

/* As a user would type it; NULL if there is none. */
const char *cli_command_default(const Command *command, const QsOption *option);

void cli_invocation_init(Invocation *call);
void cli_invocation_clear(Invocation *call);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Invocation, cli_invocation_clear)

gboolean cli_parse(Invocation *call, const Command *command, char **words, GError **error);
gboolean cli_was_given(const Invocation *call, const char *name);

/* Refuses an option of either table that means nothing for the goal. */
gboolean cli_options_suit_goal(const Invocation *call, const QsGoal *goal, GError **error);

gboolean cli_needs_folder(const Invocation *call, GError **error);

/* An argument, or NULL if there are fewer. */
const char *cli_argument(const Invocation *call, guint index);

/* A writer for the chosen format. */
QsWriter *cli_writer_new(const Invocation *call, const QsProblem *problem);

void cli_print(const Invocation *call, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Whether a limit or an interrupt cut the work short. */
gboolean cli_is_partial(const GError *error);

#endif
