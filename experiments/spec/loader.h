/* What the parts of the spec reader share. Each function's error is about one key, and its caller
 * adds the line, unless said otherwise. */
#ifndef QS_EXPERIMENTS_SPEC_LOADER_H
#define QS_EXPERIMENTS_SPEC_LOADER_H

#include "base/option.h"
#include "experiments/spec/keyfile.h"
#include "experiments/spec/spec.h"

typedef struct {
  QsKeyFile file;
  const char *folder; /* as the user named it */
  QsSpec *spec;
  gboolean is_version_1; /* as written; it is converted before the rest is read */
  gboolean names_goal;   /* in any section */
} QsLoader;

/* The keys of [experiment]. */
QsChoices qs_study_keys;

void qs_study_problem_free(gpointer data);
gboolean qs_loader_read_problems(QsLoader *loader, char **values, GError **error);

/* Whether a problem is a kind of instance and then more words, as in "blocked 20 50%". */
gboolean qs_is_generated_family(const char *text);

/* Whether a pattern, relative to the spec's folder, matches a file. */
gboolean qs_loader_has_files(const QsLoader *loader, const char *pattern);

/* Whether a value stands for several, as a range and "all" do. */
gboolean qs_value_is_shorthand(const QsOption *option, const char *value);

/* An option's values in a section: expanded, checked, and in one spelling. */
GStrv qs_loader_read_values(const QsLoader *loader, const char *group, const QsOption *option,
                            GError **error);

/* Adds to an error if the values look like a list with commas. */
void qs_hint_at_separator(char **values, GError **error);

/* The keys of a [program] that are no options. */
QsChoices qs_program_keys;

/* These two add the line themselves. An optional program that is not installed is marked so. */
QsProgram *qs_loader_read_program(const QsLoader *loader, const char *group, GError **error);
gboolean qs_loader_read_sections(QsLoader *loader, GError **error);

gboolean qs_loader_names_goal(const QsLoader *loader);

/* Whether each goal of a complete section goes with its other options, the task and the problems.
 * Adds the line itself. */
gboolean qs_loader_check_goals(const QsLoader *loader, const char *group, const QsSection *section,
                               GError **error);

void qs_section_free(gpointer data);

#endif
