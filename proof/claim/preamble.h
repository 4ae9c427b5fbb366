/* A statement as text: the lines of a manifest before its first cube. */
#ifndef QS_PROOF_CLAIM_PREAMBLE_H
#define QS_PROOF_CLAIM_PREAMBLE_H

#include "base/reader.h"
#include "proof/claim/statement.h"

/* The lines that state it, from the format's name on. */
char *qs_statement_text(const QsStatement *statement);

/* Reads the lines after the format's name and version, and the folder's problem into `problem` or
 * `*file`. Free those even on failure. */
gboolean qs_statement_read(QsStatement *statement, guint64 version, QsProblem *problem,
                           QsProofFile **file, QsReader *manifest, const char *folder,
                           GError **error);

/* Two steps of qs_statement_read. The first reads the line "variant", and the folder's problem. The
 * second reads the line "depth", and completes the statement. */
gboolean qs_statement_read_problem(QsProblem *problem, QsReader *manifest, const char *folder,
                                   GError **error);
gboolean qs_statement_read_depth(QsStatement *statement, QsReader *manifest, GError **error);

/* The name of the line that has the number of queens, or the objective's value. */
static inline const char *qs_statement_value_name(const QsStatement *statement) {
  return statement->file ? "value" : "queens";
}

/* Reads the rest of that line. */
gboolean qs_statement_parse_value(QsStatement *statement, const char *text, GError **error);

#endif
