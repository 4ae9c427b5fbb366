#include "encode/record.h"

static gboolean fits(const QsRecorder *self, GError **error) {
  const QsSystem *system = self->system;
  const guint64 bytes =
      system->word_count * sizeof *system->words + system->number_count * sizeof *system->numbers;
  return bytes <= self->most_bytes ||
         qs_fail(error, QS_ERROR_TOO_LARGE,
                 "the constraints are too many for the memory limit; give a higher --memory-limit");
}

static gboolean record(QsRecorder *self, const int *x, const gint64 *weights, size_t n,
                       QsRelation relation, gint64 bound) {
  if (self->failure)
    return FALSE;
  for (size_t i = 0; i < n; i++)
    qs_sum_add(self->sum, weights ? weights[i] : 1, x[i]);
  if (!qs_sum_constrain(self->sum, relation, bound, self->system, &self->failure) ||
      !fits(self, &self->failure))
    self->cnf.state = QS_CNF_ABANDONED;
  self->cnf.size.clauses = self->system->constraints;
  self->cnf.size.literals = self->system->word_count - self->system->constraints;
  return !self->failure;
}

static gboolean record_clause(const int *literals, size_t count, gpointer data) {
  return record(data, literals, NULL, count, QS_AT_LEAST, 1);
}

static void record_line(QsSink *sink, G_GNUC_UNUSED QsFamily family, const int *x, size_t n) {
  record((QsRecorder *)sink, x, NULL, n, QS_AT_MOST, 1);
}

static void record_weighted(QsSink *sink, const int *x, const gint64 *weights, size_t n,
                            QsBound bound) {
  QsRecorder *self = (QsRecorder *)sink;
  record(self, x, weights, n, QS_AT_MOST, qs_bound_at(bound, self->clauses.target.least));
}

static void record_bound(QsClauseSink *clauses, const int *x, size_t n, QsBound bound) {
  record_weighted(&clauses->sink, x, NULL, n, bound);
}

QsSink *qs_recorder_init(QsRecorder *recorder, const QsEncoding *encoding, QsTarget target,
                         gboolean keeps_weights, guint64 most_bytes) {
  *recorder = (QsRecorder){.clauses = qs_clause_sink(&recorder->cnf, encoding, target),
                           .cnf = qs_cnf_to(record_clause, recorder),
                           .system = qs_system_new(),
                           .sum = qs_sum_new(),
                           .most_bytes = most_bytes};
  recorder->clauses.encode_bound = record_bound;
  recorder->clauses.sink.at_most_one = record_line;
  if (keeps_weights)
    recorder->clauses.sink.weighted_at_most = record_weighted;
  return &recorder->clauses.sink;
}

QsSystem *qs_recorder_finish(QsRecorder *recorder, GError **error) {
  g_autoptr(QsSystem) system = recorder->system;
  system->variables = (uint32_t)recorder->cnf.size.variables;
  qs_sum_free(recorder->sum);
  if (!recorder->failure)
    return qs_clause_sink_check(&recorder->clauses, error) ? g_steal_pointer(&system) : NULL;
  g_propagate_error(error, recorder->failure);
  return NULL;
}
