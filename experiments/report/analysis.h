/* A folder's results, arranged and compared: all that a report shows. A cell is one problem under
 * one seed. */
#ifndef QS_EXPERIMENTS_REPORT_ANALYSIS_H
#define QS_EXPERIMENTS_REPORT_ANALYSIS_H

#include "experiments/report/metric.h"
#include "experiments/report/ratio.h"

typedef struct {
  const char *const *where; /* KEY=VALUE conditions, ending in NULL; or NULL */
  const char *by;           /* a key, or NULL */
  const QsMetric *metric;   /* NULL for wall time */
} QsReportOptions;

typedef enum {
  QS_NOT_ANSWERED,
  QS_SATISFIABLE,
  QS_UNSATISFIABLE
} QsSatisfiability;

typedef struct {
  char *name;
  QsSatisfiability satisfiability;
  double size;
  guint first_cell, cell_count;
} QsAnalysedProblem;

typedef struct {
  double log;            /* of the metric; NAN if the run is missing or has no such figure */
  gboolean is_penalised; /* twice the time limit stands in for a time */
} QsObservation;

typedef struct {
  char *name;          /* in full: "amo=exec:/home/me/mine.py symmetry=lex" */
  char *label;         /* short, unique, and without folders: "mine.py, lex" */
  GHashTable *results; /* cell number to QsResult */
  guint runs, solved, timeouts, out_of_memory, failed;
  double par2;     /* mean seconds, with twice the limit for a run that was not solved */
  double typical;  /* the metric's geometric mean, each problem counting once; NAN if unrecorded */
  QsRatio to_best; /* its metric over that of the first in the ranking; may be below 1 */
  const QsResult *example;     /* one of its runs */
  const GPtrArray *varied;     /* the options that vary within its section */
  guint *levels;               /* for each factor, which of its values this has, or QS_NO_LEVEL */
  QsObservation *observations; /* for each cell */
} QsConfiguration;

#define QS_NO_LEVEL G_MAXUINT

/* One value of a factor, paired with the factor's best value over all the other factors. */
typedef struct {
  char *name, *label;
  guint index; /* what a configuration's `levels` holds for it */
  QsRatio to_best;
} QsLevel;

/* An option that varies, or "configuration" for the names of the sections. */
typedef struct {
  const char *name;
  guint index;    /* into a configuration's `levels` */
  GArray *levels; /* of QsLevel, the best first */
  double span;    /* the worst value's ratio to the best; NAN if no two could be paired */
} QsFactor;

/* What changing one factor from one value to another does, at two values of a second factor. */
typedef struct {
  const QsFactor *factor, *other;
  const QsLevel *from, *to; /* of `factor` */
  const QsLevel *at[2];     /* of `other` */
  double ratios[2];         /* `to` over `from`, at each of those */
  QsRatio change;           /* ratios[1] over ratios[0] */
  char *sentence;
} QsInteraction;

typedef struct {
  char *title; /* of a part, such as "satisfiable" or "symmetry=lex"; NULL for the whole */
  const QsMetric *metric;
  GStringChunk *strings;     /* NULL in a part, which borrows its results */
  GPtrArray *results;        /* those that --where selects, by problem, then seed */
  GPtrArray *all_results;    /* the whole folder's, for results.csv; NULL in a part */
  GPtrArray *option_names;   /* every option that a run sets */
  GPtrArray *problems;       /* of QsAnalysedProblem */
  GHashTable *sections;      /* from each one's name to the options that vary within it */
  GPtrArray *configurations; /* of QsConfiguration: by PAR-2 for a time, else by `typical` */
  QsConfiguration *virtual_best;
  guint refuted_rows; /* left out of `results` for a wrong answer */
  guint cell_count;
  GArray *ranked_cells; /* of guint: those that all configurations have run */
  double time_limit;

  QsJudge *pair_judge;     /* for qs_analysis_pair */
  GPtrArray *factors;      /* of QsFactor, the widest span first; none in a part */
  GPtrArray *interactions; /* of QsInteraction: those that matter, the strongest first */

  /* Of QsAnalysis, each with its own ranking, pairs, findings and notes. Empty in a part. */
  GPtrArray *answer_parts; /* satisfiable and unsatisfiable problems, if there are both */
  GPtrArray *groups;       /* one for each value of `by` */
  const char *by;          /* the key of --by, or NULL */

  /* Sentences in plain text, in the order in which to show them. */
  GPtrArray *disagreements;
  GPtrArray *warnings; /* the study may not have measured what was meant */
  GPtrArray *findings;
  GPtrArray *notes;
  char *method; /* a paragraph; NULL in a part */
} QsAnalysis;

/* The metric of the configuration at index `a` over that at `b`. Worked out on each call, in time
 * proportional to the number of cells. */
QsRatio qs_analysis_pair(const QsAnalysis *analysis, guint a, guint b);

/* NULL if that run has no result. */
const QsResult *qs_configuration_result(const QsConfiguration *configuration, guint cell);

/* The value that a run had for an option, given or not; "" if a program's row was given none. */
const char *qs_analysis_option(const QsResult *result, const char *name);

#endif
