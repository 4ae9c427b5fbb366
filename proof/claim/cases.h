/* Divides a statement into cases, each of which needs one refutation. A certificate's files call
 * them cubes.
 *
 * Every solution makes a sequence of choices. When placing, those are the columns of its queens in
 * the open rows, from the top. For the other goals they say, with 0 or 1, whether a line holds a
 * white queen: the top row, the left column, the bottom row, the right column, and so on inwards.
 * For a file they are the values of the variables of the statement's split, and end early once
 * enough are 1. A case fixes the first few choices. Frames have choices of their own: see frames.h.
 *
 * Of a solution and its images under the symmetries, one has the smallest sequence. It is enough
 * to find that one, since the list must hold all the images of what it holds. So a case is passed
 * over, and a formula rules a solution out, where an image would have a smaller sequence. */
#ifndef QS_PROOF_CLAIM_CASES_H
#define QS_PROOF_CLAIM_CASES_H

#include "base/reader.h"
#include "base/stop.h"
#include "proof/claim/frames.h"
#include "proof/claim/statement.h"
#include "proof/format.h"

typedef struct {
  const QsStatement *statement;
  guint number; /* from 1 */
  /* A case of the list asks for a solution that is not listed. Any other asks for one that is
   * better than the optimum. */
  gboolean is_of_list;
  uint32_t at_least, at_most; /* queens of each colour */
  uint32_t depth;             /* the choices so far */
  uint32_t choices[MAX(QS_MAX_CERTIFIED_LINES, QS_MAX_SPLIT)];

  /* When placing. */
  uint32_t rows[QS_MAX_CERTIFIED_ROWS]; /* those that the choices are about */
  GArray *queens;                       /* of QsSquare: the problem's, then the case's */
} QsCase;

static inline QsProofFrame qs_case_frame(const QsCase *self) {
  return (QsProofFrame){self->statement->problem->size, self->at_most, self->choices};
}

typedef gboolean QsCaseFunc(const QsCase *self, gpointer data, GError **error);

/* Visits the cases in their order. The visitor may return FALSE, with or without an error. */
gboolean qs_cases_walk(const QsStatement *statement, const QsStop *stop, QsCaseFunc *visit,
                       gpointer data, GError **error);

/* The same, but it gives up after trying so many choices, in place of the usual limit. */
gboolean qs_cases_walk_within(const QsStatement *statement, guint most_steps, const QsStop *stop,
                              QsCaseFunc *visit, gpointer data, GError **error);

/* Refuses more than a certificate may have. */
gboolean qs_cases_count(const QsStatement *statement, const QsStop *stop, guint *count,
                        GError **error);

/* Its line of the manifest, such as "cube 2 5". */
char *qs_case_line(const QsCase *self);

/* Fails unless that is the manifest's next line. */
gboolean qs_case_read_line(const QsCase *self, QsReader *manifest, GError **error);

/* Negative if the solution belongs to an earlier case, 0 for this one, else positive. */
int qs_case_compare(const QsCase *self, const QsSolution *solution);

/* When placing: the square is neither blocked nor reached by one of the case's queens. */
gboolean qs_case_leaves_open(const QsCase *self, QsSquare square);

/* For the other goals, a row or a column is named by its place among the choices. */
static inline uint32_t qs_choice_of_line(uint32_t size, gboolean is_column, uint32_t index) {
  const uint32_t from_outside = 2 * index < size ? 2 * index : 2 * (size - 1 - index) + 1;
  return 2 * from_outside + (is_column ? 1 : 0);
}

static inline uint32_t qs_choice_line_index(uint32_t size, uint32_t choice) {
  return choice / 2 % 2 ? size - 1 - choice / 4 : choice / 4;
}

/* The choice about the line that a map makes of this choice's line. */
uint32_t qs_choice_image(QsMap map, uint32_t size, uint32_t choice);

#endif
