/* The rows of a study, as its options and their values. */
#ifndef QS_EXPERIMENTS_SPEC_SECTION_H
#define QS_EXPERIMENTS_SPEC_SECTION_H

#include "experiments/spec/program.h"

#define QS_MAX_RUNS 1000000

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

GPtrArray *qs_axes_new(void);
gboolean qs_axes_have(const GPtrArray *axes, const char *option);
void qs_axes_add(GPtrArray *axes, const char *option, GStrv values); /* takes over the values */
void qs_axes_sort(GPtrArray *axes);

/* Stops counting once it is past QS_MAX_RUNS, and so cannot overflow. */
guint64 qs_axes_combinations(const GPtrArray *axes);

void qs_section_free(QsSection *section);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsSection, qs_section_free)

/* The values that a section gives an option, or else its default, if it has one. */
GStrv qs_section_values(const QsSection *section, const char *option);

guint64 qs_section_rows(const QsSection *section);

#endif
