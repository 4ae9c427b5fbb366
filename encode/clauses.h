/* The one place that turns constraints into clauses, by the chosen encodings. */
#ifndef QS_ENCODE_CLAUSES_H
#define QS_ENCODE_CLAUSES_H

#include "encode/encoding.h"
#include "encode/sink.h"

/* The values of K that a formula is for. */
typedef struct {
  QsDirection direction;
  guint64 least, most; /* they may differ only if the encoding counts in unary, without weights */
  gboolean is_exact;   /* otherwise a better value makes a model too */
} QsTarget;

typedef struct QsClauseSink QsClauseSink;

struct QsClauseSink {
  QsSink sink;
  const QsEncoding *encoding;
  QsTarget target;
  int first_selector; /* for several values: assuming first_selector + i asks for least + i */
  gboolean has_huge_diagram; /* --amk bdd could not encode some weights, and the formula is wrong */

  /* Encodes an at-most-k whose literals are no constants. */
  void (*encode_bound)(QsClauseSink *self, const int *x, size_t n, QsBound bound);
};

/* A user's encoding must have been admitted for each constraint that it will get. */
QsClauseSink qs_clause_sink(QsCnf *cnf, const QsEncoding *encoding, QsTarget target);

/* What the encoding will be asked for a bound on n inputs. Returns FALSE if it is not needed. */
gboolean qs_bound_request(QsTarget target, size_t n, QsBound bound, QsRequest *request);

/* Fails if the sink had to leave a constraint out. */
gboolean qs_clause_sink_check(const QsClauseSink *self, GError **error);

static inline gint64 qs_bound_at(QsBound bound, guint64 value) {
  return bound.base + bound.slope * (gint64)value;
}

#endif
