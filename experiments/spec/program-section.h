/* Reads the keys of a [program] section. */
#ifndef QS_EXPERIMENTS_SPEC_PROGRAM_SECTION_H
#define QS_EXPERIMENTS_SPEC_PROGRAM_SECTION_H

#include "experiments/spec/loader.h"

/* The keys that are no options. */
QsChoices qs_program_keys;

/* Adds the line to an error itself. An optional program that is not installed is marked so. */
QsProgram *qs_loader_read_program(const QsLoader *loader, const char *group, GError **error);

#endif
