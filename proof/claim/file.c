#include "proof/claim/file.h"

#include "base/words.h"
#include "encode/read/file.h"
#include "proof/format.h"

static void append_name(const QsSystem *system, int variable, GString *text) {
  if (system->names)
    g_string_append(text, system->names->pdata[variable - 1]);
  else
    g_string_append_printf(text, "x%d", variable);
}

void qs_proof_file_spell(const QsProofFile *file, int literal, GString *text) {
  append_name(file->system, ABS(literal), g_string_append(text, literal < 0 ? "~" : ""));
}

static void append_term(const QsProofFile *file, gint64 weight, int literal, GString *text) {
  g_string_append_printf(text, "%+" G_GINT64_FORMAT " ", weight);
  qs_proof_file_spell(file, literal, text);
  g_string_append_c(text, ' ');
}

static void append_objective(const QsProofFile *file, GString *text) {
  const QsObjective *objective = file->system->objective;
  g_string_append(text, objective->scale < 0 ? "max: " : "min: ");
  for (size_t i = 0; i < objective->n; i++)
    append_term(file, objective->scale * (objective->weights ? objective->weights[i] : 1),
                objective->x[i], text);
  /* OPB has no constants, but of a literal and its opposite, one is true. */
  if (objective->offset != 0) {
    append_term(file, objective->offset, 1, text);
    append_term(file, objective->offset, -1, text);
  }
  g_string_append(text, ";\n");
}

/* Named variables are numbered as they come, so a first constraint, which always holds, has them in
 * order. It also keeps the text of a problem without variables from being empty. */
static gboolean lists_all_names(const QsSystem *system) {
  return system->names || system->variables == 0;
}

static void append_all_names(const QsProofFile *file, GString *text) {
  for (uint32_t variable = 1; variable <= file->system->variables; variable++)
    append_term(file, 0, (int)variable, text);
  g_string_append(text, ">= 0 ;\n");
}

static void append_projection(const QsProofFile *file, GString *text) {
  g_string_append(text, "preserved: ");
  for (uint32_t i = 0; i < qs_system_shown_count(file->system); i++) {
    qs_proof_file_spell(file, qs_system_shown(file->system, i), text);
    g_string_append_c(text, ' ');
  }
  g_string_append(text, ";\n");
}

GString *qs_proof_file_text(const QsProofFile *file) {
  const QsSystem *system = file->system;
  GString *text = g_string_new(NULL);
  g_string_printf(text, "* #variable= %u #constraint= %" G_GUINT64_FORMAT "\n", system->variables,
                  system->constraints + (lists_all_names(system) ? 1 : 0));
  if (system->board.rows)
    g_string_append_printf(text, "* board %u %u%s\n", system->board.rows, system->board.columns,
                           system->board.colours == 2 ? " colours 2" : "");
  if (lists_all_names(system))
    append_all_names(file, text);
  if (system->projection)
    append_projection(file, text);
  if (system->objective)
    append_objective(file, text);
  QsConstraint constraint;
  for (QsSystemCursor cursor = {0}; qs_system_next(system, &cursor, &constraint);) {
    for (size_t i = 0; i < constraint.n; i++)
      append_term(file, constraint.weights ? constraint.weights[i] : 1, constraint.x[i], text);
    g_string_append_printf(text, ">= %" G_GINT64_FORMAT " ;\n", constraint.at_least);
  }
  return text;
}

QsProofFile *qs_proof_file_new(const QsSystem *system, GError **error) {
  if (system->variables > QS_MAX_CERTIFIED_VARIABLES ||
      system->word_count > QS_MAX_CERTIFIED_LITERALS) {
    qs_fail(error, QS_ERROR_TOO_LARGE,
            "a certificate may have up to %d variables, and %d literals and constraints together",
            QS_MAX_CERTIFIED_VARIABLES, QS_MAX_CERTIFIED_LITERALS);
    return NULL;
  }
  QsProofFile *file = g_new(QsProofFile, 1);
  *file = (QsProofFile){.system = system,
                        .shown = g_new0(uint64_t, system->variables / 64 + 1),
                        .variables_by_name = g_hash_table_new(g_str_hash, g_str_equal)};
  for (uint32_t i = 0; i < qs_system_shown_count(system); i++)
    qs_bits_set(file->shown, (size_t)qs_system_shown(system, i));
  for (guint i = 0; system->names && i < system->names->len; i++)
    g_hash_table_insert(file->variables_by_name, system->names->pdata[i], GUINT_TO_POINTER(i + 1));
  g_autoptr(GString) text = qs_proof_file_text(file);
  file->digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, (gssize)text->len);
  return file;
}

