/* One run's result, and the folder that stores results: a small key file for each, named after the
 * run, so that folders merge by copying. */
#ifndef QS_EXPERIMENTS_RUN_RESULT_H
#define QS_EXPERIMENTS_RUN_RESULT_H

#include "goal/goal.h"

typedef enum {
  QS_FIELD_RUN, /* a digest of the task, the problem, the section, the options and the seed */
  QS_FIELD_STUDY,
  QS_FIELD_TASK,
  QS_FIELD_PROBLEM,
  QS_FIELD_N,
  QS_FIELD_SEED,
  QS_FIELD_STATUS,
  QS_FIELD_ANSWER,
  QS_FIELD_DFS_ANSWER,
  QS_FIELD_VARIABLES,
  QS_FIELD_CLAUSES,
  QS_FIELD_LITERALS,
  QS_FIELD_ENCODE_SECONDS,
  QS_FIELD_SOLVE_SECONDS,
  QS_FIELD_DECISIONS,
  QS_FIELD_PROPAGATIONS,
  QS_FIELD_CONFLICTS,
  QS_FIELD_SOLVER_VERSION,
  QS_FIELD_PEAK_BYTES,
  QS_FIELD_WALL_SECONDS,
  QS_FIELD_CPU_SECONDS,
  QS_FIELD_TIME_LIMIT,
  QS_FIELD_MEMORY_LIMIT,
  QS_FIELD_BUILD,
  QS_FIELD_MACHINE,
  QS_FIELD_FINISHED,
  QS_FIELD_PLANNED_RUNS,
  QS_FIELD_PROBLEM_IDENTITY,
  QS_FIELD_MESSAGE,
  QS_FIELD_COMMAND,
  QS_FIELD_CONFIGURATION, /* the section's name */
  QS_FIELD_PROGRAM,       /* the command of a [program], as written */
  QS_FIELD_TOOLS,         /* see tools.h */
  QS_FIELD_SCRIPT_CALLS,
  QS_FIELD_SCRIPT_SECONDS,
  QS_FIELD_AUDIT_SECONDS,
  QS_FIELD_FORMULA_DIGEST,
  QS_FIELD_OPEN_ROWS,
  QS_FIELD_LARGEST_CUBE_ROWS,
  QS_FIELD_BOARDS_SAT,
  QS_FIELD_BOARDS_DFS,
  QS_FIELD_CUBES_DFS,
  QS_FIELD_ORDER_SEED, /* empty where the runs were not in a random order */
  QS_FIELD_OPTIMUM_AT_LEAST,
  QS_FIELD_OPTIMUM_AT_MOST,
  QS_FIELD_BOARDS,
  QS_FIELD_REFEREE_SECONDS,
  QS_FIELD_OFF_CLOCK_SECONDS, /* taken off the wall time; empty where the times still hold scripts'
                               */
  QS_FIELD_SCRIPT_OUTPUTS,    /* see outputs.h */
  QS_FIELD_OBJECTIVE, /* of a file of constraints: "min", "max" or "none"; empty for queens */
  QS_FIELD_COUNT,
} QsField;

#define QS_STATUS_SOLVED "solved"
#define QS_STATUS_TIMEOUT "timeout"
#define QS_STATUS_OUT_OF_MEMORY "out of memory"
#define QS_STATUS_UNPROVED                                              \
  "unproved" /* a program gave a value, but did not call it the optimum \
              */
#define QS_STATUS_CRASHED "crashed"
#define QS_STATUS_WRONG "wrong"

const char *qs_field_name(QsField field);

/* Whether it comes from the child's --stats, under the same name. */
gboolean qs_field_is_statistic(QsField field);

typedef struct {
  const char *fields[QS_FIELD_COUNT]; /* "" where there is no value */
  GPtrArray *options;                 /* names and values in turn */
  gboolean has_problem_option;        /* one of them changes the question, as a variant does */
  const char *file;                   /* where it was read from, or NULL */
  GStringChunk *strings;              /* holds them all; not owned */
} QsResult;

QsResult *qs_result_new(GStringChunk *strings);
void qs_result_free(QsResult *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsResult, qs_result_free)

void qs_result_set(QsResult *result, QsField field, const char *format, ...) G_GNUC_PRINTF(3, 4);
void qs_result_add_option(QsResult *result, const char *name, const char *value);
const char *qs_result_option(const QsResult *result, const char *name); /* NULL if not set */
gboolean qs_result_is_placing(const QsResult *result);                  /* it has no other goal */
double qs_result_number(const QsResult *result, QsField field);
gboolean qs_result_has_status(const QsResult *result, const char *status);

/* A text that is the same for all runs with one board, rules and goal, whatever their task and
 * number of queens. An instance goes by its content. */
char *qs_result_board(const QsResult *result);

/* NULL for a file of constraints, and for a goal that this release does not know. */
const QsGoal *qs_result_goal(const QsResult *result);

/* Of the goal's number of queens, or of the file's own objective. */
QsDirection qs_result_direction(const QsResult *result);

/* The same for all runs of one row. */
char *qs_result_row(const QsResult *result);

/* Whether an option names a script, a plug-in or a solver from outside. */
gboolean qs_result_has_users_code(const QsResult *result);

/* Whether this is a crash only in name: the run or its solver was killed from outside. The
 * runner stores no such result, and redoes any that a folder holds. */
gboolean qs_result_was_killed(const QsResult *result);

/* The limits and the build, in words. Results are comparable only if these agree. */
char *qs_result_conditions(const QsResult *result);

/* A file that is cut short or garbled gives QS_ERROR_IO; one from a
 * later version, QS_ERROR_INPUT. */
QsResult *qs_result_parse(const char *text, gsize length, GStringChunk *strings, GError **error);

char *qs_result_path(const QsResult *result, const char *folder);

/* Atomic: the file appears whole or not at all. */
gboolean qs_result_store(const QsResult *result, const char *folder, GError **error);

/* Moves a result's file to the folder replaced/ within `folder`, which is a result folder too. */
gboolean qs_result_set_aside(const char *file, const char *folder, GError **error);

/* Takes ownership of the result. Returns FALSE, with an error, to stop. */
typedef gboolean QsResultFunc(QsResult *result, gpointer data, GError **error);

/* Reads a folder's results, in no order. Damaged files are skipped, and listed in `damaged`. */
gboolean qs_results_read(const char *folder, GStringChunk *strings, QsResultFunc *take,
                         gpointer data, GPtrArray *damaged, GError **error);

#endif
