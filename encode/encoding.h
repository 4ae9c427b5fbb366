/* The choices that shape a formula. */
#ifndef QS_ENCODE_ENCODING_H
#define QS_ENCODE_ENCODING_H

#include "encode/amk.h"
#include "encode/lex.h"
#include "encode/lines.h"
#include "encode/model.h"
#include "encode/order.h"

#define QS_NO_SHUFFLE G_MAXUINT64

/* What a domination formula says about the number of lines that hold a queen. */
typedef struct {
  QsChoice choice;
  gboolean bounds_each_family, bounds_total;
} QsLineBound;

QsChoices qs_line_bounds;

/* Where the formula of a frame bounds its waste. */
typedef struct {
  QsChoice choice;
  gboolean bounds_border, bounds_sides;
} QsWasteBound;

QsChoices qs_waste_bounds;

typedef struct {
  const QsModel *model;
  QsAmo amo;
  QsAmo amo_rows, amo_columns, amo_diagonals; /* each overrides `amo` if it has an encoding */
  gboolean column_alo;                        /* the redundant "a queen in every column" */
  const QsAmk *amk;
  const QsLiteralOrder *literal_order;
  const QsLineBound *line_bound;
  const QsWasteBound *waste;
  const QsBreaker *breaker;
  const QsLexForm *lex_form;
  guint64 lex_depth;
  double script_limit; /* seconds for one call of a user's script; 0 for no limit */
  guint64 shuffle;     /* a seed, or QS_NO_SHUFFLE */
} QsEncoding;

/* The at-most-one encoding of a family's lines. The second has no `encoding` unless one was chosen
 * for just that family. */
QsAmo qs_encoding_amo(const QsEncoding *encoding, QsFamily family);
QsAmo qs_encoding_specific_amo(const QsEncoding *encoding, QsFamily family);

/* Built-in choices only, with lex-leader clauses. */
QsEncoding qs_encoding_for_audits(void);

/* Whether a user's model or predicate is part of the formula. It is then for one number of queens,
 * and may need both kinds of encoding whatever the goal. */
static inline gboolean qs_encoding_has_own_constraints(const QsEncoding *encoding) {
  return encoding->model->user || (encoding->breaker && encoding->breaker->user);
}

/* What the encoding's breaker enforces on a problem that has the symmetries in `group`. Nothing is
 * known of a user's. */
QsLeaderRule qs_encoding_rule(const QsEncoding *encoding, QsGroup group);

#endif
