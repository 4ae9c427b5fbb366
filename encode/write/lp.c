/* CPLEX's LP format, for MIP solvers. */
#include "encode/write/format.h"
#include "encode/write/linear.h"

enum {
  TERMS_A_LINE = 8 /* some readers limit a line's length */
};

/* z3 needs the space after the sign. */
static void append_term(GString *text, gint64 weight, int literal) {
  g_string_append(text, (literal < 0) != (weight < 0) ? "- " : "+ ");
  if (ABS(weight) != 1)
    g_string_append_printf(text, "%" G_GINT64_FORMAT " ", ABS(weight));
  qs_linear_append_variable(text, literal);
}

static GString *before_term(const QsOutline *outline, size_t index) {
  GString *text = outline->output->pending;
  if (index > 0 && index % TERMS_A_LINE == 0) {
    text->str[text->len - 1] = '\n';
    qs_output_commit(outline->output);
    g_string_append(text, "   ");
  }
  return text;
}

/* A solver numbers its columns as they first appear, and some answers give only those numbers. So
 * the objective has every variable, in order. */
static void write_objective(const QsOutline *outline) {
  const QsObjective *cost = outline->objective;
  g_autofree gint64 *factors = g_new0(gint64, outline->size.variables + 1);
  for (size_t i = 0; i < cost->n; i++)
    factors[ABS(cost->x[i])] += (cost->x[i] < 0 ? -cost->scale : cost->scale) * cost->weights[i];
  GString *text = outline->output->pending;
  g_string_append(text, cost->scale < 0 ? "Maximize\n value: " : "Minimize\n value: ");
  for (size_t i = 0; i < outline->size.variables; i++)
    append_term(before_term(outline, i), factors[i + 1], (int)i + 1);
  g_string_append(g_string_truncate(text, text->len - 1), "\nSubject To\n");
  if (outline->size.clauses == 0) /* GLPK wants one */
    g_string_append(text, " + x1 >= 0\n");
}

static void write_constraint(const QsOutline *outline, QsConstraint constraint) {
  GString *text = g_string_append_c(outline->output->pending, ' ');
  if (constraint.n == 0) { /* a sum cannot be empty */
    g_string_append(text, "+ x1 >= 2\n");
    return;
  }
  const gint64 constant = qs_linear_constant(constraint.x, constraint.weights, constraint.n);
  const gint64 bound = constraint.at_least - constant;
  const gint64 sign = bound < 0 ? -1 : 1; /* "at most one" should look like it */
  for (size_t i = 0; i < constraint.n; i++)
    append_term(before_term(outline, i), constraint.weights ? sign * constraint.weights[i] : sign,
                constraint.x[i]);
  g_string_append_printf(text, "%s %" G_GINT64_FORMAT "\n", sign < 0 ? "<=" : ">=", sign * bound);
}

static void write_binaries(const QsOutline *outline) {
  GString *text = g_string_append(outline->output->pending, "Binary\n   ");
  for (size_t i = 0; i < outline->size.variables; i++)
    qs_linear_append_variable(before_term(outline, i), (int)i + 1);
  g_string_append(g_string_truncate(text, text->len - 1), "\nEnd\n");
}

static QsValuation valuation(const QsObjective *objective) {
  return (QsValuation){.base = qs_linear_base(objective), .slope = 1};
}

const QsFormulaFormat qs_format_lp = {
    .choice = {.name = "lp", .summary = "CPLEX's LP format, for MIP solvers"},
    .comment = '\\',
    .has_cardinality = TRUE,
    .has_weights = TRUE,
    .has_names = TRUE,
    .header = write_objective,
    .constraint = write_constraint,
    .footer = write_binaries,
    .valuation = valuation,
};