QsProofFile *qs_proof_file_load(const char *path, GError **error) {
  g_autoptr(QsSystem) system = qs_system_load(path, error);
  QsProofFile *file = system ? qs_proof_file_new(system, error) : NULL;
  if (file)
    file->owned = g_steal_pointer(&system);
  return file;
}

void qs_proof_file_free(QsProofFile *file) {
  g_hash_table_unref(file->variables_by_name);
  g_clear_pointer(&file->owned, qs_system_free);
  g_free(file->digest);
  g_free(file->shown);
  g_free(file);
}

int qs_proof_file_variable(const QsProofFile *file, const char *name, gboolean is_shown,
                           GError **error) {
  guint64 variable = GPOINTER_TO_UINT(g_hash_table_lookup(file->variables_by_name, name));
  const gboolean exists =
      file->system->names
          ? variable > 0
          : *name == 'x' && qs_parse_number(name + 1, 1, file->system->variables, &variable, NULL);
  if (exists && qs_bits_test(file->shown, variable) == is_shown)
    return (int)variable;
  return qs_fail(error, QS_ERROR_WRONG, "%s is no %s variable of the problem", qs_quote(name).text,
                 is_shown ? "shown" : "hidden");
}

QsSolution *qs_proof_file_solution(const QsProofFile *file, const GArray *model) {
  QsSolution *solution = qs_solution_new(model->len);
  solution->length = 0;
  for (guint i = 0; i < model->len; i++) {
    const uint32_t variable = g_array_index(model, uint32_t, i);
    if (variable <= file->system->variables && qs_bits_test(file->shown, variable))
      solution->pieces[solution->length++] = variable - 1;
  }
  qsort(solution->pieces, solution->length, sizeof(QsProofPiece), qs_proof_piece_compare);
  for (guint i = 0; i < model->len; i++) {
    const uint32_t variable = g_array_index(model, uint32_t, i);
    if (variable <= file->system->variables && !qs_bits_test(file->shown, variable))
      solution->pieces[solution->length + solution->hidden++] = variable - 1;
  }
  return solution;
}

static gint64 true_weight(QsConstraint sum, const uint64_t *values) {
  gint64 weight = 0;
  for (size_t i = 0; i < sum.n; i++)
    if (qs_bits_test(values, (size_t)ABS(sum.x[i])) == (sum.x[i] > 0))
      weight += sum.weights ? sum.weights[i] : 1;
  return weight;
}

gboolean qs_proof_file_check(const QsProofFile *file, const QsSolution *solution, guint64 *cost,
                             GError **error) {
  const QsSystem *system = file->system;
  g_autofree uint64_t *values = g_new0(uint64_t, system->variables / 64 + 1);
  for (uint32_t i = 0; i < solution->length + solution->hidden; i++)
    qs_bits_set(values, solution->pieces[i] + 1);
  guint64 number = lists_all_names(system) ? 2 : 1;
  QsConstraint constraint;
  for (QsSystemCursor cursor = {0}; qs_system_next(system, &cursor, &constraint); number++)
    if (true_weight(constraint, values) < constraint.at_least)
      return qs_fail(error, QS_ERROR_WRONG,
                     "not a solution: it breaks constraint %" G_GUINT64_FORMAT
                     " of " QS_FILE_PROBLEM_FILE,
                     number);
  const QsObjective *objective = system->objective;
  *cost = objective ? (guint64)true_weight(
                          (QsConstraint){objective->x, objective->weights, objective->n, 0}, values)
                    : 0;
  return TRUE;
}
