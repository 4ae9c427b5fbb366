/* The lines of a board, as the formulas of goals number them. */
#ifndef QS_PROOF_CLAIM_LINES_H
#define QS_PROOF_CLAIM_LINES_H

#include "proof/claim/rules.h"
#include "proof/format.h"

enum {
  QS_PROOF_ROWS,
  QS_PROOF_COLUMNS,
  QS_PROOF_FALLING,
  QS_PROOF_RISING,
  QS_PROOF_FAMILIES,
  QS_PROOF_LINES = 2 * QS_MAX_FRAMED_SIZE /* in one family, at most */
};

typedef int QsLineLiterals[QS_PROOF_FAMILIES][QS_PROOF_LINES];

static inline uint32_t qs_proof_line(const QsProblem *problem, guint family, QsSquare square) {
  const uint32_t line = family == QS_PROOF_ROWS      ? square.row
                        : family == QS_PROOF_COLUMNS ? square.column
                        : family == QS_PROOF_FALLING
                            ? square.row + problem->size - 1 - square.column
                            : square.row + square.column;
  return problem->variant->wraps ? line % problem->size : line;
}

#endif
