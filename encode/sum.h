/* A sum of weighted literals as somebody wrote it: with negative weights, constants and repeated
 * variables. It goes into a system in the normal form that system.h describes. */
#ifndef QS_ENCODE_SUM_H
#define QS_ENCODE_SUM_H

#include "encode/system.h"

typedef struct QsSum QsSum;

QsSum *qs_sum_new(void);
void qs_sum_free(QsSum *sum);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsSum, qs_sum_free)

/* The weight is not 0 nor beyond QS_MAX_WEIGHT, and the literal is no constant. A failure shows
 * when the sum is used. */
void qs_sum_add(QsSum *sum, gint64 weight, int literal);

typedef enum {
  QS_AT_LEAST = 1,
  QS_AT_MOST = 2,
  QS_EXACTLY = QS_AT_LEAST | QS_AT_MOST
} QsRelation;

/* Each of these leaves the sum empty, for the next. A constraint that always holds is dropped. */
gboolean qs_sum_constrain(QsSum *sum, QsRelation relation, gint64 bound, QsSystem *system,
                          GError **error);
gboolean qs_sum_optimise(QsSum *sum, gboolean is_maximised, QsSystem *system, GError **error);

#endif
