#include "solve/export-write.h"

#include "encode/objective.h"
#include "encode/shuffle.h"
#include "solve/export-legend.h"

typedef struct {
  const QsExport *export;
  QsOutline outline;
  QsConstraint constraint; /* being written, but for its literals */
  guint64 written;
  guint heading;     /* the next of the notes' */
  const char *group; /* the last that was announced */
} Writer;

/* Of several headings in a row, only the last has any constraints. */
static void write_heading(Writer *self) {
  const GArray *headings = self->export->notes->headings;
  const QsHeading *due = NULL;
  while (self->heading < headings->len &&
         g_array_index(headings, QsHeading, self->heading).size.clauses == self->written)
    due = &g_array_index(headings, QsHeading, self->heading++);
  if (!due)
    return;
  GString *text = self->outline.output->pending;
  const char comment = self->export->format->comment;
  if (due->group != self->group)
    g_string_append_printf(text, "%c group: %s\n", comment, due->group);
  if (due->item)
    g_string_append_printf(text, "%c - %s\n", comment, due->item);
  self->group = due->group;
}

static gboolean write_constraint(const int *literals, size_t count, gpointer data) {
  Writer *self = data;
  if (self->export->notes)
    write_heading(self);
  self->constraint.x = literals;
  self->constraint.n = count;
  self->export->format->constraint(&self->outline, self->constraint);
  self->written++;
  return qs_output_commit(self->outline.output);
}

static void add_to_digest(QsCnf *cnf, const gint64 *numbers, size_t count) {
  for (size_t i = 0; numbers && i < count; i++)
    cnf->digest = qs_digest_add(cnf->digest, (guint64)numbers[i]);
}

static void write_recorded(Writer *self, QsCnf *cnf) {
  const QsExport *export = self->export;
  const size_t count = export->recorded->constraints;
  const guint64 seed = export->encoding.shuffle;
  g_autofree int *order = seed == QS_NO_SHUFFLE ? NULL : qs_shuffle_variables(~seed, count);
  g_autofree QsSystemCursor *starts = order ? g_new(QsSystemCursor, count + 1) : NULL;
  QsSystemCursor cursor = {0};
  for (size_t i = 0; order && i < count; i++) {
    starts[order[i] - 1] = cursor;
    qs_system_next(export->recorded, &cursor, &(QsConstraint){0});
  }
  cursor = (QsSystemCursor){0};
  g_autofree int *x = g_new(int, export->size.variables + 1);
  qs_cnf_variables(cnf, export->size.variables);
  for (size_t i = 0; i < count && cnf->state == QS_CNF_SENDING; i++) {
    qs_system_next(export->recorded, order ? &starts[i] : &cursor, &self->constraint);
    for (size_t j = 0; j < self->constraint.n; j++)
      x[j] = qs_shuffled(export->names, self->constraint.x[j]);
    add_to_digest(cnf, &self->constraint.at_least, 1);
    add_to_digest(cnf, self->constraint.weights, self->constraint.n);
    qs_cnf_add(cnf, x, self->constraint.n);
  }
}

/* In the problem's own terms, and the variables that are written. Its terms are shuffled too. */
static QsObjective written_objective(const QsExport *export) {
  const QsObjective *k = &export->objective;
  QsObjective objective = *k;
  objective.x = g_new(int, k->n + 1);
  objective.weights = g_new(gint64, k->n + 1);
  const guint64 seed = export->encoding.shuffle;
  g_autofree int *order = seed == QS_NO_SHUFFLE ? NULL : qs_shuffle_variables(seed + 1, k->n);
  for (size_t i = 0; i < k->n; i++) {
    const size_t place = order ? (size_t)order[i] - 1 : i;
    objective.x[place] = qs_shuffled(export->names, k->x[i]);
    objective.weights[place] = k->weights[i];
  }
  const QsSystem *source = qs_problem_system(export->problem);
  if (source && export->formula.objective) {
    objective.offset = source->objective->offset;
    objective.scale = source->objective->scale;
  }
  return objective;
}

QsCnf qs_export_write(QsExport *export, const QsProjection *projection, QsOutput *output,
                      const char *problem_words) {
  const QsFormulaFormat *format = export->format;
  g_auto(QsObjective) objective = written_objective(export);
  Writer writer = {.export = export,
                   .outline = {.output = output, .size = export->size, .objective = &objective},
                   .constraint.at_least = 1};
  if (format->first_line)
    format->first_line(&writer.outline);
  qs_export_write_legend(export, &writer.outline, projection, problem_words);
  if (export->cube_options)
    g_string_append(output->pending, "p inccnf\n");
  else if (format->header)
    format->header(&writer.outline);

  QsCnf cnf = qs_cnf_to(write_constraint, &writer);
  if (export->recorded)
    write_recorded(&writer, &cnf);
  else
    g_free(qs_formula_encode(&export->formula, &cnf));
  add_to_digest(&cnf, objective.weights, objective.n);

  if (export->notes && !export->recorded && objective.n > 0)
    g_string_append_printf(output->pending, "%c group: the objective\n", format->comment);
  if (format->footer)
    format->footer(&writer.outline);
  return (QsCnf){.size = cnf.size, .digest = cnf.digest};
}
