/* A study's spec file: what to run, on which problems, under which limits. */
#ifndef QS_EXPERIMENTS_SPEC_SPEC_H
#define QS_EXPERIMENTS_SPEC_SPEC_H

#include "base/reader.h"
#include "board/problem.h"
#include "experiments/spec/range.h"
#include "experiments/spec/section.h"
#include "experiments/spec/task.h"

typedef struct {
  char *name;     /* as reports show it */
  char *argument; /* a size or an absolute path; NULL if the instance is generated */
  char *identity; /* the size, the recipe, or a digest of the file, so that a folder can move */
  GStrv recipe;   /* the arguments of `queensat generate`, or NULL */
  uint32_t size;  /* 0 for a file of constraints that has no square board */
  gboolean is_instance, has_placed_queens;

  /* Of a CNF, KNF or OPB file, all but its constraints and its objective's terms; or NULL. */
  QsProblem *outline;
} QsStudyProblem;

typedef struct {
  char *name;
  char *folder; /* where the paths in commands start; absolute, or NULL to leave them as typed */
  const QsStudyTask *task;
  GPtrArray *problems; /* of QsStudyProblem */
  GArray *seeds;       /* of guint64; empty if formulas are not shuffled */
  guint64 order_seed;  /* chooses the order of the runs */
  double time_limit;
  guint64 memory_limit;
  GPtrArray *sections; /* of QsSection; at least one */
  GPtrArray *notes;    /* sentences for the user */
} QsSpec;

void qs_study_problem_free(gpointer data);

/* Its N as a new text, which is empty if it has none. */
char *qs_study_problem_n(const QsStudyProblem *problem);

void qs_spec_free(QsSpec *spec);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsSpec, qs_spec_free)

guint64 qs_spec_rows(const QsSpec *spec);
guint64 qs_spec_runs(const QsSpec *spec);

/* The most threads, and the most processes, that one run has at work. */
guint qs_spec_threads(const QsSpec *spec);
guint qs_spec_processes(const QsSpec *spec);

#endif
