#include "encode/notes.h"

QsNotes *qs_notes_new(void) {
  QsNotes *notes = g_new(QsNotes, 1);
  *notes = (QsNotes){.headings = g_array_new(FALSE, FALSE, sizeof(QsHeading)),
                     .names = g_hash_table_new_full(NULL, NULL, NULL, g_free),
                     .texts = g_string_chunk_new(1024)};
  g_array_append_vals(notes->headings, &(QsHeading){.group = "the formula"}, 1);
  return notes;
}

void qs_notes_free(QsNotes *notes) {
  g_array_unref(notes->headings);
  g_hash_table_unref(notes->names);
  g_string_chunk_free(notes->texts);
  g_free(notes);
}

static const QsHeading *heading_at(const QsNotes *notes, guint index) {
  return &g_array_index(notes->headings, QsHeading, index);
}

void qs_notes_head(QsCnf *cnf, gboolean is_group, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *words = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  QsNotes *notes = cnf->notes;
  const char *text = g_string_chunk_insert_const(notes->texts, words);
  const QsHeading *last = heading_at(notes, notes->headings->len - 1);
  const QsHeading heading = {
      .group = is_group ? text : last->group, .item = is_group ? NULL : text, .size = cnf->size};
  if (!is_group || last->group != text || last->item)
    g_array_append_val(notes->headings, heading);
}

void qs_notes_name(QsCnf *cnf, int variable, const char *format, ...) {
  if (ABS(variable) == QS_TRUE)
    return;
  va_list arguments;
  va_start(arguments, format);
  g_hash_table_insert(cnf->notes->names, GINT_TO_POINTER(variable),
                      g_strdup_vprintf(format, arguments));
  va_end(arguments);
}

/* The last heading that came before the variable was made. */
static const QsHeading *heading_of(const QsNotes *notes, int variable) {
  guint before = 0;
  for (guint after = notes->headings->len; after - before > 1;) {
    const guint middle = (before + after) / 2;
    if (heading_at(notes, middle)->size.variables < (guint64)variable)
      before = middle;
    else
      after = middle;
  }
  return heading_at(notes, before);
}

void qs_notes_describe(const QsNotes *notes, int variable, GString *text) {
  const char *name = g_hash_table_lookup(notes->names, GINT_TO_POINTER(variable));
  if (name) {
    g_string_append(text, name);
    return;
  }
  const QsHeading *heading = heading_of(notes, variable);
  g_string_append_printf(text, "auxiliary %d of \"%s\"", variable - (int)heading->size.variables,
                         heading->group);
  if (heading->item)
    g_string_append_printf(text, ", %s", heading->item);
}

GArray *qs_notes_sizes(const QsNotes *notes, QsCnfSize total) {
  GArray *groups = g_array_new(FALSE, FALSE, sizeof(QsGroupSize));
  for (guint i = 0; i < notes->headings->len; i++) {
    const QsHeading *heading = heading_at(notes, i);
    const QsCnfSize end = i + 1 < notes->headings->len ? heading[1].size : total;
    const QsCnfSize added = {.variables = end.variables - heading->size.variables,
                             .clauses = end.clauses - heading->size.clauses,
                             .literals = end.literals - heading->size.literals};
    if (added.variables == 0 && added.clauses == 0)
      continue;
    guint at = 0;
    while (at < groups->len && g_array_index(groups, QsGroupSize, at).purpose != heading->group)
      at++;
    if (at == groups->len)
      g_array_append_vals(groups, &(QsGroupSize){.purpose = heading->group}, 1);
    qs_cnf_size_add(&g_array_index(groups, QsGroupSize, at).size, added);
  }
  return groups;
}
