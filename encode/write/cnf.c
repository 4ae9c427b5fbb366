/* DIMACS CNF, and the KNF of Reeves, Heule and Bryant (github.com/jreeves3/Cardinality-CDCL), in
 * which "k 2 1 3 -5 0" says that at least 2 of the literals are true. */
#include "encode/dimacs.h"
#include "encode/write/format.h"

static void cnf_header(const QsOutline *outline) {
  qs_dimacs_append_header(outline->output->pending, outline->size);
}

static void knf_header(const QsOutline *outline) {
  g_string_append_printf(outline->output->pending,
                         "p knf %" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT "\n",
                         outline->size.variables, outline->size.clauses);
}

static void write_constraint(const QsOutline *outline, QsConstraint constraint) {
  GString *text = outline->output->pending;
  if (constraint.at_least > 1)
    g_string_append_printf(text, "k %" G_GINT64_FORMAT " ", constraint.at_least);
  qs_dimacs_append_clause(text, constraint.x, constraint.n);
}

const QsFormulaFormat qs_format_cnf = {
    .choice = {.name = "cnf", .summary = "DIMACS CNF, for SAT solvers and model counters"},
    .comment = 'c',
    .is_problem = TRUE,
    .header = cnf_header,
    .constraint = write_constraint,
};

const QsFormulaFormat qs_format_knf = {
    .choice = {.name = "knf", .summary = "CNF with cardinality constraints"},
    .comment = 'c',
    .has_cardinality = TRUE,
    .is_problem = TRUE,
    .header = knf_header,
    .constraint = write_constraint,
};
