/* A spec's problems: sizes, files and generated instances. */
#ifndef QS_EXPERIMENTS_SPEC_PROBLEMS_H
#define QS_EXPERIMENTS_SPEC_PROBLEMS_H

#include "experiments/spec/loader.h"

gboolean qs_loader_read_problems(QsLoader *loader, char **values, GError **error);

/* Whether every file can be read under each count-from of a complete section. */
gboolean qs_loader_check_origins(const QsLoader *loader, const QsSection *section, GError **error);

/* Whether a problem is a kind of instance and then more words, as in "blocked 20 50%". */
gboolean qs_is_generated_family(const char *text);

/* Whether a pattern, relative to the spec's folder, matches a file. */
gboolean qs_loader_has_files(const QsLoader *loader, const char *pattern);

#endif
