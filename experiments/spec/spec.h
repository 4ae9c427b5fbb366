/* A study's spec file: what to run, on which problems, under which limits. */
#ifndef QS_EXPERIMENTS_SPEC_SPEC_H
#define QS_EXPERIMENTS_SPEC_SPEC_H

#include "base/reader.h"
#include "experiments/spec/program.h"
#include "experiments/spec/task.h"

#define QS_MAX_RUNS 1000000

typedef struct {
  char *name;     /* as reports show it */
  char *argument; /* a size or an absolute path; NULL if the instance is generated */
  char *identity; /* the size, the recipe, or a digest of the file, so that a folder can move */
  GStrv recipe;   /* the arguments of `queensat generate`, or NULL */
  uint32_t size;
  gboolean is_instance, has_placed_queens;
} QsStudyProblem;

/* An option, with one value if it is fixed. */
typedef struct {
  const char *option;
  GStrv values;
} QsAxis;

/* A [configuration] or a [program], with what [vary] and [fixed] add to it. It gives the study a
 * row for each combination of its axes' values. */
typedef struct {
  char *name;         /* "" for the one section of a spec that names none */
  GPtrArray *axes;    /* of QsAxis, by option name */
  QsProgram *program; /* NULL where queensat itself runs */
} QsSection;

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

void qs_spec_free(QsSpec *spec);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsSpec, qs_spec_free)

/* The values that a section gives an option, or else its default, if it has one. */
GStrv qs_section_values(const QsSection *section, const char *option);

guint64 qs_section_rows(const QsSection *section);
guint64 qs_spec_rows(const QsSpec *spec);
guint64 qs_spec_runs(const QsSpec *spec);

/* Appends "8", "6..9" or "10..50:10" to an array of guint64, but no number twice. */
gboolean qs_range_append(GArray *numbers, const char *text, guint64 least, guint64 most,
                         GError **error);

/* The most threads, and the most processes, that one run has at work. */
guint qs_spec_threads(const QsSpec *spec);
guint qs_spec_processes(const QsSpec *spec);

#endif
