#include "encode/cnf.h"

int qs_cnf_variables(QsCnf *cnf, size_t count) {
  const int first = (int)cnf->size.variables + 1;
  cnf->size.variables += count;
  return first;
}

static inline void send(QsCnf *cnf, const int *literals, size_t count) {
  cnf->size.clauses++;
  cnf->size.literals += count;
  if (cnf->state != QS_CNF_SENDING)
    return;
  guint64 clause = count;
  for (size_t i = 0; i < count; i++)
    clause = clause * QS_DIGEST_FACTOR + (guint32)literals[i];
  cnf->digest = qs_digest_add(cnf->digest, clause);
  if (!cnf->sink(literals, count, cnf->data))
    cnf->state = QS_CNF_ABANDONED;
}

void qs_cnf_add(QsCnf *cnf, const int *literals, size_t count) {
  gboolean has_false = FALSE;
  for (size_t i = 0; i < count; i++) {
    if (literals[i] == QS_TRUE)
      return;
    has_false |= literals[i] == QS_FALSE;
  }
  if (!has_false) {
    send(cnf, literals, count);
    return;
  }
  g_autofree int *kept = g_new(int, count);
  size_t kept_count = 0;
  for (size_t i = 0; i < count; i++)
    if (literals[i] != QS_FALSE)
      kept[kept_count++] = literals[i];
  send(cnf, kept, kept_count);
}

void qs_cnf_add_with(QsCnf *cnf, const int *literals, size_t count, int another) {
  g_autofree int *clause = g_new(int, count + 1);
  memcpy(clause, literals, count * sizeof *clause);
  clause[count] = another;
  qs_cnf_add(cnf, clause, count + 1);
}

void qs_cnf_forbid_with_each(QsCnf *cnf, int a, const int *others, size_t count) {
  size_t sent = 0;
  for (; sent < count && cnf->state == QS_CNF_SENDING; sent++)
    send(cnf, (const int[]){-a, -others[sent]}, 2);
  qs_cnf_size_add(&cnf->size, (QsCnfSize){.clauses = count - sent, .literals = 2 * (count - sent)});
}

int *qs_literal_run(int first, size_t count) {
  int *literals = g_new0(int, count + 1);
  for (size_t i = 0; i < count; i++)
    literals[i] = first + (int)i;
  return literals;
}

static gboolean store(const int *literals, size_t count, gpointer data) {
  QsClauses *clauses = data;
  clauses->longest = MAX(clauses->longest, count);
  g_array_append_vals(clauses->literals, literals, (guint)count);
  g_array_append_val(clauses->starts, clauses->literals->len);
  return TRUE;
}

QsCnf qs_clauses_init(QsClauses *clauses) {
  clauses->longest = 0;
  clauses->literals = g_array_sized_new(FALSE, FALSE, sizeof(int), 1);
  clauses->starts = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(guint)), 1);
  return qs_cnf_to(store, clauses);
}

void qs_clauses_clear(QsClauses *clauses) {
  g_array_unref(clauses->literals);
  g_array_unref(clauses->starts);
}

void qs_cnf_add_renamed(QsCnf *cnf, const QsClauses *clauses, const int *names,
                        gboolean has_constants) {
  const size_t clause_count = clauses->starts->len - 1;
  if (cnf->state != QS_CNF_SENDING && !has_constants) {
    qs_cnf_size_add(&cnf->size,
                    (QsCnfSize){.clauses = clause_count, .literals = clauses->literals->len});
    return;
  }
  g_autofree int *renamed = g_new(int, clauses->longest + 1);
  const int *literal = (const int *)(const void *)clauses->literals->data;
  const guint *starts = (const guint *)(const void *)clauses->starts->data;
  for (size_t i = 0; i < clause_count; i++) {
    const size_t count = starts[i + 1] - starts[i];
    for (size_t j = 0; j < count; j++)
      renamed[j] = names[*literal++];
    if (has_constants)
      qs_cnf_add(cnf, renamed, count);
    else
      send(cnf, renamed, count);
  }
}
