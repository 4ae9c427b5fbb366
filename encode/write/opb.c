/* OPB in the strict form of the pseudo-Boolean competition, which every solver reads: only "min:"
 * and ">=", and the short header, since clasp refuses the longer one. */
#include "encode/write/format.h"
#include "encode/write/linear.h"

static void append_term(GString *text, gint64 weight, int literal) {
  g_string_append_c(text, literal < 0 ? '-' : '+');
  if (weight == 1) /* nearly all are, and printf would take most of the time */
    g_string_append(text, "1 ");
  else
    g_string_append_printf(text, "%" G_GINT64_FORMAT " ", weight);
  qs_linear_append_variable(text, literal);
}

static void write_first_line(const QsOutline *outline) {
  g_string_append_printf(outline->output->pending,
                         "* #variable= %" G_GUINT64_FORMAT " #constraint= %" G_GUINT64_FORMAT "\n",
                         outline->size.variables, outline->size.clauses);
}

static void write_objective(const QsOutline *outline) {
  const QsObjective *cost = outline->objective;
  if (cost->n == 0)
    return;
  GString *text = g_string_append(outline->output->pending, "min: ");
  for (size_t i = 0; i < cost->n; i++)
    append_term(text, ABS(cost->scale) * cost->weights[i], cost->x[i]);
  g_string_append(text, ";\n");
}

static void write_constraint(const QsOutline *outline, QsConstraint constraint) {
  GString *text = outline->output->pending;
  if (constraint.n == 0) { /* a sum cannot be empty */
    g_string_append(text, "+1 x1 >= 2 ;\n");
    return;
  }
  for (size_t i = 0; i < constraint.n; i++)
    append_term(text, constraint.weights ? constraint.weights[i] : 1, constraint.x[i]);
  const gint64 constant = qs_linear_constant(constraint.x, constraint.weights, constraint.n);
  g_string_append_printf(text, ">= %" G_GINT64_FORMAT " ;\n", constraint.at_least - constant);
}

static QsValuation valuation(const QsObjective *objective) {
  return (QsValuation){.base = qs_linear_base(objective), .slope = objective->scale < 0 ? -1 : 1};
}

const QsFormulaFormat qs_format_opb = {
    .choice = {.name = "opb", .summary = "for pseudo-Boolean solvers"},
    .comment = '*',
    .has_cardinality = TRUE,
    .has_weights = TRUE,
    .has_names = TRUE,
    .is_problem = TRUE,
    .first_line = write_first_line,
    .header = write_objective,
    .constraint = write_constraint,
    .valuation = valuation,
};
