/* The formats in which a formula is written for other programs. Each is one file here, and one row
 * in format.c. */
#ifndef QS_ENCODE_WRITE_FORMAT_H
#define QS_ENCODE_WRITE_FORMAT_H

#include "base/choice.h"
#include "base/output.h"
#include "encode/cnf.h"
#include "encode/system.h"

/* What is known of a formula before its constraints are written. */
typedef struct {
  QsOutput *output;
  QsCnfSize size;               /* each constraint counts as a clause */
  const QsObjective *objective; /* with weights; it has no literals if there is none */
} QsOutline;

/* A format may lack maximising or constants, so the cost that a solver reports is not always the
 * objective's value. That is base + slope * cost. */
typedef struct {
  gint64 base, slope;
} QsValuation;

typedef struct {
  QsChoice choice;
  char comment;             /* starts a line of comment */
  gboolean has_cardinality; /* otherwise the constraints are encoded as clauses */
  gboolean has_weights;
  gboolean has_names;  /* variable 7 is x7 */
  gboolean is_problem; /* we read it as one, so a board or a projection is worth a comment */

  /* In this order; the comments come after the first. Only `constraint` cannot be NULL. */
  void (*first_line)(const QsOutline *outline);
  void (*header)(const QsOutline *outline);
  void (*constraint)(const QsOutline *outline, QsConstraint constraint);
  void (*footer)(const QsOutline *outline);

  QsValuation (*valuation)(const QsObjective *objective); /* NULL if it takes no objective */
} QsFormulaFormat;

extern const QsFormulaFormat qs_format_cnf, qs_format_knf, qs_format_opb, qs_format_wcnf,
    qs_format_old_wcnf, qs_format_lp;

QsChoices qs_formula_formats;

#endif
