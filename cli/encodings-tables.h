/* The tables that `encodings` prints, with a row for each encoding or each group of clauses. */
#ifndef QS_CLI_ENCODINGS_TABLES_H
#define QS_CLI_ENCODINGS_TABLES_H

#include "cli/command.h"
#include "sat/audit.h"

typedef struct {
  const Invocation *call;
  int name_width;
  gboolean has_heading; /* it is printed with the first row, so that an error comes alone */
  Status status;        /* negative once an encoding is found unsound or incomplete */
} EncodingsTable;

/* `chosen` is the name of the encoding that the options hold, which may be a long one. */
EncodingsTable cli_encodings_table(const Invocation *call, const char *chosen);

/* The size of a problem's formula with the `amo` and `amk` of this encoding. */
gboolean cli_measure(const Invocation *call, const QsProblem *problem, const QsEncoding *encoding,
                     QsCnfSize *size, GError **error);

/* The size of each of its groups, under the chosen encodings. */
gboolean cli_print_groups(const Invocation *call, const QsProblem *problem, GError **error);

/* `subject` says what was measured, and heads the column of names. */
void cli_print_size(EncodingsTable *table, const char *subject, const char *name, QsCnfSize size,
                    const char *source);

void cli_print_audit(EncodingsTable *table, const char *name, const QsAudit *audit);

#endif
