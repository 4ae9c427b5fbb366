/* WCNF, for MaxSAT solvers. A clause starts with its weight, and the cost is the weight of those
 * that are false. Since 2022 a hard clause has "h" instead. Before that it had a weight, given in a
 * header, that is more than all the soft ones' together. */
#include "encode/dimacs.h"
#include "encode/write/format.h"

static gint64 hard_weight(const QsOutline *outline) {
  return outline->objective->total + 1;
}

static void write_weighted(const QsOutline *outline, gint64 weight, const int *x, size_t n) {
  g_string_append_printf(outline->output->pending, "%" G_GINT64_FORMAT " ", weight);
  qs_dimacs_append_clause(outline->output->pending, x, n);
}

static void write_old_header(const QsOutline *outline) {
  g_string_append_printf(
      outline->output->pending,
      "p wcnf %" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT " %" G_GINT64_FORMAT "\n",
      outline->size.variables, outline->size.clauses + outline->objective->n, hard_weight(outline));
}

static void write_old_hard(const QsOutline *outline, QsConstraint clause) {
  write_weighted(outline, hard_weight(outline), clause.x, clause.n);
}

static void write_hard(const QsOutline *outline, QsConstraint clause) {
  qs_dimacs_append_clause(g_string_append(outline->output->pending, "h "), clause.x, clause.n);
}

static void write_soft(const QsOutline *outline) {
  const QsObjective *cost = outline->objective;
  for (size_t i = 0; i < cost->n && qs_output_commit(outline->output); i++)
    write_weighted(outline, cost->weights[i], &(int){-cost->x[i]}, 1);
}

static QsValuation valuation(const QsObjective *objective) {
  return (QsValuation){.base = objective->offset, .slope = objective->scale};
}

const QsFormulaFormat qs_format_wcnf = {
    .choice = {.name = "wcnf", .summary = "for MaxSAT solvers, as since 2022"},
    .comment = 'c',
    .constraint = write_hard,
    .footer = write_soft,
    .valuation = valuation,
};

const QsFormulaFormat qs_format_old_wcnf = {
    .choice = {.name = "wcnf-old", .summary = "the same with a 'p wcnf' header, for clasp and z3"},
    .comment = 'c',
    .header = write_old_header,
    .constraint = write_old_hard,
    .footer = write_soft,
    .valuation = valuation,
};
